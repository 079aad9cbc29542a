"""An ordinary game, with a coach beside the player."""

import math

from pygame import FRect

from game.storage import settings
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.game.frame import regions
from game.ui.game.screen import GameScreen
from game.ui.gui import Gui
from game.ui.guide.coach import Coach
from game.ui.guide.course import Course
from game.ui.guide.panel import draw_panel, draw_ring


class GuidedGame(GameScreen):
    def __init__(self, course: Course):
        super().__init__(course.begin())
        self.coach: Coach | None = Coach(course, self.session)

    def _draw_buttons(self, app: App, gui: Gui, top: FRect, bottom: FRect) -> None:
        """The coach goes with them: over the table, and under its cards and dialogs."""
        super()._draw_buttons(app, gui, top, bottom)
        if self.coach is None or self.board.stage.view.outcome:
            return
        self.coach.update()
        table = regions(gui).table
        panel = draw_panel(gui, table, self.board.camera, self.coach, self._close_guide)
        if warning := super()._warning():
            foot = panel if panel.centery > table.centery else FRect(table.midbottom, (0, 0))
            widgets.bubble(gui, warning, foot, theme.DANGER, 700)
        if click := self.coach.click:
            swell = 0.0 if settings.current().reduced_motion else 2 * math.sin(5 * self.board.stage.now)
            draw_ring(gui, self.board, click, swell)

    def _warning(self) -> str:
        """In its usual place it would cover the coach's words, so it is drawn with them."""
        return "" if self.coach and not self.board.stage.view.outcome else super()._warning()

    def _close_guide(self) -> None:
        self.coach = None
