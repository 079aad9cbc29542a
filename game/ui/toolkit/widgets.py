"""Buttons, steppers, tags, bubbles and dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.table.geometry import Point
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import LEADING, Gui
from game.ui.toolkit.theme import Colour, Style

T = TypeVar("T")


def button_box(
    gui: Gui, name: str, rect: FRect, action: Callable[[], object], tip: str = "", *, lit: bool = False
) -> Colour:
    """Draws a button with nothing on it, and returns the colour for its label."""
    hovered = gui.hotspot(name, rect, action, tip=tip)
    gui.box(rect, fill_for(lit, hovered), theme.GOLD if lit else theme.LINE)
    return theme.GOLD if lit else theme.PARCHMENT


def fill_for(lit: bool, hovered: bool, usual: Colour = theme.BUTTON) -> Colour:
    return theme.CHOSEN if lit else theme.HOVER if hovered else usual


def button(
    gui: Gui,
    name: str,
    rect: FRect,
    label: str,
    action: Callable[[], object],
    *,
    icon: str = "",
    why_not: str | None = None,
    tip: str = "",
    lit: bool = False,
    once: bool = False,
    style: Style = theme.LABEL,
) -> None:
    """Draws a button, with its icon over its label if it is tall. With `why_not` it is disabled."""
    cap = keys.cap(name)
    hovered = gui.hotspot(name, rect, action, why_not, keys.hinted(tip, name), once=once)
    fill = theme.CARD if why_not else fill_for(lit, hovered)
    colour = theme.FADED if why_not else theme.GOLD if lit else theme.PARCHMENT
    gui.box(rect, fill, theme.GOLD if lit and not why_not else theme.LINE)
    if not label:
        gui.icon(icon, rect.center, min(rect.size) * 0.62, colour)
    elif icon and rect.height > 54 and rect.width < 150:
        gui.icon(icon, (rect.centerx, rect.top + 23), 25, colour)
        gui.text(label, (rect.centerx, rect.bottom - 14), style, colour, "center", rect.width - 4)
        gui.text(cap, (rect.right - 5, rect.top + 10), Style("bold", 10), theme.MUTED, "midright")
    else:
        margin = gui.width_of(cap, theme.SMALL) + 14 if cap else 8
        left = rect.left + (rect.height + 2 if icon else margin)
        if icon:
            gui.icon(icon, (rect.left + rect.height / 2 + 4, rect.centery), rect.height * 0.5, colour)
            gui.text(label, (left, rect.centery), style, colour, width=rect.right - margin - left)
        else:
            gui.text(label, rect.center, style, colour, "center", rect.width - 2 * margin)
        gui.text(cap, (rect.right - 10, rect.centery), theme.SMALL, theme.MUTED, "midright")


def stepper(
    gui: Gui,
    name: str,
    rect: FRect,
    values: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    label: str,
    tip: str = "",
) -> None:
    """Draws a value between two arrows that change it. A `range` stops at its ends; others wrap round."""
    gui.hotspot(f"{name}-value", rect, tip=tip)
    gui.box(rect, theme.DARK, theme.LINE)
    gui.text(label, rect.center, theme.LABEL, anchor="center", width=rect.width - 2 * rect.height - 6)
    for way, icon, left in (-1, "left", rect.left), (1, "right", rect.right - rect.height):
        index = values.index(value) + way
        stops = isinstance(values, range) and not 0 <= index < len(values)
        why_not = f"That is the {'most' if way > 0 else 'fewest'} allowed." if stops else None
        arrow = FRect(left, rect.top, rect.height, rect.height)
        action = partial(choose, values[index % len(values)])
        button(gui, f"{name}-{icon}", arrow, "", action, icon=icon, why_not=why_not, tip=tip)


def progress(gui: Gui, rect: FRect, share: float, words: str) -> None:
    """Draws a progress bar with some words on it."""
    gui.box(rect, theme.DARK)
    gui.box(FRect(rect.topleft, (rect.width * min(1, share), rect.height)), theme.CHOSEN)
    gui.box(rect, None, theme.LINE)
    gui.text(words, rect.center, theme.LABEL, anchor="center")


def tag_size(gui: Gui, text: str) -> Point:
    return gui.width_of(text, theme.TAG) + 8, 16


def tag(gui: Gui, text: str, at: Point, fill: Colour = theme.DARK) -> None:
    """Draws a short label on the table, centred on a point."""
    gui.box(FRect(at, (0, 0)).inflate(tag_size(gui, text)), fill, theme.DARK, 4)
    gui.text(text, at, theme.TAG, theme.PARCHMENT if fill == theme.DARK else theme.DARK, "center")


def bubble_over(gui: Gui, text: str, near: FRect, width: float) -> FRect:
    """The rectangle of a bubble that is above a place."""
    lines = gui.wrap(text, theme.BODY, width)
    widest = max(gui.width_of(line, theme.BODY) for line in lines)
    rect = FRect(0, 0, widest + 22, len(lines) * theme.BODY.size * LEADING + 14)
    return rect.move_to(midbottom=(near.centerx, near.top - 8))


def bubble(gui: Gui, text: str, near: FRect, colour: Colour = theme.PARCHMENT, width: float = 320) -> FRect:
    """Draws a sentence or two above a place, or below it if there is no room. Returns its rectangle."""
    rect = bubble_over(gui, text, near, width)
    if rect.top < 4:
        rect.top = near.bottom + 8
    rect.clamp_ip(gui.area.inflate(-8, -8))
    gui.mark_dirty(rect)
    gui.box(rect, theme.DARK, theme.LINE if colour == theme.PARCHMENT else colour)
    gui.paragraph(text, FRect(rect.left + 11, rect.top + 7, width, rect.height), theme.BODY, colour)
    return rect


def dialog(gui: Gui, title: str, width: float, height: float) -> FRect:
    """Draws an empty dialog over everything else, and returns the room under its title."""
    gui.dim()
    rect = FRect(0, 0, width, height)
    rect.center = gui.area.center
    gui.box(rect, theme.LEATHER, theme.GOLD, 10)
    gui.text(title, (rect.centerx, rect.top + 42), theme.BANNER, theme.GOLD, "center", width - 60)
    return FRect(rect.left + 30, rect.top + 82, width - 60, height - 106)


def message(gui: Gui, title: str, text: str, close: Callable[[], object]) -> None:
    """Draws a dialog that tells the player something, with one button to close it."""
    height = len(gui.wrap(text, theme.PROSE, 740)[:20]) * theme.PROSE.size * LEADING
    room = dialog(gui, title, 800, 176 + height)
    gui.paragraph(text, FRect(room.topleft, (room.width, height)), theme.PROSE)
    button(gui, "finish", FRect(room.centerx - 110, room.bottom - 46, 220, 46), "OK", close, lit=True)
    gui.key("back", close)


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.left + index * (width + gap), rect.top, width, rect.height) for index in range(count)]
