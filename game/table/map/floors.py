"""What lies under a point: a floor, or a room."""

from functools import cached_property, lru_cache

from game.table.geometry import Point
from game.table.pieces import PLATFORM, STAIRS, Building, Piece, Platform, Stairs
from game.table.regions import Region


class Floors:
    """The part of a table's map that knows its floors and rooms. A room is known by its piece's index."""

    def __init__(self, pieces: tuple[Piece, ...]):
        self.pieces = pieces
        self.pieces_under = lru_cache(maxsize=8192)(self._pieces_under)

    @cached_property
    def footprints(self) -> dict[int, Region]:
        """The ground taken by each piece that a man can stand in or on."""
        return {
            index: Region.inside(piece.outline)
            for index, piece in enumerate(self.pieces)
            if isinstance(piece, Building | Platform | Stairs)
        }

    def floor_at(self, point: Point) -> float:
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

    def house_at(self, point: Point) -> int | None:
        """The room that a point is in, if it has a roof."""
        rooms = ((index, self.pieces[index]) for index in self.pieces_under(point))
        return next((index for index, room in rooms if isinstance(room, Building) and room.roofed), None)

    @cached_property
    def _boxes(self) -> list[tuple[int, Region, float, float, float, float]]:
        return [(index, region, *region.bounds) for index, region in self.footprints.items()]

    def _pieces_under(self, point: Point) -> tuple[int, ...]:
        x, y = point
        return tuple(
            index
            for index, region, left, top, right, bottom in self._boxes
            if left <= x <= right and top <= y <= bottom and point in region
        )
