"""Everywhere that one base can get to from where it stands, round terrain and enemies."""

import math

import numpy as np

from game.table.arrays import point_rows
from game.table.compiled.rings import corners_round
from game.table.compiled.search import cheapest_leg, spread_from
from game.table.geometry import Path, Point, nearest_on, shorten, snap, spiral, step, towards
from game.table.map.clearance import CORNER_MARGIN
from game.table.map.visibility_graph import trail
from game.table.paths.distance_field import leg_costs
from game.table.paths.reach_outline import Fan, outline_of
from game.table.paths.walking import Walker
from game.table.regions import Region

OCTAGON = point_rows([step((0, 0), 45 * side, 1) for side in range(8)])
"""The bearings of the corners by which a path goes round an enemy."""


class Reach:
    """The shortest paths from one spot. Enemies and corners farther off than `limit` are left out."""

    def __init__(self, walker: Walker, start: Point, limit: float = math.inf):
        table, gait, radius = walker.table, walker.gait, walker.gait.radius
        near = walker.enemies.near(start, limit + radius)
        self._walker, self._start, self.limit = Walker(table, gait, near), start, limit
        self._enemies = enemies = near.rows
        self._terrain = tree, flags, _ = walker.obstacles.tree, walker.obstacles.flags, gait.costs()
        graph, size = table.map.graph(gait), (table.layout.width, table.layout.depth)
        spans = (enemies[:, 2] + radius + CORNER_MARGIN) / math.cos(math.pi / 8)
        rings = corners_round(tree, flags, enemies, OCTAGON, spans, radius, *size)
        self._corners = corners = np.concatenate([graph.corners, rings])
        self._least, self._before = np.full(len(corners), np.inf), np.full(len(corners), -1, np.int64)
        legs = graph.starts, graph.neighbours, leg_costs(table, gait, math.inf)
        spread_from(*self._terrain, corners, *legs, enemies, radius, *start, limit, self._least, self._before)

    def path_to(self, end: Point) -> Path | None:
        """The cheapest path, which may be longer than the limit; None if none was found within it."""
        start, radius = point_rows([self._start]), self._walker.gait.radius
        _, last = cheapest_leg(*self._terrain, self._corners, self._least, start, self._enemies, radius, *end)
        if last < 0:
            return None
        bends = self._bends(last) if last < len(self._corners) else []
        return (self._start, *(bend for bend in bends if bend not in (self._start, end)), end)

    def area(self, allowance: float) -> Region:
        """Where the base's centre can get to, for drawing."""
        gait, on_stairs = self._walker.gait, self._walker.is_on_stairs(self._start)
        fans = [Fan((self._start,), allowance - gait.stairs_cost * on_stairs, on_stairs)]
        for corner in np.flatnonzero(self._least < allowance).tolist():
            path = (self._start, *self._bends(corner))
            measured = self._walker.measure(path)
            fans.append(Fan(path, allowance - measured.cost(gait), measured.flights > 0))
        return outline_of(self._walker, [fan for fan in fans if fan.left > 0.2])

    def _bends(self, corner: int) -> list[Point]:
        return trail(self._corners, self._before, corner)[0][::-1]


def advance_along(walker: Walker, path: Path, allowance: float) -> Path | None:
    """One move along a way that was found without regard to enemies, going round any who stand in it."""
    ahead = shorten(path, allowance + 8)
    if walker.enemy_on(ahead):
        end = Walker(walker.table, walker.gait, others=walker.enemies).first_room(spiral(ahead[-1], 6, 1.5))
        if end and len(ahead) == 2 and (swerve := _swerve(walker, path[0], end)):
            path = swerve
        elif end and (detour := Reach(walker, path[0], allowance + 16).path_to(end)):
            path = detour
    return walker.follow(path, allowance)


def _swerve(walker: Walker, start: Point, end: Point) -> Path | None:
    """One bend, round the first enemy on a straight line. It mostly spares a search."""
    for enemy in sorted(
        walker.enemies.near(start, math.dist(start, end) + walker.gait.radius),
        key=lambda enemy: math.dist(enemy.at, start),
    ):
        passing, room = nearest_on(start, end, enemy.at), enemy.radius + walker.gait.radius
        if math.dist(passing, enemy.at) < room:
            path = start, snap(towards(enemy.at, passing, room * 1.4)), end
            return path if walker.within(path, math.dist(start, end) + 2 * room) else None
    return (start, end) if walker.within((start, end), math.dist(start, end) + 1) else None
