"""What volleys promise: men lost, units broken, and whose card comes first."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.rulesets.jungle.rules.fire_table import Chances
from game.rulesets.jungle.rules.morale import MoraleTest, morale_roll
from game.rulesets.jungle.rules.state import Jungle

WORTH = {"european": 1.0, "mameluco": 0.7, "indio": 0.55}
"""The worth of one man. Natives shoot worse, and are sooner gone."""
SHAKEN = {"pass": 0.0, "halt": 0.1, "retire": 0.3, "flee": 0.65}
"""The share of its worth that a unit loses by each result of a test."""


class ExpectedShots(NamedTuple):
    """Some like shots that are expected at a unit."""

    odds: Chances
    unit: int
    shots: float
    choice: float
    """How many of the unit's men the shots could be shared among."""


def strength(morale: MoraleTest) -> float:
    return WORTH[morale.rulebook.rank[morale.troop].picture] * morale.figures


@cache
def shock(morale: MoraleTest) -> float:
    """The share of its worth that a test costs a unit, on average."""
    return sum(float(morale_roll(morale).chance(result)) * share for result, share in SHAKEN.items())


@cache
def steadiness(morale: MoraleTest) -> float:
    """The chance that a unit stands its ground."""
    return float(morale_roll(morale).chance("pass") + morale_roll(morale).chance("halt"))


@cache
def loss(morale: MoraleTest, dead: int) -> float:
    """What some deaths cost a unit, with the test that follows them."""
    left = morale.figures - dead
    return (
        strength(morale) * (dead + left * shock(morale._replace(figures=left, killed=dead))) / morale.figures
    )


def damage(morale: MoraleTest, volley: list[ExpectedShots]) -> float:
    """What some shots cost a unit, in men and in morale."""
    if not volley:
        return 0.0
    # Shots that have few men to share among them kill the same man twice.
    targets, alive, untouched = max(shots.choice for shots in volley), 1.0, 1.0
    for shots in volley:
        alive *= max(0.0, 1 - (shots.odds.kill + shots.odds.wound / 3) / targets) ** shots.shots
        untouched *= max(0.0, 1 - shots.odds.hit) ** shots.shots
    killed = targets * (1 - alive)
    whole, part = divmod(min(killed / (1 - untouched), morale.figures), 1)
    low, high = (loss(morale, min(dead, morale.figures)) for dead in (int(whole), int(whole) + 1))
    return (1 - untouched) * (low + part * (high - low))


def draws_first(state: Jungle, unit: int, turns: int, other: int, other_turns: int) -> float:
    """The chance that a unit gets so many turns before another gets so many."""
    one, two, left = state.units[unit], state.units[other], Counter(state.deck)
    needs = turns + one.owes, other_turns + two.owes
    return _race(needs, (left[unit], left[other]), (one.rating, two.rating))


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
