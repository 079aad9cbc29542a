"""The left panel: everything that can be put on the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.scenario.fields import Where
from game.ui.editor.document import default_values, field_names
from game.ui.editor.document.schema import Form
from game.ui.editor.editor_state import Desk, Tool
from game.ui.editor.tools import outlines
from game.ui.editor.tools.drawing import Piercing, Stamping, drawing
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

PITCH, HEADING = 31, 30
ZONE = "draw-sides."


class Item(NamedTuple):
    name: str
    label: str
    tool: Callable[[], Tool]
    tip: str = ""


def draw_palette(gui: Gui, rect: FRect, desk: Desk) -> None:
    gui.box(rect, theme.LEATHER, radius=0)
    gui.hot("palette", rect)
    room, own = rect.inflate(-20, -20), list(_own(desk))
    groups = {
        "Terrain": list(_terrain(desk)),
        "Ready pieces": list(_ready(desk)),
        "For these rules": [item for item in own if not item.name.startswith(ZONE)],
        "Each side's zone": [item for item in own if item.name.startswith(ZONE)],
    }
    groups = {heading: items for heading, items in groups.items() if items}
    select, tip = FRect(room.topleft, (room.width, 32)), "Select, move, turn and resize"
    widgets.button(
        gui,
        "move-tool",
        select,
        "Select",
        partial(desk.take, None),
        icon="pointer",
        lit=not desk.tool,
        tip=tip,
    )
    rows = sum((len(items) + 1) // 2 for items in groups.values())
    pitch, top = min(PITCH, (room.height - 36 - HEADING * len(groups)) / rows), select.bottom + 4
    for heading, items in groups.items():
        gui.text(heading, (room.left, top + HEADING / 2 + 1), theme.NAME, theme.GOLD)
        top = _draw_items(gui, FRect(room.left, top + HEADING, room.width, pitch), desk, items)


def _draw_items(gui: Gui, row: FRect, desk: Desk, items: Sequence[Item]) -> float:
    def take(item: Item) -> None:
        desk.take(item.tool())

    for index, item in enumerate(items):
        rect = widgets.columns(row.move(0, row.height * (index // 2)), 2, 4)[index % 2]
        rect.height -= 4
        lit, colour = bool(desk.tool and desk.tool.name == item.name), outlines.COLOURS.get(item.name)
        hovered = gui.hot(item.name, rect, partial(take, item), tip=item.tip)
        gui.box(rect, theme.CHOSEN if lit else theme.HOVER if hovered else theme.BUTTON, radius=4)
        left = rect.left + (28 if colour else 8)
        if colour:
            gui.box(FRect(rect.left + 7, rect.centery - 7, 14, 14), colour, radius=3)
            gui.text(
                keys.cap(item.name), (rect.right - 6, rect.centery), theme.SMALL, theme.MUTED, "midright"
            )
        ink = theme.GOLD if lit else theme.PARCHMENT
        gui.text(item.label, (left, rect.centery), theme.BODY, ink, width=rect.right - left - 4)
    return row.top + row.height * ((len(items) + 1) // 2)


def _terrain(desk: Desk) -> Iterator[Item]:
    for kind in desk.document.form.parts["terrain"].child(0).parts:
        label = field_names.label(kind)
        yield Item(
            kind, label, partial(drawing, desk, kind, label, ("terrain",), kind), field_names.tip(kind)
        )
        if kind == "ruin":
            for key in "doors", "windows":
                yield Item(key, field_names.one((key,)), partial(Piercing, desk, key), field_names.tip(key))


def _ready(desk: Desk) -> Iterator[Item]:
    for name in field_names.starter("pieces"):
        yield Item(f"ready-{name}", field_names.spelt(name), partial(Stamping, desk, name))


def _own(desk: Desk) -> Iterator[Item]:
    for where in _places(desk.document.form, desk.data, ()):
        name, label = "draw-" + ".".join(map(str, where)), field_names.label(where[-1])
        if where[0] == "sides":
            label = f"Zone: {field_names.name_of(desk.data, where[:2])}"
        elif desk.document.form_at(where).item:
            label = field_names.one(where)
        tip = field_names.tip(where[-1])
        yield Item(
            name,
            label.removeprefix("Zone: "),
            partial(drawing, desk, name, label, where),
            tip and f"{label}. {tip}",
        )


def _places(form: Form, value: Any, where: Where) -> Iterator[Where]:
    """Where a rule set's own sections take something with a shape."""
    form = form.given(value)
    if form.sort == "list" and form.item and form.item.sort == "section" and value:
        for index, entry in enumerate(value):
            yield from _places(form.item, entry, (*where, index))
    for key, part in form.parts.items() if form.sort == "section" and value else ():
        if key in ("terrain", "outline", "at") or not part.given(value.get(key)).may_hold_shapes:
            continue
        found = default_values.first_shape(part)
        # Once a section is there, a list in it is added to directly.
        if found and not (key in value and part.sort == "section" and 0 in found[0]):
            yield (*where, key)
        yield from _places(part, value.get(key), (*where, key))
