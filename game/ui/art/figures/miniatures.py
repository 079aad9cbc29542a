"""Turns a drawing into a miniature: rotated to its facing, lit from the upper left, and over its shadow."""

import math
from functools import lru_cache

import pygame

from game.ui.art.colours import rgb
from game.ui.art.vector import Sketch, box

_SHADOW = 34, 24, 40, 105


def master_size(size: float) -> int:
    """The width of the master picture that a sprite is shrunk from. Sizes within a factor of 2 share one."""
    return 1 << max(5, math.ceil(math.log2(size * 1.15)))


def odd(size: float) -> int:
    """An odd width: pygame turns an image about the middle of a pixel, so there must be one at the centre."""
    return int(size) | 1


def turned(master: pygame.Surface, facing: int, size: float) -> pygame.Surface:
    """A master picture, turned to `facing` and shrunk to `size` pixels."""
    width = odd(size)
    image = pygame.Surface((width, width), pygame.SRCALPHA)
    spun = pygame.transform.rotozoom(master, -facing, size / master.width)
    image.blit(spun, spun.get_rect(center=image.get_rect().center))
    return image


def stand(image: pygame.Surface, model: pygame.Surface, shadow: float) -> None:
    """Draws a model onto an image of the same size, with its shadow `shadow` pixels away."""
    silhouette = model.copy()
    silhouette.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(silhouette, (round(shadow), round(shadow)))
    model.blit(_sunlight(model.width), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(model, (0, 0))


@lru_cache(maxsize=16)
def _sunlight(size: int) -> pygame.Surface:
    sketch = Sketch(1)
    sun, shade = rgb(0xFFFFFF), rgb(0xDED8DE)
    sketch.fill(box(-1, -1, 2, 2), sketch.linear((0.02, 0.02), (0.3, 0.3), sun, shade))
    return sketch.image(size)
