"""The balancer's findings and warnings in a column, on as many pages as they need to be read whole."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.playtest.game_warnings import GameWarning
from game.ui.shared.page import draw_pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

PAGER, HEADING, MARGINS = 36, 36, 44
"""The heights of the pager and of the warnings' heading, and the width that a warning's words leave free."""


class Finding(NamedTuple):
    """A paragraph of the balancer's explanation."""

    text: str
    style: theme.Style = theme.BODY


Row = tuple[Finding | GameWarning, FRect]


class FindingList:
    """The page of findings that is showing. Each warning is a button, which calls `watch`."""

    def __init__(self, watch: Callable[[GameWarning], object]):
        self.page, self._watch = 0, watch

    def draw(self, gui: Gui, room: FRect, findings: list[Finding], warnings: list[GameWarning]) -> None:
        items: list[Finding | GameWarning] = [*findings, *warnings]
        if len(pages := _pages(gui, room, items)) > 1:
            pages = _pages(gui, FRect(room.topleft, (room.width, room.height - PAGER - 4)), items)
        self.page, has_heading = min(self.page, len(pages) - 1), False
        for item, row in pages[self.page]:
            if isinstance(item, Finding):
                gui.paragraph(item.text, row, item.style)
                continue
            if not has_heading:
                gui.text("Warnings", (row.left, row.top - 18), theme.HEADING, theme.GOLD)
                gui.text(
                    "click to watch a game", (row.right, row.top - 15), theme.SMALL, theme.MUTED, "midright"
                )
                has_heading = True
            hovered = gui.hotspot(f"warning-{warnings.index(item)}", row, partial(self._watch, item))
            gui.box(row, widgets.fill_for(False, hovered), theme.LINE)
            gui.paragraph(item.text, FRect(row.left + 10, row.top + 5, row.width - MARGINS, row.height - 9))
            gui.icon("play", (row.right - 16, row.centery), 14)
        foot = FRect(room.left, room.bottom - PAGER, room.width, PAGER)
        draw_pager(gui, foot, self.page, len(pages), partial(setattr, self, "page"))


def _pages(gui: Gui, room: FRect, items: Sequence[Finding | GameWarning]) -> list[list[Row]]:
    """Gives each item its page and place. The first warning of a page has room above it for a heading."""
    pages: list[list[Row]] = [[]]
    top, has_heading = room.top, False
    for item in items:
        if isinstance(item, Finding):
            height, gap, heading = _height(gui, item.text, item.style, room.width), 8, 0
        else:
            height, gap, heading = _height(gui, item.text, theme.BODY, room.width - MARGINS) + 10, 4, HEADING
        if pages[-1] and top + (0 if has_heading else heading) + height > room.bottom:
            pages.append([])
            top, has_heading = room.top, False
        row = FRect(room.left, top + (0 if has_heading else heading), room.width, height)
        pages[-1].append((item, row))
        top, has_heading = row.bottom + gap, bool(heading)
    return pages


def _height(gui: Gui, text: str, style: theme.Style, width: float) -> float:
    return len(gui.wrap(text, style, width)) * style.size * LEADING
