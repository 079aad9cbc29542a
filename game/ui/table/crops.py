"""Brings part of a painting to the camera's scale."""

import math

import pygame
from pygame import Rect, Surface

from game.table.geometry import Point
from game.ui.table.camera import Camera

OVERSCAN = 1.6
"""How many views wide a crop is, once the camera has begun to pan."""


def in_view(image: Surface, scale: float, camera: Camera, view: Rect) -> tuple[Surface, tuple[int, int]]:
    """What fills some pixels, and where it goes. It crops first: a whole table enlarged would take long."""
    (left, top), (right, bottom) = camera.point(view.topleft), camera.point(view.bottomright)
    size = math.ceil((right - left) * scale) + 2, math.ceil((bottom - top) * scale) + 2
    crop = Rect((math.floor(left * scale), math.floor(top * scale)), size).clip(image.get_rect())
    x0, y0 = map(round, camera.pixel((crop.left / scale, crop.top / scale)))
    x1, y1 = map(round, camera.pixel((crop.right / scale, crop.bottom / scale)))
    return pygame.transform.smoothscale(image.subsurface(crop), (x1 - x0, y1 - y0)), (x0, y0)


class Panorama:
    """Scaling a whole view takes half a frame, so a camera that pans slides over one wider crop."""

    def __init__(self) -> None:
        self._made_for: tuple[Surface, float] | None = None
        self._crop = Surface((0, 0))
        self._origin: Point = (0, 0)

    def in_view(self, image: Surface, scale: float, camera: Camera) -> tuple[Surface, tuple[int, int]]:
        view = camera.view
        if self._made_for == (image, camera.scale):
            x, y = map(round, camera.pixel(self._origin))
            if self._crop.get_rect(topleft=(x, y)).contains(view.clip(camera.mat().inflate(-2, -2))):
                return self._crop, (x, y)
            view = view.scale_by(OVERSCAN)
        self._crop, corner = in_view(image, scale, camera, view)
        self._made_for, self._origin = (image, camera.scale), camera.point(corner)
        return self._crop, corner
