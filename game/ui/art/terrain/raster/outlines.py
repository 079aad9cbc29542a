"""Where many points lie in relation to an outline or a line."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.table.geometry import Path, Point, between, towards
from game.ui.art.terrain.raster.patterns import Field
from game.ui.art.terrain.raster.position_random import PositionRandom

Bounds = tuple[float, float, float, float]


class Segment(NamedTuple):
    """One straight part of a line or outline."""

    start: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def angle(self) -> float:
        return math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0])

    def at(self, along: float, aside: float = 0.0) -> Point:
        x, y = towards(self.start, self.end, along)
        return x - aside * math.sin(self.angle), y + aside * math.cos(self.angle)

    def shifted(self, aside: float) -> "Segment":
        return Segment(self.at(0, aside), self.at(self.length, aside))

    def to_local(self, x: Field, y: Field) -> tuple[Field, Field]:
        """How far points lie along the segment, and how far to its right."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        x, y = x - self.start[0], y - self.start[1]
        return x * cos + y * sin, y * cos - x * sin

    def distance(self, x: Field, y: Field) -> Field:
        along, aside = self.to_local(x, y)
        beyond = along - along.clip(0, self.length)
        span: Field = np.sqrt(beyond * beyond + aside * aside)
        return span

    def mitre(self, following: "Segment") -> float:
        """How much a mitred joint shortens the segment, for each centimetre to its right."""
        return math.tan(math.remainder(following.angle - self.angle, math.tau) / 2)


def segments(line: Path) -> list[Segment]:
    return [Segment(a, b) for a, b in pairwise(line) if a != b]


def edges(outline: Path) -> list[Segment]:
    """The segments of an outline, taken clockwise, so that the inside is on their right."""
    ring = (*outline, outline[0])
    clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring)) > 0
    return segments(ring if clockwise else ring[::-1])


def longest_edge(outline: Path) -> Segment:
    return max(edges(outline), key=lambda edge: edge.length)


def bounds(path: Path, margin: float = 0.0) -> Bounds:
    xs, ys = zip(*path, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def signed_distance(x: Field, y: Field, *rings: Path) -> Field:
    """How far inside a shape each point is; negative outside. Rings after the first are holes."""
    sides = np.array([(*a, *b) for ring in rings for a, b in edges(ring)], np.float32).T[:, :, None]
    nearest, inside = np.full_like(x, np.inf), np.zeros(len(x), bool)
    # Few points take all the edges at once; many take them one by one, to stay in the cache.
    stride = 1 + 20_000 // (len(x) + 1)
    for first in range(0, sides.shape[1], stride):
        ax, ay, bx, by = sides[:, first : first + stride]
        u, v, du, dv = x - ax, y - ay, bx - ax, by - ay
        share = ((u * du + v * dv) / (du * du + dv * dv + 1e-12)).clip(0, 1)
        nearest = np.minimum(nearest, ((u - share * du) ** 2 + (v - share * dv) ** 2).min(0))
        inside ^= np.logical_xor.reduce(((ay > y) != (by > y)) & ((u * dv < v * du) == (dv > 0)))
    return np.sqrt(nearest) * np.where(inside, np.float32(1), np.float32(-1))


def line_distances(x: Field, y: Field, line: Path, reach: float) -> tuple[Field, Field, Field]:
    """Each point's distance from a line, along it and to its right. They hold only within `reach`."""
    nearest, along, aside = np.full_like(x, np.inf), np.zeros_like(x), np.zeros_like(x)
    x0, y0, x1, y1 = x.min(), y.min(), x.max(), y.max()
    walked = 0.0
    for segment in segments(line):
        left, top, right, bottom = bounds(segment, reach)
        if left <= x1 and x0 <= right and top <= y1 and y0 <= bottom:
            distance = segment.distance(x, y)
            nearer = distance < nearest
            u, v = segment.to_local(x[nearer], y[nearer])
            nearest[nearer], along[nearer], aside[nearer] = distance[nearer], u + walked, v
        walked += segment.length
    return nearest, along, aside


def rounded(line: Path, reach: float) -> Path:
    """A line whose corners are eased into curves, for at most `reach` either side."""

    def curve(before: Segment, after: Segment) -> Iterator[Point]:
        start = towards(before.end, before.start, min(reach, before.length / 2))
        end = towards(after.start, after.end, min(reach, after.length / 2))
        for share in 0, 0.2, 0.4, 0.6, 0.8, 1:
            yield between(between(start, before.end, share), between(before.end, end, share), share)

    return line[0], *(point for pair in pairwise(segments(line)) for point in curve(*pair)), line[-1]


def scatter(area: Bounds, spacing: float) -> tuple[Field, Field]:
    """Points about `spacing` apart, neither in rows nor in heaps. Each spacing has a pattern of its own."""
    left, top, right, bottom = (math.floor(edge / spacing) for edge in area)
    column, row = np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1)
    random = PositionRandom(spacing, column, row)
    return (column + random.uniform()) * spacing, (row + random.uniform()) * spacing


def scatter_inside(outline: Path, spacing: float, margin: float) -> tuple[Field, Field, Field]:
    """Scattered points at least `margin` inside an outline, and how far inside each one is."""
    x, y = scatter(bounds(outline), spacing)
    depth = signed_distance(x, y, outline)
    kept = depth > margin
    return x[kept], y[kept], depth[kept]


def border_points(outline: Path, spacing: float, margin: float) -> tuple[Field, Field]:
    """Evenly spaced points round an outline, `margin` inside it."""
    ring = edges(outline)
    marks = np.cumsum([0, *(edge.length for edge in ring)])
    steps = np.linspace(0, marks[-1], max(3, round(marks[-1] / spacing)), endpoint=False)
    which = np.searchsorted(marks, steps, "right") - 1
    x, y = np.array([ring[n].at(step - marks[n], margin) for n, step in zip(which, steps, strict=True)]).T
    # Near a sharp corner, a step in from one edge is a step out over the next.
    kept = signed_distance(x, y, outline) > margin - 0.4 * abs(margin) - 0.01
    return x[kept], y[kept]
