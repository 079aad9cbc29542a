"""Thins the canopy over whatever stands under it.

Zones have been shaded on the ground by then. So the floor is not pasted over them: its difference from the
canopy is added, which leaves them showing. That is worked out in tiles, each kept while nothing in it moves.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from game.table.geometry import Disc
from game.ui.paint.fields import ramp
from game.ui.table.camera import Camera
from game.ui.table.crops import in_view

REACH = 3.4
"""Centimetres past a base at which the canopy is whole again."""
CLEARED = 0.87

Hole = tuple[int, int, int]
"""The left, top and width of a soft disc, in pixels."""
Change = tuple[Surface, Surface]
"""What to add, and what to take away."""


class Glades:
    """Good for as long as the camera is still."""

    def __init__(
        self, camera: Camera, understorey: Surface, scale: float, ground: Surface, corner: tuple[int, int]
    ):
        self._camera, self._understorey, self._scale = camera, understorey, scale
        self._ground, self._corner = ground, corner
        self._view = ground.get_rect(topleft=corner).clip(camera.view)
        self._tile = max(48, round(5 * camera.scale))
        self._floors: dict[tuple[int, int], Surface] = {}
        self._changes: dict[tuple[int, int], tuple[list[Hole], Change]] = {}

    def draw(self, surface: Surface, bases: Iterable[Disc]) -> None:
        for cell, holes in self._holes(bases).items():
            tile = Rect(cell[0] * self._tile, cell[1] * self._tile, self._tile, self._tile).clip(self._view)
            if not tile:
                continue
            if cell not in self._floors:
                self._floors[cell] = self._floor(tile)
            if cell not in self._changes or self._changes[cell][0] != holes:
                self._changes[cell] = holes, self._change(tile, self._floors[cell], holes)
            gain, loss = self._changes[cell][1]
            surface.blit(gain, tile, special_flags=pygame.BLEND_RGB_ADD)
            surface.blit(loss, tile, special_flags=pygame.BLEND_RGB_SUB)

    def _holes(self, bases: Iterable[Disc]) -> dict[tuple[int, int], list[Hole]]:
        holes = defaultdict(list)
        for at, radius in bases:
            (x, y), width = self._camera.pixel(at), round(2 * (radius + REACH) * self._camera.scale)
            left, top = round(x - width / 2), round(y - width / 2)
            spans = (range(edge // self._tile, (edge + width) // self._tile + 1) for edge in (left, top))
            for column, row in product(*spans):
                holes[column, row].append((left, top, width))
        return holes

    def _floor(self, tile: Rect) -> Surface:
        shown, (x, y) = in_view(self._understorey, self._scale, self._camera, tile)
        floor = Surface(tile.size, pygame.SRCALPHA)
        floor.blit(shown, (x - tile.x, y - tile.y), special_flags=pygame.BLEND_RGBA_MAX)
        return floor

    def _change(self, tile: Rect, floor: Surface, holes: list[Hole]) -> Change:
        opening = Surface(tile.size, pygame.SRCALPHA)
        for left, top, width in holes:
            opening.blit(
                _soft_disc(width), (left - tile.x, top - tile.y), special_flags=pygame.BLEND_RGBA_MAX
            )
        opening.blit(floor, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        before = self._ground.subsurface(tile.move(-self._corner[0], -self._corner[1]))
        gain, loss = before.copy(), before.copy()
        gain.blit(opening, (0, 0))
        loss.blit(gain, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
        gain.blit(before, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
        return gain, loss


@lru_cache(maxsize=16)
def _soft_disc(width: int) -> Surface:
    """White, and as opaque as the canopy is thin."""
    across = np.linspace(-1, 1, width, dtype=np.float32)
    share = ramp(np.hypot(across, across[:, None]), 1, 0.5)
    disc = Surface((width, width), pygame.SRCALPHA)
    disc.fill("white")
    pygame.surfarray.pixels_alpha(disc)[:] = 255 * CLEARED * share * share * (3 - 2 * share)
    return disc
