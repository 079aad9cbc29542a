"""What a bot is, and what it may know."""

import math
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from game.rules.engine import Command
from game.rules.state import State
from game.table.geometry import Point

SAME_PLACE = 3.0
"""The centimetres within which a man is back where he was."""


class Memory(NamedTuple):
    """What a bot knows beyond its view. It all comes from the record, so a resumed game plays on alike."""

    lot: int = 0
    """A number that is drawn for the side once in a game, by which it may choose among plans."""
    as_round_began: Callable[[int], State[Any] | None] = lambda _: None
    """The seat's view at the first decision of a round, or None if that round has not begun."""
    stands_in: bool = False
    """Whether the bot is playing a person's turn for him."""

    def former_spots(self, view: State[Any], figure: int) -> list[Point]:
        """Where a man stood as this round began, and as the one before did."""
        spots = (self.spot_in(number, figure) for number in (view.round, view.round - 1) if number > 0)
        return [spot for spot in spots if spot]

    def spot_in(self, number: int, figure: int) -> Point | None:
        """Where a man stood as a round began, or None if he was not on the table."""
        began = self.as_round_began(number)
        man = began.figures[figure] if began and figure < len(began.figures) else None
        return man.at if man and man.status == "standing" else None

    def is_a_return(self, view: State[Any], figure: int, spot: Point) -> bool:
        """Whether a move to a spot would take a man back to one of his `former_spots`."""
        at = view.figures[figure].at
        return any(
            math.dist(spot, was) < SAME_PLACE < math.dist(at, was) for was in self.former_spots(view, figure)
        )


class Bot(NamedTuple):
    """One way of playing a rule set, as two pure functions."""

    order: Callable[[Any, Random, Memory], Command]
    """The command for the present decision, from the deciding seat's view."""
    intent: Callable[[Any, Memory], str] = lambda _view, _memory: ""
    """What the bot is up to, in a few words. It is given an onlooker's view, so it can tell no secret."""
