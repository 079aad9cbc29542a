"""Whom a bot's side fights, whom it spares, and the truces that it makes and breaks."""

from collections.abc import Iterator
from random import Random

from game.caching import cache_by_identity
from game.rules.engine import Command
from game.rulesets.gold.rules.activation import turn_of
from game.rulesets.gold.rules.band import band_remains
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.truces import OfferTruce, betrayers, has_a_third_side, partners

CLEAR_LEAD = 1.25
"""A team leads when it is this many times as strong as any other."""
GRUDGE = 1.5
"""What a wound weighs if it is given to the leader, or to a team that has broken its word."""
TALKATIVE = 0.2
"""The chance that a team with no partner offers a truce in a turn."""
BEATEN = 2
"""The wounds to spare at which a third team no longer keeps two others together."""


def strengths(state: Gold) -> dict[str, int]:
    """The wounds that each surviving team has to spare."""
    return {team: sum([man.lives for man in state.men(team)]) for team in state.surviving}


@cache_by_identity
def leader(state: Gold) -> str | None:
    """The team that is clearly the strongest of three or more."""
    if len(state.surviving) < 3:
        return None
    (second, _), (most, team) = sorted((wounds, team) for team, wounds in strengths(state).items())[-2:]
    return team if most >= CLEAR_LEAD * second else None


@cache_by_identity
def weights(state: Gold) -> dict[str, float]:
    """What the deciding side thinks a wound to each side is worth. It leaves out those that it spares."""
    seat = turn_of(state).seat
    found = dict.fromkeys((BAND, *state.surviving), 1.0)
    if seat != BAND:
        found |= dict.fromkeys(filter(None, (leader(state), *betrayers(state, seat))), GRUDGE)
        for partner in partners(state, seat):
            if not _is_worth_betraying(state, seat, partner):
                found.pop(partner, None)
    del found[seat if seat in found else BAND]
    return found


@cache_by_identity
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
    seat, strongest = turn.seat, leader(state)
    if strongest != seat and rng.random() < TALKATIVE * (2 if strongest else 1):
        free = (team for team in state.surviving if team != seat and not partners(state, team))
        trusted = (team for team in free if would_trust(state, seat, team))
        yield from map(OfferTruce, sorted(trusted, key=strengths(state).__getitem__)[:1])


def would_trust(state: Gold, team: str, other: str) -> bool:
    """Whether a team wants a truce with another. It wants one at most, and none with a proven traitor."""
    is_a_traitor = any(truce.broken_by == other for truce in state.truces)
    return not (is_a_traitor or partners(state, team) or _is_worth_betraying(state, team, other))


def _is_worth_betraying(state: Gold, team: str, partner: str) -> bool:
    """Whether a partner has taken the lead, or the common enemies are all but beaten."""
    if leader(state) == partner:
        return True
    others = (wounds for other, wounds in strengths(state).items() if other not in (team, partner))
    return not band_remains(state) and sum(others) <= BEATEN
