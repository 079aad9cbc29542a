"""Headings, paragraphs and charts, sized to a column."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, LongTable

from game.presentation.print_content import Boxes, Cell, Chart, Topic
from game.printing.fonts import BOLD, DISPLAY, PLAIN, paragraph, width_of, with_symbols

BODY, SMALL = 10.0, 8.5
PALE, RULED = Color(0.9, 0.9, 0.9), Color(0.6, 0.6, 0.6)
BOX = 11.0
"""The distance from one tick box to the next, in points."""
BOXES_IN_A_ROW = 15


class FixedDrawing(Flowable):
    """A picture of a fixed size, whose origin is its bottom left corner."""

    def __init__(self, width: float, height: float, paint: Callable[[Canvas], None]):
        super().__init__()
        self.width, self.height, self._paint = width, height, paint

    def draw(self) -> None:
        self._paint(self.canv)


def heading(text: str, size: float = 18) -> Flowable:
    return paragraph(text, size, DISPLAY, after=size / 3, has_marks=False)


def prose(text: str, size: float = BODY, *, has_marks: bool = True) -> Flowable:
    return paragraph(text, size, after=size / 3, has_marks=has_marks)


def topic(content: Topic, width: float, size: float = BODY, padding: float = 2.5) -> list[Flowable]:
    """A section whose title is never left alone at the foot of a page."""
    return [CondPageBreak(6 * size), *section(content, width, size, padding)]


def section(content: Topic, width: float, size: float = BODY, padding: float = 2.5) -> Iterator[Flowable]:
    title = paragraph(content.title, size * 1.2, BOLD, after=size / 5)
    title.style.spaceBefore = size * 0.7
    yield title
    for part in content.parts:
        yield prose(part, size) if isinstance(part, str) else chart(part, width, min(size, SMALL), padding)


def chart(content: Chart, width: float, size: float = SMALL, padding: float = 2.5) -> Flowable:
    lines = [(content.head, BOLD), *((row, PLAIN) for row in content.rows)]
    needs = [[_cell_width(cell, size, font) + size / 2 + 1 for cell in row] for row, font in lines]
    style: list[Any] = [
        ("BACKGROUND", (0, 0), (-1, 0), PALE),
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, RULED),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), size / 4) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", (0, 0), (-1, -1), padding) for side in ("TOP", "BOTTOM")),
    ]
    cells = [[_cell(cell, size, font) for cell in row] for row, font in lines]
    widths = _column_widths([max(column) for column in zip(*needs, strict=True)], width)
    # A row is split only if it is taller than a page, as a list of very many corners can be.
    return LongTable(
        cells, widths, style=style, repeatRows=1, splitInRow=1, spaceBefore=1, spaceAfter=size / 2
    )


def _cell_width(cell: Cell, size: float, font: str) -> float:
    if isinstance(cell, Boxes):
        return BOX * min(cell.number, BOXES_IN_A_ROW)
    return width_of(with_symbols(str(cell)), size, font)


def _column_widths(needs: Sequence[float], width: float) -> list[float]:
    """Divides a width among columns: narrow ones get what they need, and the widest share the rest."""
    if sum(needs) <= width:
        return [need + (width - sum(needs)) / len(needs) for need in needs]
    ordered = sorted(needs)
    most = max((width - sum(ordered[:kept])) / (len(needs) - kept) for kept in range(len(needs)))
    return [min(need, most) for need in needs]


def _cell(cell: Cell, size: float, font: str) -> Flowable:
    if not isinstance(cell, Boxes):
        return paragraph(str(cell), size, font)
    height = BOX * math.ceil(cell.number / BOXES_IN_A_ROW)

    def paint(canvas: Canvas) -> None:
        canvas.setLineWidth(0.6)
        for row, place in (divmod(box, BOXES_IN_A_ROW) for box in range(cell.number)):
            canvas.rect(place * BOX, height - (row + 1) * BOX + 1.5, BOX - 3, BOX - 3)

    return FixedDrawing(_cell_width(cell, size, font), height, paint)
