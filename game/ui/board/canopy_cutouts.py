"""Thins the canopy over whatever stands under it.

Zones have been shaded on the ground by then. So the floor is not pasted over them: its difference from the
canopy is added, which leaves them showing. That is worked out in tiles, each kept while nothing in it moves.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.table.geometry import Disc
from game.ui.art.terrain.raster.patterns import ramp
from game.ui.board.camera import Camera
from game.ui.board.tile_cache import Cell, TileCache

REACH = 3.4
"""Centimetres past a base at which the canopy is whole again."""
CLEARED = 0.87


class _Cutout(NamedTuple):
    """The cutouts in one tile: their discs, the hidden floor, and what to add and subtract at `corner`."""

    holes: list[Rect]
    floor: Surface
    corner: tuple[int, int]
    gain: Surface
    loss: Surface


class CanopyCutouts:
    """The cutouts in the canopy at one scale of the camera."""

    def __init__(self, ground: TileCache, understorey: TileCache):
        self._ground, self._understorey = ground, understorey
        self._cutouts: dict[Cell, _Cutout] = {}

    def draw(self, surface: Surface, camera: Camera, bases: Iterable[Disc]) -> None:
        x, y = camera.table_rect().topleft
        holes, view = defaultdict(list), camera.view.move(-x, -y)
        for at, radius in bases:
            width = round(2 * (radius + REACH) * camera.scale)
            hole = Rect([round(middle * camera.scale - width / 2) for middle in at], (width, width))
            for cell in self._ground.cells(hole.clip(view)) if hole.colliderect(view) else ():
                holes[cell].append(hole)
        self._cutouts = {cell: self._cutout(cell, within) for cell, within in holes.items()}
        for cutout in self._cutouts.values():
            left, top = cutout.corner
            surface.blit(cutout.gain, (x + left, y + top), special_flags=pygame.BLEND_RGB_ADD)
            surface.blit(cutout.loss, (x + left, y + top), special_flags=pygame.BLEND_RGB_SUB)

    def _cutout(self, cell: Cell, holes: list[Rect]) -> _Cutout:
        known = self._cutouts.get(cell)
        if known and known.holes == holes:
            return known
        floor = known.floor if known else self._understorey.tile(cell)
        tile = Rect(self._ground.corner(cell), floor.size)
        left, top = (thinned := tile.clip(holes[0].unionall(holes))).topleft
        part = thinned.move(-tile.left, -tile.top)
        opening, before = Surface(part.size, pygame.SRCALPHA), self._ground.tile(cell).subsurface(part)
        for hole in holes:
            opening.blit(_soft_disc(hole.width), hole.move(-left, -top), special_flags=pygame.BLEND_RGBA_MAX)
        opening.blit(floor, (0, 0), part, special_flags=pygame.BLEND_RGBA_MULT)
        gain, loss = before.copy(), before.copy()
        gain.blit(opening, (0, 0))
        loss.blit(gain, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
        gain.blit(before, (0, 0), special_flags=pygame.BLEND_RGB_SUB)
        return _Cutout(holes, floor, (left, top), gain, loss)


@lru_cache(maxsize=16)
def _soft_disc(width: int) -> Surface:
    """A white disc that is most opaque where the canopy is to be thinnest."""
    across = np.linspace(-1, 1, width, dtype=np.float32)
    share = ramp(np.hypot(across, across[:, None]), 1, 0.5)
    disc = Surface((width, width), pygame.SRCALPHA)
    disc.fill("white")
    pygame.surfarray.pixels_alpha(disc)[:] = 255 * CLEARED * share * share * (3 - 2 * share)
    return disc
