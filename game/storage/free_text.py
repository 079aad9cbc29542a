"""Gives back what YAML cuts from an unquoted title, name or briefing.

YAML takes a leading `!` for a tag, a leading `&` for an anchor, and ` #` for the start of a comment.
"""

import re
from collections.abc import Collection

import yaml

from game.rules.values.fields import LONGEST_NAME, KeyPath
from game.rules.values.spelling import folded

KEYS = ("title", "name", "briefing")
REAL_TAGS = ("!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp")

_MARKS = re.compile(r"(?:[!&]\S*\s*)*")
_NUMBERED = re.compile(r" #\d(?:(?!\s\s#|\s#\s).)*")
"""Matches text such as " #2 at the well", up to anything that is plainly a comment."""
_TEXT_OR_COMMENT = re.compile(r" #(?:[^\s#]| \d)")


def is_free_text(where: KeyPath) -> bool:
    keys = [folded(str(key)) for key in where]
    return keys[-1] in KEYS or keys[:-1] == ["variants"]


class FreeText:
    """Restores the free text of one file, and warns of lines on which it cannot tell what was meant."""

    def __init__(self, lines: list[str], aliases: Collection[str]):
        self._lines = lines
        self._real = {*REAL_TAGS, *(f"&{alias}" for alias in aliases)}
        self.warnings: list[tuple[int, str]] = []

    def whole(self, node: yaml.ScalarNode, key: str, *, between_braces: bool) -> str:
        """The text of a value as it was typed."""
        text: str = node.value
        if node.style:
            self.warn_of_marks(node)
            return text
        rest = self._lines[node.end_mark.line][node.end_mark.column :]
        numbered = "" if between_braces or not (found := _NUMBERED.match(rest)) else found[0]
        whole = (" ".join((*self._stray_marks(node), text)).strip() + numbered).strip()
        # What would be too long for a name was most likely not meant as one.
        if len(whole) > LONGEST_NAME and folded(key) != "briefing":
            self.warn_of_marks(node)
            whole, numbered = text, ""
        if _TEXT_OR_COMMENT.match(rest, len(numbered)):
            hint = "If it is part of the text, put the text in quotes; if not, put two spaces before the '#'"
            cut = rest[len(numbered) :].strip()[:40]
            self.warnings.append((node.end_mark.line + 1, f"{key}: {cut!r} is read as a comment. {hint}"))
        return whole

    def warn_of_marks(self, node: yaml.ScalarNode) -> None:
        """Notes a leading `!` or `&` word that is left out of the text."""
        if marks := " ".join(self._stray_marks(node)):
            hint = "If it is part of the text, put the whole text in quotes; if not, delete it"
            self.warnings.append((node.start_mark.line + 1, f"{marks[:40]!r} is left out. {hint}"))

    def _stray_marks(self, node: yaml.ScalarNode) -> list[str]:
        """The words before a value that are neither a standard tag, nor an anchor that an alias uses."""
        start, end = node.start_mark, node.end_mark
        line = self._lines[start.line]
        marks = _MARKS.match(line, start.column, end.column if end.line == start.line else len(line))
        return [word for word in marks[0].split() if word not in self._real] if marks else []
