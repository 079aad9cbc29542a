"""Everywhere that one base can get to from where it stands, round terrain and enemies."""

import math

import numpy as np

from game.table.geometry import Path, Point, circle, nearest_on, shorten, snap, spiral, towards
from game.table.map.clearance import CORNER_MARGIN, Floats, bends
from game.table.map.visibility_graph import (
    cheapest,
    distances,
    hits_discs,
    spread,
    taut_from,
    taut_pairs,
    trail,
)
from game.table.paths.reach_outline import fan_out
from game.table.paths.walking import Walker
from game.table.regions import Region


class Reach:
    def __init__(self, walker: Walker, start: Point, limit: float = math.inf):
        """Enemies and corners farther off than `limit` are left out of account."""
        near = tuple(
            e for e in walker.enemies if math.dist(e.at, start) < limit + e.radius + walker.gait.radius
        )
        self._walker = walker = Walker(walker.table, walker.gait, near, walker.others)
        self._start, self.limit = start, limit
        layout, radius = walker.table.layout, walker.gait.radius
        fixed, edges = layout.map.clearance(walker.gait).corners, layout.map.graph(walker.gait)
        self._corners = np.concatenate([fixed, self._round_enemies()])
        places = self._corners[:, 0]
        inside = distances(places, start) <= limit

        kept = inside[edges.ends].all(axis=1)
        for gate in walker.table.shut:
            kept &= ~edges.through[gate]
        ends, costs = edges.ends[kept], edges.costs[kept]
        if near:
            costs = np.where(hits_discs(places[ends[:, 0]], places[ends[:, 1]], near, radius), np.inf, costs)
            used = np.flatnonzero(inside)
            pairs = np.stack(np.meshgrid(used, used[used >= len(fixed)]), axis=-1).reshape(-1, 2)
            pairs = taut_pairs(self._corners, pairs[pairs[:, 0] < pairs[:, 1]])
            ends = np.concatenate([ends, pairs])
            costs = np.concatenate([costs, walker.costs(places[pairs[:, 0]], places[pairs[:, 1]])])

        entries = np.full(len(places), np.inf)
        first = inside & taut_from(self._corners, start, radius)
        entries[first] = walker.costs(start, places[first])
        self._least, self._before = spread(ends, costs, entries)

    def path_to(self, end: Point) -> Path | None:
        """The cheapest path, which may be longer than the limit; None if none was found within it."""
        places = np.concatenate([self._corners[:, 0], [self._start]])
        so_far = np.append(self._least, 0.0)
        bounds = so_far + distances(places, end)
        bounds[:-1][~taut_from(self._corners, end, self._walker.gait.radius)] = np.inf
        # The straight line wins a tie with a corner that lies on it.
        bounds[-1] -= 1e-6
        _, last = cheapest(bounds, lambda batch: so_far[batch] + self._walker.costs(places[batch], end))
        if last is None:
            return None
        bends = trail(self._corners, self._before, last) if last < len(self._corners) else []
        return (self._start, *(bend for bend in reversed(bends) if bend not in (self._start, end)), end)

    def area(self, allowance: float) -> Region:
        """Where his centre can get to, for drawing."""
        gait, stairs = (
            self._walker.gait,
            Region(self._walker.table.map.clearance(self._walker.gait).stairs),
        )
        starts_on_stairs = self._start in stairs
        paths: list[tuple[Path, float, bool]] = [((self._start,), 0.0, starts_on_stairs)]
        for corner in np.flatnonzero(self._least < allowance):
            path = (self._start, *reversed(trail(self._corners, self._before, int(corner))))
            stride = self._walker.measure(path)
            paths.append((path, stride._replace(flights=0).cost(gait), stride.flights > 0))
        left = ((path, allowance - cost - gait.stairs_cost * paid, paid) for path, cost, paid in paths)
        return fan_out(self._walker, (fan for fan in left if fan[1] > 0.2))

    def _round_enemies(self) -> Floats:
        walker, rows = self._walker, []
        # A corner under another enemy leads nowhere.
        bare = Walker(walker.table, walker.gait, others=walker.enemies)
        for enemy in walker.enemies:
            ring = circle(
                enemy.at, (enemy.radius + walker.gait.radius + CORNER_MARGIN) / math.cos(math.pi / 8), 8
            )
            rows += [(ring[i], ring[i - 1], ring[(i + 1) % 8]) for i in range(8) if bare.has_room(ring[i])]
        return bends(*np.array(rows).reshape(-1, 3, 2).swapaxes(0, 1))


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
    for enemy in sorted(walker.enemies, key=lambda enemy: math.dist(enemy.at, start)):
        passing, room = nearest_on(start, end, enemy.at), enemy.radius + walker.gait.radius
        if math.dist(passing, enemy.at) < room:
            path = start, snap(towards(enemy.at, passing, room * 1.4)), end
            return path if walker.within(path, math.dist(start, end) + 2 * room) else None
    return (start, end) if walker.within((start, end), math.dist(start, end) + 1) else None
