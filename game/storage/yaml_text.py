"""Reads YAML as plain text, lists and mappings, remembering the line of each.

Every scalar stays a string until the schema says what it is. YAML's own guesses would read a title of
`No` as false and `010` as 8, and it would keep the last of two equal keys without a word.
"""

import re
import unicodedata
from typing import Any, NamedTuple

import yaml

from game.rules.values.fields import KeyPath
from game.rules.values.spelling import folded
from game.storage import yaml_hints
from game.storage.free_text import FreeText, is_free_text

DEEPEST = 12
MOST_VALUES = 100_000
MOST_LETTERS = 2_000_000
"""The most letters in all the keys and values, once aliases are spelt out."""
MOST_MERGES = 50
"""The longest chain of sections in which each merges the next."""
TOO_MANY = f"the file holds more than {MOST_VALUES:,} values"

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Entry = tuple[yaml.ScalarNode, yaml.Node, bool]
"""A key, its value, and whether they stand between braces."""

LineMessages = list[tuple[int, str]]
"""Messages about a file, each with the number of its line."""


class Malformed(Exception):
    """The file is not YAML that can be read."""

    def __init__(self, line: int, reason: str):
        super().__init__(reason)
        self.line, self.reason = line, reason


class ParsedYaml(NamedTuple):
    """The data of a YAML file, with what is needed to locate and explain its faults."""

    data: Any
    lines: dict[KeyPath, int]
    """The line at which each value starts."""
    errors: LineMessages
    """The faults that could be read past."""
    warnings: LineMessages
    """The warnings that part of a text may have been taken for a comment, a tag or an anchor."""
    curly_lines: set[int]
    """The lines on which a value starts with a curly quote."""


class _Decoder(yaml.reader.Reader):
    """PyYAML's reader, used only to turn bytes into text."""

    def check_printable(self, data: str) -> None:
        """Leaves invisible characters to `parse`, which can name their line."""


def decode(raw: bytes) -> str:
    """The text, by PyYAML's reader: UTF-8, or UTF-16 with its byte-order mark. Raises Malformed."""
    try:
        return str(_Decoder(raw).prefix(len(raw))).removesuffix("\0").removeprefix("\ufeff")
    except yaml.reader.ReaderError as error:
        before = raw[: error.position].decode(error.encoding)
        raise Malformed(len(_LINE_BREAK.split(before)), yaml_hints.NOT_UTF_8) from None


def read(text: str) -> tuple[Any, dict[KeyPath, int]]:
    """The data, and the line at which each of its values starts. Raises Malformed for any error."""
    document = parse(text)
    if document.errors:
        raise Malformed(*document.errors[0])
    return document.data, document.lines


def parse(text: str) -> ParsedYaml:
    """Raises Malformed for a fault that it cannot read past."""
    # A web page may put a no-break space after a key, and DOS ends a file with Ctrl-Z.
    text = text.replace(":\xa0", ": ").rstrip("\x1a").removeprefix("\ufeff")
    # The parser marks the end of a text on a line of its own.
    lines = [*_LINE_BREAK.split(text), ""]
    try:
        aliases = _aliases(text)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise Malformed(*yaml_hints.explain(error, lines)) from None
    except yaml.reader.ReaderError as error:
        odd = chr(error.character)
        line = len(_LINE_BREAK.split(text.partition(odd)[0]))
        if "\0" in text:
            raise Malformed(line, f"this is not a text file, or {yaml_hints.NOT_UTF_8}") from None
        raise Malformed(line, f"delete the invisible character {odd!r} from this line") from None
    free_text = FreeText(lines, aliases)
    reader = _Reader(free_text)
    data = reader.plain(root, ()) if root else None
    curly = {n for n, line in enumerate(lines, 1) if yaml_hints.starts_a_value_with_a_curly_quote(line)}
    errors = [(n, yaml_hints.with_curly_quotes(why) if n in curly else why) for n, why in reader.errors]
    return ParsedYaml(data, reader.lines, errors, free_text.warnings, curly)


def _aliases(text: str) -> set[str]:
    """The anchors that are used. It checks the size too, as the composer recurses and cannot be stopped."""
    depth, aliases = 0, set()
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if (depth > DEEPEST or count > 2 * MOST_VALUES) and event.start_mark:
            reason = f"lists are nested more than {DEEPEST} deep" if depth > DEEPEST else TOO_MANY
            raise Malformed(event.start_mark.line + 1, reason)
        if isinstance(event, yaml.AliasEvent):
            aliases.add(str(event.anchor))
    return aliases


def _composed(text: str) -> str:
    """The text with its accents joined to their letters, as some systems save them apart."""
    return unicodedata.normalize("NFC", text)


class _Reader:
    """Turns YAML nodes into plain data, noting lines and errors, and holding the file to its limits."""

    def __init__(self, free_text: FreeText) -> None:
        self.lines: dict[KeyPath, int] = {(): 1}
        self.errors: LineMessages = []
        self._free_text = free_text
        self._values = self._letters = 0

    def plain(self, node: yaml.Node, where: KeyPath) -> Any:
        line = self.lines.setdefault(where, node.start_mark.line + 1)
        if len(where) > DEEPEST:
            raise Malformed(line, f"an alias repeats without end, or nests more than {DEEPEST} deep")
        self._count(node, line)
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*where, index)) for index, item in enumerate(node.value)]
        return self._mapping(node, where) if isinstance(node, yaml.MappingNode) else _composed(node.value)

    def _count(self, node: yaml.Node, line: int) -> None:
        self._values += 1
        self._letters += len(node.value)
        if self._values > MOST_VALUES or self._letters > MOST_LETTERS:
            raise Malformed(line, f"{TOO_MANY} or too much text, counting each use of an alias")

    def _mapping(self, node: yaml.MappingNode, where: KeyPath) -> dict[str, Any]:
        mapping = {}
        for name, (key, value, between_braces) in self._entries(node).items():
            line = self.lines[*where, name] = key.start_mark.line + 1
            self._free_text.warn_of_marks(key)
            read = self.plain(value, (*where, name))
            if isinstance(value, yaml.ScalarNode) and is_free_text((*where, name)):
                read = _composed(self._free_text.whole(value, name, between_braces=between_braces))
                self._letters += len(read) - len(value.value)
            if read != "" or getattr(value, "style", None):
                mapping[name] = read
            elif between_braces:
                # A key with nothing after it counts as left out, but between braces it is an error:
                # `{radius: 3,5}` holds a radius of 3 and a key named 5.
                self.errors.append((line, f"{name!r} has no value. {yaml_hints.NO_VALUE}"))
        return mapping

    def _entries(self, node: yaml.MappingNode, depth: int = 0) -> dict[str, _Entry]:
        """A section's own entries, laid over those that its `<<` keys bring in."""
        merged: dict[str, tuple[str, _Entry]] = {}
        own: dict[str, _Entry] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise Malformed(line, "a key must be a word")
            self._count(key, line)
            if (name := _composed(key.value)) == "<<" and not key.style:
                # Of several sections, the first counts most.
                for source in reversed(value.value) if isinstance(value, yaml.SequenceNode) else [value]:
                    merged |= {folded(k): (k, e) for k, e in self._merged(source, line, depth).items()}
            elif name in own:
                first = own[name][0].start_mark.line + 1
                self.errors.append((line, f"the key {name!r} is repeated from line {first}; keep one"))
            else:
                own[name] = key, value, bool(node.flow_style)
        # A key replaces one that is spelt another way, such as in capitals.
        merged |= {folded(name): (name, entry) for name, entry in own.items() if merged}
        return dict(merged.values()) | own

    def _merged(self, source: yaml.Node, line: int, depth: int) -> dict[str, _Entry]:
        if not isinstance(source, yaml.MappingNode):
            raise Malformed(
                line, "'<<' merges keys and values; give it an alias of some, such as '<<: *name'"
            )
        if depth >= MOST_MERGES:
            raise Malformed(line, f"a merge repeats without end, or goes more than {MOST_MERGES} deep")
        self._count(source, line)
        entries = self._entries(source, depth + 1)
        self._values += len(entries)
        return entries
