"""The rows in which each side gets a player's name, and a person or a bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.rules.occupants import HUMAN, LONGEST_NAME, Occupant
from game.rules.state import Side
from game.rulesets.bots import BOTS
from game.ui.art.emblems import emblem
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields

ROW = 44
WHO_WIDTH = 184
"""The width of the stepper that chooses who plays, which fits the name of any bot."""


class SeatRows:
    """One row for each side, with a field for the player's name and a choice of who plays."""

    def __init__(
        self,
        seats: Mapping[str, Occupant],
        change: Callable[[str, Occupant], None],
        players: Sequence[str] = (HUMAN, *BOTS),
    ):
        self._seats, self._change, self._players = seats, change, players
        self._names = TextFields(LONGEST_NAME, live=True)

    def intercept(self, event: pygame.Event) -> bool:
        return self._names.intercept(event)

    def draw(self, gui: Gui, rect: FRect, sides: Sequence[Side], pitch: float = ROW) -> None:
        self._names.fields.clear()
        for row, side in enumerate(sides):
            seat = self._seats[side.id]
            who = FRect(rect.right - WHO_WIDTH, rect.top + pitch * row, WHO_WIDTH, pitch - 8)
            rest = FRect(rect.left, who.top, rect.width - WHO_WIDTH - 8, who.height)
            label, field = widgets.columns(rest, 2)
            gui.image(emblem(side.colour, gui.px(24)), (label.left + 12, label.centery))
            gui.text(side.name, (label.left + 32, label.centery), theme.NAME, width=label.width - 32)
            rename = partial(self._rename, side.id)
            self._names.draw(gui, f"name-{side.id}", field, seat.name, rename, "Player's name")

            words = seat.player.capitalize() + " bot" * (seat.player in BOTS)
            choose = partial(self._seat, side.id)
            widgets.stepper(gui, f"who-{side.id}", who, self._players, seat.player, choose, words)

    def _rename(self, side: str, name: str) -> None:
        self._change(side, replace(self._seats[side], name=name))

    def _seat(self, side: str, player: str) -> None:
        self._change(side, replace(self._seats[side], player=player))
