"""What lies under a point: a floor, or a room."""

from functools import lru_cache

from game.table.geometry import Point
from game.table.regions import Region
from game.table.terrain import PLATFORM, STAIRS, Building, Layout, Platform, Stairs


@lru_cache(maxsize=16)
def footprints(layout: Layout) -> dict[int, Region]:
    """The ground taken by each piece that a man can stand in or on."""
    return {
        index: Region.inside(piece.outline)
        for index, piece in enumerate(layout.pieces)
        if isinstance(piece, Building | Platform | Stairs)
    }


@lru_cache(maxsize=16)
def _boxes(layout: Layout) -> list[tuple[int, Region, float, float, float, float]]:
    return [(index, region, *region.bounds) for index, region in footprints(layout).items()]


@lru_cache(maxsize=8192)
def under(layout: Layout, point: Point) -> tuple[int, ...]:
    x, y = point
    return tuple(
        index
        for index, region, left, top, right, bottom in _boxes(layout)
        if left <= x <= right and top <= y <= bottom and point in region
    )


def floor_at(layout: Layout, point: Point) -> float:
    floor = 0.0
    for index in under(layout, point):
        if isinstance(layout.pieces[index], Platform):
            return PLATFORM
        if isinstance(layout.pieces[index], Stairs):
            floor = STAIRS
    return floor


def room_at(layout: Layout, point: Point) -> int | None:
    return next((i for i in under(layout, point) if isinstance(layout.pieces[i], Building)), None)


def house_at(layout: Layout, point: Point) -> int | None:
    """The room over a point, if it has a roof."""
    rooms = ((index, layout.pieces[index]) for index in under(layout, point))
    return next((index for index, room in rooms if isinstance(room, Building) and room.roofed), None)
