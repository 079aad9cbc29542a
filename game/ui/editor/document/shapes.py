"""Everything in a scenario that has a place on the table, whether terrain or a rule set's own."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.errors import BadInput
from game.rules.values.fields import KeyPath
from game.table.geometry import Path, Point, circle, nearest_along
from game.ui.art.terrain.raster.outlines import bounds
from game.ui.editor.document.schema import HOLDERS, LENGTH, SHAPES, Schema

OWN_KEYS = ("outline", "line", "at")
"""A shape under one of these keys stands for the whole section that holds it."""


class Shape(NamedTuple):
    """An outline, a line or a spot on the table, and its place in the scenario's data."""

    where: KeyPath
    """The place of the thing that is selected, moved and deleted."""
    points_where: KeyPath
    """The place of the shape's points."""
    sort: str
    points: Path
    kind: str = ""
    """The kind of terrain, or empty if the shape is not terrain."""
    size: float = 0.0
    """The radius of a spot, or the breadth of a line."""
    parent: "Shape | None" = None
    """The outline in which this shape is a door, a window or an entrance."""

    @property
    def is_closed(self) -> bool:
        return self.sort == "outline" or (self.sort == "spot" and self.size > 0)

    @property
    def path(self) -> Path:
        """The points round the shape, or along it."""
        corners = circle(self.points[0], self.size) if self.sort == "spot" and self.size else self.points
        return (*corners, corners[0]) if self.is_closed or len(corners) == 1 else corners

    @property
    def area(self) -> float:
        doubled = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(self.path))
        return abs(doubled) / 2 if self.is_closed else 0.0

    def distance(self, point: Point) -> float:
        """How far a point is from the shape's edge."""
        half_width = self.size / 2 if self.sort == "line" else 0
        return math.dist(point, nearest_along(self.path, point)) - half_width

    def encloses(self, point: Point) -> bool:
        x, y = point
        crossed = (
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in pairwise(self.path)
        )
        return self.is_closed and sum(crossed) % 2 == 1


def shapes_in(
    schema: Schema, value: Any, where: KeyPath = (), parent: Shape | None = None
) -> Iterator[Shape]:
    schema = schema.for_value(value)
    if schema.sort in SHAPES:
        yield Shape(where, where, schema.sort, _points(schema, value), parent=parent)
    if schema.sort not in HOLDERS or value is None or not schema.may_hold_shapes:
        return
    for key in OWN_KEYS if schema.sort == "section" else ():
        if key in value and (part := schema.child(key).for_value(value[key])).sort in SHAPES:
            sizes = {"at": ("radius",), "line": ("width", "thickness")}.get(key, ())
            size = next((_length(value, schema, name) for name in sizes if name in schema.parts), 0.0)
            kind = str(value.get("kind", ""))
            own = Shape(where, (*where, key), part.sort, _points(part, value[key]), kind, size, parent)
            yield own
            parent = own if own.is_closed else None
            break
    for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, dict | list) and name not in OWN_KEYS:
            yield from shapes_in(schema.child(name), inner, (*where, name), parent)


def under(shapes: Sequence[Shape], point: Point, reach: float) -> list[Shape]:
    """The shapes that a click may mean, likeliest first: spots, then walls, then whatever is smallest."""

    def rank(shape: Shape) -> tuple[bool, float]:
        breadth = shape.size * math.dist(shape.points[0], shape.points[-1]) if shape.size > 4 else 0.0
        return shape.sort != "spot", shape.area or breadth

    near = (shape for shape in shapes if is_near(shape, point, reach))
    return sorted((s for s in near if s.encloses(point) or s.distance(point) <= reach), key=rank)


def is_near(shape: Shape, point: Point, reach: float) -> bool:
    """Whether a point is within `reach` of a shape's bounding box, as a quick first test."""
    left, top, right, bottom = bounds(shape.points, reach + shape.size)
    return left <= point[0] <= right and top <= point[1] <= bottom


def _points(schema: Schema, value: Any) -> Path:
    return tuple((x, y) for x, y in ([value] if schema.sort == "spot" else value))


def _length(value: dict[str, Any], schema: Schema, key: str) -> float:
    try:
        return float(LENGTH.read(value[key]) if key in value else schema.parts[key].default or 1.0)
    except BadInput:
        return 1.0
