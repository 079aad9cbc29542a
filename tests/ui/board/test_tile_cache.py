"""A painting is scaled in tiles, without seams or needless work."""

from unittest.mock import patch

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.table.layout import Layout
from game.ui.board.camera import Camera
from game.ui.board.tile_cache import TileCache

PAINTED = 4
VIEW = Rect(20, 10, 400, 200)
ZOOMS = [1, 1.37, 2, 2.03, 4, 7.3]


def camera_at(zoom):
    camera = Camera(Layout(200, 100, ()))
    camera.frame(VIEW, 0)
    camera.zoom_by(zoom)
    return camera


def blank(colour):
    image = Surface((200 * PAINTED, 100 * PAINTED), depth=32)
    image.fill(colour)
    return image


def shown(tiles, camera):
    surface = Surface(VIEW.bottomright, depth=32)
    tiles.draw(surface, camera)
    return surface


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_pan_fills_the_view_and_keeps_the_ground_in_its_place(zoom):
    camera, image = camera_at(zoom), blank("white")
    image.fill("red", Rect(0, 0, 2 * PAINTED, 2 * PAINTED).move_to(center=image.get_rect().center))
    tiles = TileCache(image, PAINTED, camera.scale)
    for _ in range(50):
        camera.pan(3.1, -1.3)
        surface = shown(tiles, camera)
        assert pygame.surfarray.array_red(surface.subsurface(VIEW)).min() > 240
        (post,) = pygame.mask.from_threshold(surface, "red", (128, 128, 128)).get_bounding_rects()
        assert post.center == pytest.approx(camera.pixel((100, 50)), abs=1.5 + camera.scale / PAINTED / 2)


def test_an_enlarged_slope_shows_no_seams():
    camera, image = camera_at(15), blank("black")
    pygame.surfarray.pixels_red(image)[368:432] = 4 * np.arange(64)[:, None]
    pygame.surfarray.pixels_green(image)[:, 184:216] = 8 * np.arange(32)
    view = shown(TileCache(image, PAINTED, camera.scale), camera).subsurface(VIEW)
    pixels = pygame.surfarray.array3d(view).astype(int)
    assert np.abs(np.diff(pixels[:, :, 0], axis=0)).max() <= 2
    assert np.abs(np.diff(pixels[:, :, 1], axis=1)).max() <= 3


def test_a_pan_scales_only_what_comes_into_view():
    camera = camera_at(4)
    tiles = TileCache(blank("white"), PAINTED, camera.scale)
    with patch.object(pygame.transform, "smoothscale", wraps=pygame.transform.smoothscale) as scale:
        shown(tiles, camera)
        whole = scale.call_count
        for _ in range(VIEW.width // 4):
            camera.pan(4, 0)
            shown(tiles, camera)
    assert whole < scale.call_count <= 2 * whole
