"""The dialog in which forces, weapons, ranks and house rules are edited as tables."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import Any

from pygame import FRect

from game.presentation.print_content import Chart
from game.rules.rulebook import Rulebook
from game.rules.values.spelling import folded, spelt
from game.ui.editor.actions import add_gang, has_gangs
from game.ui.editor.charts.cells import draw_cell, width_wanted
from game.ui.editor.charts.lines import TableLine, force_lines, number_lines, row_lines, rulebook_of_data
from game.ui.editor.document import field_names
from game.ui.editor.editor_state import EditorState
from game.ui.shared.page import draw_pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

TABS = {"sides": "Forces", "weapons": "Weapons", "ranks": "Ranks", "house_rules": "House rules"}
HINTS = {
    "sides": "Type weapons with commas between. Tab goes to the next field.",
    "weapons": (
        "Faint numbers are the printed ones, or those of the weapon that yours is like. Type over any."
    ),
    "ranks": "Faint numbers are the printed ones, or those of the rank that yours is like. Type over any.",
    "house_rules": "Faint numbers are the printed ones. Type over any; empty a field to have it back.",
}
WIDTH, HEIGHT, LINE, ODDS_WIDTH, ODDS_HEIGHT = 1400, 780, 33, 470, 176
LABEL, ENDS = 150, 62
"""The widths of a line's label, and of its buttons."""


class ChartsDialog:
    """Draws the open table a page at a time, with the odds of the weapon and rank that were last used."""

    def __init__(self, state: EditorState):
        self._state = state
        self._pages = dict.fromkeys(TABS, 0)
        self._shown = {"weapons": "", "ranks": ""}
        self._odds = lru_cache(1)(state.document.rules.odds_chart)
        self._data: Any = None
        self._rulebook = state.document.rules.scenario.printed

    def scroll(self, pages: int) -> None:
        if tab := self._state.chart:
            self._pages[tab] = max(0, self._pages[tab] + pages)

    def draw(self, gui: Gui, tab: str, problems: Sequence[str]) -> None:
        state = self._state
        if state.data is not self._data:
            self._data, self._rulebook = state.data, rulebook_of_data(state)
        rulebook = self._rulebook
        state.text_fields.fields.clear()
        room = widgets.dialog(gui, "", min(WIDTH, gui.area.width - 20), min(HEIGHT, gui.area.height - 20))
        self._draw_tabs(gui, FRect(room.left, room.top - 62, room.width, 40), tab)
        gui.text(HINTS[tab], (room.left, room.top - 2), theme.BODY, theme.MUTED, width=room.width)
        foot = FRect(room.left, room.bottom - 36, room.width, 36)
        table = FRect(room.left, room.top + 18, room.width, foot.top - room.top - 26)
        if tab == "sides":
            self._draw_lines(gui, table, foot, tab, list(force_lines(state)))
        elif tab == "house_rules":
            table.width -= ODDS_WIDTH + 20
            self._draw_numbers(gui, table, foot, list(number_lines(state)))
            self._draw_odds(gui, FRect(table.right + 20, table.top, ODDS_WIDTH, 300), rulebook)
        else:
            lines = list(row_lines(state, tab, rulebook))
            self._draw_lines(gui, self._beside_the_odds(gui, table, lines, rulebook), foot, tab, lines)
        trouble = FRect(foot.left + 470, foot.top, foot.width - 640, foot.height)
        gui.paragraph(" ".join(problems[:1]), trouble, theme.BODY, theme.DANGER)
        done = FRect(foot.right - 150, foot.top, 150, foot.height)
        widgets.button(gui, "back", done, "Done", partial(setattr, state, "chart", None), lit=True)

    def _draw_tabs(self, gui: Gui, bar: FRect, open_tab: str) -> None:
        state, document = self._state, self._state.document
        for index, (tab, label) in enumerate(TABS.items()):
            rect, turn = (
                FRect(bar.left + 170 * index, bar.top, 162, bar.height),
                partial(setattr, state, "chart", tab),
            )
            widgets.button(gui, f"tab-{tab}", rect, label, turn, lit=tab == open_tab, style=theme.NAME)
        undo = FRect(bar.right - 40, bar.top, 40, bar.height)
        why_not = None if document.past else "There is nothing to undo."
        widgets.button(gui, "undo", undo, "", document.undo, icon="undo", tip="Undo", why_not=why_not)
        if open_tab == "sides" and has_gangs(state):
            rect = FRect(undo.left - 250, bar.top, 240, bar.height)
            widgets.button(
                gui, "add-gang", rect, "Add a ready-made gang", partial(add_gang, state), icon="plus"
            )

    def _beside_the_odds(
        self, gui: Gui, room: FRect, lines: list[TableLine], rulebook: Rulebook[Any, Any, Any]
    ) -> FRect:
        """Draws the odds right of a table, or under one that is too wide. Returns the table's room."""
        wanted = LABEL + ENDS + sum(width_wanted(cell.schema) for cell in lines[0].cells)
        if wanted + ODDS_WIDTH + 20 <= room.width:
            self._draw_odds(gui, FRect(room.right - ODDS_WIDTH, room.top, ODDS_WIDTH, 300), rulebook)
            return FRect(room.topleft, (room.width - ODDS_WIDTH - 20, room.height))
        self._draw_odds(gui, FRect(room.left, room.bottom - ODDS_HEIGHT, room.width, ODDS_HEIGHT), rulebook)
        return FRect(room.topleft, (room.width, room.height - ODDS_HEIGHT - 8))

    def _page(
        self, gui: Gui, foot: FRect, tab: str, lines: list[TableLine], per_page: int
    ) -> list[TableLine]:
        pages = math.ceil(len(lines) / per_page)
        page = self._pages[tab] = min(self._pages[tab], max(0, pages - 1))
        draw_pager(
            gui, FRect(foot.topleft, (240, foot.height)), page, pages, partial(self._pages.__setitem__, tab)
        )
        return lines[page * per_page :][:per_page]

    def _draw_lines(self, gui: Gui, room: FRect, foot: FRect, tab: str, lines: list[TableLine]) -> None:
        is_forces, model = tab == "sides", next((line for line in lines if not line.is_heading), None)
        left = room.left + (20 if is_forces else LABEL)
        wanted = [width_wanted(cell.schema) for cell in model.cells] if model else [1.0]
        scale = min(1.6, (room.right - ENDS - 110 * is_forces - left) / sum(wanted))
        edges = list(accumulate((width * scale for width in wanted), initial=left))
        for cell, (start, end) in zip(model.cells if model else (), pairwise(edges), strict=False):
            head = field_names.label(cell.where[-1]) + f", {cell.unit}" * bool(cell.unit)
            gui.paragraph(head, FRect(start + 2, room.top, end - start - 4, 34), theme.SMALL, theme.GOLD)
        for index, line in enumerate(self._page(gui, foot, tab, lines, int((room.height - 34) / LINE))):
            rect = FRect(room.left, room.top + 34 + LINE * index, room.width, LINE - 4)
            spans = pairwise((rect.left, rect.left + 300, rect.left + 450) if line.is_heading else edges)
            self._draw_line(gui, rect, line, [FRect(a, rect.top, b - a - 4, rect.height) for a, b in spans])

    def _draw_line(self, gui: Gui, rect: FRect, line: TableLine, places: Sequence[FRect]) -> None:
        chart, row = str(line.where[0]), str(line.where[1])
        show = partial(self._shown.__setitem__, chart, row)
        if line.is_heading:
            gui.box(rect.inflate(8, 4), theme.CARD, radius=4)
        if line.label:
            label = FRect(rect.topleft, (places[0].left - rect.left - 4, rect.height))
            is_shown = folded(self._shown.get(chart, "")) == folded(row)
            hovered = gui.hotspot(f"show-{chart}-{row}", label, show, tip="Shows its odds")
            gui.box(label, widgets.fill_for(is_shown, hovered, theme.LEATHER), radius=4)
            gui.text(line.label, (label.left + 6, label.centery), theme.LABEL, width=label.width - 10)
        for cell, place in zip(line.cells, places, strict=False):
            draw_cell(gui, self._state, place, cell, show)
        colour = theme.GOLD if line.is_heading else theme.MUTED
        gui.text(line.remark, (rect.right - ENDS - 8, rect.centery), theme.LABEL, colour, "midright")
        for icon, tip, action in line.buttons:
            name = f"{icon}:/{'/'.join(map(str, line.where))}"
            place = FRect(rect.right - (29 if icon == "close" else 60), rect.top, 29, rect.height)
            widgets.button(gui, name, place, "", action, icon=icon, tip=tip)

    def _draw_numbers(self, gui: Gui, room: FRect, foot: FRect, lines: list[TableLine]) -> None:
        down = int(room.height / LINE)
        columns = widgets.columns(room, 2, 24)
        for index, line in enumerate(self._page(gui, foot, "house_rules", lines, 2 * down)):
            column, (cell,) = columns[index // down], line.cells
            rect = FRect(column.right - 170, room.top + LINE * (index % down), 170, LINE - 4)
            gui.text(line.label, (column.left, rect.centery), theme.BODY, width=rect.left - column.left - 6)
            draw_cell(gui, self._state, rect, cell, lambda: None)

    def _draw_odds(self, gui: Gui, room: FRect, rulebook: Rulebook[Any, Any, Any]) -> None:
        weapon, rank = (
            spelt(self._shown[chart], getattr(rulebook, chart[:-1])) for chart in ("weapons", "ranks")
        )
        weapon = weapon if weapon in rulebook.weapon else rulebook.weapons[0].id
        topic = self._odds(rulebook, weapon, rank if rank in rulebook.rank else rulebook.ranks[0].id)
        gui.box(room, theme.CARD, theme.LINE)
        inner = room.inflate(-24, -16)
        gui.text(topic.title, (inner.left, inner.top + 12), theme.NAME, theme.GOLD, width=inner.width)
        words = FRect(inner.left, inner.top + 32, inner.width, inner.height - 32)
        for part in topic.parts:
            if isinstance(part, str):
                gui.paragraph(part, words, theme.BODY, theme.MUTED)
            else:
                used = _draw_chart(gui, FRect(words.topleft, (ODDS_WIDTH - 24, words.height)), part)
                is_wide = inner.width > 2 * ODDS_WIDTH
                words = words.clip(words.move((ODDS_WIDTH, 0) if is_wide else (0, used + 10)))


def _draw_chart(gui: Gui, room: FRect, chart: Chart) -> float:
    """Draws a chart of odds, and returns its height."""
    pitch, width = 22, min(70, (room.width - 130) / (len(chart.head) - 1))
    for index, (label, *cells) in enumerate((chart.head, *chart.rows)):
        y, colour = room.top + pitch * (index + 0.5), theme.PARCHMENT if index else theme.MUTED
        gui.text(str(label), (room.left, y), theme.BODY, theme.MUTED, width=128)
        for column, cell in enumerate(cells, 1):
            gui.text(
                str(cell), (room.left + 130 + width * column, y), theme.BODY, colour, "midright", width - 3
            )
    return pitch * (1 + len(chart.rows))
