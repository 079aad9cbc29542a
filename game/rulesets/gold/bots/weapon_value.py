"""What a man's guns are worth at each range, from the exact odds of the fire table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.rulesets.gold.rules.fire_table import Mode, ShotTarget
from game.rulesets.gold.rules.state import Gold, Man
from game.rulesets.gold.rules.terrain import estimate_sight
from game.rulesets.gold.rules.weapons import FIRE_TABLE
from game.rulesets.gold.suggestions.attacks import shot_worth
from game.table.arrays import Floats, Ints
from game.table.geometry import Point
from game.table.sight import Stance

BAND_WIDTH = 10
"""Every column of the fire table ends at a multiple of this."""
BANDS = max(map(max, FIRE_TABLE.values())) // BAND_WIDTH + 1
"""The number of range bands. The last is beyond every gun."""


class BestShot(NamedTuple):
    """A man's best way to fire at one range, and what it is worth."""

    worth: float
    mode: Mode = Mode.SINGLE
    gun: int = 0


Shots = tuple[tuple[BestShot, BestShot], ...]
"""The best shot in each range band, at a man in the open and at one in cover."""


def band_of(apart: float) -> int:
    return min(BANDS - 1, int(max(0.0, apart - 0.05) / BAND_WIDTH))


def bands_of(apart: Floats) -> Ints:
    return ((apart - 0.05) / BAND_WIDTH).clip(0, BANDS - 1).astype(np.intp)


def shots(man: Man, lives: int, *, aiming: bool = False) -> Shots:
    """A man's best shots at a target who can take so many more wounds."""
    return _shots(man.weapons, man.jammed, man.rank, min(lives, 2), aiming)


def firepower(man: Man, lives: int) -> Floats:
    """The worths of a man's unaimed `shots`, as an array."""
    return _worths(man.weapons, man.jammed, man.rank, min(lives, 2))


@lru_cache(maxsize=512)
def _shots(weapons: tuple[str, ...], jammed: tuple[int, ...], rank: str, lives: int, aiming: bool) -> Shots:
    guns = [gun for gun, weapon in enumerate(weapons) if weapon in FIRE_TABLE and gun not in jammed]
    revolvers = sum(weapons[gun] == "revolver" for gun in guns)
    modes = [Mode.SINGLE, Mode.DOUBLE] + [Mode.AIMED] * aiming + [Mode.TWO_GUNS] * (revolvers > 1)

    def best(band: int, cover: bool) -> BestShot:
        target = ShotTarget((band + 0.5) * BAND_WIDTH, cover)
        found = (
            BestShot(shot_worth(weapons[gun], rank, mode, target, lives) or 0.0, mode, gun)
            for mode in modes
            for gun in guns
        )
        return max(found, key=lambda shot: shot.worth, default=BestShot(0.0))

    return tuple((best(band, False), best(band, True)) for band in range(BANDS))


@lru_cache(maxsize=512)
def _worths(weapons: tuple[str, ...], jammed: tuple[int, ...], rank: str, lives: int) -> Floats:
    return np.array([[shot.worth for shot in pair] for pair in _shots(weapons, jammed, rank, lives, False)])


def stances(man: Man, spots: Sequence[Point]) -> list[Stance]:
    return [Stance(spot, man.radius, man.mounted) for spot in spots]


def prospects(state: Gold, man: Man, spots: Sequence[Point], enemies: Sequence[Man]) -> tuple[Floats, Floats]:
    """For each spot, a man's best shot at any of these enemies, and the wounds that they would give him."""
    if not enemies:
        return np.zeros(len(spots)), np.zeros(len(spots))
    seen = estimate_sight(state, stances(man, spots), [enemy.stance for enemy in enemies])
    his = [firepower(man, enemy.lives) for enemy in enemies]
    return seen.exchange(his, [firepower(enemy, man.lives) for enemy in enemies], BAND_WIDTH)
