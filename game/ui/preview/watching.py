"""The replay viewer, with its way out leading back to the preview."""

from collections.abc import Callable

from pygame import FRect

from game.match import Match
from game.ui import widgets
from game.ui.app import App
from game.ui.game.frame import regions
from game.ui.game.replay import ReplayScreen
from game.ui.gui import Gui


class Watching(ReplayScreen):
    def __init__(self, match: Match, back: Callable[[], None]):
        super().__init__(match)
        self._back = back

    def draw(self, app: App, gui: Gui) -> None:
        super().draw(app, gui)
        leave = FRect(regions(gui).top.right - 44, 8, 32, 32)
        widgets.button(gui, "back", leave, "", self._back, icon="close", tip="Back to the preview")
