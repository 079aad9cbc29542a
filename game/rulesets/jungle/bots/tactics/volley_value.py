"""What volleys promise: men lost, units broken, and whose card comes first."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.rulesets.jungle.rules.fire_table import Chances
from game.rulesets.jungle.rules.morale import Nerve, morale_roll
from game.rulesets.jungle.rules.state import Jungle

WORTH = {"european": 1.0, "mameluco": 0.7, "indio": 0.55}
"""Of a man. Natives shoot worse, and are sooner gone."""
SHAKEN = {"pass": 0.0, "halt": 0.1, "retire": 0.3, "flee": 0.65}
"""The share of its worth that a unit loses by each result of a test."""


class Hope(NamedTuple):
    """Some like shots at a unit."""

    odds: Chances
    unit: int
    shots: float
    choice: float
    """How many of its men they could be shared among."""


def strength(nerve: Nerve) -> float:
    return WORTH[nerve.troop] * nerve.figures


@cache
def shock(nerve: Nerve) -> float:
    """The share of its worth that a test costs a unit, on average."""
    return sum(float(morale_roll(nerve).chance(result)) * share for result, share in SHAKEN.items())


@cache
def steadiness(nerve: Nerve) -> float:
    """The chance that a unit stands its ground."""
    return float(morale_roll(nerve).chance("pass") + morale_roll(nerve).chance("halt"))


def damage(nerve: Nerve, hopes: list[Hope]) -> float:
    """What some shots cost a unit, in men and in heart."""
    if not hopes:
        return 0.0
    # Shots that have few men to share among them kill the same man twice.
    marks, alive, untouched = max(hope.choice for hope in hopes), 1.0, 1.0
    for hope in hopes:
        alive *= max(0.0, 1 - (hope.odds.kill + hope.odds.wound / 3) / marks) ** hope.shots
        untouched *= max(0.0, 1 - hope.odds.hit) ** hope.shots
    killed = marks * (1 - alive)
    whole, part = divmod(min(killed / (1 - untouched), nerve.figures), 1)
    low, high = (
        shock(nerve._replace(figures=nerve.figures - dead, killed=dead))
        for dead in (int(whole), int(whole) + 1)
    )
    return WORTH[nerve.troop] * (
        killed + (1 - untouched) * (nerve.figures - whole - part) * (low + part * (high - low))
    )


def draws_first(state: Jungle, unit: int, turns: int, other: int, other_turns: int) -> float:
    """The chance that a unit gets so many turns before another gets so many."""
    one, two, left = state.units[unit], state.units[other], Counter(state.deck)
    return _race(
        (turns + one.owes, other_turns + two.owes), (left[unit], left[other]), (one.rating, two.rating)
    )


@cache
def _race(needs: tuple[int, int], left: tuple[int, int], ratings: tuple[int, int]) -> float:
    if not all(needs):
        return float(not needs[0])
    mine, theirs = left if any(left) else ratings
    chance = 0.0
    if mine:
        chance += mine * _race((needs[0] - 1, needs[1]), (mine - 1, theirs), ratings)
    if theirs:
        chance += theirs * _race((needs[0], needs[1] - 1), (mine, theirs - 1), ratings)
    return chance / (mine + theirs)
