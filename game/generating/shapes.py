"""The shapes that a table is laid out with: plots, curves and patches, in whole centimetres."""

import math
from collections.abc import Iterable
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

from game.table.geometry import Path, Point, bearing, between, step
from game.table.regions import Region

LEG = 11.0
"""The centimetres between the points of a curve."""


def whole(points: Iterable[Point]) -> Path:
    """Points rounded to whole centimetres, less any that then repeats the one before."""
    return tuple(point for point, _ in groupby((round(x), round(y)) for x, y in points))


class Plot(NamedTuple):
    """A rectangle at any angle. Unturned, its width runs from west to east and its front faces south."""

    centre: Point
    width: float
    depth: float
    angle: float = 0.0

    def at(self, across: float, forward: float) -> Point:
        """The point that lies so far along the plot's width from its centre, and so far towards its front."""
        return step(step(self.centre, self.angle, across), self.angle + 90, forward)

    def plot(self, across: float, forward: float, width: float, depth: float, turn: float = 0) -> "Plot":
        """Another plot, which is placed and turned in this one's terms."""
        return Plot(self.at(across, forward), width, depth, self.angle + turn)

    def turned(self, degrees: float) -> "Plot":
        return self._replace(angle=self.angle + degrees)

    def sized(self, width: float, depth: float) -> "Plot":
        return self._replace(width=width, depth=depth)

    def traced(self, *shares: Point) -> Path:
        """Points given as shares of the plot, from -1 at its left or back to 1 at its right or front."""
        return whole(self.at(x * self.width / 2, y * self.depth / 2) for x, y in shares)

    @property
    def outline(self) -> Path:
        return self.traced((-1, -1), (1, -1), (1, 1), (-1, 1))

    @property
    def region(self) -> Region:
        return Region.inside(self.outline)


def curve(random: Random, start: Point, heading: float, end: Point, sway: float = 0) -> Path:
    """A line that sets out on a heading and bends towards its end, wandering up to `sway` to either side."""
    span, aside = math.dist(start, end), bearing(start, end) + 90
    ahead, legs = step(start, heading, span / 2.5), max(2, round(span / LEG))
    swing = random.choice((-1, 1)) * random.uniform(0.6, 1) * sway
    # A short line has too few points to wander smoothly.
    swing *= min(1, (legs - 2) / 5) ** 2

    def point(share: float) -> Point:
        on_the_bend = between(between(start, ahead, share), between(ahead, end, share), share)
        return step(on_the_bend, aside, swing * math.sin(math.pi * share) * math.sin(2 * math.pi * share))

    return whole(point(leg / legs) for leg in range(legs + 1))


def rounded(line: Path) -> Path:
    """A line with each of its corners cut off."""
    cuts = [between(a, b, share) for a, b in pairwise(line) for share in (0.25, 0.75)]
    return whole((line[0], *cuts[1:-1], line[-1]))


def arc(centre: Point, radius: float, start: float, end: float, squash: float = 1) -> Path:
    """Part of a circle between two bearings, or of an ellipse whose depth is `squash` times its width."""
    legs = max(2, round(math.radians(abs(end - start)) * radius / 11))
    points = (step((0, 0), start + (end - start) * leg / legs, radius) for leg in range(legs + 1))
    return whole((centre[0] + x, centre[1] + y * squash) for x, y in points)


def blob(random: Random, centre: Point, radius: float, angle: float | None = None) -> Path:
    """An uneven, oval outline, whose length lies along `angle` if that is given."""
    corners, stretch = min(10, 4 + round(radius / 2.2)), random.uniform(1.05, 1.3)
    frame = Plot(centre, 2 * radius * stretch, 2 * radius / stretch, random.uniform(0, 180))
    turns = (360 * (corner + random.uniform(-0.2, 0.2)) / corners for corner in range(corners))
    frame = frame if angle is None else frame._replace(angle=angle)
    return frame.traced(*(step((0, 0), turn, random.uniform(0.85, 1.1)) for turn in turns))


def outlines(region: Region, tolerance: float) -> list[Path]:
    """The outline of each part of a region, with as few corners as keep it within `tolerance`."""
    return [whole(rings[0])[:-1] for rings in region.simplified(tolerance).parts()]
