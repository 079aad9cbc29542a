"""What buttons, keys and typed values do to whatever is selected."""

from collections.abc import Callable
from typing import Any

from game.errors import BadInput
from game.rules.scenario.fields import Where
from game.table.geometry import Path
from game.ui.editor.document import data_tree, default_values, field_names
from game.ui.editor.document.reshaping import box_of, kept_on, moved, reshaped, turned
from game.ui.editor.document.shapes import Shape, shapes_in
from game.ui.editor.editor_state import Desk

NOTHING = "Nothing is selected. Click a piece first."
ASIDE = (5, 5)
"""How far a copy is laid from its original."""


def adjust(desk: Desk, change: Callable[[Path], Path]) -> None:
    if not (shape := desk.shape):
        raise BadInput(NOTHING)
    desk.document.change(desk.reshaped(shape, change(shape.points)))


def turn_by(desk: Desk, degrees: float) -> None:
    if desk.shape and desk.shape.sort == "spot":
        raise BadInput("It is the same all round, so there is nothing to turn.")
    adjust(desk, lambda points: turned(points, box_of(points).centre, degrees))


def remove_corner(desk: Desk, shape: Shape, index: int) -> None:
    if desk.group or len(shape.points) <= (3 if shape.sort == "outline" else 2):
        raise BadInput("It has no corner to spare. Delete the whole piece instead.")
    adjust(desk, lambda points: (*points[:index], *points[index + 1 :]))
    desk.corner = None


def delete(desk: Desk) -> None:
    if desk.group:
        kept = [piece for n, piece in enumerate(desk.data["terrain"]) if ("terrain", n) not in desk.group]
        desk.document.put(("terrain",), kept)
        desk.select(())
    elif where := desk.where:
        shape = desk.shape
        remove(desk, where)
        # From a piece, the way out is to the whole scenario, not to the long list of terrain.
        desk.select(shape.on.where if shape and shape.on else () if shape and shape.kind else where[:-1])
    else:
        raise BadInput(NOTHING)


def remove(desk: Desk, where: Where) -> None:
    holder, name = desk.document.form_at(where[:-1]), field_names.name_of(desk.data, where[:-1])
    if holder.item and len(data_tree.get(desk.data, where[:-1])) <= holder.least:
        raise BadInput(f"{name} needs at least {holder.least}.")
    if not holder.item and desk.document.form_at(where).required:
        raise BadInput(f"{name} cannot do without this.")
    desk.document.change(data_tree.drop(desk.data, where))


def duplicate(desk: Desk) -> None:
    originals, data, made = desk.group or (desk.where,), desk.data, []
    for where in originals:
        if not where or isinstance(where[-1], str):
            raise BadInput("Select a piece first, or something else of which there can be several.")
        desk.room_in(where[:-1])
        made.append(data_tree.end_of(data, where[:-1]))
        data = data_tree.put(data, made[-1], default_values.twin(data, where))
    copies = [s for s in shapes_in(desk.document.form, data) if s.where[: len(made[0])] in made]
    if points := tuple(point for shape in copies for point in shape.points):
        aside = kept_on(moved(points, (0, 0), ASIDE), desk.document.table)[0]
        for shape in (shape for shape in copies if not shape.on or shape.where in made):
            data = reshaped(data, shape, moved(shape.points, points[0], aside), copies)
    desk.document.change(data)
    desk.gather(made)


def with_edge_at(desk: Desk, axis: int, edge: float) -> Any:
    """The data for a table of another size: zones, roads and rivers on the edge that moves stay on it."""
    data, shapes, table = desk.data, desk.document.shapes, desk.document.table
    old = (table.width, table.depth)[axis]
    for shape in (shape for shape in shapes if not shape.on):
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
