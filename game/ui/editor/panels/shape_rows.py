"""The rows in which a shape's exact place, size and angle are typed."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.errors import BadInput
from game.table.geometry import Path, Point
from game.ui.editor.actions import adjust, remove_corner, turn_by
from game.ui.editor.document import reshaping
from game.ui.editor.document.reshaping import box_of, is_rectangle, moved, stretched
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import EditorState
from game.ui.editor.panels.rows import Row

EDGES = ("From the left", "From the top")


def measure_rows(state: EditorState, shape: Shape) -> Iterator[Row]:
    def row(name: str, label: str, value: float, change: Callable[[float, Path], Path], tip: str = "") -> Row:
        def typed(text: str) -> None:
            adjust(state, partial(change, state.parse_length(text)))

        return Row(name, label, state.length_text(value), tip=tip, on_type=typed)

    box = box_of(shape.points)
    if shape.sort != "spot":
        for axis, label in enumerate(("Length",) if len(shape.points) == 2 else ("Across", "Deep")):
            yield row(f"size-{axis}", label, box.size[axis], partial(_sized, axis))
        if state.group or not (len(shape.points) == 2 or is_rectangle(shape.points)):
            yield Row("angle", "Turn by", hint="degrees, clockwise", on_type=partial(_turn, state, 0.0))
        else:
            degrees = f"{round(box.degrees, 1) % 360:g}°"
            yield Row("angle", "Angle", degrees, tip="Clockwise.", on_type=partial(_turn, state, box.degrees))
    elif shape.size:
        across = state.length_text(2 * shape.size)
        yield Row("size-0", "Across", across, on_type=partial(_widen, state, shape))
    for axis, label in enumerate(EDGES):
        yield row(f"place-{axis}", label, box.centre[axis], partial(_placed, axis), "To its middle.")
    if (index := state.corner) is not None and index < len(shape.points):
        for axis, label in enumerate(("Corner: left", "Corner: top")):
            yield row(f"corner-{axis}", label, shape.points[index][axis], partial(_with_corner, index, axis))
        remove = partial(remove_corner, state, shape, index)
        yield Row("corner", "Remove this corner", on_open=remove, icon="minus")


def _with(pair: Point, axis: int, value: float) -> Point:
    return (pair[0], value) if axis else (value, pair[1])


def _sized(axis: int, value: float, points: Path) -> Path:
    """The points at a new size along one axis. A straight line grows from its start, so it stays joined."""
    box = box_of(points)
    return stretched(points, points[0] if len(points) == 2 else box.centre, _with(box.size, axis, value))


def _placed(axis: int, value: float, points: Path) -> Path:
    centre = box_of(points).centre
    return moved(points, centre, _with(centre, axis, value))


def _with_corner(index: int, axis: int, value: float, points: Path) -> Path:
    return (*points[:index], _with(points[index], axis, value), *points[index + 1 :])


def _widen(state: EditorState, shape: Shape, typed: str) -> None:
    radius = state.parse_length(typed) / 2
    state.document.change(reshaping.resized(state.data, shape, radius, state.document.shapes))


def _turn(state: EditorState, now: float, typed: str) -> None:
    try:
        degrees = math.fmod(float(typed.rstrip("° ").replace(",", ".")), 360)
    except ValueError:
        degrees = math.nan
    if math.isnan(degrees):
        raise BadInput(f"{typed!r} is not an angle. Type degrees, such as 45.")
    turn_by(state, degrees - now)
