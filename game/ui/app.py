"""The app: the loop that gives the window's events and frames to a screen."""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput, Refusal
from game.storage import background_writer
from game.storage.settings import settings_file
from game.table.geometry import Point
from game.ui.routes import Routes
from game.ui.toolkit import keys, memory, theme
from game.ui.toolkit.gui import Gui, Hotspot
from game.ui.toolkit.screen import PRESSES, Screen
from game.ui.toolkit.text_field import TextFields
from game.ui.toolkit.widgets import bubble
from game.ui.toolkit.window import fill_screen, open_window, pixel_density

FRAME_RATE = 60
MOST_LINES = 4
"""The most problems of a bad file that a notice lists."""
MOUSE_JITTER = 4
"""The pixels that the mouse may move and still count as resting."""


class App(Routes):
    """The window, the screen that it shows, and the screens that wait beneath that one."""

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
        """Whether a screen has closed for good since the last frame."""
        self.running = True
        self._notice: tuple[str, FRect, bool] | None = None
        self._notice_left = 0.0
        self._left_at: Point | None = None
        self._clicked: str | None = None
        """The id of the button that the last click was on."""
        self.is_double_click = False
        """Whether the last press of the mouse quickly followed another in the same place."""

    def show(self, screen: Screen) -> None:
        """Closes every open screen, and shows this one."""
        self._close_screens()
        self._turn_to(screen)
        self._has_left = True

    def visit(self, screen: Screen) -> None:
        """Shows a screen while the present one waits, unclosed, for `come_back`."""
        self._beneath.append(self.screen)
        self._turn_to(screen)

    def come_back(self) -> None:
        """Closes the present screen, and shows the one that has waited since `visit`."""
        self.screen.close()
        self._turn_to(self._beneath.pop())

    def quit(self) -> None:
        """Stops the program, once every game is saved or the player has agreed to lose what is not."""
        from game.ui.menus.unsaved import Unsaved

        if background_writer.flush_all():
            self.visit(Unsaved())
        else:
            self.running = False

    def attempt(self, action: Callable[[], object]) -> None:
        """Carries out an action, and tells the player if its input is bad or the rules refuse it."""
        try:
            action()
        except Refusal as refusal:
            self.say(refusal.reason)
        except BadInput as error:
            lines = str(error).splitlines()
            if (more := len(lines) - MOST_LINES) > 0:
                lines[MOST_LINES:] = [f"There are {more} more; `bandolero check` lists them all."]
            self.say("\n".join(lines))

    def say(self, text: str, *, trouble: bool = True, near: FRect | None = None) -> None:
        """Shows a notice for a few seconds, by the mouse unless `near` says where."""
        self._notice = text, near or self.gui.cursor, trouble
        self._notice_left = 2.0 + len(text) / 30

    def clear_notice(self) -> None:
        self._notice = None

    @property
    def notice(self) -> str | None:
        return self._notice[0] if self._notice else None

    @property
    def mouse_is_idle(self) -> bool:
        """Whether the mouse has stayed still since the last click or key. No tooltip is shown then."""
        return self._left_at is not None

    def run(self, screen: Screen) -> int:
        """Runs until the player quits, and returns the exit status. A bug leads to the crash screen."""
        # Bots and painting run on threads; this lets the window take its turn promptly.
        sys.setswitchinterval(0.001)
        self.screen = screen
        try:
            self._loop()
        except Exception as bug:
            from game.ui.menus.crash import Crash

            self.screen, self.running = Crash(bug, [*self._beneath, self.screen][0]), True
            self._beneath.clear()
            self._loop()
            return 1
        finally:
            self._close_screens()
            self._file.flush()
            self._window.destroy()
            if trouble := background_writer.flush_all():
                print(f"bandolero: the last orders were not saved: {trouble}", file=sys.stderr)
        return 0

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            if self._dispatch(event):
                # What the buttons do has changed, and another event may be waiting for them.
                self.gui.clear_cache()
                self._draw()
        self._notice_left -= seconds
        if self._notice_left < 0:
            self._notice = None
        for screen in self._beneath:
            screen.update_beneath()
        self.screen.update(self, seconds)
        self._follow_settings()
        self._draw()
        self._window.flip()
        if self._has_left:
            self._has_left = False
            memory.release()

    def _turn_to(self, screen: Screen) -> None:
        self.screen, self._notice = screen, None
        self.gui.hotspots.clear()
        self.gui.clear_cache()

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
            self.gui.clear_cache()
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
        gui.begin(self._window.get_surface(), self._file.settings.scale, pixel_density(self._window))
        self.screen.draw(self, gui)
        TextFields.end_if_hidden(gui)
        spot = gui.under_mouse()
        if self._notice:
            text, near, trouble = self._notice
            bubble(gui, text, near, theme.DANGER if trouble else theme.GOLD, 420)
        elif spot and not self.mouse_is_idle and (tip := spot.why_not or spot.tip):
            colour = theme.DANGER if spot.why_not else theme.PARCHMENT
            bubble(gui, tip, gui.in_points(spot.rect), colour)

    def _dispatch(self, event: pygame.Event) -> bool:
        """Delivers an event, and returns whether it may have changed what is on the screen."""
        if getattr(event, "window", None) not in (None, self._window):
            self.attempt(partial(self.screen.handle_other_window, event))
            return False
        if getattr(event, "pos", None):
            self.gui.mouse = event.pos = tuple(round(value * self.gui.density) for value in event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            # SDL counts clicks that are far enough apart to be on two men.
            self.is_double_click = getattr(event, "clicks", 1) > 1 and self.mouse_is_idle
        if event.type in PRESSES:
            self._left_at = self.gui.mouse
        elif self._left_at and math.dist(self._left_at, self.gui.mouse) > MOUSE_JITTER * self.gui.density:
            self._left_at = None
        self.attempt(partial(self._deliver, event))
        # A notch of the wheel also comes as a press of button 4 or 5, which changes nothing.
        return event.type in PRESSES and getattr(event, "button", 0) <= pygame.BUTTON_RIGHT

    def _deliver(self, event: pygame.Event) -> None:
        spot, actions = None, keys.actions_of(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._notice, spot = None, self.gui.under_mouse()
            if self._is_stray_click(spot):
                return
        elif actions:
            self._notice = None
            spot = next((spot for spot in reversed(self.gui.hotspots) if spot.id in actions), None)

        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            while self._beneath:
                self.come_back()
            if self.screen.may_close(self):
                self.quit()
        elif self.screen.intercept(event):
            pass
        elif event.type == pygame.DROPFILE and self.screen.opens_dropped_files:
            self.to_file(Path(event.file))
        elif "full-screen" in actions:
            self._file.settings.full_screen = not self._full_screen
        elif spot is None and actions & {"settings", "rules"}:
            (self.to_rules if "rules" in actions else self.to_settings)()
        elif spot is None:
            if actions or event.type != pygame.KEYDOWN or keys.is_unmodified(event):
                self.screen.handle(self, event)
        elif spot.why_not:
            self.say(spot.why_not, near=self.gui.in_points(spot.rect))
        elif spot.action:
            spot.action()

    def _is_stray_click(self, spot: Hotspot | None) -> bool:
        """Whether a click is the second of a double click, and would do something that the first did not."""
        name = spot.id if spot else None
        if not self.is_double_click:
            self._clicked = name
            return False
        if spot and spot.once and name == self._clicked:
            self.say("A double click counts as one click.", trouble=False, near=self.gui.in_points(spot.rect))
        return name != self._clicked or bool(spot and spot.once)
