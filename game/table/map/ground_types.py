"""The ground underfoot. Where pieces overlap, a spot is of one kind only, so nothing counts twice."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import shapely

from game.caching import cached_property
from game.table.arrays import Floats, point_rows
from game.table.compiled import zones
from game.table.compiled.edge_tree import edge_tree
from game.table.geometry import Point
from game.table.pieces import Area, Building, Piece, Platform, Stairs, Strip
from game.table.regions import Region

LAYERS = ("floor", "bridge", "ford", "river", "road", "jungle", "wood", "swamp", "scree", "brush", "hill")
"""From the top down: a road clears the jungle that it runs through, and jungle covers brush."""
WET = ("river", "swamp")
"""The kinds of ground that are waded. A ford is where a road runs through a river, and is shallow."""
FLAGS = np.array([zones.flag(layer) for layer in range(len(LAYERS))], np.int64)

Weights = tuple[tuple[str, float], ...]
"""What a centimetre of each kind of ground counts for."""


def kind_of(piece: Piece) -> str | None:
    if isinstance(piece, Building | Platform | Stairs):
        return "floor"
    return piece.kind if isinstance(piece, Area | Strip) else None


class GroundTypes:
    """The part of a table's map that knows what kind of ground is where."""

    def __init__(self, pieces: tuple[Piece, ...]):
        self.pieces = pieces
        self.kind_at = lru_cache(1024)(self._kind_at)

    @cached_property
    def spreads(self) -> dict[int, Region]:
        """The ground that each piece of a layer spreads over, whatever lies on top of it."""
        found = {}
        for index, piece in enumerate(self.pieces):
            if isinstance(piece, Strip):
                found[index] = Region.along(piece.line, piece.width, square_ends=piece.kind == "bridge")
            elif isinstance(piece, Area | Building | Platform | Stairs) and kind_of(piece) in LAYERS:
                found[index] = Region.inside(piece.outline)
        return found

    @cached_property
    def patches(self) -> dict[str, Region]:
        """What shows of each kind on the table."""
        found, covered = {}, Region.union(())
        for kind in LAYERS:
            whole = self._spread("road") & self._spread("river") if kind == "ford" else self._spread(kind)
            if whole.area:
                found[kind], covered = whole - covered, Region.union((covered, whole))
        return found

    def _spread(self, kind: str) -> Region:
        return Region.union(r for index, r in self.spreads.items() if kind_of(self.pieces[index]) == kind)

    def _kind_at(self, point: Point) -> str | None:
        """The kind of ground at a point; None for open ground. On a border it is the upper layer."""
        kinds = zones.kinds_at(self._ground_tree, FLAGS, point[0], point[1])
        return LAYERS[((kinds & -kinds).bit_length() - 1) // zones.BITS] if kinds else None

    def ground_of(self, kinds: tuple[str, ...]) -> Region:
        return Region.union(patch for kind, patch in self.patches.items() if kind in kinds)

    def piece_at(self, point: Point, kind: str) -> int:
        """The piece of a kind that lies under a point, or else the nearest."""
        index = -1
        while (index := zones.next_zone_at(self._spread_tree, point[0], point[1], index)) >= 0:
            if kind_of(self.pieces[index]) == kind:
                return index
        pieces = [index for index in self.spreads if kind_of(self.pieces[index]) == kind]
        return pieces[
            shapely.distance([self.spreads[i].shape for i in pieces], shapely.Point(point)).argmin()
        ]

    def depth(self, start: Point, end: Point, weights: Weights) -> float:
        """The weighted length of a line that runs through some kinds of ground."""
        return zones.depth(self._ground_tree, _by_layer(weights), start[0], start[1], end[0], end[1])

    def depths(
        self, starts: Sequence[Point] | Floats, ends: Sequence[Point] | Floats, weights: Weights
    ) -> Floats:
        """The `depth` of many lines."""
        return zones.depths(self._ground_tree, _by_layer(weights), point_rows(starts), point_rows(ends))

    def shallow_lines(
        self, starts: Sequence[Point], ends: Sequence[Point], weights: Weights, most: float, reach: float
    ) -> list[tuple[float, int, int]]:
        """The length, start and end of each line between two groups that is in reach and not too deep."""
        rows = point_rows(starts), point_rows(ends)
        return zones.shallow_lines(self._ground_tree, _by_layer(weights), *rows, most, reach)

    def entry(self, start: Point, end: Point, kinds: tuple[str, ...]) -> float | None:
        """The share of a line that comes before it first runs into ground of some kinds."""
        share = zones.entry(self._ground_tree, FLAGS, _mask(kinds), start[0], start[1], end[0], end[1])
        return share if share < math.inf else None

    @cached_property
    def _ground_tree(self) -> Floats:
        return edge_tree(
            self.patches[kind].shape if kind in self.patches else shapely.Polygon() for kind in LAYERS
        )

    @cached_property
    def _spread_tree(self) -> Floats:
        shapes = {index: region.shape for index, region in self.spreads.items()}
        return edge_tree(shapes.get(index, shapely.Polygon()) for index in range(len(self.pieces)))


@cache
def _mask(kinds: tuple[str, ...]) -> int:
    return sum(zones.mask(layer) for layer, kind in enumerate(LAYERS) if kind in kinds)


@cache
def _by_layer(weights: Weights) -> Floats:
    return np.array([dict(weights).get(kind, 0.0) for kind in LAYERS], float)
