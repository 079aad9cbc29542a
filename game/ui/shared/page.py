"""What the set-up and the list of saves share: a page with a heading, and pictures of tables."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pygame import FRect, Surface

from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.ui.art.table_top import leather
from game.ui.board.background_painter import easel
from game.ui.board.still_picture import picture
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell

TALLEST = 1000

_leather = lru_cache(maxsize=1)(leather)


def draw_leather(gui: Gui) -> None:
    gui.surface.blit(_leather(gui.surface.size), (0, 0))


def draw_page(app: Shell, gui: Gui, heading: str, back: Callable[[], None] | None = None) -> FRect:
    """Returns the room under the heading. It is left by `back`, or else for the title screen."""
    draw_leather(gui)
    page = FRect(0, 0, 1392, min(TALLEST, gui.area.height))
    page.centerx = gui.area.centerx
    gui.text(heading, (page.left, 46), theme.BANNER, theme.GOLD)
    widgets.button(
        gui,
        "back",
        FRect(page.right - 190, 26, 190, 40),
        "Back" if back else "Title screen",
        back or app.to_title,
        icon="left",
    )
    gui.rule(page.left, 82, page.width)
    return FRect(page.left, 100, page.width, page.height - 124)


def draw_pager(gui: Gui, rect: FRect, page: int, pages: int, turn: Callable[[int], None]) -> None:
    if pages > 1:
        widgets.stepper(gui, "page", rect, range(pages), page, turn, f"Page {page + 1} of {pages}")


class Snapshot:
    """A picture of a game that sharpens as its table is painted."""

    def __init__(self, rules: RuleSet, state: State[Any]):
        self._rules, self._state = rules, state
        self._easel = easel(state.table.layout)
        self._drawn: tuple[object, Surface] | None = None

    def draw(self, gui: Gui, rect: FRect) -> None:
        layout, size = self._state.table.layout, gui.pixels(rect).size
        painting = self._easel.painting(min(size[0] / layout.width, size[1] / layout.depth))
        if not self._drawn or self._drawn[0] != (size, painting.scale):
            self._drawn = (size, painting.scale), picture(self._rules, self._state, painting, size)
        gui.box(gui.image(self._drawn[1], rect.center).inflate(2, 2), None, theme.LINE, 0)
