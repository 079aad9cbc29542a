"""The outline of a reach, as fans of rays. It is for drawing: the rules judge each path itself."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely

from game.table.compiled.rings import ray_lengths
from game.table.geometry import Path, bearing
from game.table.layout import Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.regions import Region

ALL_ROUND = np.radians(np.linspace(0, 360, 241))
BEND = np.radians(np.linspace(-56, 56, 29))
"""Outside a tight gap, a path bends by at most an eighth of a turn at a corner, so a fan is no wider."""
simplify = partial(shapely.simplify, tolerance=0.04, preserve_topology=False)


class Fan(NamedTuple):
    """The end of a path, from which the rest of a move goes straight on."""

    path: Path
    left: float
    """The centimetres that are left to spend."""
    has_paid_for_stairs: bool


def outline_of(walker: Walker, fans: Sequence[Fan]) -> Region:
    """All the ground that the fans sweep."""
    if not fans:
        return Region.union(())
    gait, obstacles, enemies = walker.gait, walker.obstacles, walker.enemies.rows
    rings = []
    for path, left, has_paid in fans:
        angles = np.radians(bearing(*path[-2:])) + BEND if len(path) > 1 else ALL_ROUND
        source, rays = path[-1], np.column_stack([np.cos(angles), np.sin(angles)])
        costs = gait._replace(stairs_cost=0).costs() if has_paid else gait.costs()
        lengths = ray_lengths(
            obstacles.tree, obstacles.flags, costs, enemies, gait.radius, *source, rays, left
        )
        rings.append(np.concatenate([[source], source + rays * lengths[:, None]]))
    numbers = np.repeat(np.arange(len(rings)), list(map(len, rings)))
    shapes = shapely.polygons(shapely.linearrings(np.concatenate(rings), indices=numbers))
    # Growing and shrinking again closes the slivers between neighbouring fans.
    whole = shapely.union_all(shapely.buffer(simplify(shapes), 0.6, join_style="bevel"))
    swept = simplify(whole).buffer(-0.6, 3)
    if swept.is_empty:
        return Region(swept)
    return Region(
        swept & shapely.clip_by_rect(_open_ground(walker.table, gait).shape, *whole.bounds).buffer(0)
    )


@cached_per_layout(16)
def _open_ground(table: Table, gait: Gait) -> Region:
    return Walker(table, gait).open_ground()
