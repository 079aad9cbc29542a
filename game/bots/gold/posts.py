"""Places worth standing in, and what a man gains and risks in one."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from game.rules.gold.attacks import shot_worth
from game.rules.gold.fire import Mark, Mode
from game.rules.gold.ground import FOLIAGE, WALKING, range_between, sight
from game.rules.gold.shooting import working_guns
from game.rules.gold.state import FOOT, Gold, Man
from game.table.country import spreads
from game.table.floors import floor_at
from game.table.geometry import Point, bearing, between, snap, step
from game.table.solids import solids
from game.table.terrain import LOW, Area, Layout, Table
from game.table.walking import Walker

SPACING = 4.5


@lru_cache(maxsize=16)
def posts(layout: Layout) -> tuple[Point, ...]:
    """Spots behind parapets, low walls, sills and low rocks, and in brush."""
    spots = []
    for solid in solids(layout):
        for a, b in pairwise(() if solid.is_floor else solid.rings()[0]):
            count = max(1, round(math.dist(a, b) / SPACING))
            for index in range(count):
                for turn in (90, -90):
                    spot = snap(step(between(a, b, (index + 0.5) / count), bearing(a, b) + turn, FOOT + 0.2))
                    if solid.top <= LOW or floor_at(layout, spot):
                        spots.append(spot)
    for index, region in spreads(layout).items():
        if isinstance(area := layout.pieces[index], Area) and area.kind in FOLIAGE.cover:
            spots += region.samples(3)
    bare, kept = Walker(Table(layout), WALKING), list[Point]()
    for spot in spots:
        if bare.has_room(spot) and all(math.dist(spot, other) > 2 * FOOT for other in kept[-12:]):
            kept.append(spot)
    return tuple(kept)


def firepower(man: Man, mark: Mark, lives: int) -> float:
    """The wounds to expect from his best gun, having moved."""
    worths = (
        shot_worth(man.weapons[gun], man.rank, mode, mark, lives) or 0.0
        for gun in working_guns(man)
        for mode in (Mode.SINGLE, Mode.DOUBLE)
    )
    return max(worths, default=0.0)


def prospects(state: Gold, man: Man, spot: Point, enemies: Sequence[Man]) -> tuple[float, float]:
    """From a spot: his best shot at any of these enemies, and the wounds that all of them would give him."""
    there = replace(man, at=spot)
    shot = risk = 0.0
    for enemy in enemies:
        if (seen := sight(state, there, enemy)).visible:
            apart = range_between(there.base, enemy.base)
            shot = max(shot, firepower(man, Mark(apart, seen.cover), enemy.lives))
            risk += firepower(enemy, Mark(apart, sight(state, enemy, there).cover), man.lives)
    return shot, risk


def nearest(men: Sequence[Man], spot: Point, count: int) -> list[Man]:
    return sorted(men, key=lambda man: math.dist(man.at, spot))[:count]
