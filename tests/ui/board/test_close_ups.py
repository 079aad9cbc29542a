"""From close by, the part of the table in view is painted afresh at the camera's own scale."""

import time

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.rulesets.bots import sample
from game.storage import catalogue
from game.table.layout import Layout, Table
from game.table.pieces import HOUSE, Area, Building
from game.ui.art.terrain.night import relit
from game.ui.art.terrain.painter import paint_part, paint_table
from game.ui.board import background_painter
from game.ui.board.camera import CLOSEST, Camera
from game.ui.board.terrain_layer import TerrainLayer

VIEW = Rect(10, 20, 300, 200)
INN = Building("the inn", ((12, 4), (26, 4), (26, 16), (12, 16)), True, HOUSE)
WOOD = Area("the wood", "wood", ((2, 8), (10, 8), (10, 19), (2, 19)))
LAYOUT = Layout(30, 20, (INN, WOOD))


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def share_that_differs(one, other):
    return (np.abs(pixels(one) - pixels(other)).max(axis=2) > 6).mean()


@pytest.mark.parametrize("name", ["gold-fort", "jungle-bungle", "camisards-chayla"])
def test_any_part_is_painted_as_it_is_in_the_whole_table(name):
    layout = sample(catalogue.load(name), {}).view.table.layout
    whole = paint_table(layout, 4)
    for place in (-10, -10), (250, 150), (340, 230), (whole.rect.right - 60, whole.rect.bottom - 60):
        part = paint_part(layout, 4, Rect(place, (90, 90)))
        assert part.rect == Rect(place, (90, 90)).clip(whole.rect)
        assert share_that_differs(part.ground, whole.ground.subsurface(part.rect)) < 0.005


class Window:
    """A view of the inn at the closest zoom."""

    def __init__(self, table):
        self.table, self.camera, self.terrain = table, Camera(LAYOUT), TerrainLayer(LAYOUT)
        self.painter = background_painter.BackgroundPainter(LAYOUT)
        self.camera.frame(VIEW, 0)
        self.camera.zoom_by(100)

    def draw(self):
        surface, painting = Surface(VIEW.bottomright, depth=32), self.painter.painting(0)
        self.terrain.close_up = self.painter.close_up(self.camera, self.table)
        self.terrain.draw_ground(surface, self.camera, painting, self.table)
        self.terrain.draw_roofs(surface, self.camera, painting, self.table, ())
        return surface.subsurface(VIEW)

    def settled(self):
        self.draw()
        while self.painter.busy:
            time.sleep(0.01)
            self.draw()
        return self.draw()

    def ideal(self):
        """The view as a painting of the whole table at the camera's scale would give it."""
        surface, terrain = Surface(VIEW.bottomright, depth=32), TerrainLayer(LAYOUT)
        painting = paint_table(LAYOUT, self.camera.scale)
        terrain.draw_ground(surface, self.camera, painting, self.table)
        terrain.draw_roofs(surface, self.camera, painting, self.table, ())
        return surface.subsurface(VIEW)


@pytest.mark.parametrize("night", [False, True])
def test_the_closest_view_becomes_as_sharp_as_a_painting_at_its_own_scale(night):
    window = Window(Table(LAYOUT, night=night))
    assert window.camera.scale == pytest.approx(CLOSEST)
    for pan in 0, 170:
        window.camera.pan(pan, 0)
        assert share_that_differs(window.draw(), window.ideal()) > 0.05
        assert share_that_differs(window.settled(), window.ideal()) < 0.005


def test_a_short_pan_needs_no_new_close_up_and_zooming_out_frees_it():
    window = Window(Table(LAYOUT))
    window.settled()
    first = window.terrain.close_up
    window.camera.pan(20, -15)
    window.settled()
    assert window.terrain.close_up is first is not None
    window.camera.zoom_by(0)
    window.draw()
    assert window.terrain.close_up is None


def test_nothing_is_painted_while_the_camera_moves():
    window = Window(Table(LAYOUT))
    for step in range(12):
        window.camera.pan(3 if step % 2 else -3, 0)
        window.draw()
        time.sleep(background_painter.REST / 3)
    assert window.terrain.close_up is None


def test_a_close_up_is_shown_in_its_place_while_the_next_zoom_is_painted():
    window = Window(Table(LAYOUT))
    window.settled()
    window.camera.zoom_by(0.85)
    ideal = pixels(window.ideal())
    with_it = np.abs(pixels(window.draw()) - ideal).mean()
    window.painter = background_painter.BackgroundPainter(LAYOUT)
    assert with_it < np.abs(pixels(window.draw()) - ideal).mean()


def test_a_fire_is_not_shown_by_the_light_of_before():
    window = Window(Table(LAYOUT))
    window.settled()
    by_day = window.terrain.close_up
    window.table = Table(LAYOUT, burning=frozenset({0}))
    window.draw()
    assert window.terrain.close_up is None
    window.settled()
    assert share_that_differs(window.terrain.close_up.ground, relit(by_day, window.table).ground) == 0
