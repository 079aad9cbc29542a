"""The one object that holds all the geometry of a layout."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np
import shapely

from game.caching import cached_property
from game.table.arrays import Floats
from game.table.compiled.edge_tree import edge_tree
from game.table.compiled.zones import is_near_line
from game.table.geometry import Point
from game.table.map.clearance import Clearance, Gait, Obstacles, clearance_among
from game.table.map.floors import Floors
from game.table.map.ground_types import WET, GroundTypes
from game.table.map.rays import Rays
from game.table.map.solids import Solid, SolidKind, solids_of
from game.table.map.visibility_graph import Graph, graph_of
from game.table.pieces import Piece


class TableMap(Floors, GroundTypes):
    """The geometry of one layout, which is `layout.map`. Each part is worked out when it is first needed.

    It owns every cache that depends on terrain, so none outlives it. Only one thread may use it at a time.
    """

    def __init__(self, width: float, depth: float, pieces: tuple[Piece, ...]):
        Floors.__init__(self, pieces)
        GroundTypes.__init__(self, pieces)
        self._size = width, depth
        self.clearance = cache(self._clearance)
        self.obstacles = lru_cache(maxsize=64)(self._obstacles)
        self.graph = cache(self._graph)
        self.caches: dict[object, Callable[..., Any]] = {}
        """The caches of the functions that are `cached_per_layout`."""

    @cached_property
    def solids(self) -> tuple[Solid, ...]:
        return solids_of(self.pieces)

    @cached_property
    def solid_tree(self) -> Floats:
        """The index of the solids' edges."""
        return edge_tree(solid.shape for solid in self.solids)

    @cached_property
    def rays(self) -> Rays:
        return Rays(self.solids, self.solid_tree)

    def tops(self, shut: tuple[int, ...]) -> Floats:
        """The height of each solid. An open gate has none, and the last is for the index's padding."""
        tops = (-1.0 if s.part is SolidKind.GATE and s.piece not in shut else s.top for s in self.solids)
        return np.array([*tops, -1.0])

    def is_by_a_wall(self, point: Point, reach: float) -> bool:
        x, y = point
        if not is_near_line(self.solid_tree, x, y, x, y, reach):
            return False
        return bool(len(self._walls.query(shapely.Point(point), "dwithin", reach)))

    @cached_property
    def _walls(self) -> shapely.STRtree:
        return shapely.STRtree([solid.shape for solid in self.solids if solid.line and solid.top])

    def _clearance(self, gait: Gait) -> Clearance:
        water = self.ground_of(WET if gait.water_cost else ())
        return clearance_among(self.pieces, self.solids, water.shape, self._size, gait)

    def _obstacles(self, gait: Gait, shut: tuple[int, ...]) -> Obstacles:
        return Obstacles(self.clearance(gait), shut)

    def _graph(self, gait: Gait) -> Graph:
        return graph_of(self.clearance(gait), gait, self._size)
