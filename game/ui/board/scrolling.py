"""Turns a mouse wheel's or a trackpad's scrolling into zooming and panning of the table."""

import time

import pygame

from game.table.geometry import Point
from game.ui.board.camera import Camera
from game.ui.toolkit.keys import MODIFIERS

ZOOM_STEP = 1.25
PAN_STEP = 1 / 16
"""The share of the view's height by which one unit of scrolling pans."""
GESTURE = 0.5
"""The seconds after a trackpad's scrolling in which more of it is taken for the same gesture."""


class Scrolling:
    """A wheel zooms, two fingers on a trackpad pan, and either zooms while Ctrl is held.

    SDL does not say which device scrolled. A wheel turns by whole notches and not sideways, so anything else
    is taken for a trackpad. Windows sends a pinch as scrolling with Ctrl held.
    """

    def __init__(self) -> None:
        self._gesture_ends = 0.0

    def apply(self, event: pygame.Event, camera: Camera, mouse: Point) -> None:
        across, up, now = event.precise_x, event.precise_y, time.monotonic()
        if pygame.key.get_mods() & MODIFIERS["ctrl"] or not (across or up % 1 or now < self._gesture_ends):
            camera.zoom_by(ZOOM_STEP**up, mouse)
        else:
            self._gesture_ends = now + GESTURE
            step = PAN_STEP * camera.view.height
            camera.pan(-across * step, up * step)
