"""The table as the core reads it: paces, edges, cover, sight and contact."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.rulesets.camisards.rules.clause_kinds import EDGES
from game.rulesets.camisards.rules.state import PACE, Camisards, Man
from game.table import sight as lines
from game.table.floors import house_at
from game.table.geometry import Disc, Point, bearing, centre_of, gap, snap, tenths
from game.table.ground_types import depths
from game.table.rays import crossings
from game.table.sight import Foliage, Sight
from game.table.terrain import Area, Building, Layout

LIGHT, DENSE = ("brush", "hill"), ("wood", "scree", "jungle")
FOLIAGE = Foliage((*LIGHT, *DENSE), tuple((kind, 12 * PACE) for kind in DENSE))
NIGHT, NIGHT_IN_DENSE = 12, 6
TOUCH, OVER_A_WALL = 0.3, 1.6
"""Centimetres between bases that are in contact."""


def paces(a: Disc, b: Disc) -> float:
    """Base edge to base edge, rounded once: the label and the roll both come from this number."""
    return tenths(max(0.0, gap(a, b)) / PACE)


def facing(start: Point, mark: Point) -> int:
    """In steps of 15 degrees, as no rule reads it and each facing is a picture to paint."""
    return round(bearing(start, mark) / 15) * 15 % 360


def near(base: Disc, men: Iterable[Man], limit: float) -> list[Man]:
    """Those within so many paces."""
    reach = base.radius + (limit + 0.05) * PACE - 1e-5
    return [man for man in men if math.dist(base.at, man.at) < reach + man.radius]


def steady(men: Iterable[Man]) -> list[Man]:
    return [man for man in men if not man.demoralised]


def opponents(state: Camisards, man: Man) -> list[Man]:
    """The enemies whom he touches, be it across a low wall."""
    reach = man.radius + OVER_A_WALL
    close = (foe for foe in state.enemies(man.side) if math.dist(man.at, foe.at) <= reach + foe.radius)
    return [foe for foe in close if touches(state, man.base, foe.base)]


def touches(state: Camisards, a: Disc, b: Disc) -> bool:
    between = crossings(state.table, a.at, b.at)
    walls = all(met.solid.is_low_wall or met.solid.is_floor for met in between)
    return walls and gap(a, b) <= (OVER_A_WALL if between else TOUCH)


def guards(state: Camisards, base: Disc, side: str, *, unengaged: bool = True) -> list[Man]:
    """A side's steady men within 2 ps of a base, other than its own."""
    close = (man for man in steady(near(base, state.men(side), 2)) if man.at != base.at)
    return [man for man in close if not (unengaged and opponents(state, man))]


def sight(state: Camisards, viewer: Man, target: Man) -> Sight:
    convoy = state.convoy
    carts = (convoy.base,) if convoy and not convoy.through else ()
    if state.table.night and is_too_dark(state, viewer, target):
        return Sight(False)
    return lines.sight(state.table, viewer.stance, target.stance, FOLIAGE, carts)


def cover_of(layout: Layout, target: Man, seen: Sight) -> str:
    """The best that he has from one who sees him: `none`, `light` or `dense`."""
    if house_at(layout, target.at) is not None:
        return "dense"
    piece = None if seen.piece is None else layout.pieces[seen.piece]
    return (
        "none" if not seen.cover else "light" if isinstance(piece, Area) and piece.kind in LIGHT else "dense"
    )


def is_too_dark(state: Camisards, a: Man, b: Man) -> bool:
    apart = paces(a.base, b.base)
    if not state.table.night or apart <= NIGHT_IN_DENSE:
        return False
    dense = tuple((kind, 1.0) for kind in DENSE)
    return apart > NIGHT or depths(state.table.layout, [min(a.at, b.at)], [max(a.at, b.at)], dense)[0] > 1e-6


def why_unseen(state: Camisards, viewer: Man, target: Man, seen: Sight) -> str:
    if is_too_dark(state, viewer, target):
        return f"No sight: by night it is {NIGHT} paces, and {NIGHT_IN_DENSE} through woods or scree."
    return f"No sight: {'the convoy' if seen.piece is None else state.table.layout.pieces[seen.piece].name}."


@lru_cache(maxsize=16)
def houses(layout: Layout) -> dict[int, Building]:
    """Nearest to the table's centre first. That one is "the house" of a scenario."""
    found = (
        (i, piece) for i, piece in enumerate(layout.pieces) if isinstance(piece, Building) and piece.roofed
    )
    middle = layout.width / 2, layout.depth / 2
    return dict(sorted(found, key=lambda house: math.dist(centre_of(house[1].outline), middle)))


def the_house(layout: Layout) -> int | None:
    return next(iter(houses(layout)), None)


def opposite(edge: str) -> str:
    return EDGES[EDGES.index(edge) - 2]


def from_edge(layout: Layout, at: Point, edge: str) -> float:
    return (at[1], layout.width - at[0], layout.depth - at[1], at[0])[EDGES.index(edge)]


def nearest_edge(layout: Layout, at: Point, edges: Iterable[str] = EDGES) -> str:
    return min(edges, key=lambda edge: from_edge(layout, at, edge))


def on_edge(layout: Layout, at: Point, edge: str, radius: float) -> Point:
    """Where a base touches an edge, straight out from a spot."""
    x, y = (
        min(max(value, radius), size - radius)
        for value, size in zip(at, (layout.width, layout.depth), strict=True)
    )
    return snap(
        ((x, radius), (layout.width - radius, y), (x, layout.depth - radius), (radius, y))[EDGES.index(edge)]
    )


def is_at_edge(layout: Layout, base: Disc, edges: Iterable[str] = EDGES) -> bool:
    return any(from_edge(layout, base.at, edge) <= base.radius + TOUCH for edge in edges)
