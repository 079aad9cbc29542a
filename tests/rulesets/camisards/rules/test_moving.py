"""The movement phase: paces, ground, enemies and doors."""

import math
from itertools import combinations

import pytest

from game.rulesets.camisards.rules.movement import Dismount, Move, Route
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.table import pieces
from game.table.geometry import gap, step
from tests import builders
from tests.rulesets.camisards.builders import PS, US, WARD, at, belt, foe, game, house, low_wall, man

HILLFOLK = {"traits": ("Hillfolk",)}
RIVER = pieces.Strip("the river", "river", (at(11.5, 0), at(11.5, 48)), 3 * PS)
BRIDGE = pieces.Strip("the bridge", "bridge", (at(9), at(14)), 4 * PS)


@pytest.mark.parametrize(
    ("mover", "ground", "walk", "run"),
    [
        ({}, [], 6, 10),
        ({"mounted": True}, [], 9, 15),
        ({}, [belt("brush")], 6, 10),
        ({}, [belt("hill")], 6, 10),
        ({}, [belt("wood")], 3, 5),
        ({}, [belt("scree")], 3, 5),
        ({}, [belt("wood", 12)], 4, 6),
        (HILLFOLK, [belt("wood")], 6, 10),
        (HILLFOLK, [belt("scree")], 6, 10),
        (HILLFOLK, [RIVER], 3, 7),
        ({}, [RIVER, BRIDGE], 6, 10),
        ({}, [low_wall(12)], 4, 8),
        (HILLFOLK, [low_wall(12)], 4, 8),
    ],
)
def test_how_far_a_man_walks_and_runs(mover, ground, walk, run):
    start = game(man(10, **mover), on=ground)
    assert [start.move(10 + far)[0].moved for far in (walk, walk + 0.1, run)] == ["walked", "ran", "ran"]
    assert "Too far" in start.refusal(start.to(10.1 + run))


def test_a_ward_only_walks():
    start = game(man(10, **WARD), foe(10, 28))
    assert start.move(16).x(0) == 16
    assert "Too far" in start.refusal(start.to(16.1))
    assert "only walks" in start.refusal(start.onto(1))


def test_a_man_moves_once_in_a_go_and_only_in_his_own():
    start = game(man(10), foe(30))
    moved, stood = start.move(11), start.do(Move((), (0,)))
    assert "has moved" in moved.refusal(moved.to(12))
    assert "is standing" in stood.refusal(stood.to(12))
    assert "not yours" in start.refusal(start.to(29, who=1))
    assert "not the movement phase" in start.end().refusal(start.to(12))
    assert moved.next_turn().move(12).x(0) == 12


def test_a_rider_dismounts_for_good():
    afoot = game(man(10, mounted=True, traits=("Mounted",))).do(Dismount(0)).next_turn()
    assert afoot[0].traits == ()
    assert "Too far" in afoot.refusal(afoot.to(20.1))
    assert "on foot" in afoot.refusal(Dismount(0))


def test_he_passes_through_friends_but_does_not_end_on_one():
    start = game(man(10), man(13))
    assert start.move(15).x(0) == 15
    assert "another base" in start.refusal(start.to(13.5))


def test_he_keeps_a_pace_from_enemies_all_the_way():
    start = game(man(10), foe(15), man(10, 25.5), man(10, 21.9))
    assert start.move(13).apart(0, 1) == 1
    assert "Keep 1 pace" in start.refusal(start.to(13.1))
    assert "Keep 1 pace" in start.refusal(start.to(19, who=2))
    assert start.move(19, who=3).x(3) == 19


def test_a_charge_is_a_run_into_contact():
    assert game(man(10), foe(21)).charge(1)[0].moved == "charged"
    far = game(man(10), foe(21.2))
    assert "Too far" in far.refusal(far.onto(1))
    assert "ends in contact" in far.refusal(far.to(19, charges=1))


def test_a_charge_needs_sight_at_its_start():
    start = game(man(10), foe(14), on=[builders.wall(at(12, 22), at(12, 26))])
    round_it = Move((Route(0, (at(10), at(11, 27), at(13, 27), at(14, 25.05)), 1),))
    assert "No sight: the wall" in start.refusal(round_it)


def test_bases_touch_across_a_low_wall_and_not_through_a_window():
    assert game(man(5), foe(12.75), on=[low_wall(12)]).move(11.25, charges=1)[0].moved == "charged"
    start = game(man(24, 15), foe(24, 20.75), on=[house()])
    assert "ends in contact" in start.refusal(start.to(24, 19.25, charges=1))


def test_the_engaged_and_the_demoralised_take_no_orders():
    start = game(man(10), foe(11), man(10, 10)).with_men([2], demoralised=True)
    assert "engaged" in start.refusal(start.to(5))
    assert "demoralised" in start.refusal(start.to(5, who=2))


def test_a_house_is_entered_on_foot_and_by_its_door():
    start = game(man(17), man(24, 17), man(14, mounted=True), on=[house()])
    assert start.move(23).x(0) == 23
    assert "No way through: the house" in start.refusal(start.to(24, 22, who=1))
    assert "Horses and carts cannot enter" in start.refusal(start.to(23, who=2))


@pytest.mark.parametrize("demoralised", [False, True])
def test_only_a_steady_man_bars_a_doorway(demoralised):
    start = game(man(17, 23), foe(20, 24.9, demoralised=demoralised), foe(25, 23.5), on=[house()])
    squeeze = Move((Route(0, (at(17, 23), at(20, 23.4), at(23.95, 23.5)), 2),))
    assert ("barred" in start.refusal(squeeze)) != demoralised
    assert bool(start.refusal(squeeze)) != demoralised


@pytest.mark.parametrize("depth", [-0.9, 0, 0.4, 0.9, 1.5])
def test_a_man_in_a_doorway_can_be_charged_and_cannot_be_walked_into(depth):
    start = game(man(14), foe(20 + depth), on=[house()])
    assert start.charge(1).apart(0, 1) == 0
    assert start.refusal(start.to(18.9 + depth))


def test_a_house_wall_parts_enemies_who_are_within_a_pace():
    assert game(man(32), foe(27.2), on=[house()]).move(28.8).apart(0, 1) == 0.6


@pytest.mark.parametrize("angle", [110, 180, 245])
def test_twenty_men_get_through_one_door_without_overlap(angle):
    x, y = step((20, 24), angle, 8)
    crowd = [man(x - n % 4 * 1.1, y + n // 4 * 1.1, None) for n in range(20)]
    now = game(*crowd, on=[house(20, 32, 18, 30)])
    places = [at(30 - n // 5 * 1.5, 21 + n % 5 * 1.5) for n in range(20)]
    for _ in range(3):
        moves = GroupMove(now.state)
        for figure in (figure for figure in range(20) if math.dist(now[figure].at, places[figure]) > 2 * PS):
            moves.send(now[figure], places[figure], 10)
        now = now.do(moves.order() if moves.routes else None).next_turn()
        assert all(gap(a.base, b.base) > -0.03 for a, b in combinations(now.state.men(US), 2))
    assert [now.state.table.map.house_at(now[figure].at) for figure in range(20)] == [0] * 20


@pytest.mark.parametrize(
    "route",
    [
        Route(99, (at(10), at(12))),
        Route(-1, (at(10), at(12))),
        Route(0, ()),
        Route(0, (at(11), at(12))),
        Route(0, (at(10), (float("nan"), 0))),
        Route(0, (at(10), at(0.2))),
        Route(0, (at(10), at(12)), charges=99),
        Route(0, (at(10), at(0.5)), leaves=True),
    ],
)
def test_a_senseless_route_is_refused(route):
    start = game(man(10))
    assert start.refusal(Move((route,)))
