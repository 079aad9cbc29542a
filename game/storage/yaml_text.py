"""Reads YAML as plain text, lists and mappings, remembering the line of each.

Every scalar stays a string until the schema says what it is. YAML's own guesses would read a title of
`No` as false and `010` as 8, and it would keep the last of two equal keys without a word.
"""

import re
from typing import Any

import yaml

from game.rules.core.fields import Where

DEEPEST = 12
MOST_VALUES = 200_000

HINTS = {
    "mapping values": "Put text that holds a colon in quotes, and line up the keys of one section",
    "expected key": "Line up the keys of one section, and put text that starts with a symbol in quotes",
    "expected ','": "Look for a missing comma or closing bracket",
    "another document": "Delete the '---'; a file holds one scenario",
}
"""By words in the parser's own complaint."""

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Malformed(Exception):
    def __init__(self, line: int, reason: str):
        super().__init__(reason)
        self.line, self.reason = line, reason


def read(text: str) -> tuple[Any, dict[Where, int]]:
    """The document, and the line at which each of its values starts."""
    try:
        _check_depth(text)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text) from None
    except yaml.reader.ReaderError as error:
        odd = chr(error.character)
        if "\0" in text:
            raise Malformed(1, "this is not a text file") from None
        line = text.partition(odd)[0].count("\n") + 1
        raise Malformed(line, f"delete the invisible character {odd!r} from this line") from None
    lines: dict[Where, int] = {(): 1}
    return (_plain(root, (), lines) if root else None), lines


def _check_depth(text: str) -> None:
    """The composer recurses, so depth is counted on the flat stream of events first."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST and event.start_mark:
            raise Malformed(event.start_mark.line + 1, f"lists are nested more than {DEEPEST} deep")


def _explain(error: yaml.MarkedYAMLError, text: str) -> Malformed:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    # A bad indent can pass for more of the value above it, so the parser may stumble a line late.
    for number, written in list(enumerate(text.splitlines()[:line], 1))[-2:]:
        if odd := re.match(r" *([^\S ])\s*[^\s#]", written):
            what = "a tab" if odd[1] == "\t" else "a no-break space"
            return Malformed(number, f"this line is indented with {what}; use plain spaces")
    hint = next((f". {hint}" for sign, hint in HINTS.items() if sign in str(error.problem)), "")
    began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    return Malformed(line, f"this is not valid YAML: {str(error.problem).removeprefix('but ')}{began}{hint}")


def _plain(node: yaml.Node, where: Where, lines: dict[Where, int]) -> Any:
    line = lines.setdefault(where, node.start_mark.line + 1)
    if len(where) > DEEPEST or len(lines) > MOST_VALUES:
        raise Malformed(line, "the file holds too many values, or an alias that repeats without end")
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*where, index), lines) for index, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    mapping = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise Malformed(key.start_mark.line + 1, "a key must be a word")
        if (*where, key.value) in lines:
            first = lines[*where, key.value]
            raise Malformed(
                key.start_mark.line + 1, f"the key {key.value!r} is repeated from line {first}; keep one"
            )
        lines[*where, key.value] = key.start_mark.line + 1
        # A key with nothing after it counts as left out.
        if value.value != "" or value.style:
            mapping[key.value] = _plain(value, (*where, key.value), lines)
        elif node.flow_style:
            # Between braces it is a slip: `{radius: 3,5}` holds a radius of 3 and a key named 5.
            raise Malformed(
                key.start_mark.line + 1,
                f"{key.value!r} has no value. Write 'key: value' with a space after the colon, "
                "decimals with a point, and text that holds a comma in quotes",
            )
    return mapping
