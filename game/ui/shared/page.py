"""The parts of a menu page: its background and heading, a pager for long lists, and a picture of a table."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pygame import FRect, Surface

from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.ui.art.table_top import leather
from game.ui.board.background_painter import painter_for
from game.ui.board.still_picture import picture
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell

T = TypeVar("T")

TALLEST = 1000

_leather = lru_cache(maxsize=1)(leather)


def draw_leather(gui: Gui) -> None:
    gui.surface.blit(_leather(gui.surface.size), (0, 0))


def draw_page(app: Shell, gui: Gui, heading: str, back: Callable[[], None] | None = None) -> FRect:
    """Draws an empty page, and returns the room under its heading. `back` defaults to the title screen."""
    draw_leather(gui)
    page = FRect(0, 0, 1392, min(TALLEST, gui.area.height))
    page.centerx = gui.area.centerx
    gui.text(heading, (page.left, 46), theme.BANNER, theme.GOLD)
    corner, label = FRect(page.right - 190, 26, 190, 40), "Back" if back else "Title screen"
    widgets.button(gui, "back", corner, label, back or app.to_title, icon="left")
    gui.divider(page.left, 82, page.width)
    return FRect(page.left, 100, page.width, page.height - 124)


def draw_pager(gui: Gui, rect: FRect, page: int, pages: int, turn: Callable[[int], None]) -> None:
    if pages > 1:
        widgets.stepper(gui, "page", rect, range(pages), page, turn, f"Page {page + 1} of {pages}")


class Pager(Generic[T]):
    """A list that is shown one page at a time."""

    def __init__(self, items: Sequence[T], per_page: int):
        self.items, self.per_page, self.page = items, per_page, 0

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / self.per_page))

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self.per_page :][: self.per_page]

    def turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self.pages - 1))

    def draw(self, gui: Gui, rect: FRect) -> None:
        draw_pager(gui, rect, self.page, self.pages, self.turn_to)


class Snapshot:
    """A picture of a game that sharpens as its table is painted."""

    def __init__(self, rules: RuleSet, state: State[Any]):
        self._rules, self._state = rules, state
        self._painter = painter_for(state.table.layout)
        self._drawn: tuple[object, Surface] | None = None

    def draw(self, gui: Gui, rect: FRect) -> None:
        layout, size = self._state.table.layout, gui.pixels(rect).size
        painting = self._painter.painting(min(size[0] / layout.width, size[1] / layout.depth))
        if not self._drawn or self._drawn[0] != (size, painting.scale):
            self._drawn = (size, painting.scale), picture(self._rules, self._state, painting, size)
        gui.box(gui.image(self._drawn[1], rect.center).inflate(2, 2), None, theme.LINE, 0)


def way_out(app: Shell) -> str:
    """The label of the button that leaves a game."""
    return "Back to editor" if app.editor else "Title screen"
