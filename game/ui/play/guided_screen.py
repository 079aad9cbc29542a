"""The screen of the guided first game."""

from pygame import FRect

from game.host import Host
from game.ui.play.guide.coach import Coach
from game.ui.play.guide.course import Course
from game.ui.play.guide.panel import draw_panel, draw_ring
from game.ui.play.screen import GameScreen
from game.ui.toolkit.gui import Gui


class GuidedGame(GameScreen):
    """An ordinary game's screen, with a coach's panel until the player closes it."""

    def __init__(self, course: Course, host: Host):
        super().__init__(host)
        self.coach: Coach | None = Coach(course, self.session)

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        if self.coach is None or self.board.timeline.view.outcome:
            return table
        self.coach.update()
        panel = draw_panel(gui, table, self.board.camera, self.coach, self._close_guide)
        if click := self.coach.click:
            draw_ring(gui, self.board, click)
        if panel.centery > table.centery:
            return FRect(table.left, table.top, table.width, panel.top - table.top)
        return FRect(table.left, panel.bottom, table.width, table.bottom - panel.bottom)

    def _close_guide(self) -> None:
        self.coach = None
