"""Smoke, dust and flame, as small pictures that are stamped many times over."""

from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.art.colours import mix, rgb
from game.ui.art.effects.fire import flattened, heat_colours
from game.ui.art.terrain.raster.patterns import blend, clouds, noise, ramp

SHAPES, FLICKERS = 3, 12
_KINDS = {
    "powder": (rgb(0x9296A2), rgb(0xFFFFFF)),
    "dust": (rgb(0x80623F), rgb(0xF2DDB4)),
    "soot": (rgb(0x1C181C), rgb(0x7C7472)),
    "fire": (rgb(0xC2300C), rgb(0xFFE070)),
}
"""The colours of each kind of puff, in shadow and in the sun."""
_DARKNESS = rgb(0x1A2440)
_X = np.linspace(-1, 1, 80, dtype=np.float32)
_Y = _X[:, None]
_RADIUS = np.hypot(_X, _Y)


@lru_cache(maxsize=256)
def puff(kind: str, shape: int, night: bool, size: int) -> Surface:
    return pygame.transform.smoothscale(_puff(kind, shape, night), (size, size))


@cache
def _puff(kind: str, shape: int, night: bool) -> Surface:
    x = _X + 7 * shape
    billows = clouds(x, _Y, 0.9)
    sunlit = 0.62 + 0.5 * (clouds(x + 0.1, _Y + 0.1, 0.9) - billows) - 0.3 * (_X + _Y)
    coverage = ramp(_RADIUS - 0.2 * billows, 0.88, 0.42) * ramp(_RADIUS, 1, 0.85)
    shade, sun = (mix(colour, _DARKNESS, 0.4 * night) for colour in _KINDS[kind])
    return flattened((blend(shade, sun, sunlit.clip(0, 1).ravel()), coverage))


@lru_cache(maxsize=48)
def glow(size: int) -> Surface:
    return pygame.transform.smoothscale(_glow(), (size, size))


@cache
def _glow() -> Surface:
    return flattened((heat_colours(1.1 - 0.6 * _RADIUS), ramp(_RADIUS, 1, 0.1) ** 1.5))


@lru_cache(maxsize=96)
def flame(flicker: int, size: int) -> Surface:
    return pygame.transform.smoothscale(_flame(flicker), (size, size))


@cache
def _flame(flicker: int) -> Surface:
    """One frame of a flame: noise that rises through a teardrop. The frames form a loop."""
    share, up = flicker / FLICKERS, (1 - _Y) / 2
    now, before = (noise(_X, 0.55 * _Y + 1.3 * rise, 0.42) for rise in (share, share - 1))
    tongues = ((1 - share) * now + share * before) / np.hypot(share, 1 - share)
    aside = _X - 0.3 * up**2 - 0.12 * up * np.sin(2 * np.pi * (up - share))
    body = 1 - np.hypot(aside / (0.62 - 0.3 * up), np.where(up < 0.24, 4.2, 1.45) * (up - 0.24))
    heat = body + (0.12 + 0.5 * up) * tongues
    coverage = ramp(heat, 0.05, 0.35) * ramp(up, 0, 0.2) * ramp(up, 1, 0.9)
    return flattened((heat_colours(0.38 + 0.52 * heat), coverage))
