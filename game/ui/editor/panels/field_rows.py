"""The inspector's rows for any part of a scenario, made from what its model allows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.errors import BadInput
from game.rules.scenario.fields import Where
from game.ui.editor import actions
from game.ui.editor.dialogs import Choice, Question
from game.ui.editor.document import data_tree, default_values, field_names
from game.ui.editor.document.reshaping import pinned
from game.ui.editor.document.schema import HOLDERS, SHAPES, Form
from game.ui.editor.document.shapes import OWN_KEYS
from game.ui.editor.editor_state import Desk
from game.ui.editor.panels.rows import Row
from game.ui.editor.panels.shape_rows import measure_rows

FIXED = ("format", "rules", "kind")
LONGEST_LINE = 26
"""Letters. A longer value gets a field of several lines."""
LONGEST_MENU = 48


def rows(desk: Desk, where: Where) -> Iterator[Row]:
    form, value = desk.document.form_at(where), data_tree.get(desk.data, where)
    shape = desk.shape if where == desk.where else None
    if form.sort == "section" and not desk.group:
        if "kind" in form.parts:
            yield Row(
                "kind", "Kind", field_names.label(value["kind"]), chosen=partial(_ask_kind, desk, where)
            )
        # The shape has rows of its own below; it is listed here only if it can be done without.
        needed = shape and default_values.first_shape(form)
        drawn = (*OWN_KEYS, "radius") if needed else ()
        keys = sorted(form.parts | value, key=lambda key: key not in ("name", "title", "table"))
        for key in keys:
            part = desk.document.form_at((*where, key))
            if (*where, key) == ("table",) and part.sort == "section" and key in value:
                yield from rows(desk, ("table",))
            elif part.sort == "stray" or key not in (*drawn, *FIXED):
                yield _row(desk, (*where, key), part)
            elif key == "format" and value.get(key) != 1:
                yield _row(desk, (key,), part)
    elif form.item:
        for entry in value if form.sort == "map" else range(len(value)):
            yield _row(desk, (*where, entry), desk.document.form_at((*where, entry)))
        label = f"Add: {field_names.one(where).lower()}"
        yield Row("add", label, opened=partial(_add_entry, desk, where), icon="plus")
    if shape:
        yield from measure_rows(desk, shape)


def _row(desk: Desk, where: Where, form: Form) -> Row:
    value, key = data_tree.get(desk.data, where), where[-1]
    row = Row(
        "/" + "/".join(map(str, where)), field_names.name_of(desk.data, where), tip=field_names.tip(key)
    )
    spare = not form.required or desk.document.form_at(where[:-1]).item
    if value is not None and spare and where != ("terrain",):
        row = replace(row, extras=(("close", "Remove", partial(actions.remove, desk, where)),))
    if isinstance(key, int) and where[0] != "terrain":
        row = replace(
            row, extras=(("up", "Move up", partial(_move_up, desk, where)),) * (key > 0) + row.extras
        )
    if form.sort == "stray":
        drop = partial(desk.document.change, data_tree.drop(desk.data, where))
        return replace(row, text="unreadable: remove", opened=drop, icon="close", extras=())
    if form.sort in (*HOLDERS, *SHAPES):
        if value is None:
            return replace(row, text="add", opened=partial(_add, desk, where, form), icon="plus")
        return replace(row, text=field_names.summary(value), opened=partial(desk.show, where))
    if where == ("briefing",):
        row = replace(row, height=200, extras=())
    return _value_row(desk, where, form, row)


def _value_row(desk: Desk, where: Where, form: Form, row: Row) -> Row:
    value = data_tree.get(desk.data, where)
    if choices := _choices(desk, where, form):
        menu = partial(_ask, desk, row.label, choices, partial(desk.document.put, where), value)
        usual = "Not set" if form.default in (None, "") else field_names.spelt(form.default)
        return replace(row, text="" if value is None else field_names.spelt(value), hint=usual, chosen=menu)
    usual = "" if form.default is None else _shown(desk, form, form.default)
    text = _shown(desk, form, value)
    height = max(row.height, 88 * (len(text) > LONGEST_LINE))
    return replace(row, text=text, hint=usual, typed=partial(_type, desk, where, form), height=height)


def _choices(desk: Desk, where: Where, form: Form) -> Sequence[Any]:
    if where[0] == "options":
        values = next((option.values for option in desk.options if option.key == where[-1]), ())
        return values if len(values) <= LONGEST_MENU else ()
    return (
        (True, False) if form.sort == "flag" else form.words or field_names.suggestions(desk.data, where[-1])
    )


def _shown(desk: Desk, form: Form, value: Any) -> str:
    try:
        if form.sort == "length" and value is not None and not re.search("f|'", str(value)):
            return desk.told(form.read(value))
    except BadInput:
        pass
    return "" if value is None else str(value)


def _type(desk: Desk, where: Where, form: Form, typed: str) -> None:
    if not typed and not form.required:
        desk.document.change(data_tree.drop(desk.data, where))
    elif form.sort == "length":
        length = form.read(written := desk.with_unit(typed))
        data = actions.with_edge_at(desk, where[1] == "depth", length) if where[0] == "table" else desk.data
        desk.document.change(data_tree.put(data, where, written.removesuffix(" cm")))
    else:
        desk.document.put(where, form.read(typed))


def _ask(
    desk: Desk,
    title: str,
    values: Sequence[Any],
    choose: Callable[[Any], object],
    now: Any = None,
    form: Form | None = None,
) -> None:
    def choice(value: Any) -> Choice:
        tip = field_names.tip(value) if form else ""
        label = field_names.label(value) if form else field_names.spelt(value)
        return Choice(str(value), label, partial(choose, value), tip, value == now)

    desk.question = Question(title, choices=[choice(value) for value in values])


def _ask_kind(desk: Desk, where: Where) -> None:
    """A piece can become any other that has the same sort of shape."""
    kinds, old = desk.document.form_at(where[:-1]).child(0), data_tree.get(desk.data, where)

    def become(kind: str) -> None:
        new = {} if desk.shape else default_values.blank(kinds, desk.data, where, desk.camera.centre, kind)
        kept = {key: value for key, value in old.items() if key in kinds.parts[kind].parts}
        desk.document.put(where, new | kept | {"kind": kind})

    alike = [kind for kind, form in kinds.parts.items() if ("line" in form.parts) == ("line" in old)]
    _ask(desk, "Kind", alike, become, old["kind"], kinds)


def _add(desk: Desk, where: Where, form: Form, kind: str = "") -> None:
    value = default_values.blank(form, desk.data, where, desk.camera.centre, kind)
    desk.document.change(pinned(desk.document.form, data_tree.put(desk.data, where, value), where))
    desk.select(where)
    if form.item and not value:
        _add_entry(desk, where)


def _add_entry(desk: Desk, where: Where) -> None:
    form = desk.document.form_at(where)
    item, title, place = form.child(0), field_names.one(where), desk.room_in(where)
    usual = {option.key: option.value for option in desk.options} if where == ("options",) else {}

    def add_key(key: str) -> None:
        if not key or key in data_tree.get(desk.data, where):
            raise BadInput("Type a name that is not in use.")
        if key in usual:
            desk.document.put((*where, key), usual[key])
        else:
            _add(desk, (*where, key), item)

    if form.sort == "list" and item.sort == "kinds":
        _ask(desk, title, list(item.parts), partial(_add, desk, place, item), form=item)
    elif form.sort == "list" and item.words:
        _ask(desk, title, item.words, partial(desk.document.put, place))
    elif form.sort == "list":
        _add(desk, place, item)
    elif form.words:
        free = [word for word in form.words if word not in data_tree.get(desk.data, where)]
        if not free:
            raise BadInput("They are all here already.")
        _ask(desk, title, free, add_key)
    else:
        unset = (
            option for option in desk.options if option.key in usual.keys() - data_tree.get(desk.data, where)
        )
        choices = [
            Choice(option.key, option.label, partial(add_key, option.key), option.about) for option in unset
        ]
        desk.ask(
            title,
            "Pick one, or type its name." if choices else "Type a name for it.",
            add_key,
            choices=choices,
        )


def _move_up(desk: Desk, where: Where) -> None:
    above = (*where[:-1], int(where[-1]) - 1)
    swapped = data_tree.put(desk.data, above, data_tree.get(desk.data, where))
    desk.document.change(data_tree.put(swapped, where, data_tree.get(desk.data, above)))
