"""Builds the PDF: its margins, its page layouts and its footer."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from game.printing.fonts import draw_text, width_of

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN, FOOTER, GUTTER = 32.0, 10.0, 12.0
TYPE_SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.6, 7.3, 7.0, 6.7, 6.4, 6.0, 5.5, 5.0)
UPRIGHT, SIDEWAYS, COLUMNS = "upright", "sideways", "columns"


class Part(NamedTuple):
    """A part of the game pack, which begins on a fresh page."""

    content: Sequence[Flowable]
    page: str = UPRIGHT


class Paper(NamedTuple):
    """The size of an upright sheet, in points."""

    width: float
    height: float

    def size(self, page: str) -> tuple[float, float]:
        return (self.height, self.width) if page == SIDEWAYS else (self.width, self.height)

    def room(self, page: str = UPRIGHT) -> tuple[float, float]:
        """The width and height inside the margins of a page, or of one of its columns."""
        width, height = (length - 2 * MARGIN for length in self.size(page))
        return (width - GUTTER) / 2 if page == COLUMNS else width, height - FOOTER


def on_one_page(part_at: Callable[[float], Part], paper: Paper) -> Part:
    """A part in the largest type that keeps it to one page, or else in the smallest."""
    size = bisect_left(TYPE_SIZES[:-1], True, key=lambda size: build_pdf([part_at(size)], paper, "")[1] == 1)
    return part_at(TYPE_SIZES[size])


def build_pdf(parts: Iterable[Part], paper: Paper, title: str) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""

    def footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        width = paper.size(str(document.pageTemplate.id))[0]
        size = min(7.5, 7.5 * (width - 2 * MARGIN - 120) / (width_of(title, 7.5) or 1))
        draw_text(canvas, MARGIN, MARGIN - 6, title, size)
        number = f"Bandolero game pack, page {document.page}"
        draw_text(canvas, width - MARGIN, MARGIN - 6, number, 7.5, align=1)
        # Scales and templates are true only if the reader does not shrink the page to print it.
        canvas.setViewerPreference("PrintScaling", "None")

    def template(page: str) -> PageTemplate:
        width, height = paper.room(page)
        lefts = (MARGIN + column * (width + GUTTER) for column in range(2 if page == COLUMNS else 1))
        frames = [Frame(left, MARGIN + FOOTER, width, height, 0, 0, 0, 0) for left in lefts]
        return PageTemplate(page, frames, onPageEnd=footer, pagesize=paper.size(page))

    first, *rest = parts
    story = list(first.content)
    for part in rest:
        story += NextPageTemplate(part.page), PageBreak(), *part.content
    pages = [template(page) for page in dict.fromkeys((first.page, UPRIGHT, SIDEWAYS, COLUMNS))]
    file = BytesIO()
    # The properties of a PDF cannot hold a lone surrogate.
    name = title.encode(errors="replace").decode()
    document = BaseDocTemplate(
        file, pagesize=paper, pageTemplates=pages, title=name, author="", creator="Bandolero", invariant=True
    )
    document.build(story)
    return file.getvalue(), document.page
