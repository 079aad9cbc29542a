"""Draws the painted ground, its roofs and its fires at the camera's scale."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
import pygame
from pygame import Rect, Surface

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
from game.ui.board.tile_cache import Inset, TileCache

_SHADOWS = 2.0
"""How far crowns and their shadows reach out of a forest."""


class _Scaled:
    """One painting's ground, canopy cutouts and roofs at one scale of the camera."""

    def __init__(self, painting: Painting, close_up: Painting | None, scale: float):
        self.painting, self.close_up, self.scale = painting, close_up, scale

        def tiles(image: Surface, finer: Surface | None) -> TileCache:
            inset = Inset(finer, close_up.scale, close_up.corner) if close_up and finer else None
            return TileCache(image, painting.scale, scale, inset)

        self.ground = tiles(painting.ground, close_up.ground if close_up else None)
        hidden = painting.understorey and tiles(
            painting.understorey, close_up.understorey if close_up else None
        )
        self.cutouts = CanopyCutouts(self.ground, hidden) if hidden else None
        self._roofs: dict[Surface, Surface] = {}

    def draw_roof_of(self, surface: Surface, camera: Camera, house: int) -> None:
        """Draws a house's roof from the close-up, if that has all of it that is in view."""
        roof, close_up = self.painting.roofs[house], self.close_up
        in_view = _pixels(camera, roof.corner, roof.image.size, self.painting.scale).clip(camera.view)
        if close_up and house in close_up.roofs:
            corner = close_up.corner[0] / close_up.scale, close_up.corner[1] / close_up.scale
            covered = _pixels(camera, corner, close_up.ground.size, close_up.scale)
            if covered.inflate(4, 4).contains(in_view):
                self.draw_roof(surface, camera, close_up.roofs[house], close_up.scale)
                return
        self.draw_roof(surface, camera, roof, self.painting.scale)

    def draw_roof(self, surface: Surface, camera: Camera, roof: Roof, painted: float) -> None:
        if _pixels(camera, roof.corner, roof.image.size, painted).colliderect(camera.view):
            if roof.image not in self._roofs:
                self._roofs[roof.image] = pygame.transform.smoothscale_by(roof.image, self.scale / painted)
            surface.blit(self._roofs[roof.image], camera.pixel(roof.corner))


def _pixels(camera: Camera, corner: Point, size: Point, painted: float) -> Rect:
    """The place in the window of a picture that was painted at some scale."""
    return Rect(camera.pixel(corner), [side * camera.scale / painted for side in size])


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
        self.close_up: Painting | None = None
        """A finer painting of a part of the table, already in the table's light."""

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
        for index in scaled.painting.roofs:
            if index in table.burning or index not in lifted:
                scaled.draw_roof_of(surface, camera, index)
        for house in (table.layout.pieces[index] for index in table.burning):
            if isinstance(house, Building):
                scaled.draw_roof(surface, camera, burning_roof(house.outline), SCALE)

    def _at_scale(self, camera: Camera, painting: Painting, table: Table) -> _Scaled:
        wanted, last = (_in_its_light(painting, table), self.close_up, camera.scale), self._scaled
        if not last or (last.painting, last.close_up, last.scale) != wanted:
            last = self._scaled = _Scaled(*wanted)
        return last


@lru_cache(maxsize=2)
def _in_its_light(painting: Painting, table: Table) -> Painting:
    return relit(painting, table)
