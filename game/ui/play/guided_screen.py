"""The screen of a guided first game."""

from pygame import FRect

from game.host import Host
from game.ui.play.guide.coach import Coach
from game.ui.play.guide.course import Course
from game.ui.play.guide.next_click import Click
from game.ui.play.guide.panel import HEIGHT, draw_panel
from game.ui.play.guide.ring import draw_ring, within_reach
from game.ui.play.screen import GameScreen
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell


class GuidedGame(GameScreen):
    """An ordinary game's screen, with a coach's panel until the player closes it or the game ends."""

    def __init__(self, course: Course, host: Host):
        super().__init__(host)
        self.coach: Coach | None = Coach(course, self.session)
        self.ringed: Click | None = None

    def update(self, app: Shell, seconds: float) -> None:
        super().update(app, seconds)
        # A mouse that rests where it last clicked asks for nothing, and its card could hide the ring.
        if self.ringed and app.mouse_is_idle:
            self._hover.at = None

    def _room_for_table(self, area: FRect) -> FRect:
        if self.ending:
            self._close_guide()
        # The panel has a strip of its own, so that it can hide nothing.
        taken = HEIGHT if self.coach else 0
        return FRect(area.left, area.top + taken, area.width, area.height - taken)

    def _draw_guide(self, gui: Gui, table: FRect) -> FRect:
        if self.coach is None:
            return super()._draw_guide(gui, table)
        self.coach.update()
        draw_panel(gui, FRect(table.topleft, (table.width, HEIGHT)), self.coach, self._close_guide)
        self.ringed = self.coach.click and within_reach(gui, self.board, self.coach.click)
        if self.ringed:
            draw_ring(gui, self.board, self.ringed)
        return self._room_for_table(table)

    def _close_guide(self) -> None:
        self.coach = self.ringed = None
