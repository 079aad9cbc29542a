"""A polygon that is asked about very many points."""

import math

import numpy as np
import shapely

from game.table.arrays import point_rows
from game.table.compiled.edge_tree import edge_tree
from game.table.compiled.legs import nearest_leg
from game.table.compiled.zones import kinds_at
from game.table.geometry import Path, Point, nearest_on

_ONE_ZONE = np.ones(1, np.int64)


class Outline:
    """A closed outline and all within it. It costs more to make than a `Region`, and far less to ask."""

    def __init__(self, outline: Path):
        self._ring = (*outline, outline[0])
        self._rows, self._tree = point_rows(self._ring), edge_tree([shapely.Polygon(outline)])

    def __contains__(self, point: Point) -> bool:
        return bool(kinds_at(self._tree, _ONE_ZONE, point[0], point[1]))

    def distance(self, point: Point) -> float:
        if point in self:
            return 0.0
        leg = nearest_leg(self._rows, point[0], point[1])
        return math.dist(point, nearest_on(self._ring[leg], self._ring[leg + 1], point))
