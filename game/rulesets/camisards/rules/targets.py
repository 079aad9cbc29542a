"""Whom a man could shoot at, and sharing out a group's fire."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.errors import Refusal
from game.rules.engine import passes
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.shooting import RANGES, Aim, Shot, check_can_fire, shooting_roll, take_aim
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import NIGHT

CHOICES = 3
"""A man weighs this many of the nearest enemies that he can shoot at."""
SHARED = 0.6
"""What a target is still worth for each man who has chosen him."""


class Sighting(NamedTuple):
    aim: Aim
    shot: Shot
    wound: float


def sightings(state: Camisards, man: Man, round_about: Man | None = None) -> Iterator[Sighting]:
    """The shots that he would have from where he stands, nearest first to himself or to an enemy."""
    reach = min(RANGES[man.gun][1], NIGHT if state.table.night else math.inf) if man.gun else -1
    foes = sorted(
        IN_PACES.within(man.base, state.enemies(man.side), reach),
        key=lambda foe: math.dist(foe.at, (round_about or man).at),
    )
    for foe in foes:
        with suppress(Refusal):
            shot = take_aim(state, man, foe.id)
            yield Sighting((man.id, foe.id), shot, float(shooting_roll(shot).chance("wound")))


def has_a_shot(state: Camisards, man: Man) -> bool:
    return passes(check_can_fire, state, man.id) and any(sightings(state, man))


def volley(state: Camisards, men: Sequence[Man], round_about: Man | None = None) -> list[Sighting]:
    """A target for each man who has one, so that ten do not all shoot at one."""
    chosen, found = Counter[int](), []

    def worth(sighting: Sighting) -> float:
        foe = state.figures[sighting.aim[1]]
        prize = 3 if foe.rank == WARD else 2 if foe == round_about else 1
        return (sighting.wound + 0.02) * prize * SHARED ** chosen[foe.id]

    for man in men:
        if choices := list(islice(sightings(state, man, round_about), CHOICES)):
            found.append(max(choices, key=worth))
            chosen[found[-1].aim[1]] += 1
    return found
