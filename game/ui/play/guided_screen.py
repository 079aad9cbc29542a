"""An ordinary game, with a coach beside the player."""

import math

from pygame import FRect

from game.host import Host
from game.storage import settings
from game.ui.play.guide.coach import Coach
from game.ui.play.guide.course import Course
from game.ui.play.guide.panel import draw_panel, draw_ring
from game.ui.play.screen import GameScreen
from game.ui.toolkit.gui import Gui


class GuidedGame(GameScreen):
    def __init__(self, course: Course, host: Host):
        super().__init__(host)
        self.coach: Coach | None = Coach(course, self.session)

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        if self.coach is None or self.board.stage.view.outcome:
            return table
        self.coach.update()
        panel = draw_panel(gui, table, self.board.camera, self.coach, self._close_guide)
        if click := self.coach.click:
            swell = 0.0 if settings.current().reduced_motion else 2 * math.sin(5 * self.board.stage.now)
            draw_ring(gui, self.board, click, swell)
        top, bottom = (
            (table.top, panel.top) if panel.centery > table.centery else (panel.bottom, table.bottom)
        )
        return FRect(table.left, top, table.width, bottom - top)

    def _close_guide(self) -> None:
        self.coach = None
