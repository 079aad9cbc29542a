"""Brings part of a painting to the camera's scale."""

import math

import pygame
from pygame import Rect, Surface

from game.ui.table.camera import Camera


def in_view(image: Surface, scale: float, camera: Camera, view: Rect) -> tuple[Surface, tuple[int, int]]:
    """What fills some pixels, and where it goes. It crops first: a whole table enlarged would take long."""
    (left, top), (right, bottom) = camera.point(view.topleft), camera.point(view.bottomright)
    size = math.ceil((right - left) * scale) + 2, math.ceil((bottom - top) * scale) + 2
    crop = Rect((math.floor(left * scale), math.floor(top * scale)), size).clip(image.get_rect())
    x0, y0 = map(round, camera.pixel((crop.left / scale, crop.top / scale)))
    x1, y1 = map(round, camera.pixel((crop.right / scale, crop.bottom / scale)))
    return pygame.transform.smoothscale(image.subsurface(crop), (x1 - x0, y1 - y0)), (x0, y0)
