"""Finds the passage of the rules that a line of a card comes from."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from game.rules.rolls import Modifier
from game.ui.shared.rule_pages import Citation, Heading, Page, Paragraph, plain


class Location(NamedTuple):
    """The place of a paragraph, or of a table's cell, in its page."""

    block: int
    row: int = 0
    column: int = 0


class Passage(NamedTuple):
    """Some letters of a paragraph or a cell."""

    place: Location
    letters: range


def citation(page: Page, line: Modifier) -> Citation | None:
    """The longest of the page's citations that matches a line."""
    words = f"{line.reason} {line.effect}".lower()
    fitting = (cited for cited in page.citations if fnmatchcase(words, f"{cited.line}*"))
    return max(fitting, key=lambda cited: len(cited.line), default=None)


def passage(page: Page, line: Modifier) -> Passage | None:
    if cited := citation(page, line):
        column, _, words = cited.words.rpartition(" | ")
        for heading, place, head, text in _texts(page):
            if heading.section == cited.section and column in ("", head) and words in text:
                return Passage(place, range(text.find(words), text.find(words) + len(words)))
    return None


def _texts(page: Page) -> Iterator[tuple[Heading, Location, str, str]]:
    """Each paragraph, and each cell with the head of its column."""
    heading = page.headings[0]
    for index, block in enumerate(page.blocks):
        if isinstance(block, Heading):
            heading = block
        elif isinstance(block, Paragraph):
            yield heading, Location(index), "", plain(block.text)
        else:
            for row, cells in enumerate(block.rows):
                for column, cell in enumerate(cells):
                    yield heading, Location(index, row, column), plain(block.rows[0][column]), plain(cell)
