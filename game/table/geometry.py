"""Points, discs and paths. The origin is top left; x runs right, y down, and bearings clockwise."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Path = tuple[Point, ...]

SLACK = 0.02
"""How far two things may overlap and still only touch: positions are rounded to half of this."""


class Disc(NamedTuple):
    """A round base."""

    at: Point
    radius: float


def snap(point: Sequence[float]) -> Point:
    """Rounds to 0.01 cm, so that a game replays alike on any platform."""
    return round(point[0] * 100) / 100, round(point[1] * 100) / 100


def tenths(length: float) -> float:
    """Rounds half up to 0.1, as a player reads a tape."""
    return math.floor(length * 10 + 0.5 + 1e-6) / 10


def gap(a: Disc, b: Disc) -> float:
    """The distance between two edges; negative where they overlap."""
    return math.dist(a.at, b.at) - a.radius - b.radius


def bearing(start: Point, end: Point) -> int:
    """Whole degrees, clockwise from the x axis."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 360


def step(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def towards(start: Point, end: Point, distance: float) -> Point:
    span = math.dist(start, end)
    return between(start, end, distance / span) if span else (start[0] + distance, start[1])


def nearest_on(a: Point, b: Point, point: Point) -> Point:
    """The point of the segment from `a` to `b` that is nearest to `point`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1.0)
    return between(a, b, 0.0 if share < 0 else 1.0 if share > 1 else share)


def nearest_along(path: Sequence[Point], point: Point) -> Point:
    return min((nearest_on(a, b, point) for a, b in pairwise(path)), key=lambda spot: math.dist(spot, point))


def length(path: Sequence[Point]) -> float:
    return sum(map(math.dist, path, path[1:]))


def shorten(path: Path, distance: float) -> Path:
    """The first `distance` centimetres of a path."""
    for index, (a, b) in enumerate(pairwise(path)):
        leg = math.dist(a, b)
        if leg > distance:
            return (*path[: index + 1], between(a, b, distance / leg))
        distance -= leg
    return path


def run_before(path: Path, discs: Sequence[Disc]) -> float:
    """How far a point goes along a path before it runs into a disc. It may leave one that it starts in."""
    gone, whole = 0.0, length(path)
    discs = [disc for disc in discs if math.dist(disc.at, path[0]) <= whole + disc.radius]
    for a, b in pairwise(path):
        if not (leg := math.dist(a, b)):
            continue
        dx, dy, first = (b[0] - a[0]) / leg, (b[1] - a[1]) / leg, leg
        for (x, y), radius in discs:
            ahead, aside = (x - a[0]) * dx + (y - a[1]) * dy, (x - a[0]) * dy - (y - a[1]) * dx
            if ahead > 0 and abs(aside) < radius:
                first = min(first, max(0.0, ahead - math.sqrt(radius**2 - aside**2)))
        gone += first
        if first < leg:
            break
    return gone


def centre_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def circle(at: Point, radius: float, sides: int = 16) -> Path:
    x, y = at
    return tuple([snap((x + radius * across, y + radius * down)) for across, down in _unit_circle(sides)])


@cache
def _unit_circle(sides: int) -> Path:
    return tuple(step((0.0, 0.0), 360 * corner / sides, 1.0) for corner in range(sides))


def spiral(centre: Point, limit: float, spacing: float = 0.75) -> Iterator[Point]:
    """Spots within `limit` of a centre, nearest first."""
    yield snap(centre)
    for ring in range(1, int(limit / spacing) + 1):
        yield from circle(centre, ring * spacing, 8 * min(ring, 8))
