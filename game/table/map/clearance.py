"""Where the centre of a round base may be, given fixed terrain.

Solids are grown by the base's radius, so that the base becomes a point. A platform is ringed by a moat
one radius wide: a man on the ground keeps clear of it, a man on top may stand at its very edge, and
stairs bridge the two. So all floors share one flat map.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import shapely
from shapely.geometry.base import BaseGeometry

from game.caching import cache_by_identity
from game.table.geometry import SLACK, Point
from game.table.map.solids import Solid, SolidKind
from game.table.pieces import Building, Piece
from game.table.regions import Region

Floats = npt.NDArray[np.float64]
Shapes = npt.NDArray[np.object_]

CORNER_MARGIN = 0.03
"""How much wider than it must a path takes a corner, so that rounding never makes it graze."""


class Gait(NamedTuple):
    """How a base gets about. A toll is the centimetres of a move that an obstacle costs."""

    radius: float
    on_foot: bool = True
    """Horses and carts keep off stairs and platforms, and out of rooms."""
    low_wall_cost: float | None = None
    """None if he does not cross low walls."""
    stairs_cost: float = 0.0


@dataclass(frozen=True, eq=False)
class Clearance:
    blocked: BaseGeometry
    low_walls: BaseGeometry
    """Crossed for a toll, and never stood on."""
    stairs: BaseGeometry
    gates: dict[int, BaseGeometry]
    """What each gate blocks while it is shut."""
    pieces: tuple[tuple[int, BaseGeometry], ...]
    """What each piece blocks, to name it in a refusal."""
    corners: Floats
    """Where paths bend. Each row is a corner, then the unit steps from it along the obstacle's outline."""

    def piece_at(self, spot: Point) -> int:
        indices, zones = zip(*self.pieces, strict=True)
        return int(indices[shapely.distance(zones, shapely.Point(spot)).argmin()])

    def tolls(self, gait: Gait, lines: Shapes) -> Floats:
        """The toll of each straight line; infinite where it is blocked. Stairs are half on, half off."""
        tolls = np.where(shapely.intersects(self.blocked, lines), np.inf, 0.0)
        for zone, toll in (self.low_walls, gait.low_wall_cost), (self.stairs, gait.stairs_cost):
            if toll and len(met := np.flatnonzero(tolls < np.inf)):
                met = met[shapely.intersects(zone, lines[met])]
                if len(met):
                    crossings = shapely.intersection(_boundary(zone), lines[met])
                    tolls[met] += toll / 2 * shapely.get_num_geometries(crossings)
        return tolls


class Obstacles(NamedTuple):
    """A clearance, with its gates as they stand."""

    barriers: tuple[BaseGeometry, ...]
    """What is always blocked, and then each shut gate."""
    no_room: Region
    anything: Region
    """A line that misses this needs no other test."""


def obstacles_of(clear: Clearance, shut: tuple[int, ...]) -> Obstacles:
    barriers = clear.blocked, *(clear.gates[gate] for gate in shut)
    no_room = shapely.union_all([*barriers, clear.low_walls])
    return Obstacles(barriers, Region(no_room), Region(no_room | clear.stairs))


def paired(starts: Floats | Point, ends: Floats | Point) -> Floats:
    """Rows of a start and an end. A single point serves every row."""
    legs = np.empty((*(np.shape(starts)[:-1] or np.shape(ends)[:-1] or (1,)), 2, 2))
    legs[:, 0], legs[:, 1] = starts, ends
    return legs


def straight_lines(starts: Floats | Point, ends: Floats | Point) -> Shapes:
    return np.asarray(shapely.linestrings(paired(starts, ends)))


@cache_by_identity
def _boundary(zone: BaseGeometry) -> BaseGeometry:
    return zone.boundary


def clearance_among(
    terrain: tuple[Piece, ...], everything: tuple[Solid, ...], size: Point, gait: Gait
) -> Clearance:
    """The clearance of a gait on a table of a size, given its pieces and their solids."""
    reach = gait.radius - SLACK
    stairs = shapely.union_all([s.shape for s in everything if s.part is SolidKind.STAIRS and gait.on_foot])
    decks = shapely.union_all([s.shape for s in everything if s.part is SolidKind.PLATFORM and gait.on_foot])
    # Closing hairline cracks lets stairs that were drawn by eye still meet their platform.
    floors = (stairs | decks).buffer(0.1, join_style="mitre").buffer(-0.1, join_style="mitre")

    bodies = [(s.piece, s.shape, s) for s in everything if not (gait.on_foot and s.part is SolidKind.STAIRS)]
    hard, low, pieces = [], [], []
    gates: dict[int, BaseGeometry] = {}
    for index, shape, solid in bodies:
        zone = shape.buffer(reach)
        if solid.part is SolidKind.GATE:
            gates[index] = gates.get(index, zone) | zone
        elif solid.is_low_wall and gait.low_wall_cost is not None:
            low.append(zone)
        else:
            hard.append(zone - floors if solid.is_floor else zone)
        pieces.append((index, zone - floors if solid.is_floor else zone))
    outlines: list[BaseGeometry] = [shape for _, shape, _ in bodies]
    for index, piece in enumerate(terrain):
        if isinstance(piece, Building) and not gait.on_foot:
            outlines.append(shapely.Polygon(piece.outline))
            hard.append(outlines[-1].buffer(reach))
            pieces.append((index, hard[-1]))

    blocked, low_walls = shapely.union_all(hard), shapely.union_all(low)
    shapely.prepare([blocked, low_walls, stairs, *gates.values()])

    # A mitre limit of 1.09 cuts a square corner into two sides of an octagon that just clears the base.
    grown = [
        shape.buffer(gait.radius + CORNER_MARGIN, join_style="mitre", mitre_limit=1.09) for shape in outlines
    ]
    moat = decks.buffer(gait.radius + CORNER_MARGIN, join_style="mitre") - floors.buffer(
        -CORNER_MARGIN, join_style="mitre"
    )
    corners = _convex_corners([*grown, moat, stairs.buffer(CORNER_MARGIN, join_style="mitre")])
    x, y = corners[:, 0].T
    free = ~(shapely.intersects_xy(blocked, x, y) | shapely.intersects_xy(low_walls, x, y))
    free &= (np.minimum(x, size[0] - x) >= gait.radius) & (np.minimum(y, size[1] - y) >= gait.radius)
    return Clearance(blocked, low_walls, stairs, gates, tuple(pieces), corners[free])


def _convex_corners(shapes: list[BaseGeometry]) -> Floats:
    found = [np.empty((0, 3, 2))]
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shapes))):
        here = shapely.get_coordinates(ring)[:-1]
        before, after = np.roll(here, 1, axis=0), np.roll(here, -1, axis=0)
        into, out = here - before, after - here
        convex = into[:, 0] * out[:, 1] - into[:, 1] * out[:, 0] > 1e-6
        found.append(bends(here.round(2)[convex], before[convex], after[convex]))
    return np.concatenate(found)


def bends(here: Floats, before: Floats, after: Floats) -> Floats:
    """Rows as in `Clearance.corners`, from corners and their neighbours."""
    steps = (side - here for side in (before, after))
    return np.stack([here, *(step / (np.hypot(*step.T)[:, None] + 1e-9) for step in steps)], axis=1)
