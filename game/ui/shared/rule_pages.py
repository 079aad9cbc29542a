"""Reads a page of rules from its Markdown."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.data import RULES
from game.rulesets import RULE_SETS
from game.storage import files

PAGES = (*RULE_SETS, "table")
MARK = re.compile(r"\[(reading|house)\]")
LARGEST = 10**6


class Link(NamedTuple):
    """The page, and the section of it, to which a link leads."""

    page: str
    section: str = ""


class Span(NamedTuple):
    """A stretch of text in one style."""

    text: str
    kind: str = "plain"
    """The style: `plain`, `strong`, `em`, `code`, or `mark` for a `[reading]` or `[house]` tag."""
    link: Link | None = None


Text = tuple[Span, ...]


class Heading(NamedTuple):
    """A heading, of level 1 for the page's title."""

    level: int
    words: str
    section: str
    """The heading's anchor, as GitHub would make it."""


class Paragraph(NamedTuple):
    """A paragraph or a list item, indented by `depth` steps."""

    text: Text
    depth: int = 0
    bullet: str = ""


class TextTable(NamedTuple):
    """A table whose first row is its head."""

    rows: tuple[tuple[Text, ...], ...]


Block = Heading | Paragraph | TextTable


class Citation(NamedTuple):
    """A link definition, such as `[Aimed]: #shooting "Aiming gives +1"`."""

    line: str
    """How the citing line of a card starts, with `*` for whatever varies."""
    section: str
    words: str
    """The words to highlight in the section. `Head | words` looks only in the column of that head."""


class Page(NamedTuple):
    """One page of rules, with the citations that lead from cards to it."""

    id: str
    blocks: tuple[Block, ...]
    citations: tuple[Citation, ...]

    @property
    def headings(self) -> list[Heading]:
        return [block for block in self.blocks if isinstance(block, Heading)]


@cache
def read(name: str) -> Page:
    return parse(name, files.read_bytes(RULES / f"{name}.md", LARGEST, "page of rules").decode())


def parse(name: str, markdown: str) -> Page:
    found: dict[str, dict[str, dict[str, str]]] = {"references": {}}
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown, found))
    citations = (
        Citation(line.lower(), to["href"].removeprefix("#"), to["title"])
        for line, to in found["references"].items()
    )
    return Page(name, tuple(_blocks(tree, name)), tuple(citations))


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


def marked(words: str, kind: str = "plain", link: Link | None = None) -> Text:
    """Plain words as text, in which each `[reading]` and `[house]` is a mark."""
    parts = enumerate(MARK.split(words))
    return tuple(Span(part, "mark" if index % 2 else kind, link) for index, part in parts if part)


def _blocks(parent: SyntaxTreeNode, page: str, depth: int = 0, bullet: str = "") -> Iterator[Block]:
    for node in parent.children:
        match node.type:
            case "heading":
                words = plain(tuple(_spans(node, page)))
                section = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
                # The id in brackets is for the command line.
                yield Heading(int(node.tag[1]), re.sub(r" \(.*\)$", "", words), section)
            case "paragraph":
                yield Paragraph(tuple(_spans(node, page)), depth, bullet * (node is parent.children[0]))
            case "table":
                rows = (row.children for part in node.children for row in part.children)
                yield TextTable(tuple(tuple(tuple(_spans(cell, page)) for cell in row) for row in rows))
            case "list_item":
                yield from _blocks(node, page, depth + 1, f"{node.info}." if node.info else "•")
            case _:
                yield from _blocks(node, page, depth + (node.type == "blockquote"))


def _spans(
    parent: SyntaxTreeNode, page: str, kind: str = "plain", link: Link | None = None
) -> Iterator[Span]:
    for node in parent.children:
        match node.type:
            case "text":
                yield from marked(node.content, kind, link)
            case "softbreak" | "hardbreak":
                yield Span(" ", kind, link)
            case "code_inline":
                yield Span(node.content, "code", link)
            case "link":
                yield from _spans(node, page, kind, _link(str(node.attrs["href"]), page))
            case _:
                yield from _spans(node, page, node.type if node.type in ("strong", "em") else kind, link)


def _link(address: str, page: str) -> Link | None:
    """The target of a Markdown link, or None if it is not a page of rules."""
    file, _, section = address.partition("#")
    name = file.removesuffix(".md") or page
    return Link(name, section) if name in PAGES else None
