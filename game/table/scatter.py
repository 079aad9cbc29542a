"""Thrown things: how they skid, and what their blast reaches."""

import math

import shapely

from game.table.geometry import Disc, Path, Point, between, snap, step
from game.table.layout import Table
from game.table.map.rays import EDGE_RADIUS
from game.table.map.solids import SolidKind
from game.table.pieces import HIGH
from game.table.regions import Region

REBOUNDS = 12
"""Enough for any skid but one wedged into a crack, where it stops."""
STICK = 0.05
"""A stick's own radius. It keeps one that rests by a wall out of the wall when its spot is rounded."""


def skid(table: Table, start: Point, degrees: float, distance: float) -> Path:
    """Passes over low things, rebounds off high ones, and stops at the table's edge."""
    path = [start]
    dx, dy = step((0.0, 0.0), degrees, 1.0)
    for _ in range(REBOUNDS):
        x, y = at = path[-1]
        to_edge = min(_to_edge(x, dx, table.layout.width), _to_edge(y, dy, table.layout.depth))
        run = min(distance, to_edge)
        end = (x + dx * run, y + dy * run)
        wall = table.first_high(at, end, STICK)
        if wall is None:
            path.append(end)
            break
        # A hair back the way it came is known to be clear, as a step off the wall is not in a corner.
        run = max(0.0, run * wall.share - 0.01)
        path.append((x + dx * run, y + dy * run))
        distance -= run
        nx, ny = wall.normal
        along = 2 * (dx * nx + dy * ny)
        dx, dy = dx - along * nx, dy - along * ny
    return tuple(map(snap, path))


def _to_edge(position: float, speed: float, size: float) -> float:
    return math.inf if abs(speed) < 1e-9 else max(0.0, ((size if speed > 0 else 0.0) - position) / speed)


def high_piece_at(table: Table, spot: Point) -> int | None:
    """The high terrain on which nothing can land."""
    high = [
        s
        for s in table.map.solids
        if s.top >= HIGH and (s.part is not SolidKind.GATE or s.piece in table.shut)
    ]
    under = shapely.dwithin([solid.shape for solid in high], shapely.Point(spot), EDGE_RADIUS + STICK)
    return high[under.argmax()].piece if under.any() else None


def blast_area(table: Table, blast: Disc) -> Region:
    """The ground that a blast sweeps: its room, or its circle less what high terrain shields."""
    if (room := table.map.room_at(blast.at)) is not None:
        return table.map.footprints[room]
    rim = []
    for degrees in range(0, 360, 4):
        end = step(blast.at, degrees, blast.radius)
        wall = table.first_high(blast.at, end)
        rim.append(between(blast.at, end, max(wall.share, 0.001)) if wall else end)
    return Region.inside(rim)
