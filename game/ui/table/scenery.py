"""Puts the painted ground, its roofs and its fires under the camera."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import compress

import numpy as np
import pygame
from pygame import Surface

from game.table.geometry import Disc, Point
from game.table.regions import Region
from game.table.terrain import Building, Layout, Table
from game.ui.paint.canopy import FORESTS
from game.ui.paint.fire import SCALE, blaze
from game.ui.paint.night import relit
from game.ui.paint.plots import survey
from game.ui.paint.table import Painting, Roof
from game.ui.table.camera import Camera
from game.ui.table.crops import Panorama
from game.ui.table.glades import REACH, Glades

_SHADOWS = 2.0
"""How far crowns and their shadows reach out of a forest."""


class Scenery:
    def __init__(self, layout: Layout):
        # Its own regions, since a bot may be using the rules' on another thread.
        self._houses = {
            index: Region.inside(piece.outline)
            for index, piece in enumerate(layout.pieces)
            if isinstance(piece, Building) and piece.roofed
        }
        self._scaled: dict[Surface, Surface] = {}
        self._scaled_for: tuple[float, Painting] | None = None
        self._forests = [plot for kind, plot in survey(layout).areas.items() if kind in FORESTS]
        self._glades: Glades | None = None
        self._panorama = Panorama()

    def draw_ground(self, surface: Surface, camera: Camera, painting: Painting, table: Table) -> None:
        painting = _in_its_light(painting, table)
        shown, corner = self._panorama.in_view(painting.ground, painting.scale, camera)
        surface.blit(shown, corner)
        if painting.understorey:
            self._glades = Glades(camera, painting.understorey, painting.scale, shown, corner)

    def thin_canopy(self, surface: Surface, bases: Sequence[Disc]) -> None:
        """Over the ground as it was last drawn. Bases that are far from any tree cost nothing."""
        if self._glades and bases:
            x, y, radius = np.array([(*base.at, base.radius) for base in bases]).T
            depth = np.max([forest.depth(x, y) for forest in self._forests], axis=0)
            self._glades.draw(surface, compress(bases, depth > -radius - REACH - _SHADOWS))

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
        """A burning roof is never lifted."""
        painting = _in_its_light(painting, table)
        if self._scaled_for != (camera.scale, painting):
            self._scaled, self._scaled_for = {}, (camera.scale, painting)
        for index, roof in painting.roofs.items():
            if index in table.burning or index not in lifted:
                self._lay(surface, camera, roof, painting.scale)
        for house in (table.layout.pieces[index] for index in table.burning):
            if isinstance(house, Building):
                self._lay(surface, camera, blaze(house.outline), SCALE)

    def _lay(self, surface: Surface, camera: Camera, roof: Roof, scale: float) -> None:
        if roof.image not in self._scaled:
            self._scaled[roof.image] = pygame.transform.smoothscale_by(roof.image, camera.scale / scale)
        surface.blit(self._scaled[roof.image], camera.pixel(roof.corner))


@lru_cache(maxsize=2)
def _in_its_light(painting: Painting, table: Table) -> Painting:
    return relit(painting, table) if table.night or table.burning else painting
