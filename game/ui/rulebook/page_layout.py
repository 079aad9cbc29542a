"""Lays a page of rules out as one long column. Places are in points from its top left corner."""

from typing import NamedTuple

from pygame import FRect

from game.ui.rulebook.citations import Location
from game.ui.rulebook.styled_text import LEADING, Run, extent, flow
from game.ui.shared.rule_pages import Heading, Page, Paragraph, Span, Text, TextTable
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Style

HEADINGS = {1: Style("title", 30), 2: Style("title", 23), 3: Style("title", 18)}
PROSE = Style("body", 17)
CELL = Style("body", 15)
HEAD = Style("bold", 15)
INDENT = 26
GAP = 13
PAD = 9


class TextBox(NamedTuple):
    """A heading, a paragraph or a cell, with its place and its runs of text."""

    role: str
    """One of `heading`, `prose`, `bullet`, `head` and `cell`."""
    rect: FRect
    runs: list[Run]


class PageLayout:
    """The places of all the text and table shapes of one page, at one width."""

    def __init__(self, gui: Gui, page: Page, width: float):
        self._gui, self.width = gui, width
        self.height = 0.0
        self.boxes: list[TextBox] = []
        self.shapes: list[tuple[str, FRect]] = []
        """What lies under the words: each `rule`, table's `head` and `stripe`."""
        self.sections: dict[str, float] = {}
        self.passages: dict[Location, tuple[TextBox, FRect]] = {}
        """Each paragraph and cell, with the area to highlight for it, such as a cell's whole row."""
        for index, block in enumerate(page.blocks):
            if isinstance(block, Heading):
                self._heading(block)
            elif isinstance(block, Paragraph):
                self._paragraph(index, block)
            else:
                self._table(index, block)

    def _add_box(self, role: str, text: Text, style: Style, left: float, width: float) -> TextBox:
        runs = flow(self._gui, text, style, left, self.height, width)
        height = runs[-1].rect.bottom - self.height if runs else style.size * LEADING
        self.boxes.append(TextBox(role, FRect(left, self.height, width, height), runs))
        return self.boxes[-1]

    def _heading(self, heading: Heading) -> None:
        style = HEADINGS[min(heading.level, 3)]
        if self.height:
            self.height += style.size * 0.8
        self.sections[heading.section] = self.height
        self.height = self._add_box("heading", (Span(heading.words),), style, 0, self.width).rect.bottom
        if heading.level < 3:
            self.shapes.append(("rule", FRect(0, self.height, self.width, 2.4 / heading.level)))
            self.height += GAP
        self.height += 3

    def _paragraph(self, index: int, paragraph: Paragraph) -> None:
        left = INDENT * paragraph.depth
        if paragraph.bullet:
            self._add_box("bullet", (Span(paragraph.bullet, "strong"),), PROSE, left - INDENT + 4, INDENT)
        box = self._add_box("prose", paragraph.text, PROSE, left, self.width - left)
        self.passages[Location(index)] = box, FRect(-8, self.height - 3, self.width + 16, box.rect.h + 6)
        self.height = box.rect.bottom + (GAP * 0.6 if paragraph.bullet else GAP)

    def _table(self, index: int, table: TextTable) -> None:
        widths, top = self._widths(table), self.height + 4
        # An empty column parts two tables that stand side by side.
        parts: list[list[int]] = [[]]
        for column, cells in enumerate(zip(*table.rows, strict=True)):
            if any(cells):
                parts[-1].append(column)
            else:
                parts.append([])
        for row, cells in enumerate(table.rows):
            self.height = top + PAD / 2
            role, style = ("cell", CELL) if row else ("head", HEAD)
            boxes = [
                self._add_box(role, cell, style, sum(widths[:column]) + PAD, widths[column] - 2 * PAD)
                for column, cell in enumerate(cells)
            ]
            height = max(box.rect.height for box in boxes) + PAD
            for part in filter(None, parts):
                strip = FRect(sum(widths[: part[0]]), top, sum(widths[column] for column in part), height)
                if row % 2 == 0:
                    self.shapes.append(("stripe" if row else "head", strip))
                self.shapes.append(("rule", FRect(strip.bottomleft, (strip.width, 1.2))))
                self.passages |= {Location(index, row, column): (boxes[column], strip) for column in part}
            top += height
        self.height = top + GAP + 6

    def _widths(self, table: TextTable) -> list[float]:
        """The columns' widths. Each holds its longest word, and the rest goes to those with most to say."""
        least, most = [], []
        for head, *cells in zip(*table.rows, strict=True):
            extents = [extent(self._gui, head, HEAD), *(extent(self._gui, cell, CELL) for cell in cells)]
            least.append(max(word for word, _ in extents) + 2 * PAD + 4)
            most.append(max(line for _, line in extents) + 2 * PAD + 8)
        if sum(most) <= self.width:
            return [width * min(1.4, self.width / sum(most)) for width in most]
        widths, spare = least[:], max(0.0, self.width - sum(least))
        for served, column in enumerate(sorted(range(len(most)), key=lambda c: most[c] - least[c])):
            share = min(most[column] - least[column], spare / (len(most) - served))
            widths[column] += share
            spare -= share
        return widths
