"""Puts the painted ground and its roofs under the camera."""

from collections.abc import Container, Sequence
from itertools import compress

import numpy as np
import pygame
from pygame import Surface

from game.table.geometry import Disc, Point
from game.table.regions import Region
from game.table.terrain import Building, Layout
from game.ui.paint.canopy import FORESTS
from game.ui.paint.plots import survey
from game.ui.paint.table import Painting
from game.ui.table.camera import Camera
from game.ui.table.crops import in_view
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
        self._scaled: dict[int, Surface] = {}
        self._scaled_for: tuple[float, float] | None = None
        self._forests = [plot for kind, plot in survey(layout).areas.items() if kind in FORESTS]
        self._glades: Glades | None = None

    def draw_ground(self, surface: Surface, camera: Camera, painting: Painting) -> None:
        shown, corner = in_view(painting.ground, painting.scale, camera, camera.view)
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
        self, surface: Surface, camera: Camera, painting: Painting, lifted: Container[int]
    ) -> None:
        if self._scaled_for != (camera.scale, painting.scale):
            self._scaled, self._scaled_for = {}, (camera.scale, painting.scale)
        for index, roof in painting.roofs.items():
            if index in lifted:
                continue
            if index not in self._scaled:
                self._scaled[index] = pygame.transform.smoothscale_by(
                    roof.image, camera.scale / painting.scale
                )
            surface.blit(self._scaled[index], camera.pixel(roof.corner))
