"""Words the complaints of the YAML parser for somebody who does not know YAML."""

import re

import yaml

from game.rules.values.spelling import folded
from game.storage.free_text import KEYS

HINTS = {
    "mapping values": "Put text that holds a colon in quotes, and line up the keys of one section",
    "expected key": "Line up the keys of one section, and put text that starts with a symbol in quotes",
    "expected ','": "Look for a missing comma or closing bracket",
    "another document": "Delete the '---'; a file holds one scenario",
    "undefined alias": "Put text that starts with '*' in quotes",
    "cannot start any token": "Put text that starts with a symbol in quotes",
}
"""The hint for each of the parser's complaints, by words that the complaint holds."""

NO_VALUE = (
    "Write 'key: value' with a space after the colon, decimals with a point and not a comma, "
    "and text that holds a comma in quotes"
)
NOT_UTF_8 = (
    "this file is not UTF-8. Open it in your text editor and save it again as UTF-8; "
    "in Notepad, that is File, Save as, Encoding"
)
CURLY_QUOTES = 'Curly quotes (\u201c \u201d) do not quote text in YAML; type straight ones (") instead'

_CURLY = re.compile("(?:^|[:,\\[{-])\\s*[\u2018-\u201f\xab\xbb]")
_SYMBOL = re.compile(r"(\w+): +(?:([!&])|[^\s\"'#][^,{}#]*?(?<=\S) (#)(?: ?\d|[^\s#]))")


def starts_a_value_with_a_curly_quote(line: str) -> bool:
    return bool(_CURLY.search(line))


def with_curly_quotes(reason: str) -> str:
    """Adds the likely cause to a fault on a line where a value starts with a curly quote."""
    return f"{reason}{'' if reason.endswith('?') else '.'} {CURLY_QUOTES}"


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line at fault, and what to do about it."""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    # A bad indent can pass for more of the value above it, so the parser may stumble a line late.
    nearby = list(enumerate(lines[:line], 1))[-2:]
    for number, written in nearby:
        if written.startswith("```"):
            return number, "delete the lines of ``` that were copied with the scenario"
        if odd := re.match(r" *([^\S ])\s*[^\s#]", written):
            what = "a tab" if odd[1] == "\t" else "a no-break space"
            return number, f"this line is indented with {what}; use plain spaces"
    hint = next((f". {hint}" for sign, hint in HINTS.items() if sign in str(error.problem)), "")
    began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    complaint = f"this is not valid YAML: {str(error.problem).removeprefix('but ')}{began}"
    for number, written in reversed(nearby):
        if starts_a_value_with_a_curly_quote(written) and number == line:
            return line, with_curly_quotes(complaint)
        if symbol := _unquoted_symbol(written):
            advice = f"If the {symbol!r} on line {number} is text, put the text in quotes"
            return line, f"{complaint}{hint}. {advice}"
    return line, complaint + hint


def _unquoted_symbol(line: str) -> str | None:
    """The `!`, `&` or `#` in a title, name or briefing that YAML takes for its own."""
    return next((m[2] or m[3] for m in _SYMBOL.finditer(line[:500]) if folded(m[1]) in KEYS), None)
