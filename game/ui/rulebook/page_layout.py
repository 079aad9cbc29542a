"""Sets a page as one long column. Places are in points from its top left corner."""

from typing import NamedTuple

from pygame import FRect

from game.ui.rulebook.citations import Place
from game.ui.rulebook.lines import LEADING, Run, extent, flow
from game.ui.shared.rule_pages import Heading, Page, Paragraph, Span, Table, Text
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Style

HEADINGS = {1: Style("title", 30), 2: Style("title", 23), 3: Style("title", 18)}
PROSE = Style("body", 17)
CELL = Style("body", 15)
HEAD = Style("bold", 15)
INDENT = 26
GAP = 13
PAD = 9


class Setting(NamedTuple):
    """A heading, a paragraph or a cell."""

    role: str
    """`heading`, `prose`, `bullet`, `head` or `cell`."""
    rect: FRect
    runs: list[Run]


class Galley:
    def __init__(self, gui: Gui, page: Page, width: float):
        self._gui, self.width = gui, width
        self.height = 0.0
        self.settings: list[Setting] = []
        self.shapes: list[tuple[str, FRect]] = []
        """What lies under the words: each `rule`, table's `head` and `stripe`."""
        self.sections: dict[str, float] = {}
        self.passages: dict[Place, tuple[Setting, FRect]] = {}
        """Each with all that belongs to it, such as the rest of a cell's row."""
        for index, block in enumerate(page.blocks):
            if isinstance(block, Heading):
                self._heading(block)
            elif isinstance(block, Paragraph):
                self._paragraph(index, block)
            else:
                self._table(index, block)

    def _set(self, role: str, text: Text, style: Style, left: float, width: float) -> Setting:
        runs = flow(self._gui, text, style, left, self.height, width)
        height = runs[-1].rect.bottom - self.height if runs else style.size * LEADING
        self.settings.append(Setting(role, FRect(left, self.height, width, height), runs))
        return self.settings[-1]

    def _heading(self, heading: Heading) -> None:
        style = HEADINGS[min(heading.level, 3)]
        self.height += style.size * 0.8 * bool(self.height)
        self.sections[heading.section] = self.height
        self.height = self._set("heading", (Span(heading.words),), style, 0, self.width).rect.bottom
        if heading.level < 3:
            self.shapes.append(("rule", FRect(0, self.height, self.width, 2.4 / heading.level)))
            self.height += GAP
        self.height += 3

    def _paragraph(self, index: int, paragraph: Paragraph) -> None:
        left = INDENT * paragraph.depth
        if paragraph.bullet:
            self._set("bullet", (Span(paragraph.bullet, "strong"),), PROSE, left - INDENT + 4, INDENT)
        setting = self._set("prose", paragraph.text, PROSE, left, self.width - left)
        self.passages[Place(index)] = setting, FRect(-8, self.height - 3, self.width + 16, setting.rect.h + 6)
        self.height = setting.rect.bottom + (GAP * 0.6 if paragraph.bullet else GAP)

    def _table(self, index: int, table: Table) -> None:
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
            settings = [
                self._set(role, cell, style, sum(widths[:column]) + PAD, widths[column] - 2 * PAD)
                for column, cell in enumerate(cells)
            ]
            height = max(setting.rect.height for setting in settings) + PAD
            for part in filter(None, parts):
                strip = FRect(sum(widths[: part[0]]), top, sum(widths[column] for column in part), height)
                self.shapes += [("stripe" if row else "head", strip)] * (row % 2 == 0)
                self.shapes.append(("rule", FRect(strip.bottomleft, (strip.width, 1.2))))
                self.passages |= {Place(index, row, column): (settings[column], strip) for column in part}
            top += height
        self.height = top + GAP + 6

    def _widths(self, table: Table) -> list[float]:
        """Each column holds its longest word, and what is left goes to those with most to say."""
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
