"""What a panel must do that takes the place of a player's controls."""

import pygame
from pygame import FRect

from game.errors import Refusal
from game.rules.state import Figure
from game.table.geometry import Point
from game.ui.board.pen import Pen
from game.ui.play.panels.common_panels import Regions
from game.ui.toolkit.gui import Gui


class Panel:
    """While one is open the game waits, and the panel has the bottom bar and the clicks on the table."""

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    def room_for_table(self, where: Regions) -> FRect:
        return where.table

    def intercept(self, event: pygame.Event) -> bool:
        """Takes an event before any button sees it."""
        return False

    def grab(self, man: Figure | None) -> bool:
        """Begins to drag a man, and returns whether he can be dragged."""
        return False

    def click(self, at: Point, man: Figure | None) -> None:
        """Takes a click on the table, or the end of a drag. Raises a Refusal if that does nothing."""
        raise Refusal(self.prompt)

    def draw_marks(self, pen: Pen, pointed: Point | None) -> None:
        """Draws on the table."""

    def draw(self, gui: Gui, where: Regions) -> None:
        raise NotImplementedError
