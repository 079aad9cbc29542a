"""The outline of a reach, as fans of rays. It is for drawing: the rules judge each path itself."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.geometry import Path, bearing
from game.table.layout import Table, cached_per_layout
from game.table.map.clearance import Floats, Gait
from game.table.paths.walking import Walker
from game.table.regions import Region

ALL_ROUND = np.radians(np.linspace(0, 360, 241))
BEND = np.radians(np.linspace(-56, 56, 29))
"""A path bends by at most an eighth of a turn at one corner, so its fan need be no wider."""


def fan_out(walker: Walker, paths: Iterable[tuple[Path, float, bool]]) -> Region:
    """Where he gets to from the ends of paths, each with what is left and whether stairs are paid for."""
    gait, clear = walker.gait, walker.table.map.clearance(walker.gait)
    discs = [shapely.Point(enemy.at).buffer(enemy.radius + gait.radius - 0.05, 3) for enemy in walker.enemies]
    gates = (_outline(walker.table, clear.gates[gate]) for gate in walker.table.shut)
    walls = np.concatenate([_outline(walker.table, clear.blocked), *gates, _edges(discs)], axis=1)
    fans = []
    for path, left, paid in paths:
        angles = np.radians(bearing(*path[-2:])) + BEND if len(path) > 1 else ALL_ROUND
        source, rays = np.array(path[-1]), np.column_stack([np.cos(angles), np.sin(angles)])
        lengths = np.full(len(angles), left)
        # Each edge of a low wall, in or out, takes half the toll from what is left beyond it.
        for met in np.sort(_meetings(source, rays, _outline(walker.table, clear.low_walls), left), axis=1).T[
            :4
        ]:
            lengths = np.where(
                met < lengths, np.maximum(met, lengths - (gait.low_wall_cost or 0) / 2), lengths
            )
        if not paid:
            met = _meetings(source, rays, _outline(walker.table, clear.stairs), left).min(
                axis=1, initial=np.inf
            )
            lengths = np.where(met < lengths, np.maximum(met, lengths - gait.stairs_cost), lengths)
        lengths = np.minimum(lengths, _meetings(source, rays, walls, left).min(axis=1, initial=np.inf))
        fans.append(shapely.Polygon(np.vstack([source, source + rays * lengths[:, None]])))
    # Growing and shrinking again heals the slivers between neighbouring fans.
    whole = shapely.union_all([fan.simplify(0.04).buffer(0.6, join_style="bevel") for fan in fans])
    return Region(whole.simplify(0.04).buffer(-0.6, 3)) & _open_ground(walker.table, gait)


@cached_per_layout()
def _open_ground(table: Table, gait: Gait) -> Region:
    return Walker(table, gait).open_ground()


@cached_per_layout()
def _outline(table: Table, zone: BaseGeometry) -> Floats:
    # Shrunk a little first, so that simplifying never swallows a corner that rays start from.
    return _edges([zone.buffer(-0.08).simplify(0.07)])


def _edges(zones: Sequence[BaseGeometry]) -> Floats:
    """Rows of each edge's x, y, run across, run down, and length."""
    points, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(zones)), return_index=True)
    starts, runs = points[:-1][ring[:-1] == ring[1:]], np.diff(points, axis=0)[ring[:-1] == ring[1:]]
    return np.vstack([starts.T, runs.T, np.hypot(*runs.T)])


def _meetings(source: Floats, rays: Floats, edges: Floats, limit: float) -> Floats:
    """How far along each ray it meets each nearby edge; infinite where it does not."""
    x, y, dx, dy, _ = edges[:, np.hypot(edges[0] - source[0], edges[1] - source[1]) <= limit + edges[4]]
    x, y = x - source[0], y - source[1]
    cross = rays[:, :1] * dy - rays[:, 1:] * dx + 1e-12
    along, share = (x * dy - y * dx) / cross, (x * rays[:, 1:] - y * rays[:, :1]) / cross
    return np.where((along > 0) & (share >= 0) & (share <= 1), along, np.inf)
