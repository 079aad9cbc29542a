"""The rows in which each side gets a player's name, and a person or a bot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.bots import BOTS
from game.match import HUMAN, Seat
from game.rules.core.state import Side
from game.ui import theme, widgets
from game.ui.gui import Gui
from game.ui.paint.sides import emblem

ROW = 44
WHO = 184
"""Wide enough for the name of any bot."""
LONGEST_NAME = 24


class Seating:
    def __init__(self, seats: Mapping[str, Seat], change: Callable[[str, Seat], None]):
        self._seats, self._change = seats, change
        self._typing: str | None = None

    def intercept(self, event: pygame.Event) -> bool:
        """While a name is being typed, keys are letters and not shortcuts."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._typing = None
        if self._typing is None or event.type not in (pygame.TEXTINPUT, pygame.KEYDOWN):
            return False
        seat = self._seats[self._typing]
        if event.type == pygame.TEXTINPUT:
            self._change(self._typing, Seat(seat.player, (seat.name + event.text)[:LONGEST_NAME]))
        elif event.key == pygame.K_BACKSPACE:
            self._change(self._typing, Seat(seat.player, seat.name[:-1]))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB):
            self._typing = None
        return True

    def draw(self, gui: Gui, rect: FRect, sides: Sequence[Side], pitch: float = ROW) -> None:
        for row, side in enumerate(sides):
            seat = self._seats[side.id]
            who = FRect(rect.right - WHO, rect.top + pitch * row, WHO, pitch - 8)
            label, field = widgets.columns(FRect(rect.left, who.top, rect.width - WHO - 8, who.height), 2)
            gui.image(emblem(side.colour, gui.px(24)), (label.left + 12, label.centery))
            gui.text(side.name, (label.left + 32, label.centery), theme.NAME, width=label.width - 32)

            typing = self._typing == side.id
            gui.hot(f"name-{side.id}", field, partial(self._type, side.id))
            gui.box(field, theme.DARK, theme.GOLD if typing else theme.LINE)
            shown = seat.name if seat.name or typing else "Player's name"
            ink = theme.PARCHMENT if seat.name else theme.FADED
            name = gui.text(shown, (field.left + 10, field.centery), colour=ink, width=field.width - 20)
            if typing:
                gui.box(FRect(name.right + 1, field.centery - 9, 1.5, 18), theme.GOLD, radius=0)

            words = "Human" if seat.player == HUMAN else f"{seat.player.capitalize()} bot"
            widgets.stepper(
                gui, f"who-{side.id}", who, (HUMAN, *BOTS), seat.player, partial(self._seat, side.id), words
            )

    def _type(self, side: str) -> None:
        self._typing = side
        pygame.key.start_text_input()

    def _seat(self, side: str, player: str) -> None:
        self._change(side, Seat(player, self._seats[side].name))
