"""Conceding, which any side may do at any time."""

from typing import Any

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command, Play
from game.rules.events import Announced
from game.rules.state import Outcome


@record("conceded")
class Conceded(Announced):
    """A side has given up."""

    game_goes_on: bool = False
    """Whether its figures leave a game that the other sides go on with."""


@record("won-by-concession")
class WonByConcession(Outcome):
    """The game of two sides has ended because one gave up."""

    loser: str


@record("concede")
class Concede(Command):
    """Gives a game of two sides to the other. A rule set with more sides overrides `resolve`."""

    side: str

    def giver(self, deciding: str | None) -> str:
        return self.side

    def check(self, state: Any) -> None:
        if all(side.id != self.side for side in state.sides):
            raise Refusal("There is no such side.")

    def resolve(self, play: Play[Any]) -> None:
        winner = next(side.id for side in play.state.sides if side.id != self.side)
        play.tell(Conceded(self.side))
        play.end(WonByConcession(winner, self.side))
