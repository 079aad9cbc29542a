"""Tools that put something new on the table."""

import math
from collections.abc import Callable
from typing import Any

from game.errors import BadInput
from game.rules.scenario.fields import Where
from game.table.geometry import Path, Point, between, nearest_along, snap
from game.ui.board.pen import Ink
from game.ui.editor.document import data_tree, default_values, field_names
from game.ui.editor.document.reshaping import box_of, kept_on, moved, pinned, reshaped, turned
from game.ui.editor.document.schema import Form, tidy
from game.ui.editor.document.shapes import Shape, is_near, shapes_in
from game.ui.editor.editor_state import JOINING, Desk, Tool
from game.ui.editor.tools import outlines
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ROUNDED = ("rock", "brush", "jungle", "swamp", "wood", "scree", "hill")
"""Dragged out as an oval, where the rest are rectangles."""
HINTS = {
    "spot": "click where it goes.",
    "line": "drag a straight one, or click point by point and click the last again to finish.",
    "outline": "drag it out, or click corner by corner and click the first again to finish.",
}


class Drawing(Tool):
    def __init__(
        self, desk: Desk, name: str, label: str, form: Form, done: Callable[[Any], None], kind: str = ""
    ):
        self._desk, self._form, self._done, self._kind = desk, form, done, kind
        self.name, self.hint = name, f"{label}: {HINTS[form.sort]} Esc stops."
        self._points: list[Point] = []
        self._mouse: Point | None = None
        self._pressed: Point | None = None

    def press(self, at: Point) -> None:
        spot, points, reach = self._desk.snapped(at, self._kind), self._points, self._desk.reach
        self._mouse = spot
        if points and (spot == points[-1] or math.dist(at, points[-1]) <= reach / 2):
            self.finish(at)
        elif len(points) > 2 and math.dist(at, points[0]) <= reach:
            points += points[:1] * (self._form.sort == "line")
            self.finish(at)
        else:
            self._pressed = None if points else at
            points.append(spot)
            if self._form.sort == "spot" or len(points) == self._form.most:
                self.finish(at)

    def move(self, at: Point) -> None:
        self._mouse = self._desk.snapped(at, self._kind)

    def release(self, at: Point) -> None:
        self.move(at)
        if self._pressed and math.dist(at, self._pressed) > self._desk.reach:
            self._lay(self._so_far())
        self._pressed = None

    def finish(self, at: Point) -> None:
        if len(self._points) < {"spot": 1, "line": 2, "outline": 3}[self._form.sort]:
            raise BadInput(f"It needs more points. {self.hint}")
        self._lay(tuple(self._points))

    def draw(self, gui: Gui, ink: Ink) -> None:
        if self._mouse and self._points:
            shape = Shape(("",), (), self._form.sort, self._so_far(), self._kind)
            outlines.draw_plain(ink, shape)
            outlines.draw_edge(ink, shape, theme.GOLD)
            outlines.draw_measures(gui, self._desk, shape, turned=True)
        for point in *self._points, *filter(None, [self._mouse]):
            outlines.draw_handle(gui, gui.points(ink.camera.pixel(point)), "")
        if self._mouse and self._kind in JOINING and self._desk.joint(self._mouse) == self._mouse:
            ink.dot(self._mouse, theme.GOLD, 7)

    def _so_far(self) -> Path:
        (x0, y0), (x1, y1) = self._points[0], self._mouse or self._points[0]
        if not self._pressed or self._form.sort != "outline":
            return (*self._points, (x1, y1))
        (x0, x1), (y0, y1) = sorted((x0, x1)), sorted((y0, y1))
        if self._kind not in ROUNDED:
            return (x0, y0), (x1, y0), (x1, y1), (x0, y1)
        (x, y), angles = between((x0, y0), (x1, y1), 0.5), [math.tau * n / 12 for n in range(12)]
        return tuple(snap((x + (x1 - x) * math.cos(a), y + (y1 - y) * math.sin(a))) for a in angles)

    def _lay(self, points: Path) -> None:
        self._points, self._pressed = [], None
        written = list(points[0]) if self._form.sort == "spot" else [list(point) for point in points]
        self._form.read(written)
        self._done(written)


def drawing(desk: Desk, name: str, label: str, where: Where, kind: str = "") -> Tool:
    """Draws a new entry for the list at `where`; or else the thing there, whether or not it is there yet."""
    document, form = desk.document, desk.document.form_at(where)
    new = form.item or form
    found = default_values.first_shape(new.parts[kind] if kind else new)
    assert found, "the palette offers only what has a shape"
    inner, shape_form = found

    def done(written: Any) -> None:
        if data_tree.get(desk.data, where[:-1]) is None:
            raise BadInput("What it belonged to has been removed. Pick another piece on the left.")
        place = desk.room_in(where) if form.item else where
        held, points = (*place, *inner), [written] if shape_form.sort == "spot" else written
        if old := next((shape for shape in document.shapes if shape.held == held), None):
            document.change(reshaped(desk.data, old, tuple(map(tuple, points)), document.shapes))
        else:
            value = data_tree.get(desk.data, place) or default_values.blank(
                new, desk.data, place, points[0], kind
            )
            data = data_tree.put(data_tree.put(desk.data, place, value), held, written)
            document.change(pinned(document.form, data, place))
        desk.select(held)
        # Walls and spots come in runs; anything else is usually adjusted next.
        if kind not in JOINING and not (form.item and shape_form.sort == "spot"):
            desk.take(None)

    return Drawing(desk, name, label, shape_form, done, kind)


class Piercing(Tool):
    """Puts doors or windows in the walls of buildings."""

    def __init__(self, desk: Desk, key: str):
        self._desk, self.name, self._one = desk, key, field_names.one((key,))
        self.hint = f"{self._one}: click the wall of a house or a ruin. Esc stops."
        self._spot: tuple[Shape, Point] | None = None

    def move(self, at: Point) -> None:
        document, reach = self._desk.document, 2 * self._desk.reach
        near = (s for s in document.shapes if s.kind and s.is_closed and is_near(s, at, reach))
        walled = [s for s in near if self.name in document.form_at(s.where).parts and s.distance(at) <= reach]
        best = min(walled, key=lambda shape: shape.distance(at), default=None)
        self._spot = best and (best, snap(nearest_along(best.path, at)))

    def press(self, at: Point) -> None:
        self.move(at)
        if not self._spot:
            raise BadInput("Click the wall of a house or a ruin. In a free wall, leave a gap or draw a gate.")
        building, spot = self._spot
        self._desk.document.put(self._desk.room_in((*building.where, self.name)), {"at": list(spot)})
        self._desk.select(building.where)

    def draw(self, gui: Gui, ink: Ink) -> None:
        if self._spot:
            outlines.draw_edge(ink, self._spot[0], theme.GOLD)
            ink.dot(self._spot[1], outlines.COLOURS[self.name], 6)


class Stamping(Tool):
    """Puts down a ready piece, which may be several pieces of terrain."""

    def __init__(self, desk: Desk, name: str):
        self._desk, self.name = desk, f"ready-{name}"
        self.hint = (
            f"{field_names.spelt(name)}: click where it goes. A right click turns it first. Esc stops."
        )
        self._form = desk.document.form.parts["terrain"]
        self._pieces = tidy(self._form, field_names.starter("pieces")[name])
        self._shapes = list(shapes_in(self._form, self._pieces))
        self._degrees = 0
        self._mouse: Point | None = None

    def move(self, at: Point) -> None:
        self._mouse = at

    def finish(self, at: Point) -> None:
        self._degrees += 45

    def press(self, at: Point) -> None:
        desk = self._desk
        first = int(desk.room_in(("terrain",))[1])
        desk.document.put(("terrain",), [*(data_tree.get(desk.data, ("terrain",)) or ()), *self._placed(at)])
        desk.gather([("terrain", first + n) for n in range(len(self._pieces))])
        desk.take(None)

    def draw(self, gui: Gui, ink: Ink) -> None:
        for shape in shapes_in(self._form, self._placed(self._mouse)) if self._mouse else ():
            outlines.draw_plain(ink, shape)

    def _placed(self, at: Point) -> Any:
        points = tuple(point for shape in self._shapes for point in shape.points)
        centre = box_of(points).centre
        points = moved(turned(points, centre, self._degrees), centre, self._desk.snapped(at))
        placed, pieces = iter(kept_on(points, self._desk.document.table)), self._pieces
        for shape in self._shapes:
            pieces = reshaped(pieces, shape._replace(on=None), tuple(next(placed) for _ in shape.points), ())
        return pieces
