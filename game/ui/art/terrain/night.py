"""Lights a finished painting afresh, by the moon, lamps and burning houses, so that no frame has to."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.table.geometry import Path, Point, circle
from game.table.layout import Table
from game.table.pieces import Building
from game.ui.art.colours import Colour
from game.ui.art.terrain.painter import Painting
from game.ui.art.terrain.raster.outlines import bounds, signed_distance
from game.ui.art.terrain.raster.patterns import ramp
from game.ui.art.terrain.roofs import Roof

_HUE, _GREY, _HAZE = (84, 84, 100), (24, 54, 84), (0, 2, 14)
"""What moonlight keeps of a colour and of its brightness, and what it adds to keep shadows open."""
_FIRE_BY_NIGHT, _FIRE_BY_DAY, _LAMP = (235, 120, 10), (60, 20, 0), (255, 175, 40)
_GLOW_SCALE = 2
"""Pixels to the centimetre, in the picture of a glow."""


class Light(NamedTuple):
    """A lamp or a fire, which lights the ground for `reach` round its outline."""

    source: Path
    colour: Colour
    reach: float


def relit(painting: Painting, table: Table) -> Painting:
    if not (table.night or table.burning):
        return painting
    scale, glows = painting.scale, []
    for light in _lights(table):
        left, top, right, bottom = (edge * scale for edge in bounds(light.source, light.reach))
        if painting.rect.colliderect(left, top, right - left, bottom - top):
            glow = pygame.transform.smoothscale_by(_glow(light), scale / _GLOW_SCALE)
            glows.append((glow, (left / scale, top / scale)))

    def lit(image: Surface, corner: Point) -> Surface:
        shown = _moonlit(image) if table.night else image.copy()
        for glow, (left, top) in glows:
            at = round((left - corner[0]) * scale), round((top - corner[1]) * scale)
            if reached := glow.get_rect(topleft=at).clip(image.get_rect()):
                thrown = image.subsurface(reached).copy()
                thrown.blit(glow, (at[0] - reached.x, at[1] - reached.y), special_flags=pygame.BLEND_RGB_MULT)
                shown.blit(thrown, reached, special_flags=pygame.BLEND_RGB_ADD)
        return shown

    roofs = {index: Roof(lit(roof.image, roof.corner), roof.corner) for index, roof in painting.roofs.items()}
    corner = painting.corner[0] / scale, painting.corner[1] / scale
    understorey = painting.understorey and lit(painting.understorey, corner)
    return Painting(scale, lit(painting.ground, corner), roofs, understorey, painting.corner)


def _lights(table: Table) -> Iterator[Light]:
    """The burning houses, and at night a lamp at every door, so that players can find the way in."""
    for index, house in enumerate(table.layout.pieces):
        if isinstance(house, Building) and house.roofed:
            if index in table.burning:
                yield Light(house.outline, _FIRE_BY_NIGHT if table.night else _FIRE_BY_DAY, 17)
            elif table.night:
                yield from (Light(circle(door.at, 1), _LAMP, 6) for door in house.doors)


def _moonlit(image: Surface) -> Surface:
    shown, grey = image.copy(), pygame.transform.grayscale(image)
    shown.fill(_HUE, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill(_GREY, special_flags=pygame.BLEND_RGB_MULT)
    shown.blit(grey, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    shown.fill(_HAZE, special_flags=pygame.BLEND_RGB_ADD)
    return shown


@lru_cache(maxsize=64)
def _glow(light: Light) -> Surface:
    left, top, right, bottom = bounds(light.source, light.reach)
    x, y = np.mgrid[left : right : 1 / _GLOW_SCALE, top : bottom : 1 / _GLOW_SCALE] + 0.5 / _GLOW_SCALE
    depth = signed_distance(x.ravel(), y.ravel(), light.source)
    strength = ramp(depth, 1 - light.reach, 0).reshape(x.shape) ** 2
    glow = Surface(x.shape, depth=32)
    pygame.surfarray.pixels3d(glow)[:] = strength[:, :, None] * light.colour
    return glow
