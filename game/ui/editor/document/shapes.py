"""Everything in a scenario that has a place on the table, whether terrain or a rule set's own."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.errors import BadInput
from game.rules.scenario.fields import Where
from game.table.geometry import Path, Point, circle, nearest_along
from game.ui.editor.document.schema import HOLDERS, LENGTH, SHAPES, Form

OWN_KEYS = ("outline", "line", "at")
"""A shape under one of these keys stands for the whole section that holds it."""


class Shape(NamedTuple):
    where: Where
    """The thing that is selected, moved and deleted."""
    held: Where
    """Its points."""
    sort: str
    points: Path
    kind: str = ""
    """Empty unless it is terrain."""
    size: float = 0.0
    """The radius of a spot, or the breadth of a line."""
    on: "Shape | None" = None
    """The outline in which it is a door, a window or an entrance."""

    @property
    def is_closed(self) -> bool:
        return self.sort == "outline" or (self.sort == "spot" and self.size > 0)

    @property
    def path(self) -> Path:
        """The way round it, or along it."""
        corners = circle(self.points[0], self.size) if self.sort == "spot" and self.size else self.points
        return (*corners, corners[0]) if self.is_closed or len(corners) == 1 else corners

    @property
    def area(self) -> float:
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(self.path))) / 2 * self.is_closed

    def distance(self, point: Point) -> float:
        """From its edge."""
        return math.dist(point, nearest_along(self.path, point)) - (
            self.size / 2 if self.sort == "line" else 0
        )

    def encloses(self, point: Point) -> bool:
        x, y = point
        crossed = (
            (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
            for a, b in pairwise(self.path)
        )
        return self.is_closed and sum(crossed) % 2 == 1


def shapes_in(form: Form, value: Any, where: Where = (), on: Shape | None = None) -> Iterator[Shape]:
    form = form.given(value)
    if form.sort in SHAPES:
        yield Shape(where, where, form.sort, _points(form, value), on=on)
    if form.sort not in HOLDERS or value is None or not form.may_hold_shapes:
        return
    for key in OWN_KEYS if form.sort == "section" else ():
        if key in value and (part := form.child(key).given(value[key])).sort in SHAPES:
            sizes = ("radius",) if key == "at" else ("width", "thickness") if key == "line" else ()
            size = next((_length(value, form, name) for name in sizes if name in form.parts), 0.0)
            kind = str(value.get("kind", ""))
            own = Shape(where, (*where, key), part.sort, _points(part, value[key]), kind, size, on)
            yield own
            on = own if own.is_closed else None
            break
    for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, dict | list) and name not in OWN_KEYS:
            yield from shapes_in(form.child(name), inner, (*where, name), on)


def under(shapes: Sequence[Shape], point: Point, reach: float) -> list[Shape]:
    """What a click may mean, likeliest first: spots, then walls, then whatever is smallest."""

    def rank(shape: Shape) -> tuple[bool, float]:
        breadth = shape.size * math.dist(shape.points[0], shape.points[-1]) if shape.size > 4 else 0.0
        return shape.sort != "spot", shape.area or breadth

    near = (shape for shape in shapes if is_near(shape, point, reach))
    return sorted((s for s in near if s.encloses(point) or s.distance(point) <= reach), key=rank)


def is_near(shape: Shape, point: Point, reach: float) -> bool:
    """A quick first test, by its bounds."""
    xs, ys = zip(*shape.points, strict=True)
    reach += shape.size
    return bool(
        min(xs) - reach <= point[0] <= max(xs) + reach and min(ys) - reach <= point[1] <= max(ys) + reach
    )


def _points(form: Form, value: Any) -> Path:
    return tuple((x, y) for x, y in ([value] if form.sort == "spot" else value))


def _length(value: dict[str, Any], form: Form, key: str) -> float:
    try:
        return float(LENGTH.read(value[key]) if key in value else form.parts[key].default or 1.0)
    except BadInput:
        return 1.0
