"""Each piece of terrain is painted on its own footprint, and alike every time."""

import random
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.table.geometry import Point, circle
from game.table.layout import Layout
from game.table.pieces import (
    HIGH,
    HOUSE,
    LOW,
    SETTINGS,
    Area,
    Building,
    Gate,
    Opening,
    Piece,
    Platform,
    Rock,
    Stairs,
    Strip,
    Wall,
)
from game.ui.art.terrain.painter import paint_part, paint_table

SCALE = 4
SQUARE = ((12.0, 12.0), (28.0, 12.0), (28.0, 28.0), (12.0, 28.0))
ACROSS = ((10.0, 20.0), (30.0, 20.0))
ELL = ((8.0, 8.0), (32.0, 8.0), (32.0, 18.0), (18.0, 18.0), (18.0, 32.0), (8.0, 32.0))
AREAS = "brush", "wood", "jungle", "swamp", "scree", "hill", "dig"

EVERY_KIND = [
    Wall("the high wall", ACROSS, HIGH),
    Wall("the low wall", ACROSS, LOW),
    Building("the house", SQUARE, True, HOUSE, (Opening((20, 12), 6),), (Opening((28, 20), 4),)),
    Building("the ruin", SQUARE, False, HIGH),
    Rock("the rock", SQUARE, HIGH),
    Rock("the Well", circle((20, 20), 3), LOW),
    Platform("the platform", SQUARE),
    Stairs("the stairs", SQUARE),
    *(Area(f"the {kind}", kind, SQUARE) for kind in AREAS),
    *(Strip(f"the {kind}", kind, ACROSS, 8) for kind in ("road", "river", "bridge")),
]


def pixels(*pieces: Piece, scale: float = SCALE, setting: str = "desert") -> np.ndarray:
    return pygame.surfarray.array3d(paint_table(Layout(40, 40, pieces, setting), scale).ground).astype(float)


def around(image: np.ndarray, at: Point, across: float, down: float) -> np.ndarray:
    left, top, right, bottom = (
        round(edge * SCALE) for edge in (at[0] - across, at[1] - down, at[0] + across, at[1] + down)
    )
    return image[left:right, top:bottom]


@pytest.mark.parametrize("piece", EVERY_KIND, ids=lambda piece: piece.name)
@pytest.mark.parametrize("setting", SETTINGS)
def test_a_piece_shows_on_its_footprint_and_nowhere_far_from_it(piece, setting):
    change = np.abs(pixels(piece, setting=setting) - pixels(setting=setting))
    assert around(change, (20, 20), 3, 0.5).mean() > 5
    assert around(change, (20, 2), 20, 2).max() <= 1


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("kind", ["brush", "wood", "jungle", "swamp", "scree"])
def test_a_road_clears_what_it_runs_through(kind, setting):
    road = Strip("the road", "road", ((0, 20), (40, 20)), 12)
    change = np.abs(
        pixels(road, Area("an area", kind, SQUARE), setting=setting) - pixels(road, setting=setting)
    )
    assert around(change, (20, 20), 8, 3).mean() < 1


@pytest.mark.parametrize("piece", EVERY_KIND, ids=lambda piece: piece.name)
def test_a_piece_keeps_its_look_when_another_of_its_kind_comes_before_it(piece):
    def moved(path):
        return tuple((x + 45, y + 1) for x, y in path)

    shape = "line" if hasattr(piece, "line") else "outline"
    other = replace(piece, **{shape: moved(getattr(piece, shape))})
    renamed = replace(piece, name=f"{piece.name} 2")
    alone, together = (
        pygame.surfarray.array3d(paint_table(Layout(80, 40, pieces, "cevennes"), SCALE).ground).astype(int)
        for pieces in ((piece,), (other, renamed))
    )
    assert (np.abs(alone - together)[: 40 * SCALE] > 8).mean() < 0.001


def test_a_road_through_a_wood_leaves_its_far_trees_alone():
    wood, road = Area("a wood", "wood", ELL), Strip("a road", "road", ((0, 31), (40, 31)), 6)
    change = np.abs(pixels(wood, road, setting="cevennes") - pixels(wood, setting="cevennes"))
    assert around(change, (28, 11), 6, 5).mean() < 1


def test_jungle_smothers_brush():
    jungle, brush = Area("the jungle", "jungle", SQUARE), Area("the brush", "brush", SQUARE)
    assert np.array_equal(pixels(jungle, brush), pixels(jungle))


def test_a_river_runs_shallow_where_a_road_fords_it():
    river, road = Strip("a river", "river", ((20, 0), (20, 40)), 14), Strip("a road", "road", ACROSS, 8)
    deep, ford = (around(pixels(river, *more), (20, 20), 2, 2).mean() for more in ((), (road,)))
    assert ford > 1.3 * deep


def test_painting_is_repeatable_and_leaves_the_global_dice_alone():
    state = random.getstate()
    assert np.array_equal(pixels(*EVERY_KIND), pixels(*EVERY_KIND))
    assert random.getstate() == state


def test_a_finer_pass_shows_the_same_stones():
    def brightness(scale):
        image = pixels(Rock("the rock", SQUARE, HIGH), scale=scale).mean(axis=2)
        return image.reshape(40, scale, 40, scale).mean(axis=(1, 3))[13:27, 13:27].ravel()

    assert np.corrcoef(brightness(4), brightness(12))[0, 1] > 0.9


def test_a_high_wall_is_paler_than_a_low_one_and_casts_a_longer_shadow():
    high, low = pixels(Wall("a wall", ACROSS, HIGH)), pixels(Wall("a wall", ACROSS, LOW))
    assert around(high, (20, 20), 8, 0.5).mean() > 1.2 * around(low, (20, 20), 8, 0.5).mean()
    assert around(high, (22, 23), 5, 0.5).mean() < 0.75 * around(low, (22, 23), 5, 0.5).mean()


def test_gates_are_left_off_the_ground():
    assert np.array_equal(pixels(Gate("the gate", ACROSS)), pixels())


@pytest.mark.parametrize("outline", [ELL, ELL[::-1]])
def test_a_roof_covers_its_house_and_not_the_yard(outline):
    layout = Layout(
        40, 40, (Building("a ruin", SQUARE, False, HIGH), Building("a house", outline, True, HOUSE))
    )
    [(index, roof)] = paint_table(layout, SCALE).roofs.items()

    def opacity(x, y):
        return roof.image.get_at((round((x - roof.corner[0]) * SCALE), round((y - roof.corner[1]) * SCALE))).a

    assert index == 1
    assert (opacity(30, 10), opacity(10, 30), opacity(25, 25)) == (255, 255, 0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [0.4, 3.7])
@pytest.mark.parametrize(
    "outline",
    [
        pytest.param(((5, 5), (5.4, 5), (5, 5.4)), id="tiny"),
        pytest.param(((1, 1), (29, 19), (29, 19.3)), id="sliver"),
        pytest.param(((-9, -9), (50, -9), (50, 40), (-9, 40)), id="overhanging"),
        pytest.param(((60, 60), (70, 60), (70, 70)), id="off the table"),
        pytest.param(((5, 5), (10, 5), (10, 5), (20, 5), (20, 15), (5, 5)), id="repeated corners"),
    ],
)
@pytest.mark.parametrize("setting", SETTINGS)
def test_odd_shapes_are_painted(outline, scale, setting):
    pieces = (
        Wall("a wall", (*outline, outline[0]), HIGH, 0.2),
        Wall("a wall", outline, LOW, 5),
        Building("a house", outline, True, HOUSE, (Opening(outline[0], 6),), (Opening(outline[1], 4),)),
        Building("a ruin", outline, False, HIGH),
        Rock("a rock", outline, HIGH),
        Rock("a well", outline, LOW),
        Platform("a platform", outline),
        Stairs("some stairs", outline),
        *(Area("an area", kind, outline) for kind in AREAS),
        *(Strip("a strip", kind, outline, 1) for kind in ("road", "river", "bridge")),
    )
    ground = paint_table(Layout(30.5, 20, pieces, setting), scale).ground
    assert ground.size == (round(30.5 * scale), round(20 * scale))
    assert ground.get_bitsize() == 32


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_part_is_painted_as_in_the_whole_whether_it_cuts_a_piece_or_misses_it(setting):
    for piece in EVERY_KIND:
        layout = Layout(60, 40, (piece,), setting)
        whole = paint_table(layout, SCALE).ground
        for left, top, size in (0, 0, 4), (4, 4, 15), (25, 22, 12), (52, 30, 8):
            part = pygame.Rect([SCALE * side for side in (left, top, size, size)])
            pictures = paint_part(layout, SCALE, part).ground, whole.subsurface(part)
            alone, within = (pygame.surfarray.array3d(each).astype(int) for each in pictures)
            assert (np.abs(alone - within).max(axis=2) > 6).mean() < 0.005, (piece.name, left)
