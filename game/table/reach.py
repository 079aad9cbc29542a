"""Everywhere that one base can get to from where it stands, round terrain and enemies."""

import math

import numpy as np
import shapely

from game.table.clearance import BERTH, Floats, clearance
from game.table.geometry import Path, Point, circle, shorten, spiral
from game.table.graph import distances, graph, hits_discs, spread, taut_from, taut_pairs, trail
from game.table.regions import Region
from game.table.walking import Walker

RAYS = 240
BEND = np.radians(np.linspace(-56, 56, 29))
"""A path bends by at most an eighth of a turn at one corner, so its fan need be no wider."""


class Reach:
    def __init__(self, walker: Walker, start: Point, limit: float = math.inf):
        """Enemies and corners farther off than `limit` are left out of account."""
        near = tuple(
            e for e in walker.enemies if math.dist(e.at, start) < limit + e.radius + walker.gait.radius
        )
        self._walker = walker = Walker(walker.table, walker.gait, near, walker.others)
        self._start, self.limit = start, limit
        layout, radius = walker.table.layout, walker.gait.radius
        fixed, edges = clearance(layout, walker.gait).corners, graph(layout, walker.gait)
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
        direct = self._walker.costs(self._start, end)[0]
        places = self._corners[:, 0]
        hopeful = self._least + distances(places, end) < direct - 1e-6
        last = np.flatnonzero(hopeful & taut_from(self._corners, end, self._walker.gait.radius))
        totals = self._least[last] + self._walker.costs(places[last], end)
        if len(last) and totals.min() < direct:
            bends = trail(self._corners, self._before, int(last[totals.argmin()]))
            return tuple(dict.fromkeys((self._start, *reversed(bends), end)))
        return (self._start, end) if direct < np.inf else None

    def area(self, allowance: float) -> Region:
        """Where his centre can get to, as fans of rays from the start and each corner. For drawing only."""
        walker = self._walker
        clear = clearance(walker.table.layout, walker.gait)
        discs = [shapely.Point(e.at).buffer(e.radius + walker.gait.radius - 0.05, 4) for e in walker.enemies]
        walls = _edges([clear.blocked, *(clear.gates[gate] for gate in walker.table.shut), *discs])
        tolls = [(_edges([clear.low_walls]), walker.gait.low_wall_toll or 0.0)]
        tolls.append((_edges([clear.stairs]), walker.gait.stairs_toll))
        reached = np.flatnonzero(self._least < allowance - 0.2)
        start = np.array(self._start)
        fans = [_fan(start, np.linspace(0, 2 * np.pi, RAYS), allowance, walls, tolls)]
        for corner in reached:
            here, before = self._corners[corner, 0], self._before[corner]
            dx, dy = here - (start if before < 0 else self._corners[before, 0])
            fans.append(_fan(here, math.atan2(dy, dx) + BEND, allowance - self._least[corner], walls, tolls))
        # Growing and shrinking again heals the slivers between neighbouring fans.
        whole = shapely.union_all(shapely.buffer(shapely.simplify(fans, 0.04), 0.5, join_style="bevel"))
        whole = whole.simplify(0.04).buffer(-0.5, 3)
        return Region(whole) & Walker(walker.table, walker.gait).open_ground()

    def _round_enemies(self) -> Floats:
        walker, rows = self._walker, []
        bare = Walker(walker.table, walker.gait)
        for enemy in walker.enemies:
            ring = circle(enemy.at, (enemy.radius + walker.gait.radius + BERTH) / math.cos(math.pi / 8), 8)
            rows += [(ring[i], ring[i - 1], ring[(i + 1) % 8]) for i in range(8) if bare.has_room(ring[i])]
        return np.array(rows).reshape(-1, 3, 2)


def press_on(walker: Walker, path: Path, allowance: float) -> Path | None:
    """One move along a way that was found without regard to enemies, going round any who stand in it."""
    ahead = shorten(path, allowance + 8)
    legs = np.array(ahead)
    if walker.enemies and hits_discs(legs[:-1], legs[1:], walker.enemies, walker.gait.radius).any():
        end = Walker(walker.table, walker.gait, others=walker.enemies).first_room(spiral(ahead[-1], 6, 1.5))
        if end and (detour := Reach(walker, path[0], allowance + 16).path_to(end)):
            path = detour
    return walker.follow(path, allowance)


def _edges(zones: list[shapely.geometry.base.BaseGeometry]) -> Floats:
    # Shrunk a little first, so that simplifying never swallows a corner that rays start from.
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(shapely.buffer(zones, -0.06), 0.05)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    return np.asarray(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])


def _fan(
    source: Floats, angles: Floats, allowance: float, walls: Floats, tolls: list[tuple[Floats, float]]
) -> shapely.Polygon:
    rays = np.column_stack([np.cos(angles), np.sin(angles)])
    lengths = np.full(len(angles), allowance)
    for edges, toll in tolls:
        # Each edge of a toll zone, in or out, takes half the toll from what is left beyond it.
        for met in np.sort(_meetings(source, rays, edges, allowance), axis=1).T[:6]:
            lengths = np.where(met < lengths, np.maximum(met, lengths - toll / 2), lengths)
    lengths = np.minimum(lengths, _meetings(source, rays, walls, allowance).min(axis=1, initial=np.inf))
    return shapely.Polygon(np.vstack([source, source + rays * lengths[:, None]]))


def _meetings(source: Floats, rays: Floats, edges: Floats, limit: float) -> Floats:
    """How far along each ray it meets each nearby edge; infinite where it does not."""
    edges = edges[((edges.min(axis=1) <= source + limit) & (edges.max(axis=1) >= source - limit)).all(axis=1)]
    (x, y), (dx, dy) = (edges[:, 0] - source).T, (edges[:, 1] - edges[:, 0]).T
    with np.errstate(divide="ignore", invalid="ignore"):
        cross = rays[:, :1] * dy - rays[:, 1:] * dx
        along, share = (x * dy - y * dx) / cross, (x * rays[:, 1:] - y * rays[:, :1]) / cross
    return np.where((along > 0) & (share >= 0) & (share <= 1), along, np.inf)
