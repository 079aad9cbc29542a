"""Where a straight line meets solid terrain. The pymunk space is only an index: it is never stepped."""

import atexit
import gc
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakSet

import pymunk

from game.table.arrays import Floats
from game.table.compiled.zones import is_near_line
from game.table.geometry import Point
from game.table.map.solids import Solid, SolidKind

# Edges with no radius leak at corners and along their own line.
EDGE_RADIUS = 0.05
_EVERYTHING = pymunk.ShapeFilter()


class Crossing(NamedTuple):
    """A place where a line meets the edge of a solid."""

    share: float
    """How far along the line, from 0 to 1."""
    solid: Solid
    normal: Point


class Rays:
    """Holds solids as their edges, so concave ones stay concave and a line reports its way out as well."""

    def __init__(self, solids: tuple[Solid, ...], tree: Floats):
        self._tree = tree
        self._space = pymunk.Space()
        self._edges: dict[pymunk.Shape, Solid] = {
            pymunk.Segment(self._space.static_body, a, b, EDGE_RADIUS): solid
            for solid in solids
            for ring in solid.rings()
            for a, b in pairwise(ring)
        }
        self._space.add(*self._edges)
        _alive.add(self)

    def may_meet(self, start: Point, end: Point, margin: float) -> bool:
        """Whether a line may come within `margin` of an edge. Asking pymunk costs twenty times as much."""
        return is_near_line(self._tree, start[0], start[1], end[0], end[1], margin + 2 * EDGE_RADIUS)

    def crossings(self, start: Point, end: Point, shut: tuple[int, ...], margin: float) -> list[Crossing]:
        """Every edge that a line crosses or comes within `margin` of, nearest first. Open gates are gaps."""
        if start == end or not self.may_meet(start, end, margin):
            return []
        found = []
        for hit in self._space.segment_query(start, end, margin, _EVERYTHING):
            solid = self._edges[hit.shape]
            if solid.part is not SolidKind.GATE or solid.piece in shut:
                found.append(Crossing(hit.alpha, solid, hit.normal))
        found.sort(key=lambda crossing: (crossing.share, crossing.solid.piece))
        return found


_alive = WeakSet[Rays]()


@atexit.register
def _free_the_spaces() -> None:
    """Left to the interpreter's last sweep, pymunk's callbacks are gone and it complains for every edge."""
    for rays in _alive:
        vars(rays).clear()
    gc.collect()
