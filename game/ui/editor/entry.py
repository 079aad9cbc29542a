"""Typing: one field at a time has the keyboard."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.gui import Gui

LONGEST = 4000
CARET = "|"


class Entry:
    def __init__(self) -> None:
        self.name: str | None = None
        self._text, self._caret, self._whole, self._first = "", 0, False, ""
        self._accept: Callable[[str], object] = str
        self._refused: str | None = None
        self._rect = pygame.Rect()
        self.fields: dict[str, Callable[[], None]] = {}
        """How to enter each field on the screen, in order."""

    def begin(self, name: str, text: str, accept: Callable[[str], object], *, whole: bool = True) -> None:
        """While `whole`, the text is selected, so that typing replaces it."""
        self.name, self._accept = name, accept
        self._text, self._first, self._caret, self._whole = text, text, len(text), whole
        pygame.key.start_text_input()
        pygame.key.set_repeat(400, 35)

    def end(self) -> None:
        self.name = self._refused = None
        pygame.key.set_repeat()

    def commit(self) -> None:
        """If the text is refused, the field keeps it and the keyboard."""
        if self.name and self._text != self._first:
            self._accept(self._text.strip())
        self.end()

    def intercept(self, event: pygame.Event) -> bool:
        if self.name is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            if self._rect.collidepoint(event.pos):
                self._whole = False
                return True
            self._click_away()
        elif event.type == pygame.TEXTINPUT:
            self._replace(self._caret, self._caret, event.text)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key, bool(getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META)))
        return event.type in (pygame.TEXTINPUT, pygame.KEYDOWN)

    def field(
        self,
        gui: Gui,
        name: str,
        rect: FRect,
        text: str,
        accept: Callable[[str], object],
        hint: str = "",
        tip: str = "",
    ) -> None:
        """A tall field wraps its text. The hint shows while it is empty."""
        tall, typing, inner = rect.height > 50, self.name == name, rect.inflate(-16, -10)
        self.fields[name] = partial(self.begin, name, text, accept, whole=not tall)
        hovered = gui.hot(name, rect, self.fields[name], tip="" if typing else tip)
        gui.box(rect, theme.DARK, theme.GOLD if typing else theme.MUTED if hovered else theme.LINE, 4)
        if typing:
            self._rect = gui.pixels(rect)
            text = self._shown(gui, inner, tall)
            if self._whole:
                width = min(inner.width, gui.width_of(text, theme.BODY))
                gui.box(FRect(inner.left - 2, inner.top, width + 4, inner.height), theme.CHOSEN, radius=2)
        ink = theme.PARCHMENT if text else theme.FADED
        if tall:
            gui.paragraph(text or hint, inner, theme.BODY, ink)
        else:
            gui.text(text or hint, inner.midleft, theme.BODY, ink, width=inner.width)

    def _click_away(self) -> None:
        """A second click gives up text that was refused, or the mouse alone could never leave the field."""
        if self._refused == self._text:
            self.end()
        else:
            self._refused = self._text
            self.commit()

    def _shown(self, gui: Gui, room: FRect, tall: bool) -> str:
        """With the caret, and with as much cut from the start as keeps the caret in view."""
        before, after = self._text[: self._caret][-1500:], self._text[self._caret :]
        lines = int(room.height / theme.BODY.size / 1.3) if tall else 1
        while len(gui.wrap(before + "MM", theme.BODY, room.width)) > lines:
            before = before[1 + len(before) // 20 :]
        return before + ("" if self._whole and before else CARET) + after

    def _press(self, key: int, control: bool) -> None:
        moves = {
            pygame.K_LEFT: self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_UP: self._caret - 45,
            pygame.K_DOWN: self._caret + 45,
            pygame.K_HOME: 0,
            pygame.K_END: len(self._text),
        }
        if key in moves:
            self._caret, self._whole = min(max(0, moves[key]), len(self._text)), False
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self._caret, self._caret + 1, "")
        elif key == pygame.K_ESCAPE:
            self.end()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.commit()
        elif key == pygame.K_TAB:
            names, name = list(self.fields), self.name
            self.commit()
            if name in names[:-1]:
                self.fields[names[names.index(name) + 1]]()
        elif control and key == pygame.K_a:
            self._whole = True
        elif control and key == pygame.K_v:
            self._replace(self._caret, self._caret, " ".join(pygame.scrap.get_text().split()))

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._whole:
            start, end, self._whole = 0, len(self._text), False
        self._text = (self._text[:start] + text + self._text[end:])[:LONGEST]
        self._caret = min(start + len(text), LONGEST)
