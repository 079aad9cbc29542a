"""What a man's guns are worth at each range, from the exact odds of the fire table."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.fire_table import Mode, ShotTarget
from game.rulesets.gold.rules.shooting import pairs_among
from game.rulesets.gold.rules.state import Gold, Man
from game.rulesets.gold.rules.terrain import estimate_sight
from game.rulesets.gold.suggestions.attacks import shot_worth
from game.table.arrays import Floats, Ints
from game.table.geometry import Point
from game.table.sight import Stance


class BestShot(NamedTuple):
    """A man's best way to fire at one range, and what it is worth."""

    worth: float
    mode: Mode = Mode.SINGLE
    gun: int = 0


Shots = tuple[tuple[BestShot, BestShot], ...]
"""The best shot in each range band, at a man in the open and at one in cover."""


class ShotTables:
    """The worth of every shot under one rulebook, in bands of range that are narrow enough to be exact."""

    def __init__(self, rulebook: GoldRulebook):
        self._rulebook = rulebook
        limits = [reach for gun in rulebook.weapons for reach in (*gun.ranges, gun.both_barrels)]
        self.width = math.gcd(*map(round, (*limits, rulebook.numbers.point_blank))) or 1
        """The centimetres in a band."""
        self._last = math.ceil(max(limits, default=0) / self.width)
        """The band that is beyond every gun."""
        self._most_wounds = 2 * max(gun.dice for gun in rulebook.weapons)
        self._shots, self._worths = cache(self._best_shots), cache(self._as_an_array)

    def band_of(self, apart: float) -> int:
        band = int((apart - 0.05) / self.width)
        return 0 if band < 0 else band if band < self._last else self._last

    def bands_of(self, apart: Floats) -> Ints:
        return ((apart - 0.05) / self.width).clip(0, self._last).astype(np.intp)

    def shots(self, man: Man, lives: int, aiming: bool = False) -> Shots:
        """A man's best shots at a target who can take so many more wounds."""
        return self._shots(man.weapons, man.jammed, man.rank, lives, aiming)

    def firepower(self, man: Man, lives: int) -> Floats:
        """The worths of a man's unaimed `shots`, as an array."""
        return self._worths(man.weapons, man.jammed, man.rank, lives)

    def _best_shots(
        self, weapons: tuple[str, ...], jammed: tuple[int, ...], rank: str, lives: int, aiming: bool
    ) -> Shots:
        if lives > self._most_wounds:
            return self._shots(weapons, jammed, rank, self._most_wounds, aiming)
        rulebook = self._rulebook
        guns = [gun for gun, kind in enumerate(weapons) if rulebook.weapon[kind].ranges and gun not in jammed]
        ways = [(mode, gun) for mode in [Mode.SINGLE, Mode.DOUBLE] + [Mode.AIMED] * aiming for gun in guns]
        ways += [(Mode.TWO_GUNS, gun) for gun in pairs_among(rulebook, weapons, guns)]

        def best(band: int, cover: bool) -> BestShot:
            target = ShotTarget((band + 0.5) * self.width, cover)
            found = (
                BestShot(shot_worth(rulebook, weapons[gun], rank, mode, target, lives) or 0.0, mode, gun)
                for mode, gun in ways
            )
            return max(found, key=lambda shot: shot.worth, default=BestShot(0.0))

        return tuple((best(band, False), best(band, True)) for band in range(self._last + 1))

    def _as_an_array(
        self, weapons: tuple[str, ...], jammed: tuple[int, ...], rank: str, lives: int
    ) -> Floats:
        shots = self._shots(weapons, jammed, rank, lives, False)
        return np.array([[shot.worth for shot in pair] for pair in shots])


shot_tables = lru_cache(maxsize=8)(ShotTables)


def stances(man: Man, spots: Sequence[Point]) -> list[Stance]:
    return [Stance(spot, man.radius, man.mounted) for spot in spots]


def prospects(state: Gold, man: Man, spots: Sequence[Point], enemies: Sequence[Man]) -> tuple[Floats, Floats]:
    """For each spot, a man's best shot at any of these enemies, and the wounds that they would give him."""
    if not enemies:
        return np.zeros(len(spots)), np.zeros(len(spots))
    seen = estimate_sight(state, stances(man, spots), [enemy.stance for enemy in enemies])
    tables = shot_tables(state.rulebook)
    his = [tables.firepower(man, enemy.lives) for enemy in enemies]
    return seen.exchange(his, [tables.firepower(enemy, man.lives) for enemy in enemies], tables.width)
