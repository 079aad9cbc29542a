"""The loop that gives the window's events and frames to a screen."""

import math
import sys
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput
from game.storage.settings import settings_file
from game.table.geometry import Point
from game.ui import keys, memory, theme
from game.ui.gui import Gui, Hotspot
from game.ui.widgets import bubble
from game.ui.window import fill_screen, open_window

FRAME_RATE = 60
TREMOR = 4
"""Pixels that a resting hand moves."""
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
        memory.share_one_heap()
        self._window = open_window(size)
        self._file = settings_file()
        self._told: str | None = None
        self._full_screen = False
        self.gui = Gui(self._window.get_surface())
        self.screen = Screen()
        self._beneath: list[Screen] = []
        self._has_left = False
        """Since the last frame, a screen has closed for good."""
        self.running = True
        self._notice: tuple[str, FRect, bool] | None = None
        self._notice_left = 0.0
        self._left_at: Point | None = None

    def show(self, screen: Screen) -> None:
        self._close_screens()
        self._turn_to(screen)
        self._has_left = True

    def visit(self, screen: Screen) -> None:
        """Shows a screen while the present one waits, unclosed, for `come_back`."""
        self._beneath.append(self.screen)
        self._turn_to(screen)

    def come_back(self) -> None:
        self.screen.close()
        self._turn_to(self._beneath.pop())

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

    @property
    def idle(self) -> bool:
        """The mouse has not stirred since the last click or key, so it asks about nothing."""
        return self._left_at is not None

    def run(self, screen: Screen) -> int:
        # Bots and painting run on threads; this lets the window take its turn promptly.
        sys.setswitchinterval(0.001)
        self.screen = screen
        try:
            self._loop()
        except Exception as bug:
            from game.ui.screens.crash import Crash

            self.screen, self.running = Crash(bug, [*self._beneath, self.screen][0]), True
            self._beneath.clear()
            self._loop()
            return 1
        finally:
            self._close_screens()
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
        self._follow_settings()
        self._draw()
        self._window.flip()
        if self._has_left:
            self._has_left = False
            memory.give_back()

    def _turn_to(self, screen: Screen) -> None:
        self.screen, self._notice = screen, None
        self.gui.hotspots.clear()
        self.gui.forget()

    def _close_screens(self) -> None:
        self.screen.close()
        while self._beneath:
            self._beneath.pop().close()

    def _follow_settings(self) -> None:
        settings = self._file.settings
        if settings.full_screen != self._full_screen:
            try:
                fill_screen(self._window, settings.full_screen)
            except BadInput as error:
                self.say(str(error))
                settings.full_screen = self._full_screen
            self._full_screen = settings.full_screen
            self.gui.forget()
        self._file.write_if_changed()
        if self._file.trouble and self._file.trouble != self._told:
            self.say(self._file.trouble, near=FRect(0, 0, self.gui.area.width, 56))
        self._told = self._file.trouble

    def _loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(min(0.1, clock.tick(FRAME_RATE) / 1000))

    def _draw(self) -> None:
        gui = self.gui
        gui.begin(self._window.get_surface(), self._file.settings.scale)
        self.screen.draw(self, gui)
        spot = gui.under_mouse()
        if self._notice:
            text, near, trouble = self._notice
            bubble(gui, text, near, theme.DANGER if trouble else theme.GOLD, 420)
        elif spot and not self.idle and (tip := spot.why_not or spot.tip):
            bubble(gui, tip, self._place(spot), theme.DANGER if spot.why_not else theme.PARCHMENT)

    def _dispatch(self, event: pygame.Event) -> bool:
        """Returns whether the event may have changed what is on the screen."""
        if hasattr(event, "pos"):
            self.gui.mouse = event.pos
        if event.type in DEEDS:
            self._left_at = self.gui.mouse
        elif self._left_at and math.dist(self._left_at, self.gui.mouse) > TREMOR:
            self._left_at = None
        spot, meant = None, keys.meant(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._notice, spot = None, self.gui.under_mouse()
        elif meant:
            self._notice = None
            spot = next((spot for spot in reversed(self.gui.hotspots) if spot.id in meant), None)

        try:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                while self._beneath:
                    self.come_back()
                if self.screen.may_close(self):
                    self.quit()
            elif self.screen.intercept(event):
                pass
            elif "full-screen" in meant:
                self._file.settings.full_screen = not self._full_screen
            elif spot is None and meant & {"settings", "rules"}:
                from game.ui.screens import routes

                (routes.to_rules if "rules" in meant else routes.to_settings)(self)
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
