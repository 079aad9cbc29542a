"""A sheet of notes over the table: each man's roll in a group's, or the recap after a hand-over."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.presentation.log import Note
from game.rules.state import State
from game.ui.art.emblems import emblem
from game.ui.board.animation.results import die_picture
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

ROW, ROWS, DIE = 27, 20, 24
COLUMN = 660


def draw_log_sheet(
    gui: Gui, view: State[Any], title: str, notes: Sequence[Note], close: Callable[[], object]
) -> None:
    """Draws notes in one or two columns. If there are more than fit, it shows the last."""
    if len(notes) > 2 * ROWS:
        skipped = Note(None, f"{len(notes) - 2 * ROWS + 1} earlier entries are in the log")
        notes = [skipped, *notes[1 - 2 * ROWS :]]
    across = 2 if len(notes) > ROWS else 1
    rows = math.ceil(len(notes) / across)
    room = widgets.dialog(gui, title, COLUMN * across + 80, 106 + ROW * rows + 62)
    for index, note in enumerate(notes):
        cell = widgets.columns(room, across, 28)[index // rows]
        _draw_row(gui, FRect(cell.left, room.top + ROW * (index % rows), cell.width, ROW), view, note)
    rect = FRect(room.centerx - 120, room.bottom - 44, 240, 44)
    widgets.button(gui, "uncover", rect, "Back to the game", close, icon="play", lit=True)
    gui.key("back", close)
    gui.key("finish", close)


def _draw_row(gui: Gui, row: FRect, view: State[Any], note: Note) -> None:
    y = row.centery
    if note.side is None:
        title = gui.text(note.title, (row.left, y), theme.LABEL, theme.GOLD)
        gui.divider(title.right + 8, y, row.right - title.right - 8)
        return
    gui.image(emblem(view.side(note.side).colour, gui.px(16)), (row.left + 8, y))
    right = gui.text(note.result, (row.right, y), theme.LABEL, anchor="midright", width=190).left
    right = min(right, row.right - 90) - 8
    for place, die in enumerate(reversed(note.dice)):
        gui.image(die_picture(die, gui.px(DIE)), (right - DIE * (place + 0.5), y))
    title = gui.text(note.title, (row.left + 22, y), theme.LABEL, width=230)
    room = right - DIE * len(note.dice) - title.right - 14
    gui.text(note.detail, (title.right + 8, y), theme.BODY, theme.MUTED, width=room)
