"""The visibility graph of fixed terrain: the corners that paths bend round, and the legs between them."""

import math
from dataclasses import dataclass

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.compiled.legs import NO_ROOM, Costs
from game.table.compiled.search import leg_costs, open_legs
from game.table.compiled.zones import kinds_at
from game.table.geometry import Point
from game.table.map.clearance import Clearance, Gait

MOST_CORNERS, NEIGHBOURS = 1500, 600
"""With more corners than the first, each is joined only to those in a square that holds about the second."""


@dataclass(frozen=True, eq=False)
class Graph:
    """The legs from corner n lead to `neighbours[starts[n] : starts[n + 1]]`. Every gate is taken as open."""

    clearance: Clearance
    corners: Floats
    starts: Ints
    neighbours: Ints
    costs: Floats
    at_gates: Ints
    """The legs that pass a gate."""

    def costs_with(self, flags: Ints, costs: Costs) -> Floats:
        """The cost of each leg, with some of the gates shut."""
        tails = np.searchsorted(self.starts, self.at_gates, side="right") - 1
        found = self.costs.copy()
        found[self.at_gates] = leg_costs(
            self.clearance.tree, flags, costs, self.corners, tails, self.neighbours[self.at_gates]
        )
        return found


def graph_of(clear: Clearance, gait: Gait, size: Point) -> Graph:
    corners, longest = clear.corners, math.inf
    if len(corners) > MOST_CORNERS:
        longest = math.sqrt(size[0] * size[1] * NEIGHBOURS / len(corners)) / 2
        corners = np.concatenate([corners, _waypoints(clear, gait, size, longest / 3)])
    costs, by_x = gait.costs(), corners[:, 0].argsort(kind="stable")
    pairs = open_legs(clear.tree, clear.flags(()), costs, corners, by_x, longest).reshape(-1, 2)
    tails, heads = np.concatenate([pairs, pairs[:, ::-1]]).T
    order = np.lexsort((heads, tails))
    tails, heads = tails[order], heads[order]
    opened = leg_costs(clear.tree, clear.flags(()), costs, corners, tails, heads)
    shut = (
        leg_costs(clear.tree, clear.flags(clear.gates), costs, corners, tails, heads)
        if clear.gates
        else opened
    )
    starts = np.searchsorted(tails, np.arange(len(corners) + 1))
    return Graph(clear, corners, starts, heads, opened, np.flatnonzero(shut > opened))


def _waypoints(clear: Clearance, gait: Gait, size: Point, spacing: float) -> Floats:
    """Corners on a grid, by which paths cross open ground that is wider than the longest leg."""
    across, down = (
        np.linspace(gait.radius, side - gait.radius, math.ceil(side / spacing) + 1).round(2) for side in size
    )
    flags = clear.flags(())
    free = [
        (x, y, 0, 0, 0, 0) for x in across for y in down if not kinds_at(clear.tree, flags, x, y) & NO_ROOM
    ]
    return np.array(free, float).reshape(-1, 6)


def trail(corners: Floats, before: Ints, corner: int) -> tuple[list[Point], int]:
    """The points from a corner back to where a search entered the graph, and that first corner."""
    found = [(corners.item(corner, 0), corners.item(corner, 1))]
    while (previous := before.item(corner)) >= 0:
        corner = previous
        found.append((corners.item(corner, 0), corners.item(corner, 1)))
    return found, corner
