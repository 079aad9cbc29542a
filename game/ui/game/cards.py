"""The cards that float by the mouse: the odds of a roll, and who a figure is."""

from typing import Any

from pygame import FRect

from game.rules.core.orders import Card, Sheet
from game.rules.core.state import Figure, State
from game.table.geometry import Point, between
from game.ui import theme, widgets
from game.ui.gui import Gui
from game.ui.paint.sides import emblem

WIDTH = 300
PAD = 14
ROW = 20


def odds_card(
    gui: Gui, view: State[Any], card: Card, verb: str, area: FRect, away_from: Point, about: str, berth: float
) -> None:
    height = (
        42
        + 20 * bool(about)
        + ROW * len(card.lines)
        + 27 * len(card.faces)
        + 38
        + 20 * (len(card.chances) > 2)
        + 26
    )
    rect = _place(gui, height, area, away_from, berth)
    y = _heading(gui, rect, card.title, view.side(card.side).colour, about)
    left, right = rect.left + PAD, rect.right - PAD
    for reason, effect in card.lines:
        room = gui.text(effect, (right, y), theme.LABEL, anchor="midright").left - left - 8
        gui.text(reason, (left, y), width=room)
        y += ROW
    for tones in card.faces:
        strip = FRect(left, y - 4, min(right - left, 30 * len(tones)), 22)
        for face, cell in enumerate(widgets.columns(strip, len(tones), 1 if len(tones) > 12 else 3)):
            ground, ink = theme.TONES[tones[face]]
            gui.box(cell, ground, radius=3)
            gui.text(str(face + 1), cell.center, theme.TAG, ink, "center", cell.width)
        y += 27
    (words, chance), *others = card.chances
    figure = gui.text(f"{chance:.0%}", (left, y + 11), theme.ODDS, theme.GOLD)
    gui.text(words, (figure.right + 7, y + 13), theme.LABEL)
    if others:
        rest = ", ".join(f"{chance:.0%} {words}" for words, chance in others)
        gui.text(rest, (right, y + 13 + 22 * (len(others) > 1)), theme.BODY, theme.MUTED, "midright")
    gui.text(f"Click to {verb}", (rect.centerx, rect.bottom - 16), theme.SMALL, theme.MUTED, "center")


def figure_card(
    gui: Gui, view: State[Any], figure: Figure, sheet: Sheet, area: FRect, footer: str, trouble: bool
) -> None:
    lines = gui.wrap(footer, theme.BODY, WIDTH - 2 * PAD) if footer else ()
    rect = _place(gui, 68 + ROW * len(sheet.items) + 19 * len(lines) + 6 * bool(lines), area)
    y = _heading(gui, rect, figure.name, view.side(figure.side).colour, f"{sheet.role}; {health(sheet)}")
    for item in sheet.items:
        ink = theme.DANGER if item.trouble else theme.PARCHMENT
        gui.icon(item.icon, (rect.left + PAD + 9, y), 18, ink)
        gui.text(item.name, (rect.left + PAD + 26, y), colour=ink)
        gui.text(item.status, (rect.right - PAD, y), colour=ink, anchor="midright")
        y += ROW
    if lines:
        room = FRect(rect.left + PAD, y - 5, WIDTH - 2 * PAD, 19 * len(lines))
        gui.paragraph(footer, room, theme.BODY, theme.DANGER if trouble else theme.GOLD)


def health(sheet: Sheet) -> str:
    left = sheet.lives - sheet.wounds
    return "out at the next wound" if left == 1 else f"{left} wounds in hand"


def _place(gui: Gui, height: float, area: FRect, away_from: Point | None = None, berth: float = 0) -> FRect:
    """Beside the mouse, where it hides least of the line to `away_from`."""
    x, y = mouse = gui.points(gui.mouse)
    line = [between(mouse, away_from or mouse, share / 8) for share in range(9)]
    across, down = berth + 34 + WIDTH / 2, berth + 34 + height / 2
    places = [
        FRect(x + dx - WIDTH / 2, y + dy - height / 2, WIDTH, height).clamp(area.inflate(-8, -8))
        for dx, dy in ((across, 0), (-across, 0), (0, down), (0, -down))
    ]
    rect = min(places, key=lambda place: sum(place.inflate(40, 40).collidepoint(spot) for spot in line))
    gui.box(rect, theme.CARD, theme.LINE, 8)
    return rect


def _heading(gui: Gui, rect: FRect, title: str, colour: int, about: str) -> float:
    """Returns the middle of the first row under it."""
    gui.image(emblem(colour, gui.px(20)), (rect.left + PAD + 10, rect.top + 20))
    gui.text(title, (rect.left + PAD + 28, rect.top + 20), theme.NAME, width=WIDTH - 2 * PAD - 28)
    gui.text(about, (rect.left + PAD, rect.top + 42), theme.SMALL, theme.MUTED, width=WIDTH - 2 * PAD)
    top = rect.top + 36 + 20 * bool(about)
    gui.rule(rect.left + PAD, top, WIDTH - 2 * PAD)
    return top + 15
