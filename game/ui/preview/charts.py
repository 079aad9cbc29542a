"""Pictures of how a batch of games went: the lead round by round, who downs whom, and the men's routes."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.playtest.course import Route
from game.playtest.statistics import quantile
from game.playtest.totals import Totals
from game.rules.state import Side
from game.table.layout import Layout
from game.ui.art.emblems import chart_colour, colour, emblem
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ABOUT = {
    "routes": "The ways that the men went in the first games. A dot is where one started.",
    "lead": "The share of games that each side led after each round, by points and then by men left.",
    "downs": "The men that each side in a row puts down of each side in a column, in a mean game.",
}
ROUTE_OPACITY, SMOOTHING = 150, 2


def draw_lead(gui: Gui, rect: FRect, totals: Totals, sides: Sequence[Side]) -> None:
    gui.box(rect, theme.DARK, theme.LINE)
    if not totals.games:
        return
    plot = FRect(rect.left + 42, rect.top + 14, rect.width - 64, rect.height - 42)
    lengths = {
        rounds: sum(n for (_, r), n in totals.lengths.items() if r == rounds) for _, rounds in totals.lengths
    }
    last = max(1, quantile(lengths, 0.95))
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.height
        gui.divider(plot.left, y, plot.width)
        gui.text(f"{share:.0%}", (plot.left - 6, y), theme.SMALL, theme.MUTED, "midright")
    for round_ in range(last, 0, -max(1, round(30 * last / plot.width + 0.5))):
        at = plot.left + plot.width * round_ / last, plot.bottom + 14
        gui.text(str(round_), at, theme.SMALL, theme.MUTED, "center")
    for side in sides:
        shares = (totals.leading(side.id, round_) / totals.games for round_ in range(last + 1))
        points = [
            (plot.left + plot.width * n / last, plot.bottom - plot.height * s) for n, s in enumerate(shares)
        ]
        for start, end in pairwise([(x * gui.scale, y * gui.scale) for x, y in points]):
            pygame.draw.aaline(gui.surface, chart_colour(side.colour), start, end, gui.px(2))
        gui.image(emblem(side.colour, gui.px(18)), points[-1])


def draw_downs(gui: Gui, rect: FRect, totals: Totals, sides: Sequence[Side]) -> None:
    gui.box(rect, theme.DARK, theme.LINE)
    cells = len(sides) + 1
    width, height = min(90, (rect.width - 8) / cells), min(60, (rect.height - 8) / cells)
    corner = FRect(rect.centerx - width * cells / 2, rect.centery - height * cells / 2, width, height)
    most = max(totals.downed_by.values(), default=1)
    for place, side in enumerate(sides, 1):
        for cell in corner.move(width * place, 0), corner.move(0, height * place):
            gui.image(emblem(side.colour, gui.px(min(26, height - 4, width - 4))), cell.center)
            gui.hotspot(f"downs-{side.id}", cell, tip=side.name)
        for column, victim in enumerate(sides, 1):
            cell, downed = corner.move(width * column, height * place), totals.downed_by[victim.id, side.id]
            red, green, blue, _ = pygame.Color(theme.CARD).lerp(theme.TONES["bad"][0], downed / most)
            gui.box(cell.inflate(-2, -2), (red, green, blue), radius=3)
            mean = downed / (totals.games or 1)
            gui.text(f"{mean:.1f}" if downed else "-", cell.center, theme.TAG, anchor="center")
            gui.hotspot("downs", cell, tip=f"Of {victim.spoken}, {mean:.1f} fall to {side.spoken}.")


def routes_picture(
    routes: Sequence[Route], sides: Sequence[Side], layout: Layout, size: tuple[int, int]
) -> Surface:
    """The routes as thin lines in their sides' colours, to lay over a picture of the table."""
    large, scale = (size[0] * SMOOTHING, size[1] * SMOOTHING), size[0] * SMOOTHING / layout.width
    picture, colours = Surface(large, pygame.SRCALPHA), {side.id: colour(side.colour) for side in sides}
    paths = [(colours[side], [(x * scale, y * scale) for x, y in path]) for side, path in routes]
    for shade, path in paths:
        pygame.draw.lines(picture, (*shade, ROUTE_OPACITY), False, [path[0], *path], SMOOTHING)
    for shade, path in paths:
        pygame.draw.circle(picture, theme.DARK, path[0], 3 * SMOOTHING)
        pygame.draw.circle(picture, shade, path[0], 2 * SMOOTHING)
    return pygame.transform.smoothscale(picture, size)


CHARTS = {"lead": draw_lead, "downs": draw_downs}
