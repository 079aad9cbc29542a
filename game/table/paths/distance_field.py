"""Shortest paths to a goal from anywhere, through terrain alone. Bots steer by these."""

import math
from typing import NamedTuple

import numpy as np

from game.caching import cached_property
from game.table.arrays import Floats, Ints, point_rows
from game.table.compiled.search import cheapest_leg, enter_from_goals, free_leg, spread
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


class _Search(NamedTuple):
    """For each corner of the terrain: its cost, the next corner on its path, and the goal that it sees."""

    least: Floats
    onward: Ints
    exits: Ints


class DistanceField:
    """The cost from each corner of the terrain to a goal, from which any spot's path is soon found."""

    def __init__(self, table: Table, gait: Gait, goal: tuple[Point, ...], gate_cost: float):
        obstacles = table.map.obstacles(gait, table.shut)
        self._terrain = obstacles.tree, obstacles.flags, gait.costs(gate_cost)
        self._graph, self._legs = table.map.graph(gait), leg_costs(table, gait, gate_cost)
        self._corners, self._radius = self._graph.corners, gait.radius
        self._goal = list(filter(Walker(Table(table.layout), gait).has_room, goal))
        self._goal_rows = point_rows(self._goal)

    def of(self, start: Point) -> ShortestPath | None:
        """The path from a spot, or None if there is none."""
        cost, first = self._first_leg(start)
        if first < 0:
            return None
        if first >= len(self._corners):
            return ShortestPath(cost, (start, self._goal[first - len(self._corners)]))
        bends, last = trail(self._corners, self._search.onward, first)
        return ShortestPath(cost, (start, *bends, self._goal[self._search.exits[last]]))

    def cost(self, start: Point) -> float:
        """The cost of the path from a spot; infinite if there is none."""
        return self._first_leg(start)[0]

    def _first_leg(self, start: Point) -> tuple[float, int]:
        corners, ends = self._corners, self._goal_rows
        cost, end = free_leg(*self._terrain, ends, *start)
        if end >= 0:
            return cost, len(corners) + end
        least = self._search.least
        return cheapest_leg(*self._terrain, corners, least, ends, NO_ENEMIES, self._radius, *start)

    @cached_property
    def _search(self) -> _Search:
        """The search from the goal. It is put off, as a goal that is in plain view needs none."""
        graph, count = self._graph, len(self._corners)
        least, (onward, exits) = np.full(count, np.inf), np.full((2, count), -1, np.int64)
        enter_from_goals(*self._terrain, graph.corners, self._goal_rows, self._radius, least, exits)
        spread(graph.starts, graph.neighbours, self._legs, least, onward)
        return _Search(least, onward, exits)
