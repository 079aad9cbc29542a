"""The changes that buttons, keys and typed values make to whatever is selected."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.table.geometry import Path
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.document import default_values, field_names
from game.ui.editor.document.reshaping import box_of, kept_on_table, moved, reshaped, turned
from game.ui.editor.document.shapes import Shape, shapes_in
from game.ui.editor.editor_state import EditorState

NOTHING_SELECTED = "Nothing is selected. Click a piece first."
COPY_OFFSET = (5, 5)
"""How far a copy is laid from its original."""


def adjust(state: EditorState, change: Callable[[Path], Path]) -> None:
    """Passes the selected shape's points through `change`."""
    if not (shape := state.shape):
        raise BadInput(NOTHING_SELECTED)
    state.document.change(state.reshaped(shape, change(shape.points)))


def turn_by(state: EditorState, degrees: float) -> None:
    if state.shape and state.shape.sort == "spot":
        raise BadInput("It is the same all round, so there is nothing to turn.")
    adjust(state, lambda points: turned(points, box_of(points).centre, degrees))


def remove_corner(state: EditorState, shape: Shape, index: int) -> None:
    if state.group or len(shape.points) <= (3 if shape.sort == "outline" else 2):
        raise BadInput("It has no corner to spare. Delete the whole piece instead.")
    adjust(state, lambda points: (*points[:index], *points[index + 1 :]))
    state.corner = None


def delete(state: EditorState) -> None:
    if state.group:
        kept = [piece for n, piece in enumerate(state.data["terrain"]) if ("terrain", n) not in state.group]
        state.document.put(("terrain",), kept)
        state.select(())
    elif where := state.selected:
        shape = state.shape
        remove(state, where)
        if shape and shape.parent:
            state.select(shape.parent.where)
        else:
            # After a piece, the whole scenario is more use than the long list of terrain.
            state.select(() if shape and shape.kind else where[:-1])
    else:
        raise BadInput(NOTHING_SELECTED)


def remove(state: EditorState, where: KeyPath) -> None:
    holder, name = state.document.schema_at(where[:-1]), field_names.name_of(state.data, where[:-1])
    if holder.item and len(data_tree.get(state.data, where[:-1])) <= holder.least:
        raise BadInput(f"{name} needs at least {holder.least}.")
    if not holder.item and state.document.schema_at(where).required:
        raise BadInput(f"{name} cannot do without this.")
    state.document.change(data_tree.drop(state.data, where))


def duplicate(state: EditorState) -> None:
    originals, data, made = state.group or (state.selected,), state.data, []
    for where in originals:
        if not where or isinstance(where[-1], str):
            raise BadInput("Select a piece first, or something else of which there can be several.")
        state.next_place(where[:-1])
        made.append(data_tree.end_of(data, where[:-1]))
        data = data_tree.put(data, made[-1], default_values.copy_of(data, where))
    copies = [s for s in shapes_in(state.document.schema, data) if s.where[: len(made[0])] in made]
    if points := tuple(point for shape in copies for point in shape.points):
        aside = kept_on_table(moved(points, (0, 0), COPY_OFFSET), state.document.table)[0]
        for shape in (shape for shape in copies if not shape.parent or shape.where in made):
            data = reshaped(data, shape, moved(shape.points, points[0], aside), copies)
    state.document.change(data)
    state.select_group(made)


def with_edge_at(state: EditorState, axis: int, edge: float) -> Any:
    """The data for a table of another size: zones, roads and rivers on the edge that moves stay on it."""
    data, shapes, table = state.data, state.document.shapes, state.document.table
    old = (table.width, table.depth)[axis]
    for shape in (shape for shape in shapes if not shape.parent):
        along = [point[axis] for point in shape.points]
        if max(along) < old - 0.1:
            continue
        if shape.is_closed and min(along) > 0.1:
            along = [max(0.0, value + edge - old) for value in along]
        elif all(value < edge or value > old - 0.1 for value in along):
            along = [edge if value > old - 0.1 else value for value in along]
        else:
            along = [value * edge / old for value in along]
        pairs = zip(shape.points, along, strict=True)
        data = reshaped(data, shape, tuple((x, new) if axis else (new, y) for (x, y), new in pairs), shapes)
    return data


def add_like_the_last(state: EditorState, where: KeyPath) -> None:
    """Adds to a list of figures or units a copy of its last entry, arms and all."""
    place = state.next_place(where)
    state.document.put(place, default_values.copy_of(state.data, (*where, int(place[-1]) - 1)))


def has_gangs(state: EditorState) -> bool:
    """Whether the rule set's sides are lists of figures, for which there are ready-made ones."""
    return "figures" in state.document.schema.parts["sides"].child(0).parts


def add_gang(state: EditorState) -> None:
    state.document.put(
        state.next_place(("sides",)), default_values.next_gang(state.data, state.document.table)
    )


def pick_value(
    state: EditorState, title: str, values: Sequence[Any], choose: Callable[[Any], object], now: Any = None
) -> None:
    """Opens a menu of values."""
    choices = [Answer(str(v), field_names.plain_words(v), partial(choose, v), lit=v == now) for v in values]
    state.question = Question(title, choices=choices)
