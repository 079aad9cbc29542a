"""Text fields. One at a time has the keyboard, and the system's text input is on only while one does."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

import pygame
from pygame import FRect

from game.errors import BadInput
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import LEADING, Gui

CARET = "|"
TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class TextFields:
    """The text fields of one screen, and what is being typed into one of them."""

    _focused: ClassVar["TextFields | None"] = None

    def __init__(self, longest: int = 4000, *, live: bool = False) -> None:
        """A `live` field hands over its text at each change, and others only when the typing is done."""
        self._longest, self._live = longest, live
        self.name: str | None = None
        """The name of the field that has the keyboard."""
        self.composition = ""
        """What an input method shows at the caret, until the user chooses the text that it stands for."""
        self._text, self._caret, self._whole, self._first = "", 0, False, ""
        self._accept: Callable[[str], object] = str
        self._refused: str | None = None
        self._rect, self._density = pygame.Rect(), 1.0
        self._chord = ""
        """The key that is down, with its modifiers."""
        self.fields: dict[str, Callable[[], None]] = {}
        """The action that gives the keyboard to each field on the screen, in tab order."""

    @classmethod
    def end_if_hidden(cls, gui: Gui) -> None:
        """Takes the keyboard from a field that the frame just drawn has left out or covered."""
        if not (focused := cls._focused):
            return
        enter = focused.fields.get(focused.name or "")
        if not (enter and any(spot.action is enter for spot in gui.hotspots)):
            with suppress(BadInput):
                focused.commit()
            focused.end()

    def end(self) -> None:
        self.name, self._refused, self.composition = None, None, ""
        if TextFields._focused is self:
            TextFields._focused = None
            pygame.key.stop_text_input()
            pygame.key.set_repeat()

    def commit(self) -> None:
        """Hands over the text. If it is refused, the field keeps it and the keyboard."""
        if self.composition:
            self._insert(self.composition)
        if self.name and self._text != self._first:
            self._accept(self._text.strip())
        self.end()

    def intercept(self, event: pygame.Event) -> bool:
        """Takes an event that is meant for the field with the keyboard."""
        if self.name is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            if self._rect.collidepoint(event.pos):
                self._whole = False
                return True
            self._click_away()
        elif event.type == pygame.TEXTEDITING:
            self.composition = event.text
        elif event.type == pygame.TEXTINPUT and not self._is_shortcut(event.text):
            self._insert(event.text)
        elif event.type == pygame.KEYUP:
            self._chord = ""
        elif event.type == pygame.KEYDOWN and not self.composition:
            # macOS also sends the keys with which an input method is being worked.
            self._chord = keys.chord(event)
            self._press(self._chord)
        return event.type in TYPING

    def draw(
        self,
        gui: Gui,
        name: str,
        rect: FRect,
        text: str,
        accept: Callable[[str], object],
        hint: str = "",
        tip: str = "",
    ) -> None:
        """Draws a field. A tall one wraps its text. The hint shows while it is empty."""
        tall, typing, inner = rect.height > 50, self.name == name, rect.inflate(-16, -10)
        self._density = gui.density
        selects_all = not (tall or self._live)
        self.fields[name] = partial(self._begin, name, gui.pixels(rect), text, accept, selects_all)
        hovered = gui.hotspot(name, rect, self.fields[name], tip="" if typing else tip)
        gui.box(rect, theme.DARK, theme.GOLD if typing else theme.MUTED if hovered else theme.LINE, 4)
        if typing:
            self._move_to(gui.pixels(rect))
            text = self._shown(gui, inner, tall)
        colour = theme.PARCHMENT if text else theme.FADED
        if tall:
            gui.paragraph(text or hint, inner, theme.BODY, colour)
        else:
            gui.text(text or hint, inner.midleft, theme.BODY, colour, width=inner.width)

    def _begin(
        self, name: str, rect: pygame.Rect, text: str, accept: Callable[[str], object], whole: bool
    ) -> None:
        """Gives a field the keyboard. With `whole`, its text is selected, so that typing replaces it."""
        if TextFields._focused:
            TextFields._focused.end()
        TextFields._focused, self.name, self._accept, self._rect = self, name, accept, rect
        self._text, self._first, self._caret, self._whole = text, text, len(text), whole
        self._chord = ""
        # Some systems read the rectangle only as text input starts.
        self._place_input_method()
        pygame.key.start_text_input()
        pygame.key.set_repeat(400, 35)

    def _is_shortcut(self, text: str) -> bool:
        """Whether the text is only the letter of a Ctrl shortcut, which X11 sends if it is not Latin."""
        return bool(re.fullmatch(r"ctrl\+(shift\+)?.", self._chord)) and len(text) == 1 and not text.isascii()

    def _move_to(self, rect: pygame.Rect) -> None:
        if rect != self._rect:
            self._rect = rect
            self._place_input_method()

    def _place_input_method(self) -> None:
        """Tells the system where the field is. It counts in window units, each of one or more pixels."""
        pygame.key.set_text_input_rect(pygame.Rect([round(side / self._density) for side in self._rect]))

    def _click_away(self) -> None:
        """Commits the text. A second click drops refused text, so that the mouse can always leave."""
        if self._refused == self._text:
            self.end()
        else:
            self._refused = self._text
            self.commit()

    def _shown(self, gui: Gui, room: FRect, tall: bool) -> str:
        """Marks the selection or the composition. Returns the text to draw, cut to keep the caret in view."""
        before, after = self._text[: self._caret], self._text[self._caret :]
        if self._whole and self.composition:
            before = after = ""
        before = (before + self.composition)[-1500:]
        lines = int(room.height / theme.BODY.size / LEADING) if tall else 1
        while len(gui.wrap(before + "MM", theme.BODY, room.width)) > lines:
            before = before[1 + len(before) // 20 :]
        if self.composition:
            self._underline(gui, room, gui.wrap(before, theme.BODY, room.width), tall)
        elif self._whole and self._text:
            width = min(room.width, gui.width_of(before + after, theme.BODY))
            gui.box(FRect(room.left - 2, room.top, width + 4, room.height), theme.CHOSEN, radius=2)
            return before + after
        return before + CARET + after

    def _underline(self, gui: Gui, room: FRect, lines: tuple[str, ...], tall: bool) -> None:
        """Underlines the composition, which ends the last of the lines."""
        right = gui.width_of(lines[-1], theme.BODY)
        width = min(right, gui.width_of(self.composition, theme.BODY))
        middle = room.top + (len(lines) - 0.5) * theme.BODY.size * LEADING if tall else room.centery
        line = FRect(room.left + right - width, middle + 0.6 * theme.BODY.size, width, 2)
        gui.box(line, theme.GOLD, radius=0)

    def _press(self, chord: str) -> None:
        # Shift is often still down from the last capital letter.
        key = chord.removeprefix("shift+")
        moves = {
            "left": self._caret - 1,
            "right": self._caret + 1,
            "up": self._caret - 45,
            "down": self._caret + 45,
            "home": 0,
            "end": len(self._text),
        }
        if key in moves:
            self._caret, self._whole = min(max(0, moves[key]), len(self._text)), False
        elif key == "backspace":
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif key == "delete":
            self._replace(self._caret, self._caret + 1, "")
        elif key == "escape":
            self.end()
        elif key in ("return", "enter"):
            self.commit()
        elif key == "tab":
            self._tab(1 if chord == key else -1)
        elif chord == "ctrl+a":
            self._whole = True
        elif chord == "ctrl+v":
            self._insert(" ".join(clipboard().split()))

    def _tab(self, step: int) -> None:
        names, name = list(self.fields), self.name
        self.commit()
        if name in names and 0 <= (index := names.index(name) + step) < len(names):
            self.fields[names[index]]()

    def _insert(self, text: str) -> None:
        self.composition = ""
        self._replace(self._caret, self._caret, text)

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._whole:
            start, end, self._whole = 0, len(self._text), False
        before, after = self._text[:start], self._text[end:]
        # What does not fit is cut from the new text, and never from the old.
        before += text[: max(0, self._longest - len(before + after))]
        self._text, self._caret = before + after, len(before)
        if self._live:
            self._accept(self._text)


def clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        raise BadInput("The clipboard holds no text that can be pasted.") from None
