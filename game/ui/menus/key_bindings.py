"""The part of the settings in which keys are changed."""

from functools import partial

import pygame
from pygame import FRect

from game.storage.settings import current
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.shortcuts import GROUPS, SHORTCUTS

COLUMNS, ROWS, PITCH, CAP = 4, 23, 24.5, 58
INVITATION = (
    "Click an action, then press its new key. Two may share a key if they are never on offer together."
)


class KeyBindings:
    """The list of actions with their keys. A click on one waits for its new key."""

    def __init__(self) -> None:
        self._choosing: str | None = None
        self._contested = ""
        """The key that the player has been told is taken."""
        self._resetting = False
        self._first = 0
        """The first of the columns that are shown."""
        self.message, self._colour = INVITATION, theme.MUTED

    def intercept(self, event: pygame.Event) -> bool:
        if self._choosing and event.type == pygame.MOUSEBUTTONDOWN:
            self._stop(INVITATION)
        if not self._choosing or event.type != pygame.KEYDOWN:
            return False
        if not pygame.KSCAN_LCTRL <= getattr(event, "scancode", 0) <= pygame.KSCAN_RGUI:
            if keys.is_unmodified(event) or not keys.pressed(event):
                self._press(self._choosing, keys.chord(event))
            else:
                self._refuse("A key cannot be combined with another. Press it alone.")
        return True

    def draw(self, gui: Gui, room: FRect) -> None:
        columns = _columns()
        for headings, column in zip(columns[self._first :], widgets.columns(room, COLUMNS, 18), strict=False):
            top = column.top
            for heading in headings:
                gui.text(heading, (column.left + 6, top + 11), theme.NAME, theme.GOLD)
                for action in GROUPS[heading]:
                    top += PITCH
                    self._draw_row(gui, FRect(column.left, top, column.width, PITCH), action)
                top += PITCH + 10
        reset = FRect(room.right - 150, room.bottom - 38, 150, 38)
        gui.divider(room.left, reset.top - 11, room.width)
        gui.text(self.message, (room.left, reset.centery), colour=self._colour, width=room.width - 316)
        further = self._first + COLUMNS if self._first + COLUMNS < len(columns) else 0
        turn = partial(setattr, self, "_first", further)
        widgets.button(gui, "more-keys", reset.move(-158, 0), "More keys" if further else "First keys", turn)
        why_not = None if current().keys else "No key has been changed."
        label, sure = "Sure?" if self._resetting else "Reset keys", self._resetting
        widgets.button(
            gui, "reset-keys", reset, label, self._reset, icon="undo", why_not=why_not, lit=sure, once=True
        )

    def _draw_row(self, gui: Gui, row: FRect, action: str) -> None:
        choosing, key = action == self._choosing, keys.bound(action)
        in_the_way = bool(self._choosing and action in keys.conflicts(self._choosing, self._contested))
        if gui.hotspot(f"key-{action}", row, partial(self._choose, action)) or choosing:
            gui.box(row, theme.CHOSEN if choosing else theme.HOVER, radius=5)
        colour = theme.GOLD if choosing or action in current().keys else theme.PARCHMENT
        if in_the_way or not (key or choosing):
            colour = theme.DANGER
        label = SHORTCUTS[action].label
        gui.text(label, (row.left + 6, row.centery), colour=colour, width=row.width - CAP - 14)
        cap = FRect(row.right - CAP - 2, row.top + 2, CAP, row.height - 4)
        gui.box(cap, theme.BUTTON, theme.LINE if colour == theme.PARCHMENT else colour, 4)
        shown = "?" if choosing else keys.printed(key) or "none"
        gui.text(shown, cap.center, theme.TAG, colour, "center", CAP - 4)

    def _choose(self, action: str) -> None:
        self._stop(f"Press a key for {_called(action)}. Backspace leaves it with none; Esc changes nothing.")
        self._choosing, self._colour = action, theme.GOLD

    def _press(self, action: str, key: str) -> None:
        cap, conflicts = keys.printed(key), keys.conflicts(action, key)
        if key == "escape":
            self._stop(INVITATION)
        elif key == "backspace":
            keys.bind(action, "")
            self._stop(f"{_called(action)} has no key now.")
        elif not key or key in keys.FIXED:
            why = f"{cap} {keys.FIXED[key]}" if key else "That key has no name"
            self._refuse(f"{why}. Press another.")
        elif conflicts and key != self._contested:
            self._contested = key
            losers = " and ".join(map(_called, conflicts))
            if len(conflicts) > 2:
                losers = f"{len(conflicts)} others, in red"
            self._refuse(f"{cap} is the key of {losers}. Press it again to take it away, or press another.")
        else:
            keys.bind(action, key)
            lost = " Those in red have none." if conflicts else ""
            self._stop(f"{cap} is now the key of {_called(action)}.{lost}")

    def _reset(self) -> None:
        if self._resetting:
            current().keys.clear()
            self._stop("Every key is as it first was.")
        else:
            self._resetting = True

    def _refuse(self, message: str) -> None:
        self.message, self._colour = message, theme.DANGER

    def _stop(self, message: str) -> None:
        self._choosing, self._contested, self._resetting = None, "", False
        self.message, self._colour = message, theme.MUTED


def _columns() -> list[list[str]]:
    """The headings of the groups in each column."""
    columns: list[list[str]] = [[]]
    for heading in GROUPS:
        if sum(1 + len(GROUPS[each]) for each in (*columns[-1], heading)) > ROWS:
            columns.append([])
        columns[-1].append(heading)
    return columns


def _called(action: str) -> str:
    return f"“{SHORTCUTS[action].label}”"
