"""The movement table, and carts and mules."""

import pytest

from game.rulesets.jungle.rules.move_rolls import Marched
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import AMBUSH
from game.table.geometry import gap
from tests.builders import low_wall, wall
from tests.rulesets.jungle.builders import BASE, ROAD, ambush, at, belt, cart, game, man, mule, strip, train

GROUND = {
    "track": [belt("jungle"), ROAD],
    "brush": [belt("brush")],
    "stream": [strip("river", at(0), at(100))],
    "ford": [ROAD, strip("river", at(0), at(100))],
    "bridge": [strip("bridge", at(0), at(100)), strip("river", at(0), at(100))],
    "scree": [belt("scree")],
    "jungle": [belt("jungle"), belt("brush")],
    "swamp": [belt("swamp")],
    "wood": [belt("wood")],
}
COLUMNS = ("track bridge", "brush stream ford scree", "jungle swamp wood")


def goes(pace, *faces, on=(), to=90, **more):
    """How far a man gets, and whether he falls."""
    after = game(train(man(10, **more)), on=on).move(pace, to, *faces)
    return round(after.x(0) - 10, 1), after.told(Marched)[0].fell


@pytest.mark.parametrize(
    ("pace", "faces", "inches"),
    [
        ("crawl", (4,), (4, 4, 4)),
        ("walk", (5, 2), (7, 5, 2)),
        ("fast", (3, 6, 2), (11, 5, 5)),
        ("run", (3, 6, 2), (22, 10, 10)),
    ],
)
def test_the_movement_table(pace, faces, inches):
    for grounds, expected in zip(COLUMNS, inches, strict=True):
        for ground in grounds.split():
            assert goes(pace, *faces, on=GROUND[ground]) == (expected, False), ground
    assert goes(pace, *faces, bad_leg=True) == (inches[2], False)


@pytest.mark.parametrize(
    ("pace", "dice", "falls_on"),
    [("crawl", 1, (0, 0, 0)), ("walk", 2, (0, 0, 1)), ("fast", 3, (0, 1, 2)), ("run", 3, (0, 2, 3))],
)
def test_a_man_falls_if_the_lost_die_is_low(pace, dice, falls_on):
    for ground, most in zip(("track", "brush", "jungle"), falls_on, strict=True):
        for high in range(1, 7):
            assert goes(pace, high, *[1] * (dice - 1), on=GROUND[ground])[1] == (high <= most), (ground, high)


def test_he_stops_where_he_was_sent():
    assert goes("run", 6, 6, 6, to=13) == (3, False)


def test_the_dice_are_read_for_the_worst_ground_that_he_enters():
    assert goes("walk", 6, 4, on=[belt("brush", 11, 12)]) == (6, False)
    assert goes("walk", 6, 4, on=[belt("brush", 11, 12), belt("jungle", 12, 13)]) == (4, False)
    assert goes("walk", 6, 4, on=[belt("jungle", 11, 12), belt("brush", 12, 13)]) == (4, False)
    assert goes("walk", 6, 4, on=[belt("jungle", 0, 10.5)]) == (4, False)


def test_ground_that_his_dice_do_not_reach_does_not_count():
    assert goes("walk", 1, 1, on=[belt("jungle", 13)]) == (2, False)


def test_he_gets_to_the_edge_if_the_better_reading_would_take_him_there():
    assert goes("walk", 6, 2, on=[belt("jungle", 15)]) == (5, False)
    assert goes("walk", 6, 2, on=[belt("brush", 11, 15), belt("jungle", 15)]) == (5, False)
    assert goes("run", 1, 1, 1, on=[belt("jungle", 15)]) == (5, False)


def test_a_fall_in_bad_ground_never_leaves_him_short_of_it():
    assert goes("run", 3, 3, 3, on=[belt("jungle", 19)]) == (9, True)


def test_a_man_who_falls_goes_half_way_lies_prone_and_does_not_fire():
    start = game(train(man(10)), ambush(man(12, 34)), on=[belt("jungle")])
    fallen = start.move("fast", 30, 2, 2, 2)
    assert (fallen.x(0), fallen[0].prone) == (12, True)
    assert "has fallen" in fallen.refusal(Fire(((0, 1),)))
    assert not fallen.end().end().refusal(Fire(((0, 1),)))


def test_getting_up_costs_two_inches_and_crawling_on_costs_none():
    start = game(train(man(10, prone=True)))
    up, down = start.move("walk", 90, 3, 4), start.move("crawl", 90, 3)
    assert (up.x(0), up[0].prone, down.x(0), down[0].prone) == (15, False, 13, True)


def test_clearing_an_obstacle_costs_two_inches():
    walls = [low_wall(at(x, 0), at(x, 60)) for x in (12, 15)]
    assert goes("walk", 3, 2, on=walls) == (3, False)
    assert goes("walk", 6, 6, on=walls) == (8, False)
    assert goes("walk", 2, 1, on=walls)[0] < 2


def test_a_high_wall_or_the_edge_of_the_table_refuses_the_order():
    start = game(train(man(10)), on=[wall(at(12, 0), at(12, 60))])
    assert "the wall" in start.refusal(start.order("walk", 20))
    assert "off the table" in start.refusal(start.order("walk", 0.1))


@pytest.mark.parametrize(
    ("ground", "pace", "inches"),
    [("track", "fast", 11 + 1), ("brush", "fast", 5 + 1), ("track", "run", 22 + 1), ("jungle", "run", 3)],
)
def test_a_rider_adds_a_die_but_only_walks_in_jungle(ground, pace, inches):
    assert goes(pace, 3, 6, 2, 1, on=GROUND[ground], mounted=True) == (inches, False)


def test_a_unit_takes_one_pace_and_each_man_rolls_once_for_himself():
    start = game(train(man(10), man(10, 32), man(10, 34)))
    both = Move("walk", start.order("walk", 90).routes + start.order("walk", 90, who=1).routes)
    after = start.do(both, 1, 2, 5, 6)
    assert (after.x(0), after.x(1)) == (13, 21)
    assert "has moved" in after.refusal(after.order("walk", 90))
    assert "one pace" in after.refusal(after.order("fast", 90, who=2))
    assert not after.refusal(after.order("walk", 90, who=2))


def test_malformed_orders_are_refused():
    start = game(train(man(10)), ambush(man(50)))
    route = Route(0, (at(10), at(20)))
    for order, cause in {
        Move("gallop", (route,)): "no such pace",
        Move("walk", ()): "one path",
        Move("walk", (route, route)): "one path",
        Move("walk", (Route(0, (at(11), at(20))),)): "starts where",
        Move("walk", (Route(1, (at(50), at(20))),)): "only they can act",
        Move("walk", (Route(7, route.path, load=True),)): "no such load",
    }.items():
        assert cause in start.refusal(order)


def test_he_passes_through_friends_but_does_not_end_on_one():
    start = game(train(man(10), man(15)))
    assert start.move("walk", 90, 4, 4).x(0) == 18
    short = start.move("walk", 90, 2, 3)
    assert 0 <= gap(short[0].base, short[1].base) < 1


def test_only_a_charge_comes_within_an_inch_of_a_known_enemy():
    start = game(train(man(10, leader=True), man(5)), ambush(man(15 + BASE)))
    assert start.move("run", 90, 6, 6, 6).x(0) == 13.9
    assert start.move("run", 90, 1, 1, 6, 6, 6, charge=True).x(0) == 15


def escorted(*loads, on=(ROAD,), **more):
    return game(train(man(20, 32), **more), on=on, loads=loads)


def test_a_load_rolls_as_a_man_does_but_never_falls_or_runs():
    assert escorted(cart(20)).haul("fast", 90, 1, 2, 3).load_x() == 26
    assert escorted(cart(20), on=GROUND["ford"]).haul("fast", 90, 1, 1, 1).load_x() == 22
    start = escorted(mule(20), on=GROUND["jungle"])
    assert start.haul("fast", 90, 2, 2, 2).load_x() == 24
    assert "cannot run" in start.refusal(start.order("run", 90, load=True))
    assert "do not charge" in start.refusal(start.order("walk", 90, load=True, charge=True))


def test_carts_keep_to_the_track_and_mules_go_anywhere():
    carts, mules = escorted(cart(20)), escorted(mule(20))
    assert "keep to the track" in carts.refusal(carts.order("walk", 30, 20, load=True))
    assert not mules.refusal(mules.order("walk", 30, 20, load=True))


@pytest.mark.parametrize(("inches", "moves"), [(2, True), (2.1, False)])
def test_a_load_needs_a_man_of_the_drawn_unit_within_two_inches(inches, moves):
    apart = inches + (3 + 1.25) / 2.54
    start = game(train(man(20, 30 + apart)), train(man(20, 28)), on=[ROAD], loads=[cart(20)])
    assert ("within 2 in" not in start.refusal(start.order("walk", 30, load=True))) == moves


def test_an_engaged_man_moves_no_load_and_nobody_moves_the_enemys():
    start = game(train(man(20, 32)), ambush(man(20, 33.5)), on=[ROAD], loads=[cart(20)])
    assert "unengaged" in start.refusal(start.order("walk", 30, load=True))
    lost = escorted(cart(20, side=AMBUSH))
    assert "not yours" in lost.refusal(lost.order("walk", 30, load=True))


def test_a_load_moves_once_on_a_card_and_three_times_in_a_round():
    now = escorted(cart(19), rating=4)
    for x in (19.5, 20, 20.5):
        now = now.haul("crawl", x, 6)
        assert "on this card" in now.refusal(now.order("crawl", 30, load=True))
        now = now.end()
    assert "3 moves" in now.refusal(now.order("crawl", 30, load=True))
    assert now.end().end().haul("crawl", 30, 2).load_x() == 22.5


def test_a_load_passes_through_others_but_does_not_end_on_one():
    start = escorted(cart(20), cart(25))
    assert start.haul("walk", 90, 5, 5).load_x() == 30
    assert 0 <= gap(*(load.base for load in start.haul("walk", 90, 2, 3).state.loads)) < 1


def test_a_load_leaves_by_the_far_end_only_and_needs_no_room_there():
    loads = [mule(95), cart(50), mule(3, 40)]
    start = game(train(man(95, 32), man(99.3), man(3, 42)), on=[ROAD], loads=loads)
    assert start.haul("walk", 99.2, 3, 3).state.loads[0].delivered
    assert not start.haul("walk", 99.2, 1, 2).state.loads[0].delivered
    assert not start.haul("walk", 0.8, 3, 3, who=2).state.loads[2].delivered
