"""The small map of the whole table, which is shown while the view is zoomed in."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.ui.art import emblems
from game.ui.board import mark_key
from game.ui.board.camera import Camera
from game.ui.board.scene import Scene
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

WIDTH, HEIGHT, MARGIN = 170, 120, 8
"""The most room that it takes, and its distance from the corner, in points."""


def minimap_rect(gui: Gui, camera: Camera) -> FRect | None:
    if camera.view.contains(camera.table_rect()):
        return None
    layout, view = camera.layout, gui.in_points(camera.view)
    scale = min(WIDTH / layout.width, HEIGHT / layout.depth)
    corner = view.left + MARGIN, view.bottom - mark_key.HEIGHT - MARGIN
    return FRect(0, 0, layout.width * scale, layout.depth * scale).move_to(bottomleft=corner)


def draw_minimap(gui: Gui, camera: Camera, ground: Surface, scene: Scene) -> None:
    """Draws the table, a dot for each man and a frame round what is in view. A click looks there."""
    if not (rect := minimap_rect(gui, camera)):
        return
    scale = rect.width / camera.layout.width

    def look_there() -> None:
        x, y = gui.points(gui.mouse)
        camera.glide_to(((x - rect.left) / scale, (y - rect.top) / scale))

    gui.hotspot("minimap", rect, look_there)
    gui.box(rect.inflate(6, 6), theme.DARK, theme.LINE, 3)
    gui.image(_shrunk(ground, gui.pixels(rect).size), rect.center)
    for actor in (each for each in scene.actors.values() if each.figure.status == "standing"):
        x, y = actor.figure.at
        dot = FRect(rect.left + x * scale, rect.top + y * scale, 0, 0).inflate(6, 6)
        gui.box(dot, emblems.colour(actor.colour), theme.DARK, 3)
    (left, top), (right, bottom) = camera.point(camera.view.topleft), camera.point(camera.view.bottomright)
    seen = FRect(
        rect.left + left * scale, rect.top + top * scale, (right - left) * scale, (bottom - top) * scale
    )
    gui.box(seen.clip(rect), None, theme.WHITE, 0)


@lru_cache(maxsize=1)
def _shrunk(ground: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(ground, size)
