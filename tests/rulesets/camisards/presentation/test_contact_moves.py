"""A click on a house or a civilian takes a man there, and the preview says what he can then do."""

import pytest

from game.presentation.orders import Pointer
from game.rules.objectives.kinds import Arson, Evacuation, Kills
from game.rules.state import Civilian
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.arson import Burn, house_touched
from game.rulesets.camisards.rules.escorting import Lead
from tests.rulesets.camisards.builders import FOOT, US, at, foe, game, house, man, tools

HOUSE = Pointer(at(24, 24))


def raid(*men):
    return game(*men, on=[house()], rules=[Arson(US), Kills()])


@pytest.mark.parametrize(
    ("spot", "words", "touches"),
    [
        ((15, 22), "in place of a shot: 50%", True),
        ((17, 17), "in place of a shot: 50%", True),
        ((19.3, 21), "No need to move", True),
        ((11.5, 22), "cannot burn it until next round", True),
        ((3, 22), "does not reach the house yet", False),
    ],
)
def test_the_preview_says_whether_he_reaches_the_house(spot, words, touches):
    start = raid(man(*spot))
    plan = tools(start, 0)["move"].plan(HOUSE)
    there = start.do(*plan.commands)
    assert words in plan.label
    assert (house_touched(there.state, there[0]) == 0) == touches


def test_a_group_sends_one_man_who_is_then_first_offered_the_house():
    start = raid(man(13, 22), man(15, 22), man(14, 23), foe(14, 12))
    shooting = start.do(*tools(start, 0, 1, 2)["move"].plan(HOUSE).commands).end()
    assert [group.figures for group in CAMISARDS.orders(shooting.state).groups] == [(1,), (0, 2)]
    burn = tools(shooting, 1)["burn"]
    assert burn.suggested
    assert burn.plan(HOUSE).commands == (Burn(1, 0),)
    assert burn.plan(Pointer(at(14, 12), 3)).verb == "fire"


def test_a_group_that_is_too_far_all_goes_nearer():
    plan = tools(raid(man(2, 22), man(2, 24)), 0, 1)["move"].plan(HOUSE)
    assert plan.label == "2 men walk: nobody reaches the house yet"


def test_a_raider_can_still_enter_a_house():
    start = raid(man(17, 24))
    assert start.do(*tools(start, 0)["gate"].plan(HOUSE).commands)[0].at == HOUSE.at


def test_a_click_on_a_civilian_fetches_him_and_the_next_leads_him_off():
    start = game(man(9), man(10.1), rules=[Evacuation(US)], civilians=(Civilian(at(15), FOOT),))
    plan = tools(start, 0, 1)["move"].plan(Pointer(at(15)))
    assert "Lead him off next round" in plan.label
    (order,) = tools(start.do(*plan.commands).next_turn(), 1)["lead"].plan(Pointer(at(15))).commands
    assert isinstance(order, Lead)
    assert order.path[-1][0] < order.path[0][0]


def test_a_rider_is_sent_if_he_alone_can_get_there():
    walkers = (man(10, y) for y in (22.9, 24, 25.1))
    start = game(
        *walkers, man(9.9, 27, mounted=True), rules=[Evacuation(US)], civilians=(Civilian(at(22), FOOT),)
    )
    plan = tools(start, 0, 1, 2, 3)["move"].plan(Pointer(at(22)))
    assert plan.actor == 3
    assert "he reaches the civilian" in plan.label


@pytest.mark.parametrize("tool", ["move", "lead"])
def test_a_click_on_another_man_s_civilian_has_that_man_lead_him(tool):
    civilians = Civilian(at(11.1), FOOT), Civilian(at(11.1, 28), FOOT)
    start = game(man(10), man(10, 28), rules=[Evacuation(US)], civilians=civilians)
    (order,) = tools(start, 0)[tool].plan(Pointer(civilians[1].at)).commands
    assert (type(order), order.figure, order.civilian) == (Lead, 1, 1)


def test_a_group_goes_round_a_melee():
    start = game(man(10), man(10, 25.1), man(12, 24.5), foe(13, 24.5))
    moved = start.do(*tools(start, 0, 1)["move"].plan(Pointer(at(17, 24.5), setting="run")).commands)
    assert (moved.x(0), moved.x(1)) == (17, 17)
