"""The window and its loop."""

import os
import sys
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput
from game.ui import theme
from game.ui.gui import Gui, Hotspot
from game.ui.paint.sides import BAND, emblem
from game.ui.widgets import bubble

MINIMUM = (1280, 720)
FRAME_RATE = 60
DEEDS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)


class Screen:
    def update(self, app: "App", seconds: float) -> None:
        """Lets time pass."""

    def draw(self, app: "App", gui: Gui) -> None:
        raise NotImplementedError

    def intercept(self, event: pygame.Event) -> bool:
        """Takes an event before any button sees it, as a text field does."""
        return False

    def handle(self, app: "App", event: pygame.Event) -> None:
        """Takes an event that no button wanted."""

    def may_close(self, app: "App") -> bool:
        """Whether the window may shut at once. A screen that says no asks its user, and quits by itself."""
        return True

    def close(self) -> None:
        """Finishes whatever it has under way."""

    def rescue(self) -> Path | None:
        """After a bug: saves what can be saved, and says where."""
        return None


class App:
    def __init__(self, size: tuple[int, int] | None = None):
        self._window = _open_window(size)
        self.gui = Gui(self._window.get_surface())
        self.screen = Screen()
        self.running = True
        self._notice: tuple[str, FRect, bool] | None = None
        self._notice_left = 0.0

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen, self._notice = screen, None
        self.gui.hotspots.clear()
        self.gui.forget()

    def quit(self) -> None:
        self.running = False

    def say(self, text: str, *, trouble: bool = True, near: FRect | None = None) -> None:
        """Answers a click or a key for a few seconds: by the mouse, unless told where."""
        self._notice = text, near or FRect(self.gui.points(self.gui.mouse), (0, 0)).inflate(0, 24), trouble
        self._notice_left = 2.0 + len(text) / 30

    def hush(self) -> None:
        self._notice = None

    @property
    def notice(self) -> str | None:
        return self._notice[0] if self._notice else None

    def run(self, screen: Screen) -> int:
        # Bots and painting run on threads; this lets the window take its turn promptly.
        sys.setswitchinterval(0.001)
        self.screen = screen
        try:
            self._loop()
        except Exception as bug:
            from game.ui.screens.crash import Crash

            self.screen, self.running = Crash(bug, self.screen), True
            self._loop()
            return 1
        finally:
            self.screen.close()
            self._window.destroy()
        return 0

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            if self._dispatch(event):
                # What the buttons do has changed, and another event may be waiting for them.
                self.gui.forget()
                self._draw()
        self._notice_left -= seconds
        if self._notice_left < 0:
            self._notice = None
        self.screen.update(self, seconds)
        self._draw()
        self._window.flip()

    def _loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(min(0.1, clock.tick(FRAME_RATE) / 1000))

    def _draw(self) -> None:
        gui = self.gui
        gui.begin(self._window.get_surface())
        self.screen.draw(self, gui)
        spot = gui.under_mouse()
        if self._notice:
            text, near, trouble = self._notice
            bubble(gui, text, near, theme.DANGER if trouble else theme.GOLD, 420)
        elif spot and (tip := spot.why_not or spot.tip):
            bubble(gui, tip, self._place(spot), theme.DANGER if spot.why_not else theme.PARCHMENT)

    def _dispatch(self, event: pygame.Event) -> bool:
        """Returns whether the event may have changed what is on the screen."""
        if hasattr(event, "pos"):
            self.gui.mouse = event.pos
        spot = None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._notice, spot = None, self.gui.under_mouse()
        elif event.type == pygame.KEYDOWN:
            key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
            spot = next((spot for spot in reversed(self.gui.hotspots) if spot.key == key), None)

        try:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                if self.screen.may_close(self):
                    self.quit()
            elif self.screen.intercept(event):
                pass
            elif spot is None:
                self.screen.handle(self, event)
            elif spot.why_not:
                self.say(spot.why_not, near=self._place(spot))
            elif spot.action:
                spot.action()
        except BadInput as error:
            self.say(str(error))
        # A notch of the wheel also comes as a press of button 4 or 5, which changes nothing.
        return event.type in DEEDS and getattr(event, "button", 0) <= pygame.BUTTON_RIGHT

    def _place(self, spot: Hotspot) -> FRect:
        return FRect(self.gui.points(spot.rect.topleft), self.gui.points(spot.rect.size))


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    advice = "The window needs a desktop; list, check, render, measure, odds and simulate do not"
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # Looking for a Wayland that is not there prints a complaint of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    try:
        pygame.display.init()
        # With no display SDL would run on unseen, unless that is what was asked for.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise BadInput(f"no display was found. {advice}")
        width, height = pygame.display.get_desktop_sizes()[0]
        size = size or (max(MINIMUM[0], width * 5 // 6), max(MINIMUM[1], height * 5 // 6))
        window = pygame.Window("Bandolero", size, resizable=True)
    except pygame.error as error:
        raise BadInput(f"no display could be opened ({error}). {advice}") from None
    window.minimum_size = MINIMUM
    window.set_icon(emblem(BAND, 64))
    return window
