"""Places for a group, and who takes which."""

import math
from collections.abc import Sequence
from itertools import combinations

from game.errors import Refusal
from game.table.geometry import Path, Point, snap, step
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker


def ranks(count: int, abreast: int, spacing: float) -> list[tuple[float, float]]:
    """How far ahead of a block's middle, and to its right, each man stands. The front rank comes first."""
    rows = [min(abreast, count - first) for first in range(0, count, abreast)]
    return [
        (((len(rows) - 1) / 2 - row) * spacing, (file - (width - 1) / 2) * spacing)
        for row, width in enumerate(rows)
        for file in range(width)
    ]


def block(centre: Point, facing: float, count: int, abreast: int, spacing: float) -> list[Point]:
    places = ranks(count, abreast, spacing)
    return [snap(step(step(centre, facing, ahead), facing + 90, right)) for ahead, right in places]


def assign_places(starts: Sequence[Point], places: Sequence[Point]) -> list[Point]:
    """A place for each start, such that no two would both do better to swap."""
    taken, swapped = list(places), True
    while swapped:
        swapped = False
        for i, j in combinations(range(len(starts)), 2):
            (ax, ay), (bx, by), (px, py), (qx, qy) = starts[i], starts[j], taken[i], taken[j]
            # A swap lessens the sum of the squared distances exactly when this is negative.
            if (ax - bx) * (px - qx) + (ay - by) * (py - qy) < -1e-6:
                taken[i], taken[j], swapped = taken[j], taken[i], True
    return taken


def path_round_terrain(walker: Walker, wished: Path) -> Path:
    """The path wished for, or else the shortest round the terrain. Raises a Refusal if there is none."""
    try:
        if not walker.measure(wished).low_walls:
            return wished
    except Refusal:
        if path := _round(walker, wished):
            return path
        raise
    return _round(walker, wished) or wished


def _round(walker: Walker, wished: Path) -> Path | None:
    start, end = wished[0], wished[-1]
    return Reach(walker, start, 2 * math.dist(start, end) + 40).path_to(end)
