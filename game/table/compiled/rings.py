"""The corners by which a path goes round enemies, and how far rays get among terrain and enemies."""

import math

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.compiled.compiler import compiled, inner
from game.table.compiled.legs import (
    BLOCKED,
    LOW_WALL,
    NO_ROOM,
    SHUT_GATE,
    STAIRS,
    TERRAIN,
    WATER,
    Costs,
    disc_on,
    distance,
)
from game.table.compiled.zones import entry, kinds_at, kinds_on, length_in, next_contact
from game.table.geometry import SLACK


@compiled("f8[:, ::1](f8[:, ::1], i8[::1], f8[:, ::1], f8[:, ::1], f8[::1], f8, f8, f8)")
def corners_round(
    tree: Floats,
    flags: Ints,
    enemies: Floats,
    bearings: Floats,
    spans: Floats,
    radius: float,
    width: float,
    depth: float,
) -> Floats:
    """The corners of a ring round each enemy, `spans` from him on each bearing, where a base has room."""
    sides, inset = len(bearings), radius - SLACK
    found, ring, count = np.empty((len(enemies) * sides, 6)), np.empty((sides, 2)), 0
    for enemy in range(len(enemies)):
        for side in range(sides):
            for axis in range(2):
                ring[side, axis] = (
                    np.rint((enemies[enemy, axis] + spans[enemy] * bearings[side, axis]) * 100) / 100
                )
        for side in range(sides):
            x, y = ring[side, 0], ring[side, 1]
            if not (inset <= x <= width - inset and inset <= y <= depth - inset):
                continue
            if disc_on(enemies, radius, x, y, x, y) >= 0 or kinds_at(tree, flags, x, y) & NO_ROOM:
                continue
            found[count, 0], found[count, 1] = x, y
            for column, other in (2, side - 1), (4, (side + 1) % sides):
                span = distance(x, y, ring[other, 0], ring[other, 1]) + 1e-9
                found[count, column] = (ring[other, 0] - x) / span
                found[count, column + 1] = (ring[other, 1] - y) / span
            count += 1
    return found[:count]


@inner
def _waded(
    tree: Floats, flags: Ints, cost: float, x: float, y: float, dx: float, dy: float, left: float
) -> float:
    """How far `left` centimetres go along a unit ray, where each one in water adds `cost`."""
    if length_in(tree, flags, WATER, x, y, x + dx * left, y + dy * left) <= 0:
        return left
    far, stride = 0.0, left / 2
    while stride > 0.02:
        tried = far + stride
        if tried + cost * length_in(tree, flags, WATER, x, y, x + dx * tried, y + dy * tried) <= left:
            far = tried
        stride /= 2
    return far


@compiled(f"f8[::1]({TERRAIN}, f8[:, ::1], f8, f8, f8, f8[:, ::1], f8)")
def ray_lengths(
    tree: Floats,
    flags: Ints,
    costs: Costs,
    enemies: Floats,
    radius: float,
    x: float,
    y: float,
    rays: Floats,
    left: float,
) -> Floats:
    """How far a base gets from a point along each unit ray, with `left` centimetres to spend."""
    found = np.empty(len(rays))
    for ray in range(len(rays)):
        dx, dy = rays[ray, 0], rays[ray, 1]
        bx, by, length = x + dx * left, y + dy * left, left
        met = kinds_on(tree, flags, x, y, bx, by)
        # Each outline of a low wall, in or out, takes half its cost from what is left beyond it.
        share = next_contact(tree, flags, LOW_WALL, x, y, bx, by, 0.0) if met & LOW_WALL else math.inf
        while share * left < length:
            length = max(share * left, length - costs[0] / 2)
            share = next_contact(tree, flags, LOW_WALL, x, y, bx, by, share)
        to_stairs = next_contact(tree, flags, STAIRS, x, y, bx, by, 0.0) * left if met & STAIRS else math.inf
        if to_stairs < length:
            length = max(to_stairs, length - costs[1])
        if costs[3] and met & WATER:
            length = _waded(tree, flags, costs[3], x, y, dx, dy, length)
        if met & (BLOCKED | SHUT_GATE):
            length = min(length, entry(tree, flags, BLOCKED | SHUT_GATE, x, y, bx, by) * left)
        for enemy in range(len(enemies)):
            ex, ey, room = enemies[enemy, 0] - x, enemies[enemy, 1] - y, enemies[enemy, 2] + radius - 0.05
            ahead, aside = ex * dx + ey * dy, ex * dy - ey * dx
            if ahead > 0 and abs(aside) < room:
                length = min(length, max(0.0, ahead - math.sqrt(room * room - aside * aside)))
        found[ray] = length
    return found
