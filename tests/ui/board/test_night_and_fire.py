"""How night and burning houses light the table."""

import numpy as np
import pygame
import pytest

from game.rulesets.camisards.rules.charts import PRINTED
from game.table.layout import Layout, Table
from game.table.pieces import HOUSE, Building, Opening
from game.ui.art.terrain.painter import paint_table
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_pieces
from game.ui.board.scene import Scene
from game.ui.board.terrain_layer import TerrainLayer

SCALE = 4
OUTLINE = (4, 15), (18, 15), (18, 25), (4, 25)
LAYOUT = Layout(60, 40, (Building("a house", OUTLINE, True, HOUSE, (Opening((11, 25), 4),)),), "cevennes")
PAINTING = paint_table(LAYOUT, SCALE)
ROOF, DOORSTEP, YARD, FAR = (11, 20), (11, 27), (21, 20), (52, 20)


def shown(lifted: tuple[int, ...] = (), **conditions) -> np.ndarray:
    table, surface = Table(LAYOUT, **conditions), pygame.Surface(PAINTING.ground.size, depth=32)
    camera, terrain = Camera(LAYOUT), TerrainLayer(LAYOUT)
    camera.frame(surface.get_rect(), 0)
    terrain.draw_ground(surface, camera, PAINTING, table)
    draw_pieces(surface, camera, Scene(table, PRINTED, {}, ()), terrain, PAINTING, lifted)
    return pygame.surfarray.array3d(surface).astype(int)


def warmth(image: np.ndarray, at: tuple[int, int]) -> float:
    x, y = at[0] * SCALE, at[1] * SCALE
    red, _, blue = image[x - SCALE : x + SCALE, y - SCALE : y + SCALE].mean(axis=(0, 1))
    return red - blue


def test_night_is_dim_and_blue_and_leaves_the_day_as_it_was():
    day, night = shown(), shown(night=True)
    assert 0.4 < night.mean() / day.mean() < 0.75
    assert warmth(night, FAR) < 0 < warmth(day, FAR)
    assert warmth(night, ROOF) < 0
    assert np.array_equal(shown(), day)


def test_a_door_is_lit_at_night():
    assert warmth(shown(night=True), DOORSTEP) > 20


@pytest.mark.parametrize("night", [False, True])
def test_a_fire_lights_what_is_near_it_and_no_more(night):
    calm, burning = shown(night=night), shown(night=night, burning=(0,))
    assert warmth(burning, ROOF) > warmth(calm, ROOF) + 60
    assert warmth(burning, YARD) > warmth(calm, YARD) + 5
    assert warmth(burning, FAR) == warmth(calm, FAR)


def test_a_burning_roof_is_not_lifted():
    assert np.array_equal(shown((0,), burning=(0,)), shown(burning=(0,)))
