"""The settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.storage.settings import current, settings_file
from game.ui.menus.key_bindings import KeyBindings
from game.ui.shared.page import draw_page
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import MINIMUM, Gui
from game.ui.toolkit.screen import Screen, Shell

SCALES = {None: "Fit"} | {scale: f"{scale:.0%}" for scale in (1.0, 1.25, 1.5, 2.0, 2.5)}
SPEEDS = {0.5: "Half", 1.0: "Usual", 2.0: "Double", 4.0: "Fourfold"}
UNITS = {"printed": "The rules' own", "cm": "Centimetres", "in": "Inches"}
NOTCHES = 10
WIDTH, CONTROL = 440, 35
NOTE = theme.Style("body", 13)


class SettingsPage(Screen):
    """The settings screen, with the choices on the left and the keys on the right."""

    def __init__(self) -> None:
        self.key_bindings = KeyBindings()

    def intercept(self, event: pygame.Event) -> bool:
        return self.key_bindings.intercept(event)

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Settings", app.come_back)
        gui.key("settings", app.come_back)
        left = FRect(room.left, room.top, WIDTH, 658)
        right = FRect(left.right + 16, room.top, room.width - WIDTH - 16, left.height)
        for card in left, right:
            gui.box(card, theme.CARD, theme.LINE, 8)
        _draw_choices(gui, left.inflate(-36, -28))
        self.key_bindings.draw(gui, right.inflate(-28, -28))
        file = settings_file()
        words, colour = file.trouble or f"Kept in {file.path}", theme.DANGER if file.trouble else theme.MUTED
        gui.paragraph(words, FRect(room.left, left.bottom + 10, room.width, 38), theme.BODY, colour)


def _draw_choices(gui: Gui, room: FRect) -> None:
    settings = current()

    def row(heading: str, about: str = "") -> FRect:
        gui.text(heading, (room.left, room.top + 11), theme.NAME, theme.GOLD)
        control = FRect(room.left, room.top + 26, room.width, CONTROL)
        below = FRect(room.left, control.bottom + 5, room.width, 52)
        room.top = (gui.paragraph(about, below, NOTE, theme.MUTED) if about else control.bottom) + 19
        return control

    modes = {False: "In a window", True: keys.hinted("Full screen", "full-screen")}
    _choice(gui, "full_screen", row("Window"), modes)
    too_large = {
        scale: f"That needs a window of {MINIMUM[0] * scale:.0f} x {MINIMUM[1] * scale:.0f}."
        for scale in SCALES
        if scale and scale > gui.largest
    }
    about = f"This window fits up to {int(gui.largest * 100)}%. Smaller panels leave more for the table."
    _choice(gui, "scale", row("Interface scale", about), SCALES, too_large)
    about = "Shows your unit beside the rules' own, on the ruler, range rings, paths and shots."
    _choice(gui, "units", row("Units", about), UNITS)
    _choice(gui, "speed", row("Speed of animation"), SPEEDS)
    _choice(gui, "reduced_motion", row("Motion"), {False: "Full", True: "Reduced"})
    _draw_volume(gui, row(f"Volume: {settings.volume:.0%}" if settings.volume else "Volume: off"))
    none = None if settings.seen else "Every hint is still to come."
    widgets.button(gui, "hints", row("Hints"), "Show hints again", settings.seen.clear, why_not=none)


def _choice(
    gui: Gui, name: str, rect: FRect, labels: Mapping[Any, str], why_not: Mapping[Any, str] | None = None
) -> None:
    """Draws a button for each value of one setting."""
    settings = current()
    for cell, (value, label) in zip(widgets.columns(rect, len(labels), 4), labels.items(), strict=True):
        choose, lit = partial(setattr, settings, name, value), getattr(settings, name) == value
        reason = why_not.get(value) if why_not else None
        widgets.button(gui, f"{name}-{value}", cell, label, choose, why_not=reason, lit=lit)


def _draw_volume(gui: Gui, rect: FRect) -> None:
    settings, off = current(), FRect(rect.topleft, (64, rect.height))
    set_volume = partial(setattr, settings, "volume")
    widgets.button(gui, "volume-0", off, "Off", partial(set_volume, 0.0), lit=not settings.volume)
    bars = FRect(off.right + 8, rect.top, rect.width - off.width - 8, rect.height)
    for notch, cell in enumerate(widgets.columns(bars, NOTCHES, 0), 1):
        hovered = gui.hotspot(f"volume-{notch}", cell, partial(set_volume, notch / NOTCHES))
        height = 8 + (cell.height - 8) * notch / NOTCHES
        fill = theme.GOLD if notch <= round(settings.volume * NOTCHES) else theme.BUTTON
        bar = FRect(cell.left + 2, cell.bottom - height, cell.width - 4, height)
        gui.box(bar, fill, theme.PARCHMENT if hovered else None, 3)
