"""Draws the painted ground, its roofs and its fires at the camera's scale."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
import pygame
from pygame import Surface

from game.table.geometry import Disc, Point
from game.table.layout import Layout, Table
from game.table.pieces import Building
from game.table.regions import Region
from game.ui.art.effects.fire import SCALE, burning_roof
from game.ui.art.terrain.night import relit
from game.ui.art.terrain.painter import Painting
from game.ui.art.terrain.plants.canopy import FORESTS
from game.ui.art.terrain.raster.ground_masks import ground_masks
from game.ui.art.terrain.roofs import Roof
from game.ui.board.camera import Camera
from game.ui.board.canopy_cutouts import REACH, CanopyCutouts
from game.ui.board.tile_cache import TileCache

_SHADOWS = 2.0
"""How far crowns and their shadows reach out of a forest."""


class _Scaled:
    """One painting's ground, canopy cutouts and roofs at one scale of the camera."""

    def __init__(self, painting: Painting, scale: float):
        self.painting, self.scale = painting, scale
        self.ground, hidden = TileCache(painting.ground, painting.scale, scale), painting.understorey
        self.cutouts = hidden and CanopyCutouts(self.ground, TileCache(hidden, painting.scale, scale))
        self._roofs: dict[Surface, Surface] = {}

    def draw_roof(self, surface: Surface, camera: Camera, roof: Roof, painted: float) -> None:
        if roof.image not in self._roofs:
            self._roofs[roof.image] = pygame.transform.smoothscale_by(roof.image, self.scale / painted)
        surface.blit(self._roofs[roof.image], camera.pixel(roof.corner))


class TerrainLayer:
    """The terrain of one layout, as it is drawn under and between the figures."""

    def __init__(self, layout: Layout):
        # These regions are made afresh, since a bot may be using the rules' own on another thread.
        self._houses = {
            index: Region.inside(piece.outline)
            for index, piece in enumerate(layout.pieces)
            if isinstance(piece, Building) and piece.roofed
        }
        self._forests = [plot for kind, plot in ground_masks(layout).areas.items() if kind in FORESTS]
        self._scaled: _Scaled | None = None

    def draw_ground(self, surface: Surface, camera: Camera, painting: Painting, table: Table) -> None:
        self._at_scale(camera, painting, table).ground.draw(surface, camera)

    def thin_canopy(self, surface: Surface, camera: Camera, bases: Sequence[Disc]) -> None:
        """Thins the trees over some bases, on the ground as it was last drawn."""
        if self._scaled and self._scaled.cutouts and bases:
            x, y, radius = np.array([(*base.at, base.radius) for base in bases]).T
            depth = np.max([forest.depth(x, y) for forest in self._forests], axis=0)
            self._scaled.cutouts.draw(surface, camera, compress(bases, depth > -radius - REACH - _SHADOWS))

    def houses_at(self, points: Sequence[Point]) -> set[int]:
        return {
            index
            for index, house in self._houses.items()
            for left, top, right, bottom in [house.bounds]
            if any(left <= x <= right and top <= y <= bottom and (x, y) in house for x, y in points)
        }

    def draw_roofs(
        self, surface: Surface, camera: Camera, painting: Painting, table: Table, lifted: Container[int]
    ) -> None:
        """Draws the fires, and every roof but those `lifted`. A burning roof is never lifted."""
        scaled = self._at_scale(camera, painting, table)
        for index, roof in scaled.painting.roofs.items():
            if index in table.burning or index not in lifted:
                scaled.draw_roof(surface, camera, roof, painting.scale)
        for house in (table.layout.pieces[index] for index in table.burning):
            if isinstance(house, Building):
                scaled.draw_roof(surface, camera, burning_roof(house.outline), SCALE)

    def _at_scale(self, camera: Camera, painting: Painting, table: Table) -> _Scaled:
        painting = _in_its_light(painting, table)
        if not self._scaled or (self._scaled.painting, self._scaled.scale) != (painting, camera.scale):
            self._scaled = _Scaled(painting, camera.scale)
        return self._scaled


@lru_cache(maxsize=2)
def _in_its_light(painting: Painting, table: Table) -> Painting:
    return relit(painting, table) if table.night or table.burning else painting
