"""Adds an objective, and places it on the table if it has a place."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.presentation.objective_marks import EXIT_DEPTH
from game.table.edges import nearest_edge, strip_corners
from game.table.geometry import Point
from game.ui.board.pen import Pen
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.document import default_values, field_names
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.editor.tools.drawing import ShapeTool, shape_tool
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

WHERE = ("objectives",)


def ask_for_an_objective(state: EditorState) -> None:
    kinds = state.document.schema_at(WHERE).child(0).parts
    choices = [
        Answer(kind, field_names.label(kind), partial(_begin, state, kind), schema.about.removesuffix("."))
        for kind, schema in kinds.items()
    ]
    state.question = Question("Objective", "The first takes the place of the rules' usual goal.", choices)


def _begin(state: EditorState, kind: str) -> None:
    place, kinds = state.next_place(WHERE), state.document.schema_at(WHERE).child(0)
    label, parts = field_names.label(kind), kinds.parts[kind].parts

    def add(**placed: Any) -> None:
        objective = default_values.blank(kinds, state.data, place, state.camera.centre, kind) | placed
        state.document.put(place, objective)
        state.select(place)
        state.set_tool(None)

    if "zone" in parts:
        outline = parts["zone"].parts["outline"]
        state.set_tool(
            ShapeTool(state, "objective", label, outline, lambda drawn: add(zone={"outline": drawn}))
        )
    elif "edge" in parts:
        state.set_tool(EdgeTool(state, label, lambda edge: add(edge=edge)))
    else:
        add()
        if "civilians" in parts:
            state.set_tool(shape_tool(state, "objective", "Civilians", (*place, "civilians")))


class EdgeTool(EditorTool):
    """Picks the edge of the table that is nearest to a click."""

    name = "objective"

    def __init__(self, state: EditorState, label: str, done: Callable[[str], None]):
        self._table, self._done = state.document.table, done
        self.hint = f"{label}: click by the edge that is the way out. Esc stops."
        self._edge: str | None = None

    def move(self, at: Point) -> None:
        self._edge = nearest_edge(self._table, at)

    def press(self, at: Point) -> None:
        self._done(nearest_edge(self._table, at))

    def draw(self, gui: Gui, pen: Pen) -> None:
        if self._edge:
            corners = strip_corners(self._table, self._edge, 0, EXIT_DEPTH)
            pen.line((*corners, corners[0]), theme.GOLD, 3)
