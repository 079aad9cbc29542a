"""Finds the enemies whom a man could shoot at."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.errors import Refusal
from game.rulesets.camisards.rules.shooting import Aim, Shot, shooting_roll, take_aim
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man


class Sighting(NamedTuple):
    """A shot that a man could take, and its chance of wounding."""

    aim: Aim
    shot: Shot
    wound: float


def sightings(state: Camisards, man: Man, round_about: Man | None = None) -> Iterator[Sighting]:
    """The shots that a man has from where he stands, nearest first to himself or to `round_about`."""
    gun, sight = state.gun_of(man), state.numbers.night_sight if state.table.night else math.inf
    reach = min(gun.ranges[1], sight) if gun else -1
    foes = state.others_near(man.side, man.at, IN_PACES.reach(man.base, reach))
    for ruling in state.rulings:
        foes = foes + [
            each for each in state.enemies(man.side) if each.id == ruling.target and each not in foes
        ]
    for foe in sorted(foes, key=lambda foe: math.dist(foe.at, (round_about or man).at)):
        with suppress(Refusal):
            shot = take_aim(state, man, foe.id)
            yield Sighting((man.id, foe.id), shot, float(shooting_roll(shot).chance("wound")))
