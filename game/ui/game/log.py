"""The log: every roll as dice and in words, newest first."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.core.events import Die, Note
from game.rules.core.state import State
from game.table.geometry import Point
from game.ui import theme
from game.ui.gui import LEADING, Gui
from game.ui.paint.sides import emblem
from game.ui.table.effects import die_picture

DIE, CHIP = 29, 19.8
DETAIL = theme.Style("body", 13)


class Log:
    def __init__(self) -> None:
        self._newest: int | None = None
        """How many notes there were when he began to scroll back; None while it follows the game."""
        self.opened: Note | None = None
        """The group's entry whose rolls he has asked to see."""

    def scroll(self, back: int, notes: Sequence[Note]) -> None:
        newest = max(1, (self._newest or len(notes)) - back)
        self._newest = newest if newest < len(notes) else None

    def shown(self, notes: Sequence[Note]) -> int:
        return min(len(notes), self._newest or len(notes))

    def draw(self, gui: Gui, rect: FRect, view: State[Any], notes: Sequence[Note]) -> None:
        shown = self.shown(notes)
        gui.text("Log", (rect.left + 2, rect.top + 14), theme.HEADING)
        hint = "newest first; scroll" if shown == len(notes) else f"{len(notes) - shown} newer above"
        gui.text(hint, (rect.right - 2, rect.top + 16), theme.SMALL, theme.MUTED, "midright")
        y = rect.top + 32
        while shown and y < rect.bottom:
            shown -= 1
            entry = FRect(rect.left, y, rect.width, 0)
            y += _draw_note(gui, entry, view, notes[shown]) + 5
            if notes[shown].parts:
                unfold = partial(setattr, self, "opened", notes[shown])
                gui.hot(
                    f"log-{shown}", entry.clip(rect), unfold, tip="Each man's total. Click to see his dice"
                )


def _draw_note(gui: Gui, rect: FRect, view: State[Any], note: Note) -> float:
    """Returns its height."""
    if note.side is None:
        title = gui.text(note.title, (rect.left + 2, rect.top + 11), theme.TAG, theme.MUTED)
        gui.rule(title.right + 8, rect.top + 11, rect.right - title.right - 10)
        return 22
    left, width = rect.left + 9, rect.width - 18
    brief = f"{note.title} {note.detail[:1].lower()}{note.detail[1:]}"
    if not (note.dice or note.parts or note.result) and gui.width_of(brief, theme.SMALL) < width - 12:
        # Small doings take one line, so that they do not push the rolls out of sight.
        gui.image(emblem(view.side(note.side).colour, gui.px(12)), (left + 2, rect.top + 7))
        gui.text(brief, (left + 13, rect.top + 7), theme.SMALL, theme.MUTED)
        return 14
    words = len(gui.wrap(note.detail, DETAIL, width)) * DETAIL.size * LEADING
    size, count = (CHIP, len(note.parts)) if note.parts else (DIE, len(note.dice))
    across = int(width / size + 0.01)
    # The result shares the last row of dice if it can.
    cells = count + (gui.width_of(note.result, theme.LABEL) + 4) / size if count or note.result else 0
    rect.height = 31 + words + size * (-(-count // across) + (-(-cells // across) > -(-count // across)))
    gui.box(rect, theme.LEATHER)
    gui.image(emblem(view.side(note.side).colour, gui.px(16)), (left + 8, rect.top + 15))
    gui.text(note.title, (left + 22, rect.top + 15), theme.LABEL, width=width - 22)
    y = gui.paragraph(note.detail, FRect(left, rect.top + 25, width, words + 1), DETAIL, theme.MUTED)
    for index in range(count):
        row, column = divmod(index, across)
        at = left + size * (column + 0.5) - 1, y + size * (row + 0.5) + 1
        if note.parts:
            _draw_total(gui, at, note.parts[index].dice)
        else:
            gui.image(die_picture(note.dice[index], gui.px(DIE - 2)), at)
    dice = (die for each in (note, *note.parts) for die in each.dice)
    ink = theme.GOLD if any(die.tone == "good" for die in dice) else theme.PARCHMENT
    gui.text(note.result, (left + width, rect.bottom - 5 - size / 2), theme.LABEL, ink, "midright", width)
    return rect.height


def _draw_total(gui: Gui, at: Point, dice: Sequence[Die]) -> None:
    ground, ink = theme.TONES[dice[0].tone]
    gui.box(FRect(at, (0, 0)).inflate(CHIP - 2, CHIP - 2), ground, radius=3)
    gui.text(str(sum(die.face for die in dice)), at, theme.TAG, ink, "center")
