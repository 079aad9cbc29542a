"""Tools that put something new on the table."""

import math
from collections.abc import Callable
from typing import Any

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.table.geometry import Path, Point, between, nearest_along, snap
from game.ui.board.pen import Pen
from game.ui.editor.document import default_values, field_names, reshaping
from game.ui.editor.document.schema import Schema, normalised
from game.ui.editor.document.shapes import Shape, is_near, shapes_in
from game.ui.editor.editor_state import JOINING, EditorState, EditorTool
from game.ui.editor.tools import overlay
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ROUNDED = ("rock", "brush", "jungle", "swamp", "wood", "scree", "hill")
"""The kinds of terrain that are dragged out as an oval. The rest are rectangles."""
HINTS = {
    "spot": "click where it goes.",
    "line": "drag a straight one, or click point by point and click the last again to finish.",
    "outline": "drag it out, or click corner by corner and click the first again to finish.",
}


class ShapeTool(EditorTool):
    """Draws one spot, line or outline by clicks or by a drag, and gives its points to `done`."""

    def __init__(
        self,
        state: EditorState,
        name: str,
        label: str,
        schema: Schema,
        done: Callable[[Any], None],
        kind: str = "",
    ):
        self._state, self._schema, self._done, self._kind = state, schema, done, kind
        self.name, self.hint = name, f"{label}: {HINTS[schema.sort]} Esc stops."
        self._points: list[Point] = []
        self._mouse: Point | None = None
        self._pressed: Point | None = None

    def press(self, at: Point) -> None:
        spot, points, reach = self._state.snapped(at, self._kind), self._points, self._state.reach
        self._mouse = spot
        if points and (spot == points[-1] or math.dist(at, points[-1]) <= reach / 2):
            self.finish(at)
        elif len(points) > 2 and math.dist(at, points[0]) <= reach:
            if self._schema.sort == "line":
                points.append(points[0])
            self.finish(at)
        else:
            self._pressed = None if points else at
            points.append(spot)
            if self._schema.sort == "spot" or len(points) == self._schema.most:
                self.finish(at)

    def move(self, at: Point) -> None:
        self._mouse = self._state.snapped(at, self._kind)

    def release(self, at: Point) -> None:
        self.move(at)
        if self._pressed and math.dist(at, self._pressed) > self._state.reach:
            self._complete(self._so_far())
        self._pressed = None

    def finish(self, at: Point) -> None:
        if len(self._points) < {"spot": 1, "line": 2, "outline": 3}[self._schema.sort]:
            raise BadInput(f"It needs more points. {self.hint}")
        self._complete(tuple(self._points))

    def draw(self, gui: Gui, pen: Pen) -> None:
        if self._mouse and self._points:
            shape = Shape(("",), (), self._schema.sort, self._so_far(), self._kind)
            overlay.draw_plain(pen, shape)
            overlay.draw_edge(pen, shape, theme.GOLD)
            overlay.draw_measures(gui, self._state, shape, turned=True)
        for point in *self._points, *filter(None, [self._mouse]):
            overlay.draw_handle(gui, pen.camera, point)
        if self._mouse and self._kind in JOINING and self._state.joint_near(self._mouse) == self._mouse:
            pen.dot(self._mouse, theme.GOLD, 7)

    def _so_far(self) -> Path:
        (x0, y0), (x1, y1) = self._points[0], self._mouse or self._points[0]
        if not self._pressed or self._schema.sort != "outline":
            return (*self._points, (x1, y1))
        (x0, x1), (y0, y1) = sorted((x0, x1)), sorted((y0, y1))
        if self._kind not in ROUNDED:
            return reshaping.rectangle((x0, y0), (x1, y1))
        (x, y), angles = between((x0, y0), (x1, y1), 0.5), [math.tau * n / 12 for n in range(12)]
        return tuple(snap((x + (x1 - x) * math.cos(a), y + (y1 - y) * math.sin(a))) for a in angles)

    def _complete(self, points: Path) -> None:
        self._points, self._pressed = [], None
        written = list(points[0]) if self._schema.sort == "spot" else [list(point) for point in points]
        self._schema.read(written)
        self._done(written)


def shape_tool(state: EditorState, name: str, label: str, where: KeyPath, kind: str = "") -> EditorTool:
    """A tool that adds an entry to the list at `where`, or else draws or redraws the one thing there."""
    document, schema = state.document, state.document.schema_at(where)
    new = schema.item or schema
    found = default_values.first_shape(new.parts[kind] if kind else new)
    assert found, "the palette offers only what has a shape"
    inner, shape_schema = found

    def done(written: Any) -> None:
        if data_tree.get(state.data, where[:-1]) is None:
            raise BadInput("What it belonged to has been removed. Pick another piece on the left.")
        place = state.next_place(where) if schema.item else where
        held, points = (*place, *inner), [written] if shape_schema.sort == "spot" else written
        if old := next((shape for shape in document.shapes if shape.points_where == held), None):
            document.change(reshaping.reshaped(state.data, old, tuple(map(tuple, points)), document.shapes))
        else:
            value = data_tree.get(state.data, place)
            value = value or default_values.blank(new, state.data, place, points[0], kind)
            data = data_tree.put(data_tree.put(state.data, place, value), held, written)
            document.change(reshaping.openings_on_walls(document.schema, data, place))
        state.select(held)
        # Walls and spots come in runs; anything else is usually adjusted next.
        if kind not in JOINING and not (schema.item and shape_schema.sort == "spot"):
            state.set_tool(None)

    return ShapeTool(state, name, label, shape_schema, done, kind)


class OpeningTool(EditorTool):
    """Puts doors or windows in the walls of buildings."""

    def __init__(self, state: EditorState, key: str):
        self._state, self.name, self._label = state, key, field_names.entry_name((key,))
        self.hint = f"{self._label}: click the wall of a house or a ruin. Esc stops."
        self._spot: tuple[Shape, Point] | None = None

    def move(self, at: Point) -> None:
        document, reach = self._state.document, 2 * self._state.reach
        near = (s for s in document.shapes if s.kind and s.is_closed and is_near(s, at, reach))
        walled = [s for s in near if self.name in document.schema_at(s.where).parts]
        best = min((s for s in walled if s.distance(at) <= reach), key=lambda s: s.distance(at), default=None)
        self._spot = best and (best, snap(nearest_along(best.path, self._state.snapped(at))))

    def press(self, at: Point) -> None:
        self.move(at)
        if not self._spot:
            raise BadInput("Click the wall of a house or a ruin. In a free wall, leave a gap or draw a gate.")
        building, spot = self._spot
        self._state.document.put(self._state.next_place((*building.where, self.name)), {"at": list(spot)})
        self._state.select(building.where)

    def draw(self, gui: Gui, pen: Pen) -> None:
        if self._spot:
            overlay.draw_edge(pen, self._spot[0], theme.GOLD)
            pen.dot(self._spot[1], overlay.COLOURS[self.name], 6)


class ReadyPieceTool(EditorTool):
    """Puts down a ready piece, which may be several pieces of terrain."""

    def __init__(self, state: EditorState, name: str):
        self._state, self.name = state, f"ready-{name}"
        label = field_names.plain_words(name)
        self.hint = f"{label}: click where it goes. A right click turns it first. Esc stops."
        self._schema = state.document.schema.parts["terrain"]
        self._pieces = normalised(self._schema, field_names.starter_file("pieces")[name])
        self._shapes = list(shapes_in(self._schema, self._pieces))
        self._degrees = 0
        self._mouse: Point | None = None

    def move(self, at: Point) -> None:
        self._mouse = at

    def finish(self, at: Point) -> None:
        self._degrees += 45

    def press(self, at: Point) -> None:
        state = self._state
        first = int(state.next_place(("terrain",))[1])
        terrain = data_tree.get(state.data, ("terrain",)) or ()
        state.document.put(("terrain",), [*terrain, *self._placed(at)])
        state.select_group([("terrain", first + n) for n in range(len(self._pieces))])
        state.set_tool(None)

    def draw(self, gui: Gui, pen: Pen) -> None:
        for shape in shapes_in(self._schema, self._placed(self._mouse)) if self._mouse else ():
            overlay.draw_plain(pen, shape)

    def _placed(self, at: Point) -> Any:
        points = tuple(point for shape in self._shapes for point in shape.points)
        centre = reshaping.box_of(points).centre
        points = reshaping.turned(points, centre, self._degrees)
        points = reshaping.moved(points, centre, self._state.snapped(at))
        placed, pieces = iter(reshaping.kept_on_table(points, self._state.document.table)), self._pieces
        for shape in self._shapes:
            own = tuple(next(placed) for _ in shape.points)
            pieces = reshaping.reshaped(pieces, shape._replace(parent=None), own, ())
        return pieces
