"""Paints plants by the thousand: a few of each species are lit, and copies are stamped over shadows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface
from scipy.ndimage import grey_dilation

from game.ui.art.colours import mix
from game.ui.art.terrain.plants.species import Species
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.light import light_with_alpha
from game.ui.art.terrain.raster.palette import Palette
from game.ui.art.terrain.raster.patterns import Field, tint
from game.ui.art.terrain.raster.position_random import PositionRandom, seeded_rng

_REACH = 1.12
"""How far a picture of a plant reaches, in radii."""
_SHADE, _DUSK = (10, 24, 26), (0, 25, 51)
_TONES = 8
_USUAL_SCALE, _CLOSE_SCALE = 20, 36
"""The finest scale of a plant's master picture for a whole table, and its scale for a close view."""


class Plant(NamedTuple):
    """One plant on the table."""

    species: Species
    variant: int
    x: float
    y: float
    radius: float
    tone: float
    """The brightness: 1 in full sun, and less for one that others overtop."""


def plants_at(
    odds: dict[Species, float], x: Field, y: Field, radius: Field, tone: Field | float = 1.0
) -> Iterator[Plant]:
    """A plant at each point, of a species that is drawn by its weight in `odds`."""
    kinds, weights = list(odds), np.array(list(odds.values()))
    random = PositionRandom("crowd", x, y)
    picks = np.searchsorted(weights.cumsum(), random.uniform(0, weights.sum()))
    variants = random.uniform(0, 60).astype(int)
    measures = np.column_stack(np.broadcast_arrays(x, y, radius, tone)).tolist()
    for pick, variant, measure in zip(picks.tolist(), variants.tolist(), measures, strict=True):
        yield Plant(kinds[pick], variant % kinds[pick].variants, *measure)


def stamp_plants(canvas: Canvas, plants: Iterable[Plant], *, shadow: float, lift: float) -> Surface:
    """A transparent picture of the plants, the size of the canvas. Shadows fall `lift` radii away."""
    sheet = Surface((canvas.columns, canvas.rows), pygame.SRCALPHA)
    scale, is_close = canvas.scale, canvas.scale > _USUAL_SCALE
    fineness = _CLOSE_SCALE if is_close else round(min(_USUAL_SCALE, max(5, 2 * scale)))
    origin = [round(edge * scale) for edge in canvas.corner]

    # From close by the pictures are large, and few are used twice.
    @lru_cache(maxsize=24 if is_close else 256)
    def pictures(species: Species, variant: int, size: int, tone: int) -> tuple[Surface, Surface]:
        master = _master(species, variant, canvas.palette, fineness)
        image = pygame.transform.smoothscale(master, (size, size))
        shade = image.copy()
        shade.fill((*_SHADE, round(255 * shadow)), special_flags=pygame.BLEND_RGBA_MULT)
        image.fill(mix(_DUSK, (255, 255, 255), tone / _TONES), special_flags=pygame.BLEND_RGB_MULT)
        return image, pygame.transform.box_blur(shade, round(size * lift / 10))

    for species, variant, x, y, radius, tone in plants:
        size = max(1, round(2 * _REACH * round(radius * 4) / 4 * scale))
        left, top = round(x * scale - size / 2) - origin[0], round(y * scale - size / 2) - origin[1]
        off = round(lift * radius * scale)
        if -size - off < left < canvas.columns and -size - off < top < canvas.rows:
            image, shade = pictures(species, variant, size, min(_TONES, round(tone * _TONES)))
            sheet.blit(shade, (left + off, top + off))
            sheet.blit(image, (left, top))
    return sheet


@lru_cache(maxsize=128)
def _master(species: Species, variant: int, palette: Palette, scale: int) -> Surface:
    reach = _REACH * species.radius
    canvas = Canvas((2 * reach, 2 * reach), scale, palette, (-reach, -reach))
    canvas.colour[:] = tint(species.colours[0])
    species.model(canvas, seeded_rng((species.colours, variant)), species.radius, species.colours)
    height = canvas.height.reshape(canvas.rows, canvas.columns)
    bare = height < 0.3
    # The gaps are filled level with the leaves round them, or every leaf's edge would be lit as a cliff.
    height[bare] = grey_dilation(height, (5, 5))[bare] - 0.08
    return light_with_alpha(canvas, 255 * ~bare)
