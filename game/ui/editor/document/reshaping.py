"""Moves, turns and stretches shapes. Doors and windows keep their places in the walls."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.table.geometry import Path, Point, between, nearest_along, nearest_on, snap
from game.table.layout import Layout
from game.ui.editor.document.schema import Schema
from game.ui.editor.document.shapes import Shape, shapes_in


class Box(NamedTuple):
    """The rectangle round some points, square to the first side of a simple shape or else to the table."""

    centre: Point
    size: Point
    degrees: float

    def place(self, across: float, down: float) -> Point:
        """The point at an offset from the box's centre, measured along the box's own sides."""
        return turned([(self.centre[0] + across, self.centre[1] + down)], self.centre, self.degrees)[0]

    def offset(self, point: Point) -> Point:
        x, y = turned([point], self.centre, -self.degrees)[0]
        return x - self.centre[0], y - self.centre[1]


def box_of(points: Path) -> Box:
    (x0, y0), (x1, y1) = points[0], points[1 % len(points)]
    degrees = math.degrees(math.atan2(y1 - y0, x1 - x0)) if len(points) == 2 or is_rectangle(points) else 0.0
    xs, ys = zip(*turned(points, (0, 0), -degrees), strict=True)
    centre = turned([((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)], (0, 0), degrees)[0]
    return Box(centre, (max(xs) - min(xs), max(ys) - min(ys)), degrees)


def rectangle(a: Point, b: Point) -> Path:
    return a, (b[0], a[1]), b, (a[0], b[1])


def is_rectangle(points: Path) -> bool:
    if len(points) != 4:
        return False
    a, b, c, d = points
    return math.dist(between(a, c, 0.5), between(b, d, 0.5)) + abs(math.dist(a, c) - math.dist(b, d)) < 0.1


def moved(points: Sequence[Point], start: Point, end: Point) -> Path:
    return tuple((x + end[0] - start[0], y + end[1] - start[1]) for x, y in points)


def turned(points: Sequence[Point], about: Point, degrees: float) -> Path:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    offsets = moved(points, about, (0, 0))
    return tuple((about[0] + x * cos - y * sin, about[1] + x * sin + y * cos) for x, y in offsets)


def stretched(points: Path, fixed: Point, size: Point) -> Path:
    """The points stretched to a new size along the sides of their box, with one point held still."""
    box = box_of(points)
    sx, sy = (max(0.5, new) / old if old > 0.05 else 1.0 for new, old in zip(size, box.size, strict=True))
    fx, fy = box.offset(fixed)
    return tuple(box.place(fx + (x - fx) * sx, fy + (y - fy) * sy) for x, y in map(box.offset, points))


def reframed(points: Path, old: Path, new: Path) -> Path:
    """The points moved from an old frame, which is square to the table, to the same places in a new one."""
    (left, top), _, (right, bottom), _ = old
    shares = (((x - left) / (right - left or 1), (y - top) / (bottom - top or 1)) for x, y in points)
    placed = (between(between(new[0], new[1], u), between(new[3], new[2], u), v) for u, v in shares)
    return tuple((max(0.0, x), max(0.0, y)) for x, y in placed)


def kept_on_table(points: Path, table: Layout) -> Path:
    """The points slid back from over any edge. A file cannot hold a point above or left of the table."""
    xs, ys = zip(*points, strict=True)
    dx = max(-min(xs), min(0.0, table.width - max(xs)))
    dy = max(-min(ys), min(0.0, table.depth - max(ys)))
    return moved(points, (0, 0), (dx, dy))


def reshaped(data: Any, shape: Shape, points: Path, others: Sequence[Shape]) -> Any:
    """The data with new points for a shape, and with the openings among `others` carried along."""
    if shape.parent:
        points = (nearest_along(shape.parent.path, points[0]),)
    written = [list(snap(point)) for point in points]
    data = data_tree.put(data, shape.points_where, written[0] if shape.sort == "spot" else written)
    return _with_openings_carried(data, shape, shape._replace(points=points), others)


def openings_on_walls(schema: Schema, data: Any, where: KeyPath) -> Any:
    """The data with any door, window or entrance within a new value moved onto its outline."""
    for shape in list(shapes_in(schema, data)):
        if shape.parent and data_tree.within(shape.where, where):
            data = reshaped(data, shape, shape.points, ())
    return data


def resized(data: Any, shape: Shape, radius: float, others: Sequence[Shape]) -> Any:
    """The data with a new radius for a circle, and with the openings among `others` carried along."""
    new = shape._replace(size=max(0.5, round(radius, 2)))
    data = _with_openings_carried(data, shape, new, others)
    return data_tree.put(data, (*shape.where, "radius"), new.size)


def _with_openings_carried(data: Any, old: Shape, new: Shape, others: Sequence[Shape]) -> Any:
    for opening in others:
        if opening.parent and opening.parent.where == old.where:
            at = _carried(opening.points[0], old.path, new.path)
            data = data_tree.put(data, opening.points_where, list(snap(at)))
    return data


def _carried(point: Point, old: Path, new: Path) -> Point:
    if len(old) != len(new):
        return nearest_along(new, point)
    sides = list(pairwise(old))
    side = min(range(len(sides)), key=lambda index: math.dist(point, nearest_on(*sides[index], point)))
    a, b = sides[side]
    return between(new[side], new[side + 1], math.dist(a, nearest_on(a, b, point)) / (math.dist(a, b) or 1))
