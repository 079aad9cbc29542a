"""New values for any place in a scenario."""

from itertools import count
from typing import Any

from game.rules.scenario.fields import Where
from game.table.geometry import Point
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.schema import SHAPES, Form


def blank(form: Form, data: Any, where: Where, at: Point, kind: str = "") -> Any:
    """The least that the form allows, with any shape laid round `at`."""
    if form.sort in SHAPES:
        square = [[max(0.0, round(at[0] + x)), max(0.0, round(at[1] + y))] for x, y in _SQUARE]
        return {"outline": square, "line": square[:2], "spot": [round(at[0], 2), round(at[1], 2)]}[form.sort]
    if form.sort == "kinds":
        kind = kind or next(iter(form.parts))
        return {"kind": kind} | blank(form.parts[kind], data, where, at) | {"kind": kind}
    if form.sort == "section":
        needed = [key for key, part in form.parts.items() if part.required]
        needed += ["outline"] * is_either_shape(form)
        return {key: blank(form.parts[key], data, (*where, key), at) for key in needed}
    if form.item:
        keys: list[Any] = list(range(form.least)) if form.sort == "list" else list(form.words[: form.least])
        entries = [blank(form.item, data, (*where, key), at) for key in keys]
        return entries if form.sort == "list" else dict(zip(keys, entries, strict=True))
    if choices := form.words or field_names.suggestions(data, where[-1]):
        return choices[0]
    if where[-1] == "id":
        return _free_id(data, where[:-1])
    if where[-1] == "name":
        return field_names.name_of(None, where[:-1])
    return {"length": 20.0, "number": max(1, form.least), "flag": False}.get(
        form.sort, field_names.spelt(where[-1])
    )


def twin(data: Any, where: Where) -> Any:
    """A copy of a list's entry, with an id of its own."""
    entry = data_tree.get(data, where)
    if isinstance(entry, dict) and "id" in entry:
        return entry | {"id": _free_id(data, where)}
    return entry


def is_either_shape(form: Form) -> bool:
    """Whether a section takes an outline or else a circle."""
    return "outline" in form.parts and "at" in form.parts


def first_shape(form: Form) -> tuple[Where, Form] | None:
    """The way from a new value to the shape that it cannot do without, if it has one."""
    if form.sort in SHAPES:
        return (), form
    if form.sort == "list" and form.item:
        inner = first_shape(form.item)
        return inner and ((0, *inner[0]), inner[1])
    for key, part in form.parts.items() if form.sort == "section" else ():
        if (part.required or (key == "outline" and is_either_shape(form))) and (inner := first_shape(part)):
            return (key, *inner[0]), inner[1]
    return None


def _free_id(data: Any, entry: Where) -> str:
    written, stem = repr(data), field_names.one(entry).lower()
    return next(
        name for number in count(int(entry[-1]) + 1) if repr(name := f"{stem}-{number}") not in written
    )


_SQUARE = (-8.0, -6.0), (8.0, -6.0), (8.0, 6.0), (-8.0, 6.0)
