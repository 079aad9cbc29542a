"""How each side fared: its men, its score, its dice beside the odds, and its strength from round to round."""

import math
from collections import Counter

import pygame
from pygame import FRect

from game.presentation.side_results import SideResult
from game.table.geometry import Point
from game.ui.art.emblems import chart_colour, emblem
from game.ui.play.ending.finished_game import FinishedGame
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import counted

PITCH, LINE = 42, 18
INDENT, BAR = 30, 130
VERDICT = 84
FORTUNES = {-2: "Cursed", -1: "Unlucky", 0: "Fair dice", 1: "Lucky", 2: "Charmed"}
"""The word for a side's luck, by whole standard deviations from the expected hits."""


def height_of_sides(gui: Gui, width: float, game: FinishedGame, sides: list[SideResult]) -> float:
    return sum(PITCH + LINE * len(_reckoning(gui, width, game, fared)) for fared in sides)


def draw_sides(gui: Gui, room: FRect, game: FinishedGame, sides: list[SideResult]) -> None:
    most = max(1, *(max(fared.hits, fared.expected) for fared in sides))
    legend = "the hits that the odds promised"
    key = gui.text(legend, (room.right, room.top - 20), theme.SMALL, theme.MUTED, "midright")
    gui.box(FRect(key.left - 8, key.centery - 7, 2, 14), theme.WHITE, radius=0)
    top, left = room.top, room.left + INDENT
    for fared in sides:
        side, player = fared.side, game.occupants[fared.side.id].name
        gui.image(emblem(side.colour, gui.px(22)), (room.left + 11, top + 17))
        fates = gui.text(fared.fates, (room.right, top + 9), anchor="midright", width=0.6 * room.width)
        name = f"{side.name} ({player})" if player else side.name
        gui.text(name, (left, top + 9), theme.LABEL, width=fates.left - left - 10)
        for line in _reckoning(gui, room.width, game, fared):
            top += LINE
            gui.text(line, (left, top + 9), colour=theme.GOLD)
        _draw_luck(gui, FRect(left, top + 22, room.right - left, 10), fared, most)
        top += PITCH


def _reckoning(gui: Gui, width: float, game: FinishedGame, fared: SideResult) -> tuple[str, ...]:
    words = game.rules.score_text(game.state, fared.side.id)
    return gui.wrap(words, theme.BODY, width - INDENT) if words else ()


def _draw_luck(gui: Gui, row: FRect, fared: SideResult, most: float) -> None:
    if not fared.attacks:
        gui.text("Made no attack", row.midleft, theme.SMALL, theme.MUTED)
        return
    bar = FRect(row.topleft, (BAR, row.height))
    gui.box(bar, theme.BUTTON, radius=3)
    gui.box(
        FRect(bar.topleft, (BAR * fared.hits / most, bar.height)), chart_colour(fared.side.colour), radius=3
    )
    promise = FRect(bar.left + BAR * fared.expected / most - 1, bar.top - 3, 2, bar.height + 6)
    gui.box(promise.inflate(2, 0), theme.CARD, radius=0)
    gui.box(promise, theme.WHITE, radius=0)
    room = row.width - BAR - VERDICT
    gui.text(in_words(fared), (bar.right + 10, row.centery), theme.SMALL, theme.MUTED, width=room)
    text_colour = theme.GOLD if fared.fortune > 0 else theme.DANGER if fared.fortune < 0 else theme.PARCHMENT
    gui.text(FORTUNES[fared.fortune], row.midright, theme.LABEL, text_colour, "midright")


def in_words(fared: SideResult) -> str:
    """A side's attacks and hits in words. One attack can hit more than once, so both are counted."""
    scored = fared.attacks - fared.misses
    words = f"{scored} of {counted(fared.attacks, 'attack')} hit"
    if fared.hits != scored:
        words += f", {fared.hits} hits in all"
    words += f"; {fared.expected:.1f} promised"
    return f"{words}; {counted(fared.in_defence, 'hit')} in defence" if fared.in_defence else words


def draw_strengths(gui: Gui, room: FRect, game: FinishedGame, strengths: list[Counter[str]]) -> None:
    """Charts each side as a share of its own full strength, so that four men show beside forty."""
    plot, rounds = FRect(room.left + 40, room.top + 6, room.width - 52, room.height - 26), len(strengths) - 1
    for label, y in ("none", plot.bottom), ("all", plot.top):
        gui.divider(plot.left, y, plot.width, 1.2)
        gui.text(label, (plot.left - 10, y), theme.SMALL, theme.MUTED, "midright")
    for round_ in range(0, rounds + 1, math.ceil(rounds / 15)):
        at = plot.left + plot.width * round_ / rounds, plot.bottom + 17
        gui.text(str(round_ or "start"), at, theme.SMALL, theme.MUTED, "center")
    ends: list[tuple[Point, int]] = []
    for side in game.state.sides:
        men = [strength[side.id] for strength in strengths]
        last = max((round_ for round_, left in enumerate(men) if left), default=0)
        line = [
            (plot.left + plot.width * round_ / rounds, plot.bottom - plot.height * left / max(1, *men))
            for round_, left in enumerate(men[: last + 2])
        ]
        for lift in range(gui.px(2.5)):
            pixels = [(x * gui.scale, (y - 1) * gui.scale + lift) for x, y in line]
            pygame.draw.aalines(gui.surface, chart_colour(side.colour), False, pixels)
        ends.append((line[-1], side.colour))
    for index, ((x, y), arms) in enumerate(ends):
        crowd = sum(math.dist((x, y), other) < 8 for other, _ in ends[:index])
        gui.image(emblem(arms, gui.px(16)), (x - 14 * crowd, y))
