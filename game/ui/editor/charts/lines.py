"""The lines of each table, from the scenario's data and the rulebook that it makes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, get_args

from pydantic import TypeAdapter, ValidationError

from game.errors import BadInput
from game.rules.rulebook import ChartRow, Rulebook
from game.rules.scenario.house_rules import RESERVED, changeable
from game.rules.scenario.model import Scenario
from game.rules.values import data_tree
from game.rules.values.chart_values import unit_of
from game.rules.values.fields import KeyPath
from game.rules.values.spelling import folded, spelt
from game.ui.editor.actions import add_like_the_last, remove
from game.ui.editor.charts.cells import ValueCell
from game.ui.editor.document import field_names
from game.ui.editor.document.schema import Schema
from game.ui.editor.editor_state import RULEBOOK_SECTIONS, EditorState
from game.words import counted


class TableLine(NamedTuple):
    """One line of a table: what it is about, its cells, and its buttons."""

    where: KeyPath
    label: str
    cells: Sequence[ValueCell] = ()
    remark: str = ""
    buttons: Sequence[tuple[str, str, Callable[[], object]]] = ()
    """The small buttons at the line's end, each as an icon, a tip and an action."""
    is_heading: bool = False


def rulebook_of_data(state: EditorState) -> Rulebook[Any, Any, Any]:
    """The rulebook that the document's three sections make. One that cannot be read is left out."""
    model, sections = state.document.rules.scenario, {}
    for key in (key for key in RULEBOOK_SECTIONS if key in state.data):
        with suppress(ValidationError):
            sections[key] = _reader(model, key).validate_python(state.data[key])
    with suppress(KeyError):
        return model.model_construct(**sections).rulebook
    # A rank is armed with a weapon that does not exist, which the list of problems reports.
    return model.printed


@cache
def _reader(model: type[Scenario], key: str) -> TypeAdapter[Any]:
    annotation: Any = model.model_fields[key].annotation
    return TypeAdapter(annotation)


def _about(hint: Any) -> str:
    """What a rulebook's key means, from its annotation."""
    return getattr(hint, "description", None) or next(filter(None, map(_about, get_args(hint))), "")


def _cells(where: KeyPath, schema: Schema, record: object) -> list[ValueCell]:
    """A cell for each number of a record, which holds unless the scenario gives another."""
    kind: type = type(record)
    return [
        ValueCell((*where, key), schema.parts[key], getattr(record, key), unit_of(hint), _about(hint))
        for key, hint in changeable(kind).items()
    ]


def row_lines(state: EditorState, chart: str, rulebook: Rulebook[Any, Any, Any]) -> Iterator[TableLine]:
    """A line for each weapon or rank, the scenario's own first."""
    printed = getattr(state.document.rules.scenario.printed, chart[:-1])
    rows, schema = getattr(rulebook, chart[:-1]), state.document.schema.parts[chart].child(0)
    written = state.data[chart] if isinstance(state.data.get(chart), dict) else {}
    keys = {spelt(str(key), printed): key for key in written}
    for row in sorted(rows.values(), key=lambda row: row.id in printed):
        where: KeyPath = chart, keys.get(row.id, row.id)
        like = spelt(str(data_tree.get(state.data, (*where, "like")) or ""), rows)
        model = rows[like] if like in rows and like != row.id else printed.get(row.id) or printed[row.like]
        given = data_tree.get(state.data, where) or {}
        cells = [
            cell if cell.where[-1] in given else cell._replace(usual=getattr(row, str(cell.where[-1])))
            for cell in _cells(where, schema, model)
        ]
        tip = "Back to the printed numbers" if row.id in printed else "Remove"
        undo = [("close", tip, partial(_remove, state, where))] * (row.id in keys)
        copy = "copy", f"A new {chart[:-1]} like this", partial(_ask_for_a_copy, state, chart, row, rows)
        army = f" ({row.id.partition('/')[0]})" * ("/" in row.id)
        yield TableLine(where, row.title + army, cells, buttons=[copy, *undo])


def _remove(state: EditorState, where: KeyPath) -> None:
    data = data_tree.drop(state.data, where)
    state.document.change(data if data[where[0]] else data_tree.drop(data, where[:1]))


def _ask_for_a_copy(state: EditorState, chart: str, like: ChartRow, taken: Collection[str]) -> None:
    def add(name: str) -> None:
        key = re.sub(r"[^\w-]", "", folded(name))[:40].strip("-")
        if not key or spelt(key, taken) in taken or key in RESERVED:
            raise BadInput("Type a name that is not in use.")
        named = {} if name == key else {"name": state.document.schema_at((chart, key, "name")).read(name)}
        state.document.put((chart, key), {"like": like.id} | named)

    text = f"It starts with the numbers, the picture and the sound of: {like.name}. Type its name."
    state.ask(f"A new {chart[:-1]}", text, add)


def number_lines(state: EditorState) -> Iterator[TableLine]:
    """A line for each of the rule set's single numbers."""
    schema, printed = state.document.schema.parts["house_rules"], state.document.rules.scenario.printed
    for cell in _cells(("house_rules",), schema, printed.numbers):
        unit = f", {cell.unit}" * bool(cell.unit)
        yield TableLine(cell.where, field_names.plain_words(cell.where[-1]) + unit, [cell])


def force_lines(state: EditorState) -> Iterator[TableLine]:
    """A heading for each side, and a line for each of its figures or units."""
    sides, schema = state.data.get("sides"), state.document.schema.parts["sides"].child(0)
    men = next((key for key in ("figures", "units") if key in schema.parts), "")
    for index in range(len(sides) if isinstance(sides, list) else 0):
        side: KeyPath = "sides", index
        entries = data_tree.get(state.data, (*side, men))
        count = len(entries) if isinstance(entries, list) else 0
        tip = f"Add a {field_names.entry_name((men,)).lower()} like the last" if men else ""
        add = [("plus", tip, partial(add_like_the_last, state, (*side, men)))] * bool(count)
        named = [
            ValueCell((*side, key), schema.parts[key], tip=field_names.tip(key)) for key in ("name", "id")
        ]
        buttons = [*add, ("close", "Remove this side", partial(remove, state, side))]
        yield TableLine(side, "", named, _worth(state, side), buttons, is_heading=True)
        for place in range(count):
            where, parts = (*side, men, place), schema.parts[men].child(0).parts
            keys = sorted(parts, key=lambda key: (key != "name", key not in ("rank", "troop")))
            cells = [ValueCell((*where, key), parts[key], parts[key].default) for key in keys]
            yield TableLine(
                where, "", cells, _worth(state, where), [("close", "Remove", partial(remove, state, where))]
            )


def _worth(state: EditorState, where: KeyPath) -> str:
    return counted(state.points[where], "point") if where in state.points else ""
