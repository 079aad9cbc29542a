"""Climbing onto, over and off walls and platforms."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.errors import Refusal
from game.table.geometry import Point, bearing, between, nearest_on, snap, spiral, step, towards
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.map.solids import SolidKind
from game.table.paths.walking import Walker
from game.table.pieces import PLATFORM

TOUCH = 0.5
"""A base this near to something is touching it."""
SCRAMBLE = 4.5
"""How far from straight across a climber may land."""
LEDGE_SPACING = 3.0


class Ledge(NamedTuple):
    """A climb: where it starts and where it ends."""

    foot: Point
    landing: Point
    piece: int
    rise: float
    """Positive going up, negative going down, and zero right across a bare wall."""


class _Edge(NamedTuple):
    a: Point
    b: Point
    half: float
    piece: int


def climb(walker: Walker, start: Point, near: Point) -> Ledge:
    """The climb from `start` that heads most nearly for `near`. Raises a Refusal if there is none."""
    touched = []
    for edge in _edges(walker.table.layout):
        spot = nearest_on(edge.a, edge.b, start)
        if math.dist(spot, start) <= edge.half + walker.gait.radius + TOUCH:
            touched.append((edge, spot))
    if not touched:
        raise Refusal("He must be touching a high wall or the edge of a platform to climb.")
    found = [ledge for edge, spot in touched if (ledge := _across(walker, start, edge, spot))]
    if not found:
        edge, spot = touched[0]
        name = walker.table.layout.pieces[edge.piece].name
        raise Refusal(f"No room to land beyond {name}.", edge.piece, spot)
    return min(found, key=lambda ledge: math.dist(ledge.landing, near))


@cached_per_layout()
def ledges(layout: Layout, gait: Gait) -> tuple[Ledge, ...]:
    """Climbs all along every wall and platform of an empty table, to choose among."""
    walker = Walker(Table(layout, tuple(layout.gates)), gait)
    found = []
    for edge in _edges(layout):
        count = max(1, round(math.dist(edge.a, edge.b) / LEDGE_SPACING))
        for index in range(count):
            spot = between(edge.a, edge.b, (index + 0.5) / count)
            for turn in (90, -90):
                foot = snap(step(spot, bearing(edge.a, edge.b) + turn, edge.half + gait.radius + 0.1))
                if walker.has_room(foot) and (ledge := _across(walker, foot, edge, spot, scramble=1.5)):
                    found.append(ledge)
    return tuple(found)


@cached_per_layout()
def _edges(layout: Layout) -> list[_Edge]:
    def edges() -> Iterator[_Edge]:
        for solid in layout.map.solids:
            if solid.part is SolidKind.PLATFORM:
                yield from (_Edge(a, b, 0.0, solid.piece) for a, b in pairwise(solid.rings()[0]))
            elif solid.part is SolidKind.WALL and not solid.is_low_wall:
                yield from (_Edge(a, b, solid.thickness / 2, solid.piece) for a, b in pairwise(solid.line))

    return list(edges())


def _across(
    walker: Walker, start: Point, edge: _Edge, spot: Point, scramble: float = SCRAMBLE
) -> Ledge | None:
    table = walker.table
    floor = table.map.floor_at(start)
    beyond = towards(start, spot, math.dist(start, spot) + edge.half + walker.gait.radius + 0.1)
    if math.dist(start, spot) < 0.01:
        # His centre is on the very edge, so the way down is to whichever side is lower.
        sides = (step(spot, bearing(edge.a, edge.b) + turn, walker.gait.radius + 0.1) for turn in (90, -90))
        beyond = min(sides, key=lambda side: table.map.floor_at(side))
    for landing in spiral(beyond, scramble):
        if not walker.has_room(landing):
            continue
        there = table.map.floor_at(landing)
        met = [c.solid for c in table.crossings(start, landing) if not c.solid.is_floor]
        if edge.half:
            # Once through a wall is two edges: in and out.
            over = (
                {s.piece for s in met} == {edge.piece}
                and all(s.part is SolidKind.WALL for s in met)
                and len(met) < 4
            )
        else:
            over = not met and {floor, there} == {0.0, PLATFORM}
        if over:
            return Ledge(start, landing, edge.piece, there - floor if PLATFORM in (floor, there) else 0.0)
    return None
