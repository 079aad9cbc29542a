"""Reads YAML as plain text, lists and mappings, remembering the line of each.

Every scalar stays a string until the schema says what it is. YAML's own guesses would read a title of
`No` as false and `010` as 8, and it would keep the last of two equal keys without a word.
"""

import codecs
import re
import unicodedata
from typing import Any

import yaml

from game.rules.core.fields import Where

DEEPEST = 12
MOST_VALUES = 100_000
MOST_LETTERS = 2_000_000
"""Of all the keys and values, once aliases are spelt out."""
TOO_MANY = f"the file holds more than {MOST_VALUES:,} values"

HINTS = {
    "mapping values": "Put text that holds a colon in quotes, and line up the keys of one section",
    "expected key": "Line up the keys of one section, and put text that starts with a symbol in quotes",
    "expected ','": "Look for a missing comma or closing bracket",
    "another document": "Delete the '---'; a file holds one scenario",
}
"""By words in the parser's own complaint."""

NO_VALUE = (
    "Write 'key: value' with a space after the colon, decimals with a point and not a comma, "
    "and text that holds a comma in quotes"
)

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


Slips = list[tuple[int, str]]
"""Each is a line, and what is wrong on it."""


class Malformed(Exception):
    def __init__(self, line: int, reason: str):
        super().__init__(reason)
        self.line, self.reason = line, reason


def decode(raw: bytes) -> str:
    """The text, in whichever encoding an editor is likely to have saved it."""
    try:
        text = raw.decode(_wide_encoding(raw), errors="replace") if b"\0" in raw else raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    # An accent may be saved as a character of its own, a web page may put a no-break space after a key,
    # and DOS ends a file with Ctrl-Z.
    return unicodedata.normalize("NFC", text).replace(":\xa0", ": ").rstrip("\x1a")


def _wide_encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows by the zero in each pair of bytes.
    even, odd = (raw[start::2].count(0) > len(raw) / 4 for start in (0, 1))
    return "utf-8" if even == odd else "utf-16-be" if even else "utf-16-le"


def read(text: str, slips: Slips | None = None) -> tuple[Any, dict[Where, int]]:
    """The document, and the line at which each of its values starts.

    Faults that it can read past are added to `slips`; without that list, they are raised like any other.
    """
    try:
        _check_size(text)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text) from None
    except yaml.reader.ReaderError as error:
        odd = chr(error.character)
        if "\0" in text:
            raise Malformed(1, "this is not a text file") from None
        line = text.partition(odd)[0].count("\n") + 1
        raise Malformed(line, f"delete the invisible character {odd!r} from this line") from None
    reader = _Reader()
    data = reader.plain(root, ()) if root else None
    if slips is not None:
        slips += reader.slips
    elif reader.slips:
        raise Malformed(*reader.slips[0])
    return data, reader.lines


def _check_size(text: str) -> None:
    """The composer recurses and cannot be stopped, so the flat stream of events is measured first."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if (depth > DEEPEST or count > 2 * MOST_VALUES) and event.start_mark:
            reason = f"lists are nested more than {DEEPEST} deep" if depth > DEEPEST else TOO_MANY
            raise Malformed(event.start_mark.line + 1, reason)


def _explain(error: yaml.MarkedYAMLError, text: str) -> Malformed:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    # A bad indent can pass for more of the value above it, so the parser may stumble a line late.
    for number, written in list(enumerate(text.splitlines()[:line], 1))[-2:]:
        if written.startswith("```"):
            return Malformed(number, "delete the lines of ``` that were copied with the scenario")
        if odd := re.match(r" *([^\S ])\s*[^\s#]", written):
            what = "a tab" if odd[1] == "\t" else "a no-break space"
            return Malformed(number, f"this line is indented with {what}; use plain spaces")
    hint = next((f". {hint}" for sign, hint in HINTS.items() if sign in str(error.problem)), "")
    began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    return Malformed(line, f"this is not valid YAML: {str(error.problem).removeprefix('but ')}{began}{hint}")


class _Reader:
    def __init__(self) -> None:
        self.lines: dict[Where, int] = {(): 1}
        self.slips: Slips = []
        self._values = self._letters = 0

    def plain(self, node: yaml.Node, where: Where) -> Any:
        self._count(node, where)
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*where, index)) for index, item in enumerate(node.value)]
        return self._mapping(node, where) if isinstance(node, yaml.MappingNode) else node.value

    def _count(self, node: yaml.Node, where: Where) -> None:
        line = self.lines.setdefault(where, node.start_mark.line + 1)
        self._values += 1
        self._letters += len(node.value)
        if len(where) > DEEPEST:
            raise Malformed(line, f"an alias repeats without end, or nests more than {DEEPEST} deep")
        if self._values > MOST_VALUES or self._letters > MOST_LETTERS:
            raise Malformed(line, f"{TOO_MANY} or too much text, counting each use of an alias")

    def _mapping(self, node: yaml.MappingNode, where: Where) -> dict[str, Any]:
        mapping = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise Malformed(line, "a key must be a word")
            first = self.lines.get((*where, key.value))
            self._count(key, (*where, key.value))
            if first:
                self.slips.append((line, f"the key {key.value!r} is repeated from line {first}; keep one"))
            elif value.value != "" or value.style:
                mapping[key.value] = self.plain(value, (*where, key.value))
            elif node.flow_style:
                # A key with nothing after it counts as left out, but between braces it is a slip:
                # `{radius: 3,5}` holds a radius of 3 and a key named 5.
                self.slips.append((line, f"{key.value!r} has no value. {NO_VALUE}"))
        return mapping
