"""The log: every roll as dice and in words, newest first."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.presentation.log import Moment, Note
from game.presentation.story import story
from game.rules.state import State
from game.table.geometry import Point
from game.ui.art.emblems import emblem
from game.ui.board.animation.results import die_picture
from game.ui.toolkit import theme
from game.ui.toolkit.gui import LEADING, Gui
from game.words import lowered

DIE, CHIP, PAD = 29, 19.8, 9
DETAIL = theme.Style("body", 13)


class LogPanel:
    """The log in the sidebar, and how far back it is scrolled."""

    def __init__(self) -> None:
        self._newest: int | None = None
        """How many notes are shown while the log is scrolled back, or None while it follows the game."""
        self._rows: list[tuple[FRect, Note]] = []
        self.play_again: Callable[[Moment], object] | None = None
        """Shows a moment again, where the screen can."""
        self.opened: Note | None = None
        """The group's entry whose rolls the player has asked to see."""

    def scroll(self, back: int, notes: Sequence[Note]) -> None:
        newest = max(1, (self._newest or len(notes)) - back)
        self._newest = newest if newest < len(notes) else None

    def follow(self) -> None:
        self._newest = None

    def shown(self, notes: Sequence[Note]) -> int:
        return min(len(notes), self._newest or len(notes))

    def draw(self, gui: Gui, rect: FRect, view: State[Any], notes: Sequence[Note]) -> None:
        shown, self._rows = self.shown(notes), []
        gui.text("Log", (rect.left + 2, rect.top + 14), theme.HEADING)
        hint = "newest first; scroll" if shown == len(notes) else f"{len(notes) - shown} newer above"
        gui.text(hint, (rect.right - 2, rect.top + 16), theme.SMALL, theme.MUTED, "midright")
        y = rect.top + 32
        for place, note in story(notes[:shown]):
            entry = FRect(rect.left, y, rect.width, _height(gui, note, rect.width - 2 * PAD))
            if entry.bottom > rect.bottom and y > rect.top + 32:
                break
            _draw_note(gui, entry, view, note if note.side else _heading_under(notes, place))
            self._rows.append((entry, note))
            y = entry.bottom + 5
            if note.moment and self.play_again:
                again = partial(self.play_again, note.moment)
                gui.hotspot(f"again-{place}", entry.clip(rect), again, tip="Click to see it again")
            if note.parts:
                unfold, dice = (
                    partial(setattr, self, "opened", note),
                    FRect(entry.left, entry.bottom - 28, entry.width, 28),
                )
                gui.hotspot(f"log-{place}", dice.clip(rect), unfold, tip="Click to see each man's dice")

    def pointed_at(self, gui: Gui) -> list[Note]:
        """The note under the mouse, if there is one."""
        return [note for rect, note in self._rows if rect.collidepoint(gui.points(gui.mouse))]


def _heading_under(notes: Sequence[Note], place: int) -> Note:
    """The heading of the entries under a place. The newest are on top, so it is the previous round's."""
    return next((note for note in reversed(notes[:place]) if note.side is None), Note(None, "Set-up"))


def _brief(gui: Gui, note: Note, width: float) -> str | None:
    """The note as one line, if it is minor, so that it does not push the rolls out of sight."""
    line = f"{note.title} {lowered(note.detail)}"
    is_minor = not (note.dice or note.parts or note.result or note.weight == "major")
    small = is_minor and gui.width_of(line, theme.SMALL) < width - 12
    return line if small else None


def _dice(gui: Gui, note: Note, width: float) -> tuple[float, float, int, int]:
    """The width, height and number of a note's dice, and how many go in a row."""
    if not note.parts:
        return DIE, DIE, len(note.dice), int(width / DIE + 0.01)
    chips = _chips(note)
    pitch = max([CHIP, *(gui.width_of(chip.score, theme.TAG) + 8 for chip in chips if chip.score)])
    return pitch, CHIP, len(chips), int(width / pitch + 0.01)


def _chips(note: Note) -> list[Note]:
    return [part for part in note.parts if not part.aside]


def _title_height(gui: Gui, note: Note, width: float) -> float:
    squeezes = gui.width_of(note.title, theme.LABEL) * 0.9 <= width - 22
    lines = 1 if squeezes else len(gui.wrap(note.title, theme.LABEL, width - 22))
    return lines * theme.LABEL.size * LEADING


def _height(gui: Gui, note: Note, width: float) -> float:
    if note.side is None:
        return 22
    if _brief(gui, note, width):
        return 14
    words = len(gui.wrap(note.detail, DETAIL, width)) * DETAIL.size * LEADING
    pitch, size, count, across = _dice(gui, note, width)
    # The result shares the last row of dice if it can.
    cells = count + (gui.width_of(note.result, theme.LABEL) + 4) / pitch if count or note.result else 0
    rows = math.ceil(count / across)
    if cells > rows * across:
        rows += 1
    return 13 + _title_height(gui, note, width) + words + size * rows


def _draw_note(gui: Gui, rect: FRect, view: State[Any], note: Note) -> None:
    if note.side is None:
        title = gui.text(note.title, (rect.left + 2, rect.top + 11), theme.TAG, theme.MUTED, width=rect.width)
        gui.divider(title.right + 8, rect.top + 11, max(0, rect.right - title.right - 10))
        return
    left, width = rect.left + PAD, rect.width - 2 * PAD
    if brief := _brief(gui, note, width):
        gui.image(emblem(view.side(note.side).colour, gui.px(12)), (left + 2, rect.top + 7))
        gui.text(brief, (left + 13, rect.top + 7), theme.SMALL, theme.MUTED)
        return
    is_major = note.weight == "major"
    gui.box(rect, theme.CHOSEN if is_major else theme.LEATHER, theme.GOLD if is_major else None)
    gui.image(emblem(view.side(note.side).colour, gui.px(16)), (left + 8, rect.top + 15))
    heading = FRect(left + 22, rect.top + 6, width - 22, _title_height(gui, note, width))
    gui.paragraph(note.title, heading, theme.LABEL)
    y = gui.paragraph(
        note.detail,
        FRect(left, heading.bottom + 1, width, rect.height),
        DETAIL,
        theme.PARCHMENT if is_major else theme.MUTED,
    )
    pitch, size, count, across = _dice(gui, note, width)
    for index in range(count):
        row, column = divmod(index, across)
        at = left + pitch * (column + 0.5) - 1, y + size * (row + 0.5) + 1
        if note.parts:
            _draw_chip(gui, at, pitch, _chips(note)[index])
        else:
            gui.image(die_picture(note.dice[index], gui.px(DIE - 2)), at)
    dice = (die for each in (note, *_chips(note)) for die in each.dice)
    colour = theme.GOLD if any(die.tone == "good" for die in dice) else theme.PARCHMENT
    gui.text(note.result, (left + width, rect.bottom - 5 - size / 2), theme.LABEL, colour, "midright", width)


def _draw_chip(gui: Gui, at: Point, pitch: float, part: Note) -> None:
    fill, colour = theme.TONES[part.dice[0].tone]
    gui.box(FRect(at, (0, 0)).inflate(pitch - 2, CHIP - 2), fill, radius=3)
    gui.text(part.score or str(sum(die.face for die in part.dice)), at, theme.TAG, colour, "center")
