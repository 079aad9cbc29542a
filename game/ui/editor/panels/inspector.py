"""The right panel, in which the selected part of the scenario is edited."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.values.fields import KeyPath, Problem
from game.ui.editor.actions import delete, duplicate, turn_by
from game.ui.editor.document import field_names
from game.ui.editor.editor_state import EditorState
from game.ui.editor.panels import field_rows
from game.ui.editor.panels.rows import Row
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui


class Inspector:
    """Draws a heading, buttons and scrolling rows for the selection, or for the whole scenario."""

    def __init__(self, state: EditorState):
        self._state = state
        self._rows: list[Row] = []
        self._rows_for: object = None
        self._where: KeyPath = ()
        self._first = 0

    def scroll(self, rows: int) -> None:
        self._first = max(0, self._first + rows)

    def draw(self, gui: Gui, rect: FRect, problems: list[Problem]) -> None:
        state, room = self._state, rect.inflate(-24, -20)
        gui.box(rect, theme.LEATHER, radius=0)
        gui.hotspot("inspector", rect)
        if self._where != state.selected:
            self._where, self._first = state.selected, 0
        key = (
            state.data,
            state.selected,
            state.group,
            state.corner,
            state.unit,
            state.options,
            state.points,
            problems,
        )
        if self._rows_for != key:
            faults = {"".join(f"/{part}" for part in where[:n]) for where, _ in problems for n in range(9)}
            rows = field_rows.rows(state, state.selected)
            self._rows = [replace(row, faulty=row.name in faults) for row in rows]
            self._rows_for = key
        top = self._draw_heading(gui, room)
        self._draw_rows(gui, FRect(room.left, top, room.width, room.bottom - top))

    def _draw_heading(self, gui: Gui, room: FRect) -> float:
        state, where, top = self._state, self._state.selected, room.top
        if where or state.group:
            above = () if where[:-1] == ("terrain",) else where[:-1]
            home, back = FRect(room.left, top, 110, 30), FRect(room.left + 116, top, room.width - 116, 30)
            widgets.button(gui, "to-scenario", home, "Scenario", partial(state.select, ()), icon="left")
            if above:
                label = field_names.name_of(state.data, above)
                widgets.button(gui, "to-holder", back, label, partial(state.select, above), icon="left")
            top += 38
        title = f"{len(state.group)} pieces" if state.group else field_names.name_of(state.data, where)
        gui.text(title, (room.left, top + 15), theme.HEADING, theme.GOLD, width=room.width)
        top += 36
        if where and (about := field_names.about(state.data, where) or state.document.schema_at(where).about):
            lines = FRect(room.left, top - 4, room.width, 48)
            top = gui.paragraph(about, lines, theme.SMALL, theme.MUTED) + 8
        if not (state.shape or (where and isinstance(where[-1], int))):
            return top
        buttons = [
            ("copy", "Copy", partial(duplicate, state), keys.hinted("Makes another like it", "duplicate")),
            ("close", "Delete", partial(delete, state), keys.hinted("Removes it", "remove")),
        ]
        if state.shape and state.shape.sort != "spot":
            tip = keys.hinted("By 15 degrees; Shift and its key turn it back", "rotate")
            buttons.insert(0, ("turn", "Turn", partial(turn_by, state, 15), tip))
        places = widgets.columns(FRect(room.left, top, room.width, 30), len(buttons), 6)
        for place, (icon, label, action, tip) in zip(places, buttons, strict=True):
            widgets.button(gui, f"{label.lower()}-it", place, label, action, icon=icon, tip=tip)
        return top + 40

    def _draw_rows(self, gui: Gui, room: FRect) -> None:
        rows, top = self._rows, room.top
        too_many = sum(row.height for row in rows) > room.height + 5
        bottom = room.bottom + 5 - (36 if too_many else 0)
        last_start, tail = len(rows), 0.0
        while last_start and (tail := tail + rows[last_start - 1].height) <= bottom - top:
            last_start -= 1
        self._first, shown = min(self._first, last_start), 0
        for row in rows[self._first :]:
            if top + row.height > bottom:
                break
            row.draw(gui, FRect(room.left, top, room.width, 0), self._state.text_fields)
            top, shown = top + row.height, shown + 1
        if too_many:
            up, down = widgets.columns(FRect(room.left, room.bottom - 28, room.width, 28), 2)
            for rect, icon, more in (up, "up", self._first), (down, "down", len(rows) - self._first - shown):
                action = partial(self.scroll, shown if icon == "down" else -shown)
                why_not = None if more else "There is no more that way."
                widgets.button(gui, f"rows-{icon}", rect, f"{more} more", action, icon=icon, why_not=why_not)
