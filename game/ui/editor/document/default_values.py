"""New values for any place in a scenario."""

import math
import re
from collections.abc import Sequence
from itertools import count, product
from typing import Any

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath, Outline
from game.table.geometry import Point, centre_of
from game.table.layout import Layout
from game.ui.editor.document import field_names
from game.ui.editor.document.reshaping import kept_on_table, rectangle
from game.ui.editor.document.schema import SHAPES, Schema, schema_of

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
        made = {key: blank(schema.parts[key], data, (*where, key), at) for key in needed}
        return made | _new_side(data, schema.parts["id"].words) if where[:-1] == ("sides",) else made
    if schema.item:
        keys: list[Any] = (
            list(range(schema.least)) if schema.sort == "list" else list(schema.words[: schema.least])
        )
        entries = [blank(schema.item, data, (*where, key), at) for key in keys]
        return entries if schema.sort == "list" else dict(zip(keys, entries, strict=True))
    if choices := schema.words or field_names.suggestions(data, where):
        # A figure who is to be killed is most often of the last side.
        return choices[-1 if where[-1] == "figure" else 0]
    if where[-1] == "id":
        return _free_id(data, where[:-1])
    if where[-1] == "name":
        return field_names.name_of(None, where[:-1])
    plain = {"length": 20.0, "number": max(1, schema.least), "flag": False}
    return plain.get(schema.sort, field_names.plain_words(where[-1]))


def copy_of(data: Any, where: KeyPath) -> Any:
    """A copy of a list's entry, with an id or a figure's name of its own."""
    entry = data_tree.get(data, where)
    if isinstance(entry, dict) and where[:-1] == ("sides",):
        return entry | _new_side(data)
    if isinstance(entry, dict) and "id" in entry:
        return entry | {"id": _free_id(data, where)}
    if isinstance(entry, dict) and where[-2] == "figures" and "name" in entry:
        return entry | {"name": _free_name(data, str(entry["name"]))}
    return entry


def _new_side(data: Any, fixed_ids: Sequence[str] = ()) -> dict[str, str]:
    """An id and a name that no side has yet. Some rule sets fix the ids that their sides may have."""
    sides = data["sides"] if isinstance(data.get("sides"), list) else []
    taken = [data_tree.get(side, (key,)) for side in sides for key in ("id", "name")]
    words = (*fixed_ids, *field_names.starter_file("words")["new_sides"])
    free = (word for word in words if word not in taken and f"The {word}" not in taken)
    word = next(free, None) or _free_id(data, ("sides", len(sides)))
    return {"id": word, "name": f"The {word}"}


def _free_name(data: Any, name: str) -> str:
    """A name like a figure's own that no other figure has."""
    taken, stem = field_names.suggestions(data, ("figure",)), re.sub(r" \d+$", "", name)
    return next(each for number in count(2) if (each := f"{stem} {number}") not in taken)


def next_gang(data: Any, table: Layout) -> Any:
    """A ready-made side that the scenario does not have yet, with a zone at the least crowded edge."""
    sides = data["sides"] if isinstance(data.get("sides"), list) else []
    ids, gangs = [data_tree.get(side, ("id",)) for side in sides], field_names.starter_file("gangs")
    if (gang := next((gang for gang in gangs if gang["id"] not in ids), None)) is None:
        raise BadInput("Every ready-made gang is here already. Copy one instead.")
    zones = [zone for side in sides if (zone := data_tree.get(side, ("deploy", "outline")))]
    middles = [centre_of(zone) for zone in zones if schema_of(Outline).for_value(zone).sort == "outline"]
    places = [
        (x * table.width / 4, y * table.depth / 4) for x, y in product(range(5), repeat=2) if {x, y} & {0, 4}
    ]
    x, y = max(places, key=lambda place: min((math.dist(place, middle) for middle in middles), default=0))
    corners = kept_on_table(rectangle((x - 10, y - 10), (x + 10, y + 10)), table)
    deploy = {"outline": [[round(x, 2), round(y, 2)] for x, y in corners]}
    return {"id": gang["id"], "name": gang["name"], "deploy": deploy, "figures": gang["figures"]}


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
