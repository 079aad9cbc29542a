"""The left panel, which has a button for everything that can be put on the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.values.fields import KeyPath
from game.ui.editor.document import default_values, field_names
from game.ui.editor.document.schema import Schema
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.editor.tools import overlay
from game.ui.editor.tools.drawing import OpeningTool, ReadyPieceTool, shape_tool
from game.ui.editor.tools.objectives import ask_for_an_objective
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

ROW_HEIGHT, HEADING = 31, 30
ZONE = "draw-sides."


class PaletteItem(NamedTuple):
    """One button of the palette, and the function that makes its tool or asks which is wanted."""

    name: str
    label: str
    tool: Callable[[], EditorTool | None]
    tip: str = ""


def draw_palette(gui: Gui, rect: FRect, state: EditorState) -> None:
    gui.box(rect, theme.LEATHER, radius=0)
    gui.hotspot("palette", rect)
    room, own = rect.inflate(-20, -20), list(_rule_set_items(state))
    groups = {
        "Terrain": list(_terrain_items(state)),
        "Ready pieces": list(_ready_items(state)),
        "For these rules": [item for item in own if not item.name.startswith(ZONE)],
        "Each side's zone": [item for item in own if item.name.startswith(ZONE)],
    }
    groups = {heading: items for heading, items in groups.items() if items}
    select, charts = widgets.columns(FRect(room.topleft, (room.width, 32)), 2, 4)
    tip = "Forces, weapons, ranks and house rules, as tables"
    widgets.button(
        gui, "charts", charts, "Tables", partial(setattr, state, "chart", "sides"), icon="grid", tip=tip
    )
    tip = "Select, move, turn and resize"
    drop_tool = partial(state.set_tool, None)
    widgets.button(gui, "move-tool", select, "Select", drop_tool, icon="pointer", lit=not state.tool, tip=tip)
    rows = sum((len(items) + 1) // 2 for items in groups.values())
    row_height, top = min(ROW_HEIGHT, (room.height - 36 - HEADING * len(groups)) / rows), select.bottom + 4
    for heading, items in groups.items():
        gui.text(heading, (room.left, top + HEADING / 2 + 1), theme.NAME, theme.GOLD)
        top = _draw_items(gui, FRect(room.left, top + HEADING, room.width, row_height), state, items)


def _draw_items(gui: Gui, row: FRect, state: EditorState, items: Sequence[PaletteItem]) -> float:
    def choose(item: PaletteItem) -> None:
        state.set_tool(item.tool())

    for index, item in enumerate(items):
        rect = widgets.columns(row.move(0, row.height * (index // 2)), 2, 4)[index % 2]
        rect.height -= 4
        lit, colour = bool(state.tool and state.tool.name == item.name), overlay.COLOURS.get(item.name)
        hovered = gui.hotspot(item.name, rect, partial(choose, item), tip=item.tip)
        gui.box(rect, theme.CHOSEN if lit else theme.HOVER if hovered else theme.BUTTON, radius=4)
        left = rect.left + (28 if colour else 8)
        if colour:
            gui.box(FRect(rect.left + 7, rect.centery - 7, 14, 14), colour, radius=3)
            key = keys.cap(item.name)
            gui.text(key, (rect.right - 6, rect.centery), theme.SMALL, theme.MUTED, "midright")
        text_colour = theme.GOLD if lit else theme.PARCHMENT
        gui.text(item.label, (left, rect.centery), theme.BODY, text_colour, width=rect.right - left - 4)
    return row.top + row.height * ((len(items) + 1) // 2)


def _terrain_items(state: EditorState) -> Iterator[PaletteItem]:
    for kind in state.document.schema.parts["terrain"].child(0).parts:
        label = field_names.label(kind)
        tool = partial(shape_tool, state, kind, label, ("terrain",), kind)
        yield PaletteItem(kind, label, tool, field_names.tip(kind))
        if kind == "ruin":
            for key in "doors", "windows":
                label = field_names.entry_name((key,))
                yield PaletteItem(key, label, partial(OpeningTool, state, key), field_names.tip(key))


def _ready_items(state: EditorState) -> Iterator[PaletteItem]:
    for name in field_names.starter_file("pieces"):
        tool = partial(ReadyPieceTool, state, name)
        yield PaletteItem(f"ready-{name}", field_names.plain_words(name), tool)


def _rule_set_items(state: EditorState) -> Iterator[PaletteItem]:
    yield PaletteItem(
        "objective", "Objective…", partial(ask_for_an_objective, state), field_names.tip("objectives")
    )
    for where in _places(state.document.schema, state.data, ()):
        name, label = "draw-" + ".".join(map(str, where)), field_names.label(where[-1])
        if where[0] == "sides":
            label = f"Zone: {field_names.name_of(state.data, where[:2])}"
        elif state.document.schema_at(where).item:
            label = field_names.entry_name(where)
        tip = field_names.tip(where[-1])
        tool = partial(shape_tool, state, name, label, where)
        yield PaletteItem(name, label.removeprefix("Zone: "), tool, tip and f"{label}. {tip}")


def _places(schema: Schema, value: Any, where: KeyPath) -> Iterator[KeyPath]:
    """The places in a rule set's own sections that take something with a shape."""
    schema = schema.for_value(value)
    if schema.sort == "list" and schema.item and schema.item.sort == "section" and value:
        for index, entry in enumerate(value):
            yield from _places(schema.item, entry, (*where, index))
    for key, part in schema.parts.items() if schema.sort == "section" and value else ():
        if (
            key in ("terrain", "objectives", "outline", "at")
            or not part.for_value(value.get(key)).may_hold_shapes
        ):
            continue
        found = default_values.first_shape(part)
        # Once a section is there, a list in it is added to directly.
        if found and not (key in value and part.sort == "section" and 0 in found[0]):
            yield (*where, key)
        yield from _places(part, value.get(key), (*where, key))
