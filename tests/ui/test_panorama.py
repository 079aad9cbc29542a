import pygame
import pytest
from pygame import Rect, Surface

from game.table.terrain import Layout
from game.ui.table.camera import Camera
from game.ui.table.crops import Panorama

SCALE = 4


@pytest.fixture
def camera():
    camera = Camera(Layout(200, 100, ()))
    camera.frame(Rect(20, 10, 400, 200), 0)
    camera.zoom_by(4)
    return camera


def painting():
    """White, with a red post at the middle of the table."""
    image = Surface((200 * SCALE, 100 * SCALE))
    image.fill("white")
    image.fill("red", Rect(0, 0, 2 * SCALE, 2 * SCALE).move_to(center=image.get_rect().center))
    return image


def test_a_long_pan_scales_few_crops_and_keeps_the_ground_in_its_place(camera):
    panorama, image, crops = Panorama(), painting(), set()
    for _ in range(60):
        camera.pan(3.1, -1.3)
        crop, corner = panorama.in_view(image, SCALE, camera)
        crops.add(crop)
        assert crop.get_rect(topleft=corner).contains(camera.view)
        (post,) = pygame.mask.from_threshold(crop, "red", (128, 128, 128)).get_bounding_rects()
        assert post.move(corner).center == pytest.approx(camera.pixel((100, 50)), abs=2)
    assert len(crops) <= 4


def test_a_zoom_or_another_painting_is_scaled_afresh(camera):
    panorama, image = Panorama(), painting()
    first, _ = panorama.in_view(image, SCALE, camera)
    camera.zoom_by(1.1)
    zoomed, _ = panorama.in_view(image, SCALE, camera)
    repainted, _ = panorama.in_view(painting(), SCALE, camera)
    assert len({first, zoomed, repainted}) == 3
