"""Draws a page that has been laid out, with its marks as tags and one passage highlighted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.table.geometry import Point
from game.ui.rulebook.citations import Passage
from game.ui.rulebook.page_layout import PageLayout
from game.ui.rulebook.styled_text import Run, measure
from game.ui.shared.rule_pages import Link
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

PAPER = (0xF3, 0xE9, 0xD0)
TEXT = (0x2B, 0x20, 0x16)
RED = (0x86, 0x2C, 0x1C)
CODE = (0x6B, 0x4A, 0x1E)
LINK = (0x1C, 0x55, 0x8C)
GLOW = (0xFD, 0xF0, 0xB4)
MARKER = (0xF8, 0xCF, 0x5C)
SHAPES = {"rule": (0xC4, 0xAF, 0x86), "head": (0xDD, 0xCA, 0x9F), "stripe": (0xEB, 0xDF, 0xC0)}
MARKS = {
    "reading": ((0x2A, 0x66, 0x8F), "The source can be read in more than one way; this is ours."),
    "house": ((0x4C, 0x70, 0x2E), "The source is silent; we made it up."),
}


def draw_layout(
    gui: Gui,
    layout: PageLayout,
    view: FRect,
    corner: Point,
    lit: Passage | None,
    follow: Callable[[Link], None],
) -> None:
    """Draws what is in `view`. `corner` is the page's top left, which scrolling moves above the view."""
    gui.surface.set_clip(gui.pixels(view))
    for shape, rect in layout.shapes:
        gui.box(rect.move(corner), SHAPES[shape], radius=0)
    if lit:
        _highlight(gui, layout, corner, lit)
    for role, rect, runs in layout.boxes:
        if view.colliderect(rect.move(corner)):
            for run in runs:
                _draw_run(gui, run._replace(rect=run.rect.move(corner)), role, view, follow)
    gui.surface.set_clip(None)


def _highlight(gui: Gui, layout: PageLayout, corner: Point, lit: Passage) -> None:
    box, whole = layout.passages[lit.place]
    gui.box(whole.move(corner), GLOW, RED, 4)
    gui.icon("right", (corner[0] - 22, corner[1] + whole.centery), 20, RED)
    for span, style, rect, start in box.runs:
        first, last = max(0, lit.letters.start - start), max(0, lit.letters.stop - start)
        if span.text[first:last]:
            left, right = (measure(gui, span.text[:end], style) for end in (first, last))
            stroke = FRect(rect.left + left - 2, rect.top + 1, right - left + 4, rect.height - 2)
            gui.box(stroke.move(corner), MARKER, radius=3)


def _draw_run(gui: Gui, run: Run, role: str, view: FRect, follow: Callable[[Link], None]) -> None:
    span, style, rect, _ = run
    if not span.text.strip() or not view.colliderect(rect):
        return
    if span.kind == "mark":
        colour, meaning = MARKS[span.text]
        gui.hotspot(f"mark-{span.text}", rect.clip(view), tip=meaning)
        gui.box(rect.inflate(-2, style.size + 6 - rect.height), colour, radius=9)
        gui.text(span.text, rect.center, style, theme.WHITE, "center")
        return
    colour = RED if role in ("heading", "bullet") else CODE if span.kind == "code" else TEXT
    if span.link:
        hovered = gui.hotspot(f"link-{span.link.page}", rect.clip(view), partial(follow, span.link))
        colour = RED if hovered else LINK
        underline = FRect(rect.left, rect.bottom - 3, measure(gui, span.text.rstrip(), style), 1.2)
        gui.box(underline, colour, radius=0)
    gui.text(span.text, rect.midleft, style, colour)
