"""Judges paths and standing room for one base among terrain and other bases."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import shapely

from game.errors import Refusal
from game.table.arrays import Floats, point_rows
from game.table.bases import NO_BASES, Bases
from game.table.compiled.legs import BLOCKED, LOW_WALL, NO_ROOM, SHUT_GATE, STAIRS, WATER, costs_from, is_free
from game.table.compiled.zones import kinds_at, kinds_on, length_in, next_contact, stretches_in
from game.table.geometry import (
    SLACK,
    Disc,
    Path,
    Point,
    length,
    shorten,
    snap,
    spiral,
    step,
)
from game.table.layout import Table
from game.table.map.clearance import Gait
from game.table.pieces import Building
from game.table.regions import Region, circles

ROOM_SEARCH = 20.0
"""How far a man looks for room on his own side of a wall."""


class PathCost(NamedTuple):
    """A path's length, and the obstacles on it that cost extra."""

    length: float
    low_walls: int = 0
    flights: int = 0
    waded: float = 0.0
    """The centimetres of it that are in water."""

    def cost(self, gait: Gait, moves: int = 1) -> float:
        """The centimetres that it takes. Stairs shorten a move once, however many flights it takes in."""
        extra = self.low_walls * (gait.low_wall_cost or 0.0) + min(self.flights, moves) * gait.stairs_cost
        return self.length + extra + self.waded * gait.water_cost


class Walker:
    """One base on a table. It cannot pass through `enemies`, or end on `others`, which are all the rest."""

    def __init__(
        self, table: Table, gait: Gait, enemies: Iterable[Disc] = NO_BASES, others: Iterable[Disc] = NO_BASES
    ):
        self.table, self.gait, self.enemies, self.others = table, gait, Bases.of(enemies), Bases.of(others)
        self.obstacles = table.layout.map.obstacles(gait, table.shut)
        self._tree, self._flags = self.obstacles.tree, self.obstacles.flags
        self._inset = inset = gait.radius - SLACK
        self._right, self._bottom = table.layout.width - inset, table.layout.depth - inset

    def measure(self, path: Path) -> PathCost:
        """Measures a path, or raises a Refusal that names what is in the way."""
        if not all(map(self._is_on_table, path)):
            raise Refusal("That is off the table.")
        if enemy := self.enemy_on(path):
            raise Refusal("No way through: an enemy or the cart is in the way.", spot=enemy.at)
        kinds = self._kinds_on(path)
        if kinds & (BLOCKED | SHUT_GATE):
            barrier = BLOCKED if kinds & BLOCKED else SHUT_GATE
            raise self._in_the_way("No way through", snap(shorten(path, self._run_before(path, barrier))[-1]))
        return self._cost(path, kinds)

    def within(self, path: Path, allowance: float) -> bool:
        """Whether `measure` would accept a path, at a cost of at most `allowance`."""
        if not all(map(self._is_on_table, path)):
            return False
        kinds = self._kinds_on(path)
        if kinds & (BLOCKED | SHUT_GATE) or self.enemy_on(path):
            return False
        return (self._cost(path, kinds).cost(self.gait) if kinds else length(path)) <= allowance

    def low_walls_on(self, path: Path) -> int:
        """How many low walls an open path crosses."""
        return self.measure(path).low_walls if self.obstacles.clearance.has_low_walls else 0

    def costs_from(self, start: Point, ends: Floats | Sequence[Point]) -> Floats:
        """The cost of going straight from a spot to each of many; infinite where the way is blocked."""
        terrain = self._tree, self._flags, self.gait.costs()
        return costs_from(*terrain, self.enemies.rows, self.gait.radius, *start, point_rows(ends))

    def beside(self, *bases: Disc) -> "Walker":
        """The same base, with some more on the table that it cannot end on."""
        return Walker(self.table, self.gait, self.enemies, self.others.plus(bases))

    def enemy_on(self, path: Path) -> Disc | None:
        """An enemy whom the base would run into."""
        for a, b in () if self.enemies is NO_BASES else pairwise(path):
            if enemy := self.enemies.struck(self.gait.radius, a, b):
                return enemy
        return None

    def is_on_stairs(self, spot: Point) -> bool:
        return bool(kinds_at(self._tree, self._flags, *spot) & STAIRS)

    def check_room(self, spot: Point) -> None:
        """Raises a Refusal unless the base can end on a spot."""
        if not self._is_on_table(spot):
            raise Refusal("That is off the table.")
        if kinds_at(self._tree, self._flags, *spot) & NO_ROOM:
            raise self._in_the_way("No room to stand", spot)
        if other := self.others.struck(self.gait.radius, spot, spot):
            raise Refusal("No room to stand: another base is there.", spot=other.at)

    def has_room(self, spot: Point) -> bool:
        return self._is_on_table(spot) and is_free(
            self._tree, self._flags, self.others.rows, self.gait.radius, spot[0], spot[1]
        )

    def first_room(self, spots: Iterable[Point]) -> Point | None:
        return next(filter(self.has_room, spots), None)

    def room_near(self, spot: Point) -> Point | None:
        """The nearest free spot with no wall between; failing that the nearest of all, however far."""
        free = filter(self.has_room, spiral(spot, ROOM_SEARCH))
        this_side = (near for near in free if not self.table.crossings(spot, near))
        return next(this_side, None) or self.room_in(self.open_ground(), spot)

    def room_in(self, zone: Region, near: Point) -> Point | None:
        """The free spot of a zone that is nearest to `near`."""
        if (spot := snap(near)) in zone and self.has_room(spot):
            return spot
        free = (zone & self.open_ground()).grown(-3 * SLACK)
        return free.nearest(near) if free.area else None

    def open_ground(self) -> Region:
        """Everywhere that the base's centre can end."""
        layout, radius = self.table.layout, self.gait.radius
        taken = circles(Disc(at, size + radius) for at, size in self.others)
        inset = shapely.box(0, 0, layout.width, layout.depth).buffer(-radius)
        free = inset - self.obstacles.no_room
        return Region(free - shapely.union_all(taken) if taken else free)

    def follow(self, path: Path, allowance: float, *, strictly: bool = False) -> Path | None:
        """As much of a path as one move allows, or None. In a crowd it may end aside, unless `strictly`."""
        to_gate = self._run_before(path, SHUT_GATE) - 0.05 if self.table.shut else math.inf
        distance = min(allowance - SLACK, to_gate, length(path))
        aside = 2 * self.gait.radius + 0.1
        while distance > 0.5:
            *legs, tip = shorten(path, distance)
            heading = math.degrees(math.atan2(tip[1] - legs[-1][1], tip[0] - legs[-1][0]))
            for turn in (0,) if strictly else (0, 110, -110):
                end = snap(step(tip, heading + turn, aside) if turn else tip)
                if self.has_room(end) and self.within((*legs, end), allowance):
                    return (*legs, end)
            distance -= 1.0
        return None

    def _kinds_on(self, path: Path) -> int:
        kinds = 0
        for (ax, ay), (bx, by) in pairwise(path):
            kinds |= kinds_on(self._tree, self._flags, ax, ay, bx, by)
        return kinds

    def _cost(self, path: Path, kinds: int) -> PathCost:
        low_walls = self._visits(path, LOW_WALL) if kinds & LOW_WALL else 0
        flights = self._visits(path, STAIRS) if kinds & STAIRS else 0
        legs = pairwise(path) if kinds & WATER else ()
        waded = sum(length_in(self._tree, self._flags, WATER, *a, *b) for a, b in legs)
        return PathCost(length(path), low_walls, flights, waded)

    def _visits(self, path: Path, kind: int) -> int:
        """How many separate times a path is in a kind of zone that it meets."""
        points = [point for point, _ in groupby(path)]
        stretches = sum(stretches_in(self._tree, self._flags, kind, *a, *b) for a, b in pairwise(points))
        joined = sum(bool(kinds_at(self._tree, self._flags, *bend) & kind) for bend in points[1:-1])
        return max(1, stretches - joined)

    def _run_before(self, path: Path, kind: int) -> float:
        """How far a path goes before it meets a kind of zone; infinite if it never does."""
        if kinds_at(self._tree, self._flags, *path[0]) & kind:
            return 0.0
        gone = 0.0
        for a, b in pairwise(path):
            if (share := next_contact(self._tree, self._flags, kind, *a, *b, -1.0)) <= 1:
                return gone + share * math.dist(a, b)
            gone += math.dist(a, b)
        return math.inf

    def _is_on_table(self, point: Point) -> bool:
        return self._inset <= point[0] <= self._right and self._inset <= point[1] <= self._bottom

    def _in_the_way(self, trouble: str, spot: Point) -> Refusal:
        index = self.obstacles.clearance.piece_at(spot)
        piece = self.table.layout.pieces[index]
        if isinstance(piece, Building) and not self.gait.on_foot:
            return Refusal(f"Horses and carts cannot enter {piece.name}.", index, spot)
        return Refusal(f"{trouble}: {piece.name}.", index, spot)
