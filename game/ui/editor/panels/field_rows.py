"""The inspector's rows for any part of a scenario, made from what its model allows."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.errors import BadInput
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.ui.editor import actions
from game.ui.editor.actions import pick_value
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.document import default_values, field_names
from game.ui.editor.document.reshaping import openings_on_walls
from game.ui.editor.document.schema import HOLDERS, SHAPES, Schema
from game.ui.editor.document.shapes import OWN_KEYS
from game.ui.editor.editor_state import RULEBOOK_SECTIONS, EditorState
from game.ui.editor.panels.rows import Row
from game.ui.editor.panels.shape_rows import measure_rows
from game.ui.editor.tools.drawing import shape_tool
from game.ui.editor.tools.objectives import ask_for_an_objective
from game.words import counted

FIXED = ("format", "rules", "kind")
FIRST, LAST = ("name", "title", "table"), (*RULEBOOK_SECTIONS, "options")
LONGEST_LINE = 26
"""The most letters in a field of one line. A longer value gets a field of several lines."""
LONGEST_MENU = 48


def rows(state: EditorState, where: KeyPath) -> Iterator[Row]:
    schema, value = state.document.schema_at(where), data_tree.get(state.data, where)
    shape = state.shape if where == state.selected else None
    if schema.sort == "section" and not state.group:
        if "kind" in schema.parts:
            kind = field_names.label(value["kind"])
            yield Row("kind", "Kind", kind, on_choose=partial(_change_kind, state, where))
        # The shape has rows of its own below; it is listed here only if it can be done without.
        needed = shape and default_values.first_shape(schema)
        drawn = (*OWN_KEYS, "radius") if needed else ()
        has_variants = "variants" in state.document.schema.parts
        unused = [key for key in ("when", "unless") if not has_variants and key not in value]
        keys = sorted(
            schema.parts | value, key=lambda key: (key in schema.parts, key not in FIRST, key in LAST)
        )
        for key in keys:
            part = state.document.schema_at((*where, key))
            if (*where, key) == ("table",) and part.sort == "section" and key in value:
                yield from rows(state, ("table",))
            elif part.sort == "unknown" or key not in (*drawn, *FIXED, *unused):
                yield _row(state, (*where, key), part)
            elif key == "format" and value.get(key) != 1:
                yield _row(state, (key,), part)
    elif schema.item:
        for entry in value if schema.sort == "map" else range(len(value)):
            yield _row(state, (*where, entry), state.document.schema_at((*where, entry)))
        label = f"Add: {field_names.entry_name(where).lower()}"
        yield Row("add", label, on_open=partial(_add_entry, state, where), icon="plus")
        if where == ("sides",) and actions.has_gangs(state):
            yield Row(
                "add-gang", "Add: ready-made gang", on_open=partial(actions.add_gang, state), icon="plus"
            )
    if shape:
        yield from measure_rows(state, shape)


def _row(state: EditorState, where: KeyPath, schema: Schema) -> Row:
    value, key = data_tree.get(state.data, where), where[-1]
    name = "/" + "/".join(map(str, where))
    row = Row(name, field_names.name_of(state.data, where), tip=field_names.tip(key))
    spare = not schema.required or state.document.schema_at(where[:-1]).item
    if value is not None and spare and where != ("terrain",):
        row = replace(row, extras=(("close", "Remove", partial(actions.remove, state, where)),))
    if isinstance(key, int) and key > 0 and where[0] != "terrain":
        row = replace(row, extras=(("up", "Move up", partial(_move_up, state, where)), *row.extras))
    if schema.sort == "unknown":
        drop = partial(state.document.change, data_tree.drop(state.data, where))
        return replace(row, text="unreadable: remove", on_open=drop, icon="close", extras=())
    if schema.sort in (*HOLDERS, *SHAPES):
        if len(where) == 1 and key in RULEBOOK_SECTIONS:
            changes = counted(len(value), "change") if value else "as printed"
            return replace(row, text=changes, on_open=partial(state.reveal, where))
        if value is None and schema.sort == "outline":
            tool = partial(shape_tool, state, f"draw-{name}", row.label, where)
            return replace(row, text="draw it", on_open=lambda: state.set_tool(tool()), icon="plus")
        if value is None:
            return replace(row, text="add", on_open=partial(_add, state, where, schema), icon="plus")
        worth = [counted(state.points[where], "point")] if where in state.points else []
        return replace(
            row,
            text=", ".join(filter(None, (*worth, field_names.summary(value)))),
            on_open=partial(state.reveal, where),
        )
    if where == ("briefing",):
        row = replace(row, height=200, extras=())
    return _value_row(state, where, schema, row)


def _value_row(state: EditorState, where: KeyPath, schema: Schema, row: Row) -> Row:
    value = data_tree.get(state.data, where)
    if choices := _choices(state, where, schema):
        menu = partial(pick_value, state, row.label, choices, partial(state.document.put, where), value)
        usual = "Not set" if schema.default in (None, "") else field_names.plain_words(schema.default)
        text = "" if value is None else field_names.plain_words(value)
        return replace(row, text=text, hint=usual, on_choose=menu)
    usual = "" if schema.default is None else _value_text(state, schema, schema.default)
    text = _value_text(state, schema, value)
    height = max(row.height, 88) if len(text) > LONGEST_LINE else row.height
    on_type = partial(_set_typed, state, where, schema)
    return replace(row, text=text, hint=usual, on_type=on_type, height=height)


def _choices(state: EditorState, where: KeyPath, schema: Schema) -> Sequence[Any]:
    if where[0] == "options":
        values = next((option.values for option in state.options if option.key == where[-1]), ())
        return values if len(values) <= LONGEST_MENU else ()
    if schema.sort == "flag":
        return True, False
    return schema.words_in(state.data) or field_names.suggestions(state.data, where)


def _value_text(state: EditorState, schema: Schema, value: Any) -> str:
    if schema.sort == "length" and value is not None and not re.search("f|'", str(value)):
        with suppress(BadInput):
            return state.length_text(schema.read(value))
    return "" if value is None else str(value)


def _set_typed(state: EditorState, where: KeyPath, schema: Schema, typed: str) -> None:
    if not typed and not schema.required:
        state.document.change(data_tree.drop(state.data, where))
    elif schema.sort == "length":
        length = schema.read(written := state.with_unit(typed))
        data = actions.with_edge_at(state, where[1] == "depth", length) if where[0] == "table" else state.data
        state.document.change(data_tree.put(data, where, written.removesuffix(" cm")))
    else:
        state.document.put(where, schema.read(typed))


def _pick_kind(
    state: EditorState, title: str, kinds: Iterable[str], choose: Callable[[str], object], now: str = ""
) -> None:
    label, tip = field_names.label, field_names.tip
    choices = [Answer(kind, label(kind), partial(choose, kind), tip(kind), kind == now) for kind in kinds]
    state.question = Question(title, choices=choices)


def _change_kind(state: EditorState, where: KeyPath) -> None:
    """Offers to turn a piece into any other kind that has the same sort of shape."""
    kinds, old = state.document.schema_at(where[:-1]).child(0), data_tree.get(state.data, where)

    def become(kind: str) -> None:
        new = {} if state.shape else default_values.blank(kinds, state.data, where, state.camera.centre, kind)
        kept = {key: value for key, value in old.items() if key in kinds.parts[kind].parts}
        state.document.put(where, new | kept | {"kind": kind})

    alike = [kind for kind, schema in kinds.parts.items() if ("line" in schema.parts) == ("line" in old)]
    _pick_kind(state, "Kind", alike, become, old["kind"])


def _add(state: EditorState, where: KeyPath, schema: Schema, kind: str = "") -> None:
    if where == ("objectives",):
        ask_for_an_objective(state)
        return
    value = default_values.blank(schema, state.data, where, state.camera.centre, kind)
    data = data_tree.put(state.data, where, value)
    state.document.change(openings_on_walls(state.document.schema, data, where))
    state.select(where)
    if schema.item and not value:
        _add_entry(state, where)


def _add_entry(state: EditorState, where: KeyPath) -> None:
    schema = state.document.schema_at(where)
    item, title, place = schema.child(0), field_names.entry_name(where), state.next_place(where)
    usual = {option.key: option.value for option in state.options} if where == ("options",) else {}

    def add_key(key: str) -> None:
        if not key or key in data_tree.get(state.data, where):
            raise BadInput("Type a name that is not in use.")
        if key in usual:
            state.document.put((*where, key), usual[key])
        else:
            _add(state, (*where, key), item)

    if where == ("objectives",):
        ask_for_an_objective(state)
    elif where[-1] in ("figures", "units") and place[-1]:
        actions.add_like_the_last(state, where)
        state.select(place)
    elif schema.sort == "list" and item.sort == "kinds":
        _pick_kind(state, title, item.parts, partial(_add, state, place, item))
    elif schema.sort == "list" and item.words:
        pick_value(state, title, item.words_in(state.data), partial(state.document.put, place))
    elif schema.sort == "list":
        _add(state, place, item)
    elif schema.words:
        free = [word for word in schema.words_in(state.data) if word not in data_tree.get(state.data, where)]
        if not free:
            raise BadInput("They are all here already.")
        pick_value(state, title, free, add_key)
    else:
        unset = usual.keys() - data_tree.get(state.data, where)
        choices = [
            Answer(option.key, option.label, partial(add_key, option.key), option.about)
            for option in state.options
            if option.key in unset
        ]
        text = "Pick one, or type its name." if choices else "Type a name for it."
        state.ask(title, text, add_key, choices)


def _move_up(state: EditorState, where: KeyPath) -> None:
    above = (*where[:-1], int(where[-1]) - 1)
    swapped = data_tree.put(state.data, above, data_tree.get(state.data, where))
    state.document.change(data_tree.put(swapped, where, data_tree.get(state.data, above)))
