"""Guards keep out of their loads' way, and whatever does hold a load up is named."""

import pytest

from game.presentation.log import caption_of
from game.presentation.orders import Pointer
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.loads import escorts
from game.table.geometry import length
from tests.rulesets.jungle.builders import CART, FOOT, ROAD, at, cart, game, man, train

GUARDS = train(man(20, 28), man(20, 32))
SCOUTS = train(*(man(x) for x in range(22, 32)))


def logged(played):
    return caption_of(played.events[0], played.state).detail


def escorting(played):
    orders = JUNGLE.orders(played.view)
    return orders.tools(orders.groups[0].figures)[1].plan(Pointer(at(60), setting="walk"))


@pytest.mark.parametrize("face", [1, 2, 3, 6])
def test_no_guard_stops_in_the_carts_lane_whatever_he_rolls(face):
    guards = train(*(man(x, 28) for x in (16, 18, 20, 22)), man(23, 30.2))
    start = game(guards, on=[ROAD], loads=[cart(20), cart(17)])
    moved = start.do(escorting(start).commands[0], otherwise=face)
    assert min(abs(each.at[1] - at(0)[1]) for each in moved.state.men_of(0)) >= CART + FOOT


def test_the_preview_and_the_log_name_what_holds_a_load_up():
    start = game(GUARDS, SCOUTS, on=[ROAD], loads=[cart(20)])
    plan = escorting(start)
    assert "The loads go 0.0 in" in plan.label
    assert plan.label.startswith("Cart 1 is held up by Unit 1")
    assert "get there" not in plan.label
    assert at(28) in plan.area
    moved = start.do(plan.commands[0], otherwise=4)
    assert logged(moved) == "Walk with the loads. Cart 1 is held up by Unit 1"
    assert escorts(moved.state, moved.state.loads[0])


def test_loads_that_queue_are_not_shown_on_top_of_each_other():
    start = game(GUARDS, SCOUTS, on=[ROAD], loads=[cart(20), cart(17.5)])
    carts = [march for march in escorting(start).marches if march.ghost.radius == CART]
    assert [length(march.path) < 1 for march in carts] == [True, True]


def test_a_clear_track_holds_nothing_up():
    start = game(GUARDS, on=[ROAD], loads=[cart(20), cart(17.5)])
    plan = escorting(start)
    assert "held up" not in plan.label
    assert logged(start.do(plan.commands[0], otherwise=3)) == "Walk with the loads"


def test_the_prompt_tells_both_the_guards_and_those_in_their_way_of_a_jam():
    def prompt(*units, tool):
        orders = JUNGLE.orders(game(*units, on=[ROAD], loads=[cart(20)]).view)
        return orders.tools(orders.groups[0].figures)[tool].prompt

    ahead = train(*(man(x) for x in range(24, 32)))
    assert prompt(GUARDS, ahead, tool=1).startswith("Cart 1 is held up by Unit 1 until they move on.")
    assert prompt(ahead, train(man(20, 28), man(20, 32), man(19, 28)), tool=0).startswith("They block")
    assert prompt(GUARDS, tool=1).startswith("Unit 0: pick a pace")
