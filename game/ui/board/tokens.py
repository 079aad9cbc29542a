"""The marks round a figure's base that tell his state."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Surface

from game.presentation.sheets import Sheet
from game.table.geometry import Point, step
from game.ui.art.figures import symbols
from game.ui.board.camera import Camera
from game.ui.board.pen import stamp, token
from game.ui.board.scene import Actor
from game.ui.toolkit import theme

SMALLEST_SCALE = 3.5
"""The scale, in pixels to the centimetre, below which tokens would hide the men and are left out."""
QUIET = frozenset({"empty", "sentinel"})
"""Tokens that half an army may have at once, and that are no cause for alarm."""


def draw_tokens(surface: Surface, camera: Camera, actors: Sequence[Actor]) -> None:
    """Draws every token. Alarms go last, so that in a crowd no neighbour's tick covers one."""
    for actor in actors if camera.scale > SMALLEST_SCALE else ():
        _draw_routine(surface, actor.sheet, *_measures(camera, actor))
    draw_alarms(surface, camera, actors)


def draw_alarms(surface: Surface, camera: Camera, actors: Iterable[Actor]) -> None:
    for actor in actors if camera.scale > SMALLEST_SCALE else ():
        if actor.sheet.wounds or actor.sheet.tokens:
            _draw_alarms(surface, actor.sheet, *_measures(camera, actor))


def _measures(camera: Camera, actor: Actor) -> tuple[Point, float, int]:
    """An actor's place and radius in pixels, and the size of his tokens."""
    radius = actor.figure.radius * camera.scale
    return camera.pixel(actor.shown_at), radius, round(min(24, 4 + radius))


def _outside(radius: float, size: int) -> float:
    """How far from a man's centre a token goes. On a miniature it may lie on the rim, but not on a symbol."""
    return radius + size * 0.45 * (radius <= symbols.LARGEST)


def _draw_routine(surface: Surface, sheet: Sheet, at: Point, radius: float, size: int) -> None:
    small = round(size * 0.75)
    if sheet.acted:
        stamp(surface, token("done", small, theme.DARK, theme.WHITE), step(at, -135, _outside(radius, small)))
    for row, name in enumerate(name for name in sheet.tokens if name in QUIET):
        stamp(
            surface,
            token(name, small, theme.DARK, theme.PARCHMENT),
            step(at, 150 + 60 * row, _outside(radius, small)),
        )


def _draw_alarms(surface: Surface, sheet: Sheet, at: Point, radius: float, size: int) -> None:
    if sheet.wounds:
        stamp(surface, _pips(sheet.lives, sheet.wounds, size // 2), step(at, 90, radius + size * 0.45))
    for row, name in enumerate(name for name in sheet.tokens if name not in QUIET):
        place = step(at, 65 * row - 45, radius + size * 0.45)
        stamp(surface, token(name, size, theme.BLOOD, theme.WHITE), place)


def _pips(lives: int, wounds: int, size: int) -> Surface:
    pips = Surface((lives * (size + 1) + 3, size + 4), pygame.SRCALPHA)
    pygame.draw.rect(pips, theme.DARK, pips.get_rect(), border_radius=size)
    for life in range(lives):
        colour = theme.BLOOD if life < wounds else theme.PARCHMENT
        pygame.draw.aacircle(pips, colour, (2 + size / 2 + life * (size + 1), 2 + size / 2), size / 2)
    return pips
