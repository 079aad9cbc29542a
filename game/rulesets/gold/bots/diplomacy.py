"""Whom a bot's side fights, whom it spares, and the truces that it makes and breaks."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.caching import cache_last_call
from game.rules.engine import Command
from game.rulesets.gold.rules.activation import turn_of
from game.rulesets.gold.rules.state import BAND, Gold, Man, Truce
from game.rulesets.gold.rules.truces import OfferTruce, betrayers, has_a_third_side, partners

CLEAR_LEAD = 1.25
"""A team leads when it is this many times as strong as any other."""
GRUDGE = 1.8
"""What a wound weighs if it is given to the leader, or to a team that has broken its word."""
TALKATIVE = 0.2
"""The chance that a team with no partner offers a truce in a turn."""
BEATEN = 2
"""The wounds to spare at which a third team no longer keeps two others together."""


class Standings(NamedTuple):
    """All that a side's choice of enemies rests on."""

    strengths: tuple[tuple[str, int], ...]
    """The wounds that each surviving team has to spare."""
    truces: tuple[Truce, ...]
    has_a_band: bool

    @property
    def leader(self) -> str | None:
        """The team that is clearly the strongest of three or more."""
        if len(self.strengths) < 3:
            return None
        (_, second), (team, most) = sorted(self.strengths, key=itemgetter(1))[-2:]
        return team if most >= CLEAR_LEAD * second else None

    def is_worth_betraying(self, team: str, partner: str) -> bool:
        """Whether a partner has taken the lead, or the common enemies are all but beaten."""
        others = (wounds for other, wounds in self.strengths if other not in (team, partner))
        return self.leader == partner or (not self.has_a_band and sum(others) <= BEATEN)


def standings(state: Gold) -> Standings:
    wounds = dict.fromkeys((*state.surviving, BAND), 0)
    for man in state.standing:
        wounds[man.side] += man.lives
    has_a_band = bool(wounds.pop(BAND))
    return Standings(tuple(wounds.items()), state.truces, has_a_band)


@cache_last_call
def weights(state: Gold) -> dict[str, float]:
    """What the deciding side thinks a wound to each side is worth. It leaves out those that it spares."""
    return _weights(standings(state), turn_of(state).seat)


@lru_cache(maxsize=64)
def _weights(now: Standings, seat: str) -> dict[str, float]:
    found = dict.fromkeys((BAND, *dict(now.strengths)), 1.0)
    if seat != BAND:
        found |= dict.fromkeys(filter(None, (now.leader, *betrayers(now.truces, seat))), GRUDGE)
    kept = [partner for partner in partners(now.truces, seat) if not now.is_worth_betraying(seat, partner)]
    return {side: weight for side, weight in found.items() if side not in (seat, *kept)}


@cache_last_call
def _foes(state: Gold, side: str) -> list[Man]:
    fought = weights(state)
    return [man for man in state.standing if man.side in fought and man.side != side]


def foes_of(state: Gold, man: Man) -> list[Man]:
    """The enemies whom the deciding side would have a man attack."""
    return _foes(state, man.side)


def offers(state: Gold, rng: Random) -> Iterator[Command]:
    """The truce that a team offers as its turn begins, if any. It asks the weakest, against the leader."""
    turn = turn_of(state)
    if turn.quota is not None or turn.activated or turn.offered or not has_a_third_side(state):
        return
    seat, now = turn.seat, standings(state)
    if now.leader != seat and rng.random() < TALKATIVE * (2 if now.leader else 1):
        weakest_first = (team for team, _ in sorted(now.strengths, key=itemgetter(1)) if team != seat)
        free = (team for team in weakest_first if not partners(state.truces, team))
        yield from (OfferTruce(team) for team in free if would_trust(state, seat, team))


def would_trust(state: Gold, team: str, other: str) -> bool:
    """Whether a team wants a truce with another. It wants one at most, and none with a proven traitor."""
    is_a_traitor = any(truce.broken_by == other for truce in state.truces)
    return not (
        is_a_traitor or partners(state.truces, team) or standings(state).is_worth_betraying(team, other)
    )
