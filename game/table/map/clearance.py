"""Where the centre of a round base may be, given fixed terrain.

Solids are grown by the base's radius, so that the base becomes a point. A platform's edge is an obstacle
except at its stairs: a man on the ground keeps a radius from it, and a man on top may stand at its very
edge. So one flat map serves every floor.
"""

import math
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.caching import cached_property
from game.table.arrays import Flags, Floats, Ints, distances
from game.table.compiled.edge_tree import edge_tree
from game.table.compiled.legs import Costs
from game.table.compiled.zones import flag, next_zone_at
from game.table.geometry import SLACK, Point
from game.table.map.solids import Solid, SolidKind
from game.table.pieces import Building, Piece

CORNER_MARGIN = 0.03
"""How much wider than it must a path takes a corner, so that rounding never makes it graze."""
SIDE = 0.85
"""The length of a side of the octagon round a base, in radii."""
TIGHT = 0.3
"""A gap is tight if it leaves a base less than this to spare."""


class Gait(NamedTuple):
    """How a base gets about. An obstacle's cost is the centimetres that it takes from a move."""

    radius: float
    on_foot: bool = True
    """Horses and carts keep off stairs and platforms, and out of rooms."""
    low_wall_cost: float | None = None
    """None if he crosses neither low walls nor fences."""
    stairs_cost: float = 0.0
    water_cost: float = 0.0
    """What each centimetre of river or swamp adds."""
    only_fences: bool = False
    """Whether he crosses fences but not low walls, as a horse does."""

    def crosses(self, solid: Solid) -> bool:
        """Whether a solid is crossed at the cost of a low wall."""
        is_low = solid.part is SolidKind.FENCE if self.only_fences else solid.is_low_wall
        return is_low and self.low_wall_cost is not None

    def costs(self, gate_cost: float = math.inf) -> Costs:
        """What a low wall, a flight of stairs, a shut gate and a centimetre of water add to a path."""
        return (
            float(self.low_wall_cost or 0),
            float(self.stairs_cost),
            float(gate_cost),
            float(self.water_cost),
        )


@dataclass(frozen=True, eq=False)
class Clearance:
    """The zones that a base's centre must keep out of, or pays to cross."""

    blocked: BaseGeometry
    low_walls: BaseGeometry
    """These are crossed at a cost, and never stood on."""
    stairs: BaseGeometry
    water: BaseGeometry
    gates: dict[int, BaseGeometry]
    """What each gate blocks while it is shut."""
    pieces: tuple[tuple[int, BaseGeometry], ...]
    """What each piece blocks, to name it in a refusal."""
    corners: Floats
    """Where paths bend. Each row is a corner, and then zeros or the unit steps along its obstacle."""

    @cached_property
    def tree(self) -> Floats:
        """The index of the zones: what is blocked, the low walls, the stairs, water, and then each gate."""
        return edge_tree([self.blocked, self.low_walls, self.stairs, self.water, *self.gates.values()])

    @cached_property
    def has_low_walls(self) -> bool:
        return not self.low_walls.is_empty

    def flags(self, shut: Container[int]) -> Ints:
        """The kind of each zone of the tree, given the gates that are shut."""
        return np.array([*map(flag, range(4)), *(flag(4) * (gate in shut) for gate in self.gates)], np.int64)

    def piece_at(self, spot: Point) -> int:
        """The piece that blocks a spot, or else the one that blocks the nearest."""
        zone = next_zone_at(self._piece_tree, spot[0], spot[1], -1)
        if zone < 0:
            zone = self._piece_index.query_nearest(shapely.Point(spot)).min()
        return self.pieces[zone][0]

    @cached_property
    def _piece_tree(self) -> Floats:
        return edge_tree(zone for _, zone in self.pieces)

    @cached_property
    def _piece_index(self) -> shapely.STRtree:
        return shapely.STRtree([zone for _, zone in self.pieces])


class Obstacles:
    """A clearance with its gates as they stand, in the form that the compiled loops take."""

    def __init__(self, clearance: Clearance, shut: tuple[int, ...]):
        self.clearance, self._shut = clearance, shut
        self.tree, self.flags = clearance.tree, clearance.flags(shut)

    @cached_property
    def no_room(self) -> BaseGeometry:
        """Where a base's centre cannot end."""
        clear = self.clearance
        zones = [clear.blocked, *(clear.gates[gate] for gate in self._shut), clear.low_walls]
        return shapely.disjoint_subset_union_all(shapely.get_parts(zones))


def clearance_among(
    terrain: tuple[Piece, ...], everything: tuple[Solid, ...], water: BaseGeometry, size: Point, gait: Gait
) -> Clearance:
    """The clearance of a gait on a table of a size, given its pieces, their solids and its water."""
    reach = gait.radius - SLACK
    stairs = shapely.union_all([s.shape for s in everything if s.part is SolidKind.STAIRS and gait.on_foot])
    decks = shapely.union_all([s.shape for s in everything if s.part is SolidKind.PLATFORM and gait.on_foot])
    # Closing hairline cracks lets stairs that were drawn by eye still meet their platform.
    floors = (stairs | decks).buffer(0.1, join_style="mitre").buffer(-0.1, join_style="mitre")

    bodies = [(s.piece, s.shape, s) for s in everything if not (gait.on_foot and s.part is SolidKind.STAIRS)]
    hard, low, pieces = [], [], []
    gates: dict[int, BaseGeometry] = {}
    outlines: list[BaseGeometry] = [shape for _, shape, _ in bodies]
    for (index, _, solid), zone in zip(bodies, shapely.buffer(outlines, reach, quad_segs=16), strict=True):
        if solid.part is SolidKind.GATE:
            gates[index] = gates.get(index, zone) | zone
        elif gait.crosses(solid):
            low.append(zone)
        else:
            hard.append(zone - floors if solid.is_floor else zone)
        pieces.append((index, zone - floors if solid.is_floor else zone))
    for index, piece in enumerate(terrain):
        if isinstance(piece, Building) and not gait.on_foot:
            outlines.append(shapely.Polygon(piece.outline))
            hard.append(outlines[-1].buffer(reach))
            pieces.append((index, hard[-1]))

    blocked, low_walls = shapely.disjoint_subset_union_all(hard), shapely.disjoint_subset_union_all(low)
    shapely.prepare([blocked, low_walls])

    # A mitre limit of 1.09 cuts a square corner into two sides of an octagon that just clears the base.
    grown = shapely.buffer(outlines, gait.radius + CORNER_MARGIN, join_style="mitre", mitre_limit=1.09)
    rims = decks.buffer(gait.radius + CORNER_MARGIN, join_style="mitre") - floors.buffer(
        -CORNER_MARGIN, join_style="mitre"
    )
    banks = water.simplify(0.25).buffer(0.3, join_style="mitre", mitre_limit=1.09)
    corners = _convex_corners([*grown, rims, stairs.buffer(CORNER_MARGIN, join_style="mitre"), banks])
    x, y = corners[:, :2].T
    # A corner over a low wall stays, as a path that crosses the wall beside something high bends there.
    free = ~shapely.intersects_xy(blocked, x, y)
    free &= (np.minimum(x, size[0] - x) >= gait.radius) & (np.minimum(y, size[1] - y) >= gait.radius)
    corners = corners[free]
    corners[_in_tight_gaps(corners, blocked, gait.radius), 2:] = 0
    return Clearance(blocked, low_walls, stairs, water, gates, tuple(pieces), corners)


def _in_tight_gaps(corners: Floats, blocked: BaseGeometry, radius: float) -> Flags:
    """Which corners have another obstacle just outside their sides. A path may leave those any way."""
    at, back, on = corners[:, :2], corners[:, 2:4] * SIDE * radius, corners[:, 4:] * SIDE * radius
    out = -(back + on) * TIGHT / (distances(back + on, (0, 0))[:, None] + 1e-9)
    strips = np.stack([at, at + back, at + back + out, at + out, at + on + out, at + on], axis=1)
    return np.asarray(shapely.intersects(blocked, shapely.polygons(strips)))


def _convex_corners(shapes: list[BaseGeometry]) -> Floats:
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shapes)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    # A ring repeats its first point, so the point before its first is its last but one.
    index = np.flatnonzero(ring[:-1] == ring[1:])
    is_first = np.diff(ring, prepend=-1)[index] != 0
    previous = np.where(is_first, np.searchsorted(ring, ring[index], side="right") - 2, index - 1)
    into, out = points[index] - points[previous], points[index + 1] - points[index]
    convex = into[:, 0] * out[:, 1] - into[:, 1] * out[:, 0] > 1e-6
    here = points[index[convex]].round(2)
    steps = (points[side[convex]] - here for side in (previous, index + 1))
    return np.column_stack([here, *(step / (distances(step, (0, 0))[:, None] + 1e-9) for step in steps)])
