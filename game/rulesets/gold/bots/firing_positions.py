"""Finds the spots on a table that give cover or hide a man."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.caching import cache_by_identity
from game.rulesets.gold.rules.charts import FOLIAGE
from game.rulesets.gold.rules.state import Man
from game.table.bases import Bases
from game.table.geometry import Disc, Point, bearing, between, snap, step
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.pieces import LOW, Area
from game.table.regions import Region

SPACING = 4.5


@cached_per_layout()
def posts(layout: Layout, walking: Gait) -> tuple[Point, ...]:
    """The firing positions: spots behind parapets, low walls, sills and low rocks, and in brush."""
    spots = [spot for spot, looks_over in _beside_solids(layout, walking.radius) if looks_over]
    for index, region in layout.map.spreads.items():
        if isinstance(area := layout.pieces[index], Area) and area.kind in FOLIAGE.cover:
            spots += region.samples(3)
    return _with_room(layout, walking, spots)


@cached_per_layout()
def hiding_places(layout: Layout, walking: Gait) -> tuple[Point, ...]:
    """The hiding places: spots behind what is too high to be seen over."""
    return _with_room(
        layout,
        walking,
        (spot for spot, looks_over in _beside_solids(layout, walking.radius) if not looks_over),
    )


@cached_per_layout()
def posts_in(layout: Layout, walking: Gait, region: Region) -> tuple[Point, ...]:
    return tuple(region.among(posts(layout, walking)))


def within(spots: tuple[Point, ...], at: Point, reach: float) -> list[Point]:
    """The spots within reach of a man at `at`, apart from the one that he stands on."""
    near = map(spots.__getitem__, _as_bases(spots).within(at, reach + 1e-9))
    return [spot for spot in near if math.dist(spot, at) > 1]


def nearest(men: Sequence[Man], spot: Point, count: int) -> list[Man]:
    """So many of some men, nearest to a spot first."""
    return sorted(men, key=lambda man: math.dist(man.at, spot))[:count]


def _beside_solids(layout: Layout, radius: float) -> Iterator[tuple[Point, bool]]:
    """Spots along each face of each solid, and whether a man there looks over it."""
    for solid in layout.map.solids:
        for a, b in pairwise(() if solid.is_floor or not solid.top else solid.rings()[0]):
            count = max(1, round(math.dist(a, b) / SPACING))
            for index in range(count):
                for turn in (90, -90):
                    spot = snap(
                        step(between(a, b, (index + 0.5) / count), bearing(a, b) + turn, radius + 0.2)
                    )
                    yield spot, solid.top <= LOW or layout.map.floor_at(spot) > 0


def _with_room(layout: Layout, walking: Gait, spots: Iterable[Point]) -> tuple[Point, ...]:
    bare, kept = Walker(Table(layout), walking), list[Point]()
    for spot in spots:
        if bare.has_room(spot) and all(math.dist(spot, other) > 2 * walking.radius for other in kept[-12:]):
            kept.append(spot)
    return tuple(kept)


@cache_by_identity
def _as_bases(spots: tuple[Point, ...]) -> Bases:
    return Bases.of([Disc(spot, 0) for spot in spots])
