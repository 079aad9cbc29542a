"""A house on fire: soot, holes, flames and smoke, in a transparent picture that is laid over its roof."""

from functools import lru_cache

import numpy as np
import pygame
from scipy.ndimage import gaussian_filter

from game.table.geometry import Path
from game.ui.art.colours import Colour, rgb
from game.ui.art.terrain.raster.outlines import bounds, longest_edge, signed_distance
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp, tint
from game.ui.art.terrain.roofs import Roof

SCALE = 12
"""Pixels to the centimetre. Flames have no fine detail, so one picture serves every zoom."""
_SMOKE_REACH = 10.0
"""How far smoke drifts, up and to the right."""
_SOOT = rgb(0x16100E)
_SMOKE = rgb(0x26222A), rgb(0x9A9290)
_HEAT = np.array([rgb(code) for code in (0x2A0C08, 0x9A200C, 0xF0641A, 0xFFB62E, 0xFFF4B8)]).T

Layer = tuple[Colour | Field, Field]
"""A colour, and how much of each pixel it covers."""


@lru_cache(maxsize=16)
def burning_roof(outline: Path) -> Roof:
    left, top, right, bottom = bounds(outline, 2)
    top, right = top - _SMOKE_REACH, right + _SMOKE_REACH
    x = np.arange(left, right, 1 / SCALE, dtype=np.float32)
    y = np.arange(top, bottom, 1 / SCALE, dtype=np.float32)[:, None]
    depth = signed_distance(np.tile(x, len(y)), y.repeat(len(x)), outline).reshape(len(y), len(x))
    ragged = 0.55 * noise(x, y, 4.1) + 0.22 * noise(x, y, 1.1) + 0.08 * noise(x, y, 0.4)
    burnt = ragged + 1.6 * depth / max(1, depth.max()) - 0.62
    hole = ramp(np.minimum(burnt, depth - 0.7), 0, 0.05)
    embers = 0.3 + 0.2 * clouds(x, y, 1.5) + 0.22 * ramp(burnt, 0, 0.7)
    image = flattened(
        (_SOOT, ramp(depth, -0.7, -0.3) * (0.35 + 0.58 * ramp(burnt, -0.75, -0.1))),
        (heat_colours(embers + 0.3 * ramp(burnt, 0.12, 0)), hole),
        (_SOOT, hole * _rafters(x, y, outline) * ramp(ragged, 0.65, 0.55)),
        _smoke(x, y, hole),
        _flames(x, y, hole),
    )
    return Roof(image, (left, top))


def heat_colours(heat: Field) -> Field:
    return np.array([np.interp(heat.ravel(), np.linspace(0, 1, len(row)), row) for row in _HEAT], np.float32)


def _rafters(x: Field, y: Field, outline: Path) -> Field:
    eave = longest_edge(outline)
    along, up = eave.to_local(x, y)
    ridge = eave.to_local(*np.array(outline).T)[1].max() / 2
    return ramp(np.minimum(np.abs(along % 1.6 - 0.8), np.abs(up - ridge) - 0.1), 0.27, 0.19)


def _blown(source: Field, reach: float, lean: float) -> Field:
    """Smears a field upwards and to the right, fading to nothing at `reach`."""
    trail, stride = source.copy(), 2
    while stride < reach * SCALE:
        aside = max(1, round(stride * lean))
        beyond = trail[:-stride, aside:]
        np.maximum(beyond, trail[stride:, :-aside] - stride / (reach * SCALE), out=beyond)
        stride *= 2
    return trail


def _flames(x: Field, y: Field, hole: Field) -> Layer:
    fuel = gaussian_filter(hole * ramp(noise(x, y, 1.7), -0.15, 0.35), 0.25 * SCALE)
    # Noise that is drawn out along the wind tears the heat into tongues.
    sway = x + 0.35 * y + 0.3 * noise(x, y, 1.7)
    tongues = noise(sway.ravel(), np.broadcast_to(0.3 * y, sway.shape).ravel(), 0.55).reshape(sway.shape)
    trail = _blown(fuel, 3.8, 0.35)
    heat = trail + 0.4 * tongues * ramp(trail, 0, 0.3)
    return heat_colours(0.2 + 0.64 * heat), ramp(heat, 0.33, 0.55)


def _smoke(x: Field, y: Field, hole: Field) -> Layer:
    """The smoke is thin enough to see the ground through, because it hides nobody in the rules."""
    trail = gaussian_filter(_blown(hole, _SMOKE_REACH + 2, 0.75), SCALE)
    billows = clouds(x, y, 3.2)
    sunlit = 0.5 + 0.55 * (clouds(x + 0.4, y + 0.4, 3.2) - billows)
    thick = ramp(trail * (1 + 0.6 * billows), 0.08, 0.4) * ramp(trail, 1, 0.6)
    return blend(*_SMOKE, (sunlit * (1.3 - trail)).clip(0, 1).ravel()), 0.8 * thick


def flattened(*layers: Layer) -> pygame.Surface:
    shape = layers[0][1].shape
    image = pygame.Surface(shape[::-1], pygame.SRCALPHA)
    for colour, coverage in layers:
        sheet = pygame.Surface(image.size, pygame.SRCALPHA)
        channels = np.broadcast_to(tint(colour), (3, coverage.size))
        pygame.surfarray.pixels3d(sheet).T[:] = channels.reshape(3, *shape)
        pygame.surfarray.pixels_alpha(sheet).T[:] = 255 * coverage
        image.blit(sheet, (0, 0))
    return image
