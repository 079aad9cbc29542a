"""Stands a drawing on the table: turned to its facing, lit from the upper left, over its shadow."""

import math
from functools import lru_cache

import pygame

from game.ui.art.colours import rgb
from game.ui.art.vector import Sketch, box

_SHADOW = 34, 24, 40, 105


def master_size(size: float) -> int:
    """The width at which to draw a master. Sizes within an octave share one, and shrink from it."""
    return 1 << max(5, math.ceil(math.log2(size * 1.15)))


def odd(size: float) -> int:
    """An odd width: pygame turns an image about the middle of a pixel, so there must be one at the centre."""
    return int(size) | 1


def turned(master: pygame.Surface, facing: int, size: float) -> pygame.Surface:
    """The master, turned and shrunk to `size` pixels."""
    width = odd(size)
    image = pygame.Surface((width, width), pygame.SRCALPHA)
    spun = pygame.transform.rotozoom(master, -facing, size / master.width)
    image.blit(spun, spun.get_rect(center=image.get_rect().center))
    return image


def stand(image: pygame.Surface, model: pygame.Surface, shadow: float) -> None:
    """Adds a model of the image's own size, with its shadow so many pixels off."""
    silhouette = model.copy()
    silhouette.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(silhouette, (round(shadow), round(shadow)))
    model.blit(_sunlight(model.width), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(model, (0, 0))


@lru_cache(maxsize=16)
def _sunlight(size: int) -> pygame.Surface:
    sketch = Sketch(1)
    sun, shade = rgb(0xFFFFFF), rgb(0xDED8DE)
    sketch.wash(box(-1, -1, 2, 2), sketch.fade((0.02, 0.02), (0.3, 0.3), sun, shade))
    return sketch.image(size)
