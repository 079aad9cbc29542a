"""The sprites of figures, props, dice and icons can be told apart, and fit their frames."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.data import ASSETS
from game.presentation.looks import Look
from game.table.pieces import Gate
from game.ui.art import emblems
from game.ui.art.effects.dice import deviation_sprite, die_sprite
from game.ui.art.figures.props import gate_sprite, prop_sprite
from game.ui.art.figures.sprites import fallen_sprite, figure_sprite, portrait
from game.ui.art.fonts import font
from game.ui.art.icons import icon
from game.ui.art.table_top import leather, wood

ROLES = "hero", "sidekick", "bandolero", "peasant", "jefe"
ONE_HANDED = "revolver", "two-guns", "knife", "machete", "sword", "none"
TWO_HANDED = "winchester", "musket", "shotgun", "shovel", "beam"


def all_differ(images) -> bool:
    contents = [pygame.image.tobytes(image, "RGBA") for image in images]
    return len(set(contents)) == len(contents)


@pytest.mark.parametrize("name", sorted(path.stem for path in (ASSETS / "icons").glob("*.svg")))
def test_an_icon_is_a_shape_in_the_colour_asked_for(name):
    image = icon(name, 20, (200, 100, 50))
    alpha = pygame.surfarray.array_alpha(image)
    assert 0.05 < alpha.mean() / 255 < 0.8
    assert (pygame.surfarray.array3d(image)[alpha > 0] == (200, 100, 50)).all()


def test_emblems_differ_without_colour():
    def grey(side):
        return pygame.surfarray.array_red(pygame.transform.grayscale(emblems.emblem(side, 14))).astype(int)

    for a, b in combinations(map(grey, (emblems.BAND, *range(9))), 2):
        assert (np.abs(a - b) > 50).sum() >= 15


def test_weapons_and_roles_differ_at_table_zoom():
    looks = [Look(role, weapon) for role in ROLES for weapon in ONE_HANDED + TWO_HANDED]
    assert all_differ(figure_sprite(look, 0, 30, 1.5, 6) for look in looks)
    assert all_differ(portrait(Look(role, "none"), 0, 40) for role in ROLES)


def test_every_look_of_the_jungle_is_its_own():
    roles = "dutch", "portuguese", "mameluco", "indio"
    ways = {}, {"leader": True}, {"mounted": True}, {"prone": True}
    weapons = "musket", "blunderbuss", "pistol", "bow"
    looks = [Look(role, weapon, **way) for role in roles for weapon in weapons for way in ways]
    assert all_differ(figure_sprite(look, 8, 30, 1.25, 6) for look in looks)
    assert all_differ(fallen_sprite(Look(role, "bow"), 8, 30, 6) for role in roles)
    assert all_differ(portrait(Look(role, "bow", **way), 8, 40) for role in roles for way in ways[:2])


def test_every_look_of_the_cevennes_is_its_own():
    roles = ["camisard", "prophet", "militia", "priest", "royal", "grenadier"]
    roles += ["dragoon", "miquelet", "marine", "sailor", "captive", "civilian"]
    weapons = "musket", "fowling-piece", "scythe", "halberd", "half-pike", "none"
    looks = [Look(role, "none", leader=leader) for role in roles for leader in (False, True)]
    assert all_differ(figure_sprite(look, 2, 30, 1.25, 6) for look in looks)
    assert all_differ(portrait(look, 2, 40) for look in looks)
    assert all_differ(fallen_sprite(look, 2, 30, 6) for look in looks[::2])
    assert all_differ(figure_sprite(Look("camisard", weapon), 0, 30, 1.25, 6) for weapon in weapons)


def test_villagers_vary():
    assert all_differ(prop_sprite("civilian", 0, 1.25, 6, None, variant) for variant in range(6))


def test_a_load_shows_who_holds_it():
    assert all_differ(
        prop_sprite(kind, 0, 3, 6, side) for kind in ("ox-cart", "mule", "convoy") for side in (None, 3, 8)
    )


def test_a_weapon_with_no_drawing_is_drawn_as_something_like_it():
    sprites = [figure_sprite(Look("stranger", name), 0, 0, 1.5, 8) for name in ("cutlass", "sword")]
    assert not all_differ(sprites)


@pytest.mark.parametrize(("facing", "edge"), [(0, "right"), (90, "bottom"), (180, "left"), (270, "top")])
def test_a_musket_points_along_the_facing(facing, edge):
    image = figure_sprite(Look("bandolero", "musket"), emblems.BAND, facing, 1.5, 20)
    solid = image.get_bounding_rect(200)
    reaches = {
        name: abs(getattr(solid, name) - image.width / 2) for name in ("left", "top", "right", "bottom")
    }
    assert max(reaches, key=reaches.get) == edge


@pytest.mark.parametrize("facing", [0, 45, 200])
def test_no_sprite_is_cut_off_by_its_frame(facing):
    for image in (
        figure_sprite(Look("jefe", "musket"), 1, facing, 1.5, 20),
        figure_sprite(Look("hero", "musket", mounted=True), 1, facing, 2.5, 20),
        fallen_sprite(Look("jefe", "none"), 1, facing, 20),
        prop_sprite("horse", facing, 2.5, 20),
        prop_sprite("cart", facing, 3, 20),
        prop_sprite("ox-cart", facing, 3, 20, 3),
        prop_sprite("mule", facing, 2, 20, 3),
        prop_sprite("convoy", facing, 3, 20, 2),
        prop_sprite("civilian", facing, 1.25, 20),
        figure_sprite(Look("captive", "none"), 0, facing, 1.25, 20),
        *(
            figure_sprite(Look("camisard", arm), 0, facing, 1.25, 20)
            for arm in ("scythe", "halberd", "half-pike")
        ),
        figure_sprite(Look("indio", "bow", leader=True), 8, facing, 1.25, 20),
        figure_sprite(Look("dutch", "musket", prone=True), 3, facing, 1.25, 20),
    ):
        solid = image.get_bounding_rect(200)
        assert solid.width > 20
        assert image.get_rect().inflate(-2, -2).contains(solid)


def test_a_shut_gate_fills_its_gap_and_an_open_one_clears_it():
    gate = Gate("the gate", ((0, 0), (12, 0)))

    def along_the_line(shut):
        image = gate_sprite(gate, shut, 8)
        middle = image.width // 2
        return pygame.surfarray.array_alpha(image)[middle - 36 : middle + 36, middle]

    assert along_the_line(shut=True).min() == 255
    assert along_the_line(shut=False).max() == 0


def test_dice_differ_by_shape_face_and_tone():
    dice = [
        (n, face, tone) for n in (4, 6, 8, 10, 12, 20) for face in (1, n) for tone in ("plain", "good", "bad")
    ]
    assert all_differ(die_sprite(*die, 24) for die in dice)
    assert all_differ(deviation_sprite(arrow, 24) for arrow in (None, 0, 180))


@pytest.mark.parametrize("texture", [wood, leather])
def test_a_texture_fills_its_size(texture):
    image = texture((700, 30))
    assert image.size == (700, 30)
    assert pygame.surfarray.array_red(image).min() > 0


def test_fonts_outlive_a_restart_of_pygame():
    before = font("title", 18).size("Cévennes")
    pygame.quit()
    assert font("title", 18).size("Cévennes") == before
