"""How each side fared: its dice beside the odds, and its strength from round to round."""

import math
from collections import Counter

import pygame
from pygame import FRect

from game.match import Match
from game.playtest.luck import Luck
from game.playtest.story import counted
from game.table.geometry import Point
from game.ui import theme
from game.ui.gui import Gui
from game.ui.paint.sides import colour, emblem

NAMES = 200
VERDICT = 84
FORTUNES = {-2: "Cursed", -1: "Unlucky", 0: "Fair dice", 1: "Lucky", 2: "Charmed"}
"""By whole standard deviations from what was promised."""


def draw_luck(gui: Gui, room: FRect, match: Match, sides: list[Luck]) -> None:
    most = max(1, *(max(fared.hits, fared.expected) for fared in sides))
    pitch = min(40, room.height / len(sides))
    key = gui.text(
        "what the odds promised", (room.right, room.top - 20), theme.SMALL, theme.MUTED, "midright"
    )
    gui.box(FRect(key.left - 8, key.centery - 7, 2, 14), theme.WHITE, radius=0)
    for row, fared in enumerate(sides):
        side, y = fared.side, room.top + (row + 0.5) * pitch
        player = match.seats[side.id].name
        gui.image(emblem(side.colour, gui.px(22)), (room.left + 11, y))
        name, fates = (
            side.name + f" ({player})" * bool(player),
            f"{fared.standing} standing, {fared.lost} down",
        )
        gui.text(name, (room.left + 30, y - 8), theme.LABEL, width=NAMES - 38)
        gui.text(fates, (room.left + 30, y + 9), theme.SMALL, theme.MUTED)
        bar = FRect(room.left + NAMES, y - 12, room.width - NAMES - VERDICT, 10)
        if not fared.attacks:
            gui.text("Made no attack", (bar.left, y), colour=theme.MUTED)
            continue
        gui.box(bar, theme.BUTTON, radius=3)
        gui.box(
            FRect(bar.topleft, (bar.width * fared.hits / most, bar.height)), colour(side.colour), radius=3
        )
        promise = FRect(bar.left + bar.width * fared.expected / most - 1, bar.top - 3, 2, bar.height + 6)
        gui.box(promise.inflate(2, 0), theme.CARD, radius=0)
        gui.box(promise, theme.WHITE, radius=0)
        dice = f"{counted(fared.hits, 'hit')} in {counted(fared.attacks, 'attack')}"
        gui.text(
            f"{dice}; {fared.expected:.1f} promised",
            (bar.left, y + 9),
            theme.SMALL,
            theme.MUTED,
            width=bar.width,
        )
        ink = theme.GOLD if fared.fortune > 0 else theme.DANGER if fared.fortune < 0 else theme.PARCHMENT
        gui.text(FORTUNES[fared.fortune], (room.right, y), theme.LABEL, ink, "midright")


def draw_strengths(gui: Gui, room: FRect, match: Match, strengths: list[Counter[str]]) -> None:
    """Each side as a share of its own full strength, so that four men show beside forty."""
    plot, rounds = FRect(room.left + 40, room.top + 6, room.width - 52, room.height - 26), len(strengths) - 1
    for label, y in ("none", plot.bottom), ("all", plot.top):
        gui.rule(plot.left, y, plot.width, 1.2)
        gui.text(label, (plot.left - 10, y), theme.SMALL, theme.MUTED, "midright")
    for round_ in range(0, rounds + 1, math.ceil(rounds / 15)):
        at = plot.left + plot.width * round_ / rounds, plot.bottom + 17
        gui.text(str(round_ or "start"), at, theme.SMALL, theme.MUTED, "center")
    ends: list[tuple[Point, int]] = []
    for side in match.state.sides:
        men = [strength[side.id] for strength in strengths]
        last = max((round_ for round_, left in enumerate(men) if left), default=0)
        line = [
            (plot.left + plot.width * round_ / rounds, plot.bottom - plot.height * left / max(1, *men))
            for round_, left in enumerate(men[: last + 2])
        ]
        for lift in range(gui.px(2.5)):
            pixels = [(x * gui.scale, (y - 1) * gui.scale + lift) for x, y in line]
            pygame.draw.aalines(gui.surface, colour(side.colour), False, pixels)
        ends.append((line[-1], side.colour))
    for index, ((x, y), arms) in enumerate(ends):
        crowd = sum(math.dist((x, y), other) < 8 for other, _ in ends[:index])
        gui.image(emblem(arms, gui.px(16)), (x - 14 * crowd, y))
