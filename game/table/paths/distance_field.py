"""Shortest ways to a goal from anywhere, through terrain alone: what bots steer by."""

import math
from typing import NamedTuple

import numpy as np

from game.table.geometry import Path, Point
from game.table.layout import Table, cached_per_layout
from game.table.map.clearance import Floats, Gait
from game.table.map.visibility_graph import cheapest, distances, spread, taut_from, trail
from game.table.paths.walking import Walker

NEAREST_GOALS = 6
"""Of a goal made of many points, each corner tries this many of the nearest."""


class ShortestPath(NamedTuple):
    cost: float
    path: Path


@cached_per_layout(768)
def distance_field(
    table: Table, gait: Gait, goal: tuple[Point, ...], gate_cost: float = math.inf
) -> "DistanceField":
    """Ways to the nearest point of a goal. A finite `gate_cost` lets them lead through shut gates."""
    return DistanceField(Walker(table, gait), goal, gate_cost)


class DistanceField:
    def __init__(self, walker: Walker, goal: tuple[Point, ...], gate_cost: float):
        self._walker, self._gate_toll = walker, gate_cost
        self._goal = [
            point for point in goal if Walker(Table(walker.table.layout), walker.gait).has_room(point)
        ]
        self._corners = walker.table.map.clearance(walker.gait).corners
        self._known: dict[Point, ShortestPath | None] = {}
        edges = walker.table.map.graph(walker.gait)
        costs = edges.costs.copy()
        for gate in walker.table.shut:
            costs[edges.through[gate]] += gate_cost

        goals = np.array(self._goal).reshape(-1, 2)
        places = self._corners[:, 0]
        nearest = distances(places[:, None], goals[None]).argsort(axis=1, kind="stable")[:, :NEAREST_GOALS]
        entries, self._exits = np.full(len(places), np.inf), np.zeros(len(places), np.intp)
        worth = taut_from(self._corners, self._goal[0], walker.gait.radius) if len(goals) == 1 else True
        for choice in nearest.T:
            trying = np.flatnonzero((distances(places, goals[choice]) < entries) & worth)
            cost = walker.costs(places[trying], goals[choice[trying]], gate_cost)
            better = cost < entries[trying]
            entries[trying[better]], self._exits[trying[better]] = cost[better], choice[trying[better]]
        least, self._next = spread(edges.ends, costs, entries)
        self._places = np.concatenate([places, goals])
        self._left = np.concatenate([least, np.zeros(len(goals))])

    def of(self, start: Point) -> ShortestPath | None:
        """The way from a spot, or None if there is none."""
        if start not in self._known:
            if len(self._known) > 128:
                self._known.clear()
            self._known[start] = self._find(start)
        return self._known[start]

    def cost(self, start: Point) -> float:
        way = self.of(start)
        return way.cost if way else math.inf

    def _find(self, start: Point) -> ShortestPath | None:
        spans = distances(self._places, start)
        bounds = spans + self._left
        corners = len(self._corners)
        slack = ~taut_from(self._corners, start, self._walker.gait.radius) | (spans[:corners] < 0.005)
        bounds[:corners][slack] = np.inf
        best, first = self._first_leg(start, bounds)
        if first is None:
            return None
        if first >= corners:
            return ShortestPath(best, (start, self._goal[first - corners]))
        last = first
        while self._next[last] >= 0:
            last = self._next[last]
        return ShortestPath(
            best, (start, *trail(self._corners, self._next, first), self._goal[self._exits[last]])
        )

    def _first_leg(self, start: Point, bounds: Floats) -> tuple[float, int | None]:
        # The likeliest mostly lies over open ground, and one line is judged far sooner than several.
        if (hope := float(bounds.min(initial=np.inf))) < math.inf:
            x, y = self._places[likeliest := int(bounds.argmin())].tolist()
            if self._walker.is_open((start, (x, y))):
                return hope, likeliest
        return cheapest(
            bounds,
            lambda batch: self._walker.costs(start, self._places[batch], self._gate_toll) + self._left[batch],
        )
