"""Opens the window, and makes it fill the screen."""

import os
import sys

import pygame

from game.errors import BadInput
from game.ui.art.emblems import BAND, emblem
from game.ui.toolkit.gui import MINIMUM


def open_window(size: tuple[int, int] | None) -> pygame.Window:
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
        window = pygame.Window("Bandolero", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise BadInput(f"no display could be opened ({error}). {advice}") from None
    pygame.display.set_allow_screensaver(True)
    # SDL starts with text input on, and an input method would then swallow the shortcuts.
    pygame.key.stop_text_input()
    window.minimum_size = MINIMUM
    window.set_icon(emblem(BAND, 64))
    return window


def pixel_density(window: pygame.Window) -> float:
    """How many pixels make one unit of the window's size and the mouse's position: 2 on a Retina display."""
    return window.get_surface().width / max(1, window.size[0])


def fill_screen(window: pygame.Window, fills: bool) -> None:
    try:
        if fills:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
    except pygame.error as error:
        raise BadInput(f"The desktop would not change the window: {error}.") from None
