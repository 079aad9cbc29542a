"""The canopy thins over whatever stands under it."""

import numpy as np
import pygame
import pytest

from game.presentation.looks import Look, Prop
from game.presentation.sheets import Sheet
from game.rules.state import Figure
from game.rulesets.jungle.rules.charts import PRINTED
from game.table.layout import Layout, Table
from game.table.pieces import Area
from game.ui.art.terrain.painter import paint_table
from game.ui.board.camera import Camera
from game.ui.board.canopy_cutouts import REACH
from game.ui.board.figures import draw_pieces
from game.ui.board.scene import Actor, Scene
from game.ui.board.terrain_layer import TerrainLayer

SCALE = 6
LAYOUT = Layout(60, 30, (Area("the jungle", "jungle", ((0, 0), (40, 0), (40, 30), (0, 30))),), "jungle")
SHEET = Sheet(Look("indio", "none"), "warrior", 2, 0, (), None, acted=False)


class Window:
    """A jungle table on which men and props can be drawn."""

    def __init__(self):
        self.backdrop = pygame.Surface((60 * SCALE, 30 * SCALE), depth=32)
        self.camera, self.terrain, self.painting = (
            Camera(LAYOUT),
            TerrainLayer(LAYOUT),
            paint_table(LAYOUT, SCALE),
        )
        self.camera.frame(self.backdrop.get_rect(), 0)
        self.draw_ground()

    def draw_ground(self) -> None:
        self.terrain.draw_ground(self.backdrop, self.camera, self.painting, Table(self.camera.layout))

    def show(self, *men: Figure, props: tuple[Prop, ...] = ()) -> np.ndarray:
        surface = self.backdrop.copy()
        scene = Scene(Table(LAYOUT), PRINTED, {one.id: Actor(one, SHEET, 8) for one in men}, props)
        draw_pieces(surface, self.camera, scene, self.terrain, self.painting)
        return pygame.surfarray.array3d(surface).astype(int)


def man(x: float, status: str = "standing", *, hidden: bool = False) -> Figure:
    return Figure(0, "ambush", "a man", 1.25, (x, 15), 0, status, hidden)


def distances(x: float) -> np.ndarray:
    across, down = np.mgrid[: 60 * SCALE, : 30 * SCALE] / SCALE
    return np.hypot(across - x, down - 15)


@pytest.mark.parametrize(
    ("men", "props"),
    [((man(20),), ()), ((man(20, "down"),), ()), ((), (Prop("mule", (20, 15), 1.25),))],
    ids=["standing", "fallen", "prop"],
)
def test_the_canopy_thins_over_men_and_props_and_nowhere_else(men, props):
    window, away = Window(), distances(20)
    change = np.abs(window.show(*men, props=props) - window.show())
    assert change[(away > 2.6) & (away < 3.2)].mean() > 5
    assert not change[away > 1.5 + REACH].any()


def test_the_canopy_closes_behind_a_man():
    window = Window()
    window.show(man(19))
    assert np.array_equal(window.show(man(20)), Window().show(man(20)))


def test_open_ground_is_left_as_it_is():
    window = Window()
    assert not (window.show(man(52)) - window.show())[distances(52) > 2.6].any()


def test_a_zone_shows_through_a_cutout():
    plain, shaded = Window(), Window()
    shaded.backdrop.fill((0, 0, 40), special_flags=pygame.BLEND_RGB_ADD)
    blue = (shaded.show(man(20)) - plain.show(man(20)))[:, :, 2]
    assert blue[distances(20) > 2.6].min() == 40


def test_a_hidden_man_looks_it():
    window = Window()
    assert not np.array_equal(window.show(man(52, hidden=True)), window.show(man(52)))


def test_a_cutout_stays_on_its_man_when_the_camera_pans():
    panned, fresh = Window(), Window()
    for window in panned, fresh:
        window.camera.zoom_by(2)
    panned.draw_ground()
    panned.show(man(26))
    for window in panned, fresh:
        window.camera.pan(37, -11)
        window.draw_ground()
    assert np.array_equal(panned.show(man(26)), fresh.show(man(26)))
