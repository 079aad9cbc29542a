"""Moves, climbs, horses, gates and the cart."""

import math

import pytest

from game.rulesets.gold.rules.activation import EndActivation
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.horses import Dismount, Mount, Pull
from game.rulesets.gold.rules.movement import Climb, Move
from tests.builders import box, gate, low_wall, platform, ruin, stairs, table, wall
from tests.rulesets.gold.builders import WEST_GATE, game, hero, siege

RIVAL = hero("blue", (190, 190))
WALL = wall((52, 0), (52, 200))
WALL_WALK = table(WALL, platform(box(52, 0, 58, 200)))
WORK = WorkGate(0, WEST_GATE)


def alone(at=(50, 50), on=None, cart=None, horses=(), **more):
    return game(hero("red", at, **more), RIVAL, on=on, cart=cart, horses=horses)


def actions(g, *spots):
    """What a path takes; None if it is too far."""
    if "Too far" in g.refusal(g.walk(0, *spots)):
        return None
    return 2 - g.but().move(0, *spots).turn.active.actions


@pytest.mark.parametrize(("mounted", "wounds", "move"), [(0, 0, 20), (1, 0, 40), (0, 3, 10), (1, 1, 20)])
def test_a_move_is_20_cm_or_40_mounted_and_half_when_wounded(mounted, wounds, move):
    g = alone(mounted=mounted, wounds=wounds)
    assert [actions(g, (50 + far, 50)) for far in (move, move + 0.1, 2 * move, 2 * move + 0.1)] == [
        1,
        2,
        2,
        None,
    ]


def test_a_move_is_the_length_of_the_path():
    assert actions(alone(), (62, 50), (62, 58), (61, 58)) == 2


def test_a_figure_has_two_actions():
    g = alone().move(0, (55, 50))
    assert "he can go 20." in g.refusal(g.walk(0, (76, 50)))
    assert "no action left" in g.move(0, (60, 50)).refusal(g.walk(0, (65, 50)))


def test_his_two_actions_are_taken_together():
    g = game(hero("red", (50, 50)), hero("red", (50, 60)), RIVAL).move(0, (55, 50)).move(1, (55, 60))
    assert "has acted" in g.refusal(g.walk(0, (60, 50)))
    assert "no action left" in g.do(EndActivation(1)).refusal(g.walk(1, (60, 60)))
    assert "not yours" in g.refusal(g.walk(2, (180, 190)))


@pytest.mark.parametrize("end", [(math.nan, 50), (math.inf, 50), (1e307, 50), (-5, 50)])
def test_a_path_that_leaves_the_table_is_refused(end):
    g = alone(cart=(54.5, 50))
    assert g.refusal(Move(0, ((50, 50), end)))
    assert g.refusal(Pull(0, ((54.5, 50), end)))


@pytest.mark.parametrize("path", [(), ((50, 50),), ((50, 50), (50, 50)), ((51, 50), (55, 50))])
def test_a_move_starts_where_he_stands_and_goes_somewhere(path):
    assert "goes somewhere" in alone().refusal(Move(0, path))


def test_he_passes_friends_and_loose_horses_but_not_enemies_or_the_cart():
    men = hero("red", (50, 50)), hero("red", (55, 50)), hero("blue", (45, 50))
    g = game(*men, horses=[(50, 56)], cart=(50, 44))
    assert [bool(g.refusal(g.walk(0, end))) for end in ((60, 50), (50, 62), (40, 50), (50, 38))] == [
        0,
        0,
        1,
        1,
    ]
    assert all("No room" in g.refusal(g.walk(0, end)) for end in ((54, 50), (50, 53)))


@pytest.mark.parametrize(("wounds", "move"), [(0, 15), (1, 5)])
def test_stairs_take_5_cm_off_a_move_after_halving(wounds, move):
    g = alone(on=table(stairs(box(51, 40, 54, 60)), platform(box(54, 40, 99, 60))), wounds=wounds)
    assert [actions(g, (50 + far, 50)) for far in (move, move + 0.1)] == [1, 2]


def test_stairs_cost_once_in_a_move_and_a_low_wall_each_time():
    assert actions(alone(on=table(stairs(box(52, 40, 54, 60)), stairs(box(58, 40, 60, 60)))), (65, 50)) == 1
    g = alone(on=table(low_wall((52, 0), (52, 99)), low_wall((57, 0), (57, 99))))
    assert [actions(g, (x, 50)) for x in (60, 60.1)] == [1, 2]


def test_climbing_up_and_jumping_down_are_one_action_each_with_no_roll():
    g = alone(on=WALL_WALK).do(Climb(0, (55, 50)))
    assert (g[0].at, g.turn.active.actions) == ((54.1, 50), 1)
    g.do(Climb(0, (45, 50)))
    assert (g[0].at, g[0].wounds, g.turn.active.actions) == ((49.9, 50), 0, 0)


def test_crossing_a_bare_high_wall_takes_both_actions_at_once():
    assert alone(on=table(WALL)).do(Climb(0, (55, 50))).turn.active.actions == 0
    assert "both actions" in alone(on=table(WALL)).move(0, (50, 55)).refusal(Climb(0, (55, 55)))


def test_horses_do_not_climb():
    assert "Horses" in alone((49, 50), WALL_WALK, mounted=True).refusal(Climb(0, (55, 50)))


def test_mounting_any_loose_horse_within_2_cm_is_one_action():
    assert "within 2 cm" in alone(horses=[(56.1, 50)]).refusal(Mount(0, 0))
    g = alone(horses=[(20, 20), (56, 50)]).do(Mount(0, 1))
    assert (g[0].at, g[0].mounted, [horse.at for horse in g.state.horses]) == ((56, 50), True, [(20, 20)])
    assert g.move(0, (96, 50)).turn.active.actions == 0


def test_nobody_mounts_through_a_wall():
    assert "nothing between" in alone(on=table(WALL), horses=[(55, 50)]).refusal(Mount(0, 0))


def test_dismounting_is_one_action_and_leaves_the_horse_loose_on_his_side_of_a_wall():
    g = alone((49, 50), table(WALL), mounted=True).do(Dismount(0))
    assert (g[0].mounted, g.state.horses[0].at, g.turn.active.actions) == (False, (49, 50), 1)
    assert g[0].at[0] <= 50
    assert math.dist(g[0].at, (49, 50)) == pytest.approx(4, abs=0.1)


def test_from_inside_a_gate_is_opened_or_shut_with_one_action_and_no_roll():
    g = siege(hero("red", (104, 100)), RIVAL).do(WORK)
    assert WEST_GATE in g.state.table.shut
    assert "the gate" in g.refusal(g.walk(0, (95, 100)))
    assert (g.do(WORK).state.table.shut, g.turn.active.actions) == ((), 0)
    assert "within 2 cm" in siege(hero("red", (104.1, 100)), RIVAL).refusal(WORK)


@pytest.mark.parametrize(("index", "at"), [(0, (97, 100)), (1, (163, 100))])
def test_from_outside_a_gate_is_forced_on_5_or_6_and_never_shut(index, at):
    def opens(face):
        return (
            index
            not in siege(hero("red", at), RIVAL, shut=True).do(WorkGate(0, index), face).state.table.shut
        )

    assert [face for face in range(1, 7) if opens(face)] == [5, 6]
    assert "from inside" in siege(hero("red", at), RIVAL).refusal(WorkGate(0, index))


@pytest.mark.parametrize("x", [27, 33])
def test_a_gate_that_is_not_on_the_fort_opens_from_either_side(x):
    g = siege(hero("red", (x, 50)), RIVAL, shut=True, more=[gate((30, 44), (30, 56))])
    assert 4 not in g.do(WorkGate(0, 4)).state.table.shut


def test_a_gate_is_not_shut_on_a_man_a_horse_or_the_cart():
    keeper = hero("red", (103, 96))
    games = [siege(keeper, RIVAL, horses=[(99, 102)]), siege(keeper, RIVAL, cart=(99, 102))]
    for g in *games, siege(keeper, hero("blue", (99, 102))):
        assert "not clear" in g.refusal(WORK)


def test_a_man_touching_the_cart_moves_it_with_him_as_a_move():
    assert "touching" in alone(cart=(56, 50)).refusal(Pull(0, ((56, 50), (60, 50))))
    assert "on foot" in alone(cart=(55.5, 50), mounted=True).refusal(Pull(0, ((55.5, 50), (60, 50))))
    g = alone(cart=(55, 50)).do(Pull(0, ((55, 50), (75, 50))))
    assert (g.state.cart.at, g.turn.active.actions) == ((75, 50), 1)
    assert math.dist(g[0].at, (75, 50)) == pytest.approx(4.5, abs=0.1)


@pytest.mark.parametrize(("wounds", "move"), [(0, 20), (1, 10)])
def test_a_pull_is_measured_like_a_move(wounds, move):
    g = alone(cart=(55, 50), wounds=wounds)
    assert not g.refusal(Pull(0, ((55, 50), (55 + move + 0.04, 50))))
    assert "Too far" in g.refusal(Pull(0, ((55, 50), (55 + move + 0.05, 50))))


def test_the_cart_moves_twice_a_round_at_most():
    g = game(hero("red", (50, 50)), hero("blue", (75, 55)), cart=(55, 50))
    g.do(Pull(0, ((55, 50), (65, 50)))).do(Pull(0, ((65, 50), (75, 50)))).end_turn()
    assert "twice" in g.refusal(Pull(1, ((75, 50), (75, 40))))
    assert not g.end_turn().refusal(Pull(1, ((75, 50), (75, 40))))


def test_the_cart_enters_no_room():
    g = alone(cart=(55, 50), on=table(ruin(box(60, 30, 90, 70), doors=[(60, 50)])))
    assert "cannot enter the ruin" in g.refusal(Pull(0, ((55, 50), (70, 50))))


def test_a_cart_in_a_gateway_stops_horses_and_men_squeeze_past():
    def refusal(y, **more):
        g = siege(hero("red", (90, y), **more), RIVAL, cart=(100, 97))
        return g.refusal(g.walk(0, (108, y)))

    assert refusal(103, mounted=True)
    assert not refusal(97)


def test_a_rider_is_not_trapped_by_a_cart_that_joins_him_in_the_gateway():
    g = siege(hero("red", (100, 103), mounted=True), RIVAL, cart=(100, 97))
    assert not g.refusal(g.walk(0, (90, 103)))


def test_a_cart_that_only_touches_a_gate_is_not_in_the_gateway():
    g = siege(hero("red", (103, 90)), RIVAL, cart=(103.49, 100), shut=True)
    assert "cart" in g.refusal(g.walk(0, (103, 108)))
