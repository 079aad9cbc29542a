"""The one object that holds all the geometry of a layout."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any

import shapely

from game.table.geometry import Point
from game.table.map.clearance import Clearance, Gait, Obstacles, clearance_among, obstacles_of
from game.table.map.floors import Floors
from game.table.map.ground_types import GroundTypes
from game.table.map.rays import Rays
from game.table.map.solids import Solid, solids_of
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
    def rays(self) -> Rays:
        return Rays(self.solids)

    def is_by_a_wall(self, point: Point, reach: float) -> bool:
        walls = [solid.shape for solid in self.solids if solid.line]
        return bool(walls and shapely.dwithin(walls, shapely.Point(point), reach).any())

    def _clearance(self, gait: Gait) -> Clearance:
        return clearance_among(self.pieces, self.solids, self._size, gait)

    def _obstacles(self, gait: Gait, shut: tuple[int, ...]) -> Obstacles:
        return obstacles_of(self.clearance(gait), shut)

    def _graph(self, gait: Gait) -> Graph:
        return graph_of(self.clearance(gait), gait)
