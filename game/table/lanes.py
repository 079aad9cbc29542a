"""Places along a winding line, such as a track: so far along it, and so far to its right."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.table.arrays import point_rows
from game.table.compiled.legs import nearest_leg
from game.table.geometry import Path, Point, between, nearest_on, snap, step


class LanePosition(NamedTuple):
    along: float
    aside: float = 0.0


class Lane:
    def __init__(self, line: Path):
        self._legs, self._rows = list(pairwise(line)), point_rows(line)
        *self._starts, self.length = accumulate((math.dist(*leg) for leg in self._legs), initial=0.0)
        self.place = lru_cache(maxsize=1024)(self._place)

    def heading(self, along: float) -> float:
        (ax, ay), (bx, by) = self._legs[self._leg(along)]
        return math.degrees(math.atan2(by - ay, bx - ax))

    def point(self, along: float, aside: float = 0.0) -> Point:
        """Beyond either end, the lane runs straight on."""
        leg = self._leg(along)
        centre = between(*self._legs[leg], (along - self._starts[leg]) / math.dist(*self._legs[leg]))
        return snap(step(centre, self.heading(along) + 90, aside))

    def bends(self, start: LanePosition, end: LanePosition) -> Path:
        """Where a path from one place to another turns, to keep to the lane."""
        low, high = sorted((start.along, end.along))
        passed = [along for along in self._starts if low + 1 < along < high - 1]
        shares = ((along, (along - start.along) / (end.along - start.along)) for along in passed)
        points = tuple(
            self.point(along, start.aside + (end.aside - start.aside) * share) for along, share in shares
        )
        return points if start.along < end.along else points[::-1]

    def _leg(self, along: float) -> int:
        return max(0, bisect_right(self._starts, along) - 1)

    def _place(self, point: Point) -> LanePosition:
        a, b = self._legs[leg := nearest_leg(self._rows, *point)]
        spot = nearest_on(a, b, point)
        right = (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
        return LanePosition(
            self._starts[leg] + math.dist(a, spot), math.copysign(math.dist(spot, point), right)
        )


@lru_cache(maxsize=16)
def lane(line: Path) -> Lane:
    return Lane(line)
