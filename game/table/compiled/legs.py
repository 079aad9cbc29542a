"""What a straight leg of a path costs a base, among terrain and other bases.

The zones are those of a `Clearance`. `costs` holds what a low wall, a flight of stairs, a shut gate and a
centimetre of water add.
"""

import math

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.compiled.compiler import compiled, inner
from game.table.compiled.edge_tree import ZONE, after, contact, next_near_line
from game.table.compiled.zones import kinds_at, length_in, mask
from game.table.geometry import SLACK

BLOCKED, LOW_WALL, STAIRS, WATER, SHUT_GATE = map(mask, range(5))
NO_ROOM = BLOCKED | LOW_WALL | SHUT_GATE

Costs = tuple[float, float, float, float]
TERRAIN = "f8[:, ::1], i8[::1], UniTuple(f8, 4)"
"""The types of the three arguments with which the searches begin: a tree, its flags, and the costs."""


@inner
def distance(ax: float, ay: float, bx: float, by: float) -> float:
    return math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))


@inner
def leg_cost(tree: Floats, flags: Ints, costs: Costs, ax: float, ay: float, bx: float, by: float) -> float:
    """The cost of a leg through terrain, or infinity. Each outline of a wall or stairs adds half its cost."""
    extra, first_gate, second_gate, is_wet = 0.0, -1, -1, False
    edge = next_near_line(tree, 1, ax, ay, bx, by, 0.0)
    while edge:
        if contact(tree, edge, ax, ay, bx, by) >= 0:
            zone = int(tree[edge, ZONE])
            if flags[zone] & BLOCKED:
                return math.inf
            if flags[zone] & LOW_WALL:
                extra += costs[0] / 2
            elif flags[zone] & STAIRS:
                extra += costs[1] / 2
            elif flags[zone] & WATER:
                is_wet = True
            elif flags[zone] and first_gate < 0:
                first_gate = zone
            elif flags[zone] and zone != first_gate:
                second_gate = zone
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, 0.0)
    start = kinds_at(tree, flags, ax, ay)
    if start & BLOCKED:
        return math.inf
    if is_wet or start & WATER:
        extra += costs[3] * length_in(tree, flags, WATER, ax, ay, bx, by)
    # Gates beyond the second add nothing: their cost only steers a bot, who opens them one at a time.
    gates = max(int(start & SHUT_GATE != 0), int(first_gate >= 0) + int(second_gate >= 0))
    return distance(ax, ay, bx, by) + extra + (gates * costs[2] if gates else 0.0)


@compiled("i8(f8[:, ::1], f8, f8, f8, f8, f8)")
def disc_on(discs: Floats, radius: float, ax: float, ay: float, bx: float, by: float) -> int:
    """The first of the discs that a base would strike as it slides along a leg, or -1."""
    dx, dy = bx - ax, by - ay
    for disc in range(len(discs)):
        x, y, room = discs[disc, 0] - ax, discs[disc, 1] - ay, discs[disc, 2] + (radius - SLACK)
        if x + room > min(dx, 0.0) - SLACK and x - room < max(dx, 0.0) + SLACK:
            share = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)))
            if distance(dx * share, dy * share, x, y) < room:
                return disc
    return -1


@compiled("b1(f8[:, ::1], i8[::1], f8[:, ::1], f8, f8, f8)")
def is_free(tree: Floats, flags: Ints, others: Floats, radius: float, x: float, y: float) -> bool:
    """Whether a base can stand on a spot, clear of other bases and of terrain."""
    return disc_on(others, radius, x, y, x, y) < 0 and not kinds_at(tree, flags, x, y) & NO_ROOM


@compiled("i8(f8[:, ::1], f8, f8)")
def nearest_leg(path: Floats, x: float, y: float) -> int:
    """The number of the first leg of a path that comes nearest to a point."""
    nearest, least = 0, math.inf
    for leg in range(len(path) - 1):
        ax, ay = path[leg, 0], path[leg, 1]
        dx, dy = path[leg + 1, 0] - ax, path[leg + 1, 1] - ay
        share = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy + 1e-300)))
        apart = distance(ax + dx * share, ay + dy * share, x, y)
        if apart < least:
            nearest, least = leg, apart
    return nearest


@compiled(f"f8[::1]({TERRAIN}, f8[:, ::1], f8, f8, f8, f8[:, ::1])")
def costs_from(
    tree: Floats, flags: Ints, costs: Costs, enemies: Floats, radius: float, x: float, y: float, ends: Floats
) -> Floats:
    """The cost of the leg from a point to each of many; infinite where terrain or an enemy is in the way."""
    found = np.full(len(ends), np.inf)
    for end in range(len(ends)):
        if disc_on(enemies, radius, x, y, ends[end, 0], ends[end, 1]) < 0:
            found[end] = leg_cost(tree, flags, costs, x, y, ends[end, 0], ends[end, 1])
    return found


@compiled("List(i8)(f8[:, ::1], f8, f8, f8)")
def discs_within(discs: Floats, x: float, y: float, reach: float) -> list[int]:
    """The discs whose edge is nearer than `reach` to a point. A list reaches Python sooner than an array."""
    return [n for n in range(len(discs)) if distance(discs[n, 0], discs[n, 1], x, y) < reach + discs[n, 2]]
