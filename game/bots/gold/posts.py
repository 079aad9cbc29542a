"""Places worth standing in."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.rules.gold.ground import FOLIAGE, WALKING
from game.rules.gold.state import FOOT, Man
from game.table.clearance import Floats
from game.table.country import spreads
from game.table.floors import floor_at
from game.table.geometry import Point, bearing, between, snap, step
from game.table.graph import distances
from game.table.regions import Region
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


@lru_cache(maxsize=64)
def posts_in(layout: Layout, region: Region) -> tuple[Point, ...]:
    return tuple(post for post in posts(layout) if post in region)


def posts_near(layout: Layout, at: Point, reach: float) -> list[Point]:
    """Apart from the one that he stands on."""
    every, apart = posts(layout), distances(_places(layout), at)
    return [every[index] for index in np.flatnonzero((apart > 1) & (apart <= reach)).tolist()]


@lru_cache(maxsize=16)
def _places(layout: Layout) -> Floats:
    return np.array(posts(layout)).reshape(-1, 2)


def nearest(men: Sequence[Man], spot: Point, count: int) -> list[Man]:
    return sorted(men, key=lambda man: math.dist(man.at, spot))[:count]
