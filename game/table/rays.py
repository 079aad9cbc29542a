"""Where a straight line meets solid terrain. The pymunk space is only an index: it is never stepped."""

import atexit
import gc
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pymunk

from game.table.geometry import Point
from game.table.solids import Solid, solids
from game.table.terrain import HIGH, Layout, Table

# Edges with no radius leak at corners and along their own line.
EDGE_RADIUS = 0.05
_EVERYTHING = pymunk.ShapeFilter()


class Crossing(NamedTuple):
    share: float
    """How far along the line, from 0 to 1."""
    solid: Solid
    normal: Point


@lru_cache(maxsize=16)
def _index(layout: Layout) -> tuple[pymunk.Space, dict[pymunk.Shape, Solid]]:
    """Solids go in as their edges, so concave ones stay concave and a line reports its way out as well."""
    space = pymunk.Space()
    edges: dict[pymunk.Shape, Solid] = {
        pymunk.Segment(space.static_body, a, b, EDGE_RADIUS): solid
        for solid in solids(layout)
        for ring in solid.rings()
        for a, b in pairwise(ring)
    }
    space.add(*edges)
    return space, edges


@atexit.register
def _free_the_spaces() -> None:
    """Left to the interpreter's last sweep, pymunk's callbacks are gone and it complains for every edge."""
    _index.cache_clear()
    gc.collect()


def crossings(table: Table, start: Point, end: Point, berth: float = 0.0) -> list[Crossing]:
    """Every edge that the line crosses, or comes within `berth` of, nearest first. Open gates are gaps."""
    if start == end:
        return []
    space, edges = _index(table.layout)
    gates = table.layout.gates
    found = []
    for hit in space.segment_query(start, end, berth, _EVERYTHING):
        solid = edges[hit.shape]
        if solid.piece not in gates or solid.piece in table.shut:
            found.append(Crossing(hit.alpha, solid, hit.normal))
    found.sort(key=lambda crossing: (crossing.share, crossing.solid.piece))
    return found


def first_high(table: Table, start: Point, end: Point, berth: float = 0.0) -> Crossing | None:
    """The first high thing on a line: what stops a brawl, a blast or a skidding stick."""
    return next((met for met in crossings(table, start, end, berth) if met.solid.top >= HIGH), None)
