"""Lets a bot take a seat's decision."""

from collections.abc import Callable, Mapping
from random import Random

from game.rules.engine import Command
from game.rules.events import Event
from game.rules.match import Match
from game.rules.occupants import HUMAN
from game.rules.scenario.model import Scenario
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.rulesets.bot import Memory

TRICKS = ("camper", "hider", "rusher")
"""The bots that try a cheap trick, to show whether a scenario falls to it."""
BOTS = ("scripted", "tactician", "random", *TRICKS)
"""The names of the bots that every rule set has."""


class LateRandom(Random):
    """A generator that is seeded only once it is used. Seeding is slow, and most decisions draw nothing."""

    def __init__(self, find_seed: Callable[[], int]):
        self._find_seed: Callable[[], int] | None = find_seed
        self.gauss_next = None

    def random(self) -> float:
        if self._find_seed:
            self._start(self._find_seed())
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        if self._find_seed:
            self._start(self._find_seed())
        return super().getrandbits(k)

    def _start(self, seed: int) -> None:
        self._find_seed = None
        self.seed(seed)


def decide(match: Match, bot: str) -> Command:
    """The command that a bot would give in the deciding seat. It knows only that seat's view."""
    seat = Seat(match, match.deciding)
    memory = Memory(match.bot_lot(), seat.as_round_began, match.seats[str(seat.side)].player == HUMAN)
    return rule_set(match.scenario.rules).bots[bot].order(seat.view, LateRandom(match.bot_seed), memory)


def intent(match: Match, bot: str) -> str:
    """What a bot in the deciding seat says that it is up to, if anything. Anyone may be told."""
    onlooker = Seat(match)
    memory = Memory(match.bot_lot(), onlooker.as_round_began)
    return rule_set(match.scenario.rules).bots[bot].intent(onlooker.view, memory)


def let_bot_play(match: Match, bot: str) -> tuple[Event, ...]:
    """Has a bot take the next decision, and returns what came of it."""
    return match.submit(match.deciding, decide(match, bot))


def sample(scenario: Scenario, settings: Mapping[str, object]) -> Seat:
    """An onlooker's seat at a sample game, for pictures. Bots lay the table if the players would."""
    match = Match(scenario, settings, seed=1)
    while scenario.is_laid_in_play and match.deciding and not match.state.round:
        let_bot_play(match, "scripted")
    return Seat(match)
