"""One cell of a table: a value of the scenario that is typed, picked or ticked."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.errors import BadInput, unknown
from game.rules.values import data_tree
from game.rules.values.chart_values import chart_text
from game.rules.values.fields import KeyPath
from game.rules.values.spelling import folded, spelt
from game.ui.editor.actions import pick_value
from game.ui.editor.document import field_names
from game.ui.editor.document.schema import Schema
from game.ui.editor.editor_state import EditorState
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.words import capital


class ValueCell(NamedTuple):
    """A place in the scenario's data, as a table shows it."""

    where: KeyPath
    schema: Schema
    usual: Any = None
    """The value that holds while the scenario gives none."""
    unit: str = ""
    tip: str = ""

    @property
    def name(self) -> str:
        return "/" + "/".join(map(str, self.where))


def width_wanted(schema: Schema) -> float:
    """The points that a column of some kind of value needs."""
    if schema.sort == "list":
        return 180 if schema.child(0).words or (schema.most or 6) > 4 else 110
    return {"flag": 60, "number": 62, "length": 76, "word": 100}.get(schema.sort, 140)


def draw_cell(
    gui: Gui, state: EditorState, rect: FRect, cell: ValueCell, on_use: Callable[[], object]
) -> None:
    """Draws a cell. What the scenario gives is bright, and what merely holds is faint."""
    schema, value = cell.schema, data_tree.get(state.data, cell.where)
    shown = cell.usual if value is None else value

    def use(action: Callable[..., object], *args: Any) -> None:
        action(*args)
        on_use()

    if schema.sort in ("flag", "word"):
        action: Callable[[], object] = partial(use, put, state, cell, not shown)
        if schema.sort == "word":
            title, choose = field_names.label(cell.where[-1]), partial(use, put, state, cell)
            action = partial(pick_value, state, title, schema.words_in(state.data), choose, shown)
        hovered = gui.hotspot(cell.name, rect, action, tip=cell.tip)
        gui.box(rect, theme.HOVER if hovered else theme.BUTTON, theme.LINE, 4)
        text = field_names.plain_words(bool(shown) if schema.sort == "flag" else shown or "")
        colour = theme.FADED if value is None else theme.PARCHMENT
        gui.text(text, rect.center, theme.BODY, colour, "center", rect.width - 8)
    elif schema.sort in ("section", "map"):
        summary = field_names.summary(value) if value else "…"
        widgets.button(gui, cell.name, rect, summary, partial(state.reveal, cell.where), style=theme.BODY)
    else:
        text, hint = ("" if each is None else chart_text(each) for each in (value, cell.usual))
        state.text_fields.draw(
            gui, cell.name, rect, text, partial(use, _set_typed, state, cell), hint, cell.tip
        )


def put(state: EditorState, cell: ValueCell, value: Any) -> None:
    """Sets a cell. A value that would hold anyway is left out, and so is a printed row with no changes."""
    data, where = data_tree.put(state.data, cell.where, value), cell.where
    usual = list(cell.usual) if isinstance(cell.usual, tuple) else cell.usual
    if not cell.schema.required and value in (None, usual):
        data = data_tree.drop(data, where)
        while (where := where[:-1]) and data_tree.get(data, where) == {}:
            data = data_tree.drop(data, where)
    state.document.change(data)


def _set_typed(state: EditorState, cell: ValueCell, typed: str) -> None:
    schema = cell.schema
    if not typed and not schema.required:
        put(state, cell, None)
    elif schema.sort == "list":
        gap = "[,;]" if schema.child(0).words else r"[,;]|\s+(?=[-+\d])"
        parts = (
            [] if folded(typed) == "none" else [part.strip() for part in re.split(gap, typed) if part.strip()]
        )
        put(state, cell, list(schema.read([_read(state, schema.child(0), part) for part in parts])))
    else:
        put(state, cell, _read(state, schema, typed))


def _read(state: EditorState, schema: Schema, typed: str) -> Any:
    if not (words := schema.words_in(state.data)):
        return schema.read(typed)
    if (word := spelt(typed, words)) not in words:
        raise BadInput(f"{capital(unknown(schema.defined_in[:-1] or 'word', typed, words))}")
    return word
