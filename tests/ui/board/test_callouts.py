"""A man in a crowd has his tokens and his name outside it, with a pointer to him."""

import math
from itertools import combinations

import pygame
import pytest
from shapely import LineString

from game.table.geometry import bearing, step
from game.ui.board.tags.callout_layout import foot_of_pointer
from game.ui.toolkit import theme
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")
MIDDLE = 100, 60
ROUND_HIM = "Grat Dalton", "Bill Dalton", "Emmett Dalton", "Dutch Keller", "Reno Pike", "Kid Laredo"


def ringed(middle, **fields):
    """A man with six others round him and touching, none of whom has a token."""
    ring = {
        name: {"at": step(MIDDLE, 60 * place, 3.45), "dynamite": 0} for place, name in enumerate(ROUND_HIM)
    }
    return ring | {middle: {"at": MIDDLE, **fields}}


def whole_table(window):
    window.screen.board.camera.zoom_by(0)
    window.point((640, 10))
    window.frame(0)
    return window.screen.board


def called_out(window):
    return {each.words: each.tokens for each in whole_table(window).tags.callouts.placed}


def test_a_man_with_room_wears_his_tokens(staged):
    window = staged({"Bob Dalton": {"at": MIDDLE, "wounds": 1}, "Reno Pike": (60, 60)})
    assert called_out(window) == {}
    assert [token.name for token in window.screen.board.insignia.tokens] == ["leader", "wound"]


def test_a_man_in_a_crowd_has_them_with_his_name_outside_it(staged):
    window = staged(ringed("Lieutenant Silver", wounds=2))
    assert called_out(window)["Lieutenant Silver"] == ("leader", "wound")
    assert not window.screen.board.insignia.tokens
    assert "Lieutenant Silver" in words_on(window)


def test_the_pointer_shows_all_the_way_to_him(staged):
    window = staged(ringed("Lieutenant Silver"))
    gui, placed = window.app.gui, whole_table(window).tags.callouts.placed
    ((man, _, _, rect),) = (each for each in placed if each.tokens)
    foot = pygame.Vector2(foot_of_pointer(rect, gui.points(man.at))) * gui.scale
    line = (pygame.Vector2(man.at).move_towards(foot, far) for far in range(int(man.radius) + 2, 200))
    outside = [at for at in line if not gui.pixels(rect).inflate(2, 2).collidepoint(at)]
    assert len(outside) > 10
    assert all(math.dist(gui.surface.get_at(at)[:3], theme.WHITE) < 60 for at in outside)


def test_the_pointer_ends_in_a_half_ring_round_him(staged):
    window = staged({"Lieutenant Silver": MIDDLE, "Grat Dalton": (100, 63.3)})
    ((man, _, _, rect),) = whole_table(window).tags.callouts.placed
    gui = window.app.gui
    way = bearing(at := gui.points(man.at), foot_of_pointer(rect, at))
    ring = {
        turn: gui.surface.get_at(step(man.at, way + turn, man.radius + 1.5))
        for turn in (-60, 0, 60, 120, -120)
    }
    assert [turn for turn, pixel in ring.items() if math.dist(pixel[:3], theme.WHITE) < 60] == [-60, 0, 60]


def test_a_crown_lies_over_its_man_or_else_goes_in_his_call_out(staged):
    window = staged({"Lieutenant Silver": MIDDLE, "Reno Pike": (100, 56.5)})
    assert called_out(window) == {"Lieutenant Silver": ("leader",)}


def test_a_leader_who_touches_an_enemy_is_named(staged):
    for friend, enemy, named in ((60, 60), (100, 63.3), ["Lieutenant Silver"]), ((100, 63.3), (60, 60), []):
        window = staged({"Lieutenant Silver": MIDDLE, "Reno Pike": friend, "Grat Dalton": enemy})
        assert [*called_out(window)] == named


def test_the_last_men_to_act_are_pointed_out_in_a_crowd(staged):
    window = staged(ringed("Bob Dalton"))
    assert [*called_out(window)] == ["Bob Dalton"]
    window.click("done")
    window.wait()
    assert {*called_out(window)} == {"Bob Dalton", *(f"{name} (can act)" for name in ROUND_HIM[:3])}


def test_in_a_crowd_of_the_wounded_each_has_his_drop_and_no_pointers_cross(staged):
    men = ringed("Lieutenant Silver")
    window = staged({name: {**man, "wounds": 1, "dynamite": 1} for name, man in men.items()})
    board, gui = whole_table(window), window.app.gui
    called = [each for each in board.tags.callouts.placed if "wound" in each.tokens]
    laid = [token for token in board.insignia.tokens if token.name == "wound"]
    assert len(called) > 3
    assert sorted(each.man.figure.name for each in (*called, *laid)) == sorted(men)
    ends = [(gui.points(each.man.at), each.rect) for each in called]
    pointers = [LineString((man, foot_of_pointer(rect, man))) for man, rect in ends]
    assert not any(one.intersects(other) for one, other in combinations(pointers, 2))


def test_a_long_name_does_not_cost_a_man_his_call_out(staged):
    name = "Don " + "Maximiliano " * 20
    assert called_out(staged(ringed("Lieutenant Silver", name=name)))[name] == ("leader",)
