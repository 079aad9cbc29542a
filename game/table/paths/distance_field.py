"""Shortest paths to a goal from anywhere, through terrain alone. Bots steer by these."""

import math
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats, point_rows
from game.table.compiled.search import cheapest_leg, enter_from_goals, spread
from game.table.geometry import Path, Point
from game.table.layout import Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.map.visibility_graph import trail
from game.table.paths.walking import Walker

NO_ENEMIES = np.empty((0, 3))


class ShortestPath(NamedTuple):
    cost: float
    path: Path


@cached_per_layout(1024)
def distance_field(
    table: Table, gait: Gait, goal: tuple[Point, ...], gate_cost: float = math.inf
) -> "DistanceField":
    """The paths to the nearest point of a goal. A finite `gate_cost` lets them lead through shut gates."""
    return DistanceField(table, gait, goal, gate_cost)


@cached_per_layout()
def leg_costs(table: Table, gait: Gait, gate_cost: float) -> Floats:
    """The cost of each leg of the visibility graph, with the gates as they stand."""
    return table.map.graph(gait).costs_with(
        table.map.obstacles(gait, table.shut).flags, gait.costs(gate_cost)
    )


class DistanceField:
    """The cost from each corner of the terrain to a goal, from which any spot's path is soon found."""

    def __init__(self, table: Table, gait: Gait, goal: tuple[Point, ...], gate_cost: float):
        obstacles, graph = table.map.obstacles(gait, table.shut), table.map.graph(gait)
        self._terrain = obstacles.tree, obstacles.flags, gait.costs(gate_cost)
        self._corners, self._radius = graph.corners, gait.radius
        self._goal = list(filter(Walker(Table(table.layout), gait).has_room, goal))
        self._goal_rows, count = point_rows(self._goal), len(graph.corners)
        self._least = np.full(count, np.inf)
        self._next, self._exits = np.full((2, count), -1, np.int64)
        enter_from_goals(
            *self._terrain, graph.corners, self._goal_rows, gait.radius, self._least, self._exits
        )
        spread(graph.starts, graph.neighbours, leg_costs(table, gait, gate_cost), self._least, self._next)

    def of(self, start: Point) -> ShortestPath | None:
        """The path from a spot, or None if there is none."""
        cost, first = self._first_leg(start)
        if first < 0:
            return None
        if first >= len(self._corners):
            return ShortestPath(cost, (start, self._goal[first - len(self._corners)]))
        bends, last = trail(self._corners, self._next, first)
        return ShortestPath(cost, (start, *bends, self._goal[self._exits[last]]))

    def cost(self, start: Point) -> float:
        """The cost of the path from a spot; infinite if there is none."""
        return self._first_leg(start)[0]

    def _first_leg(self, start: Point) -> tuple[float, int]:
        ends = self._goal_rows
        return cheapest_leg(
            *self._terrain, self._corners, self._least, ends, NO_ENEMIES, self._radius, *start
        )
