"""One-colour icons, from the white drawings in `assets/icons`."""

from functools import lru_cache

import pygame

from game.data import ASSETS
from game.ui.art.colours import Colour


@lru_cache(maxsize=512)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    drawing = pygame.image.load_sized_svg(ASSETS / "icons" / f"{name}.svg", (size, size))
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    image.blit(drawing, (0, 0))
    image.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    image.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return image
