"""The paper: its margins, its kinds of page, and the foot of each."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from game.printing.fonts import width_of, write

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN, FOOT, GUTTER = 32.0, 10.0, 12.0
UPRIGHT, SIDEWAYS, COLUMNS = "upright", "sideways", "columns"


class Part(NamedTuple):
    """It begins on a fresh page."""

    content: Sequence[Flowable]
    page: str = UPRIGHT


class Paper(NamedTuple):
    width: float
    height: float

    def size(self, page: str) -> tuple[float, float]:
        return (self.height, self.width) if page == SIDEWAYS else (self.width, self.height)

    def room(self, page: str = UPRIGHT) -> tuple[float, float]:
        """For the content of a page, or of one of its columns."""
        width, height = (length - 2 * MARGIN for length in self.size(page))
        return (width - GUTTER) / 2 if page == COLUMNS else width, height - FOOT


def bind(parts: Iterable[Part], paper: Paper, title: str) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""

    def foot(canvas: Canvas, document: BaseDocTemplate) -> None:
        width = paper.size(str(document.pageTemplate.id))[0]
        size = min(7.5, 7.5 * (width - 2 * MARGIN - 120) / (width_of(title, 7.5) or 1))
        write(canvas, MARGIN, MARGIN - 6, title, size)
        write(canvas, width - MARGIN, MARGIN - 6, f"Bandolero game pack, page {document.page}", 7.5, align=1)
        # Scales and templates are true only if the reader does not shrink the page to print it.
        canvas.setViewerPreference("PrintScaling", "None")

    def template(page: str) -> PageTemplate:
        width, height = paper.room(page)
        lefts = (MARGIN + column * (width + GUTTER) for column in range(2 if page == COLUMNS else 1))
        frames = [Frame(left, MARGIN + FOOT, width, height, 0, 0, 0, 0) for left in lefts]
        return PageTemplate(page, frames, onPageEnd=foot, pagesize=paper.size(page))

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
