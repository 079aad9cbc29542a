"""Shortest paths on a visibility graph.

A corner is a row of its x and y, and then of the unit steps from it along its obstacle's outline. The steps
are zero if a path may leave it in any direction. The graph lists the neighbours of corner n, and the costs of
the legs to them, from `starts[n]` to `starts[n + 1]`.
"""

import heapq
import math

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.compiled.compiler import compiled, inner
from game.table.compiled.legs import TERRAIN, Costs, disc_on, distance, leg_cost

TIE = 1e-9
"""Added to every leg, so that of two equal paths the one with fewer bends wins."""
NEAREST_GOALS = 6
"""Of a goal made of many points, each corner tries this many of the nearest."""


@inner
def _brushes(corners: Floats, corner: int, x: float, y: float, leeway: float) -> bool:
    """Whether the line from a point only brushes a corner's obstacle. Shortest paths use no other lines."""
    dx, dy = corners[corner, 0] - x, corners[corner, 1] - y
    before = dx * corners[corner, 3] - dy * corners[corner, 2]
    beyond = dx * corners[corner, 5] - dy * corners[corner, 4]
    return bool(
        before * beyond >= 0 or min(abs(before), abs(beyond)) <= leeway * math.sqrt(dx * dx + dy * dy) + 0.05
    )


@inner
def _are_linked(corners: Floats, a: int, b: int) -> bool:
    return _brushes(corners, a, corners[b, 0], corners[b, 1], 0.002) and _brushes(
        corners, b, corners[a, 0], corners[a, 1], 0.002
    )


@inner
def _serves(corners: Floats, corner: int, x: float, y: float, radius: float) -> bool:
    """As `_brushes`, for a base that may be touching the obstacle, and so lie just inside its corners."""
    near = distance(corners[corner, 0], corners[corner, 1], x, y) < 2 * radius
    return near or _brushes(corners, corner, x, y, 0.05)


@compiled(f"f8[::1]({TERRAIN}, f8[:, ::1], i8[::1], i8[::1])")
def leg_costs(tree: Floats, flags: Ints, costs: Costs, corners: Floats, tails: Ints, heads: Ints) -> Floats:
    """The costs of the legs between pairs of corners."""
    found = np.empty(len(tails))
    for leg in range(len(tails)):
        a, b = min(tails[leg], heads[leg]), max(tails[leg], heads[leg])
        found[leg] = leg_cost(tree, flags, costs, corners[a, 0], corners[a, 1], corners[b, 0], corners[b, 1])
    return found


@compiled(f"i8[::1]({TERRAIN}, f8[:, ::1], i8[::1], f8)")
def open_legs(tree: Floats, flags: Ints, costs: Costs, corners: Floats, by_x: Ints, longest: float) -> Ints:
    """The legs that a shortest path could use, each as two corners in turn. `by_x` sorts the corners."""
    found, count = np.empty(1024, np.int64), 0
    for place in range(len(by_x)):
        a = by_x[place]
        ax, ay = corners[a, 0], corners[a, 1]
        for other in range(place + 1, len(by_x)):
            b = by_x[other]
            bx, by = corners[b, 0], corners[b, 1]
            if bx - ax > longest:
                break
            if abs(by - ay) > longest or not _are_linked(corners, a, b):
                continue
            if leg_cost(tree, flags, costs, ax, ay, bx, by) < math.inf:
                if count == len(found):
                    found = np.concatenate((found, found))
                found[count], found[count + 1], count = a, b, count + 2
    return found[:count]


@inner
def _queue(least: Floats) -> list[tuple[float, int]]:
    queue = [(least[corner], corner) for corner in range(len(least)) if least[corner] < math.inf]
    heapq.heapify(queue)
    return queue


@compiled("void(i8[::1], i8[::1], f8[::1], f8[::1], i8[::1])")
def spread(starts: Ints, neighbours: Ints, legs: Floats, least: Floats, before: Ints) -> None:
    """Dijkstra's search. `least` comes with the cost of entering at each corner, and is lowered in place."""
    queue = _queue(least)
    while queue:
        cost, corner = heapq.heappop(queue)
        if cost > least[corner]:
            continue
        for leg in range(starts[corner], starts[corner + 1]):
            other, total = neighbours[leg], cost + (legs[leg] + TIE)
            if total < least[other]:
                least[other], before[other] = total, corner
                heapq.heappush(queue, (total, other))


@compiled(f"void({TERRAIN}, f8[:, ::1], f8[:, ::1], f8, f8[::1], i8[::1])")
def enter_from_goals(
    tree: Floats,
    flags: Ints,
    costs: Costs,
    corners: Floats,
    goals: Floats,
    radius: float,
    least: Floats,
    exits: Ints,
) -> None:
    """Gives each corner the cost of its cheapest straight leg to a goal, and that goal."""
    spans = np.empty(len(goals))
    for corner in range(len(corners)):
        x, y = corners[corner, 0], corners[corner, 1]
        if len(goals) == 1 and not _serves(corners, corner, goals[0, 0], goals[0, 1], radius):
            continue
        for goal in range(len(goals)):
            spans[goal] = distance(x, y, goals[goal, 0], goals[goal, 1])
        for _ in range(min(len(goals), NEAREST_GOALS)):
            goal = int(spans.argmin())
            if spans[goal] >= least[corner]:
                break
            spans[goal] = math.inf
            cost = leg_cost(tree, flags, costs, x, y, goals[goal, 0], goals[goal, 1]) + TIE
            if cost < least[corner]:
                least[corner], exits[corner] = cost, goal


@compiled(
    f"void({TERRAIN}, f8[:, ::1], i8[::1], i8[::1], f8[::1], f8[:, ::1], f8, f8, f8, f8, f8[::1], i8[::1])"
)
def spread_from(
    tree: Floats,
    flags: Ints,
    costs: Costs,
    corners: Floats,
    starts: Ints,
    neighbours: Ints,
    legs: Floats,
    enemies: Floats,
    radius: float,
    x: float,
    y: float,
    limit: float,
    least: Floats,
    before: Ints,
) -> None:
    """As `spread`, from a point and round enemies, among the corners within `limit` of it.

    The corners after the graph's own lie round the enemies. Their legs are judged only when they could help.
    """
    fixed = len(starts) - 1
    near = [c for c in range(len(corners)) if distance(corners[c, 0], corners[c, 1], x, y) <= limit]
    for corner in near:
        cx, cy = corners[corner, 0], corners[corner, 1]
        if _serves(corners, corner, x, y, radius) and disc_on(enemies, radius, x, y, cx, cy) < 0:
            least[corner] = leg_cost(tree, flags, costs, x, y, cx, cy) + TIE
    queue = _queue(least)
    while queue:
        cost, corner = heapq.heappop(queue)
        if cost > least[corner]:
            continue
        ax, ay = corners[corner, 0], corners[corner, 1]
        for leg in range(starts[min(corner, fixed)], starts[min(corner + 1, fixed)]):
            other, total = neighbours[leg], cost + (legs[leg] + TIE)
            bx, by = corners[other, 0], corners[other, 1]
            if (
                total < least[other]
                and distance(bx, by, x, y) <= limit
                and disc_on(enemies, radius, ax, ay, bx, by) < 0
            ):
                least[other], before[other] = total, corner
                heapq.heappush(queue, (total, other))
        for place in range(len(near) - 1, -1, -1):
            other = near[place]
            if other < fixed and corner < fixed:
                break
            bx, by = corners[other, 0], corners[other, 1]
            could_help = cost + distance(ax, ay, bx, by) < least[other] and _are_linked(
                corners, corner, other
            )
            if could_help and disc_on(enemies, radius, ax, ay, bx, by) < 0:
                total = cost + (leg_cost(tree, flags, costs, ax, ay, bx, by) + TIE)
                if total < least[other]:
                    least[other], before[other] = total, corner
                    heapq.heappush(queue, (total, other))


@compiled(f"Tuple((f8, i8))({TERRAIN}, f8[:, ::1], f8, f8)")
def free_leg(tree: Floats, flags: Ints, costs: Costs, ends: Floats, x: float, y: float) -> tuple[float, int]:
    """The distance and number of the nearest end, if nothing adds to the cost of going straight there.

    No path is cheaper than such a leg. The number is -1 if there is none.
    """
    least, nearest = math.inf, -1
    for end in range(len(ends)):
        span = distance(x, y, ends[end, 0], ends[end, 1])
        if span < least:
            least, nearest = span, end
    if nearest < 0 or leg_cost(tree, flags, costs, x, y, ends[nearest, 0], ends[nearest, 1]) > least:
        return math.inf, -1
    return least, nearest


@compiled(f"Tuple((f8, i8))({TERRAIN}, f8[:, ::1], f8[::1], f8[:, ::1], f8[:, ::1], f8, f8, f8)")
def cheapest_leg(
    tree: Floats,
    flags: Ints,
    costs: Costs,
    corners: Floats,
    least: Floats,
    ends: Floats,
    enemies: Floats,
    radius: float,
    x: float,
    y: float,
) -> tuple[float, int]:
    """Joins a point to a finished search, which spread from `ends`, by the leg that makes the cheapest path.

    Returns that path's cost, and where the leg leads: a corner, or an end numbered after them; -1 for none.
    """
    queue = [
        # A straight line wins a tie with a corner that lies on it.
        (distance(ends[end, 0], ends[end, 1], x, y) - 1e-6, len(corners) + end)
        for end in range(len(ends))
    ]
    for corner in range(len(corners)):
        if least[corner] < math.inf and _serves(corners, corner, x, y, radius):
            span = distance(corners[corner, 0], corners[corner, 1], x, y)
            if span >= 0.005:
                queue.append((least[corner] + span, corner))
    heapq.heapify(queue)
    best, chosen = math.inf, -1
    while queue and queue[0][0] < best - 1e-5:
        _, to = heapq.heappop(queue)
        if to < len(corners):
            bx, by, rest = corners[to, 0], corners[to, 1], least[to]
        else:
            bx, by, rest = ends[to - len(corners), 0], ends[to - len(corners), 1], 0.0
        if disc_on(enemies, radius, x, y, bx, by) < 0:
            total = leg_cost(tree, flags, costs, x, y, bx, by) + rest
            if total < best:
                best, chosen = total, to
    return best, chosen
