"""What lies under a point: a floor, or a room."""

from collections.abc import Iterator
from functools import lru_cache

import shapely

from game.caching import cached_property
from game.table.arrays import Floats
from game.table.compiled.edge_tree import edge_tree
from game.table.compiled.zones import next_zone_at
from game.table.geometry import Point
from game.table.pieces import PLATFORM, STAIRS, Building, Piece, Platform, Stairs
from game.table.regions import Region


class Floors:
    """The part of a table's map that knows its floors and rooms. A room is known by its piece's index."""

    def __init__(self, pieces: tuple[Piece, ...]):
        self.pieces = pieces
        # Most of the points that are asked about are where a figure still stands.
        self.floor_at, self.house_at = lru_cache(1024)(self._floor_at), lru_cache(1024)(self._house_at)

    @cached_property
    def footprints(self) -> dict[int, Region]:
        """The ground taken by each piece that a man can stand in or on."""
        return {
            index: Region.inside(piece.outline)
            for index, piece in enumerate(self.pieces)
            if isinstance(piece, Building | Platform | Stairs)
        }

    def pieces_under(self, point: Point) -> Iterator[int]:
        """The pieces whose footprint a point is in, in order."""
        index = -1
        while (index := next_zone_at(self._footprint_tree, point[0], point[1], index)) >= 0:
            yield index

    def _floor_at(self, point: Point) -> float:
        """The height of the floor at a point."""
        floor = 0.0
        for index in self.pieces_under(point):
            if isinstance(self.pieces[index], Platform):
                return PLATFORM
            if isinstance(self.pieces[index], Stairs):
                floor = STAIRS
        return floor

    def room_at(self, point: Point) -> int | None:
        """The house or ruin that a point is in."""
        return next((i for i in self.pieces_under(point) if isinstance(self.pieces[i], Building)), None)

    def _house_at(self, point: Point) -> int | None:
        """The room that a point is in, if it has a roof."""
        for index in self.pieces_under(point):
            if isinstance(room := self.pieces[index], Building) and room.roofed:
                return index
        return None

    @cached_property
    def _footprint_tree(self) -> Floats:
        shapes = {index: region.shape for index, region in self.footprints.items()}
        return edge_tree(shapes.get(index, shapely.Polygon()) for index in range(len(self.pieces)))
