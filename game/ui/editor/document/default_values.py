"""New values for any place in a scenario."""

from itertools import count
from typing import Any

from game.rules.values.fields import KeyPath
from game.table.geometry import Point
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.schema import SHAPES, Schema

_RECTANGLE = (-8.0, -6.0), (8.0, -6.0), (8.0, 6.0), (-8.0, 6.0)


def blank(schema: Schema, data: Any, where: KeyPath, at: Point, kind: str = "") -> Any:
    """The smallest value that a schema allows, with any shape laid round `at`."""
    if schema.sort == "spot":
        return [round(at[0], 2), round(at[1], 2)]
    if schema.sort in SHAPES:
        corners = [[max(0.0, round(at[0] + x)), max(0.0, round(at[1] + y))] for x, y in _RECTANGLE]
        return corners if schema.sort == "outline" else corners[:2]
    if schema.sort == "kinds":
        kind = kind or next(iter(schema.parts))
        return {"kind": kind} | blank(schema.parts[kind], data, where, at) | {"kind": kind}
    if schema.sort == "section":
        needed = [key for key, part in schema.parts.items() if part.required]
        if _is_outline_or_circle(schema):
            needed.append("outline")
        return {key: blank(schema.parts[key], data, (*where, key), at) for key in needed}
    if schema.item:
        keys: list[Any] = (
            list(range(schema.least)) if schema.sort == "list" else list(schema.words[: schema.least])
        )
        entries = [blank(schema.item, data, (*where, key), at) for key in keys]
        return entries if schema.sort == "list" else dict(zip(keys, entries, strict=True))
    if choices := schema.words or field_names.suggestions(data, where[-1]):
        return choices[0]
    if where[-1] == "id":
        return _free_id(data, where[:-1])
    if where[-1] == "name":
        return field_names.name_of(None, where[:-1])
    plain = {"length": 20.0, "number": max(1, schema.least), "flag": False}
    return plain.get(schema.sort, field_names.plain_words(where[-1]))


def copy_of(data: Any, where: KeyPath) -> Any:
    """A copy of a list's entry, with an id of its own."""
    entry = data_tree.get(data, where)
    if isinstance(entry, dict) and "id" in entry:
        return entry | {"id": _free_id(data, where)}
    return entry


def _is_outline_or_circle(schema: Schema) -> bool:
    """Whether a section takes an outline or else a circle."""
    return "outline" in schema.parts and "at" in schema.parts


def first_shape(schema: Schema) -> tuple[KeyPath, Schema] | None:
    """The path from a new value to the shape that it requires, and that shape's schema, if it has one."""
    if schema.sort in SHAPES:
        return (), schema
    if schema.sort == "list" and schema.item:
        inner = first_shape(schema.item)
        return inner and ((0, *inner[0]), inner[1])
    for key, part in schema.parts.items() if schema.sort == "section" else ():
        needed = part.required or (key == "outline" and _is_outline_or_circle(schema))
        if needed and (inner := first_shape(part)):
            return (key, *inner[0]), inner[1]
    return None


def _free_id(data: Any, entry: KeyPath) -> str:
    written, stem = repr(data), field_names.entry_name(entry).lower()
    names = (f"{stem}-{number}" for number in count(int(entry[-1]) + 1))
    return next(name for name in names if repr(name) not in written)
