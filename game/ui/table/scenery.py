"""Puts the painted ground and its roofs under the camera."""

import math
from collections.abc import Container, Sequence

import pygame
from pygame import Rect, Surface

from game.table.geometry import Point
from game.table.regions import Region
from game.table.terrain import Building, Layout
from game.ui.paint.table import Painting
from game.ui.table.camera import Camera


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

    def draw_ground(self, surface: Surface, camera: Camera, painting: Painting) -> None:
        """Crops before it scales, as a whole table enlarged would take many frames."""
        (left, top), (right, bottom) = (
            camera.point(camera.view.topleft),
            camera.point(camera.view.bottomright),
        )
        scale = painting.scale
        size = math.ceil((right - left) * scale) + 2, math.ceil((bottom - top) * scale) + 2
        crop = Rect((math.floor(left * scale), math.floor(top * scale)), size).clip(
            painting.ground.get_rect()
        )
        x0, y0 = camera.pixel((crop.left / scale, crop.top / scale))
        x1, y1 = camera.pixel((crop.right / scale, crop.bottom / scale))
        shown = pygame.transform.smoothscale(
            painting.ground.subsurface(crop), (round(x1) - round(x0), round(y1) - round(y0))
        )
        surface.blit(shown, (round(x0), round(y0)))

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
