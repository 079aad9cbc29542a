"""Judges paths and standing room for one base among terrain and other bases."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.errors import Refusal
from game.table.geometry import (
    SLACK,
    Disc,
    Path,
    Point,
    between,
    length,
    nearest_on,
    shorten,
    snap,
    spiral,
    step,
)
from game.table.layout import Table
from game.table.map.clearance import Clearance, Floats, Gait, Obstacles, paired, straight_lines
from game.table.map.visibility_graph import distances, hits_discs
from game.table.pieces import Building
from game.table.regions import Region, line_of

ELBOW_ROOM = 20.0
"""How far a man looks for room on his own side of a wall."""


class PathCost(NamedTuple):
    """What a path takes."""

    length: float
    low_walls: int = 0
    flights: int = 0

    def cost(self, gait: Gait, moves: int = 1) -> float:
        """Stairs shorten a move once, however many flights it takes in."""
        tolls = self.low_walls * (gait.low_wall_cost or 0.0) + min(self.flights, moves) * gait.stairs_cost
        return self.length + tolls


@dataclass(frozen=True, eq=False)
class Walker:
    table: Table
    gait: Gait
    enemies: tuple[Disc, ...] = ()
    """Bases that he cannot pass through."""
    others: tuple[Disc, ...] = ()
    """Every base that he cannot end on: enemies, friends and props."""

    def measure(self, path: Path) -> PathCost:
        """Measures a path, or raises a Refusal that names what is in the way."""
        for point in path:
            self._check_on_table(point)
        if enemy := self.enemy_on(path):
            raise Refusal("No way through: an enemy or the cart is in the way.", spot=enemy.at)
        if isinstance(stride := self._over_terrain(path), PathCost):
            return stride
        met = shapely.get_coordinates(shapely.intersection(stride, line_of(path))).tolist()
        raise self._in_the_way("No way through", snap(min(met, key=lambda p: math.dist(p, path[0]))))

    def enemy_on(self, path: Path) -> Disc | None:
        """One whom he would run into."""
        room = self.gait.radius - SLACK
        for a, b in pairwise(path):
            middle, far = between(a, b, 0.5), math.dist(a, b) / 2 + room
            for at, radius in self.enemies:
                if (
                    math.dist(at, middle) < far + radius
                    and math.dist(nearest_on(a, b, at), at) < radius + room
                ):
                    return Disc(at, radius)
        return None

    def is_open(self, path: Path) -> bool:
        """Whether it meets no terrain that blocks it or takes a toll."""
        return not shapely.intersects(self._obstacles.anything.shape, line_of(path))

    def check_room(self, spot: Point) -> None:
        """Raises a Refusal unless the base can end there."""
        self._check_on_table(spot)
        if spot in self._obstacles.no_room:
            raise self._in_the_way("No room to stand", spot)
        if other := self._overlapped(spot):
            raise Refusal("No room to stand: another base is there.", spot=other.at)

    def has_room(self, spot: Point) -> bool:
        return self._is_on_table(spot) and not self._overlapped(spot) and spot not in self._obstacles.no_room

    def first_room(self, spots: Iterable[Point]) -> Point | None:
        return next((spot for spot in spots if self.has_room(spot)), None)

    def room_near(self, spot: Point) -> Point | None:
        """The nearest free spot with no wall between; failing that the nearest of all, however far."""
        free = (near for near in spiral(spot, ELBOW_ROOM) if self.has_room(near))
        this_side = (near for near in free if not self.table.crossings(spot, near))
        return next(this_side, None) or self.room_in(self.open_ground(), spot)

    def room_in(self, zone: Region, near: Point) -> Point | None:
        """The free spot of a zone that is nearest to `near`."""
        if (spot := snap(near)) in zone and self.has_room(spot):
            return spot
        free = (zone & self.open_ground()).grown(-3 * SLACK)
        return free.nearest(near) if free.area else None

    def open_ground(self) -> Region:
        """Everywhere that his centre can end."""
        layout, radius = self.table.layout, self.gait.radius
        taken = [shapely.Point(other.at).buffer(other.radius + radius) for other in self.others]
        terrain = self._obstacles.no_room.shape
        inset = shapely.box(0, 0, layout.width, layout.depth).buffer(-radius)
        return Region(inset - shapely.union_all([*taken, terrain]))

    def follow(self, path: Path, allowance: float, *, strictly: bool = False) -> Path | None:
        """As much of a path as one move allows; in a crowd he edges aside, unless `strictly` on it.

        None if he cannot stir.
        """
        distance = min(allowance - SLACK, self._clear_run(path))
        while distance > 0.5:
            *legs, tip = shorten(path, distance)
            heading = math.degrees(math.atan2(tip[1] - legs[-1][1], tip[0] - legs[-1][0]))
            aside = 2 * self.gait.radius + 0.1
            turns = () if strictly else (110, -110)
            for end in map(snap, (tip, *(step(tip, heading + turn, aside) for turn in turns))):
                if self.has_room(end) and self.within((*legs, end), allowance):
                    return (*legs, end)
            distance -= 1.0
        return None

    def within(self, path: Path, allowance: float) -> bool:
        """As `stride` judges it, but without the labour of naming what is in the way."""
        if not all(map(self._is_on_table, path)) or self.enemy_on(path):
            return False
        stride = self._over_terrain(path)
        return isinstance(stride, PathCost) and stride.cost(self.gait) <= allowance

    def costs(self, starts: Floats | Point, ends: Floats | Point, gate_cost: float = math.inf) -> Floats:
        """The cost of many straight lines at once; infinite where one is blocked."""
        legs = paired(starts, ends)
        if not (self.enemies and len(legs)):
            return self._terrain_costs(legs, gate_cost)
        # In a crowd most lines meet a man, which is the quicker test.
        costs, free = (
            np.full(len(legs), np.inf),
            ~hits_discs(legs[:, 0], legs[:, 1], self.enemies, self.gait.radius),
        )
        costs[free] = self._terrain_costs(legs[free], gate_cost)
        return costs

    @cached_property
    def _clearance(self) -> Clearance:
        return self.table.map.clearance(self.gait)

    @cached_property
    def _obstacles(self) -> Obstacles:
        return self.table.map.obstacles(self.gait, self.table.shut)

    def _terrain_costs(self, legs: Floats, gate_cost: float) -> Floats:
        if not len(legs):
            return np.empty(0)
        lines = np.asarray(shapely.linestrings(legs))
        costs = distances(legs[:, 0], legs[:, 1]) + self._clearance.tolls(self.gait, lines)
        for gate in self.table.shut:
            costs[shapely.intersects(self._clearance.gates[gate], lines)] += gate_cost
        return costs

    def _over_terrain(self, path: Path) -> PathCost | BaseGeometry:
        """What a path takes, or else the zone that bars it."""
        if self.is_open(path):
            return PathCost(length(path))
        clear, line = self._clearance, line_of(path)
        for zone in self._obstacles.barriers:
            if shapely.intersects(zone, line):
                return zone
        return PathCost(length(path), _visits(clear.low_walls, path), _visits(clear.stairs, path))

    def _clear_run(self, path: Path) -> float:
        """How far a path goes before it meets a shut gate."""
        if not self.table.shut:
            return length(path)
        line = line_of(path)
        gates = [gate for gate in self._obstacles.barriers[1:] if gate.intersects(line)]
        met = [shapely.Point(point) for gate in gates for point in shapely.get_coordinates(gate & line)]
        return min((line.project(point) - 0.05 for point in met), default=line.length)

    def _is_on_table(self, point: Point) -> bool:
        return self.table.layout.holds(point, self.gait.radius - SLACK)

    def _check_on_table(self, point: Point) -> None:
        if not self._is_on_table(point):
            raise Refusal("That is off the table.")

    def _overlapped(self, spot: Point) -> Disc | None:
        room = self.gait.radius - SLACK
        for other in self.others:
            if math.dist(spot, other.at) < other.radius + room:
                return other
        return None

    def _in_the_way(self, trouble: str, spot: Point) -> Refusal:
        index = self._clearance.piece_at(spot)
        piece = self.table.layout.pieces[index]
        if isinstance(piece, Building) and not self.gait.on_foot:
            return Refusal(f"Horses and carts cannot enter {piece.name}.", index, spot)
        return Refusal(f"{trouble}: {piece.name}.", index, spot)


def _visits(zone: BaseGeometry, path: Path) -> int:
    """How many separate times a path is in a zone."""
    if not shapely.intersects(zone, line_of(path)):
        return 0
    # Leg by leg, as a whole path would be merged with itself where it doubles back.
    points = np.array([point for point, _ in groupby(path)])
    parts = shapely.intersection(zone, straight_lines(points[:-1], points[1:]))
    runs = shapely.get_num_geometries(parts[~shapely.is_empty(parts)]).sum()
    return max(1, int(runs - shapely.intersects_xy(zone, *points[1:-1].T).sum()))
