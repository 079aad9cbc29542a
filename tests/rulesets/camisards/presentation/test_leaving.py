"""Getting a ward, the convoy and civilians off the table by the obvious clicks."""

import pytest

from game.errors import Refusal
from game.presentation.orders import Pointer
from game.rules.objectives.kinds import Escape, Evacuation
from game.rules.state import Civilian
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.presentation.escort_tools import journey
from game.rulesets.camisards.rules.clause_kinds import Leaving
from game.rulesets.camisards.rules.state import Convoy
from tests.rulesets.camisards.builders import FOOT, US, WAGON, WARD, at, foe, game, man


def tools(game, *chosen):
    return {tool.id: tool for tool in CAMISARDS.orders(game.state).tools(chosen)}


def plan(game, chosen, tool, x, y):
    return tools(game, *chosen)[tool].plan(Pointer(at(x, y)))


def fleeing(y):
    return game(man(22, y), man(24, y, **WARD), rules=[Escape(US)])


@pytest.mark.parametrize("tool", ["move", "leave"])
@pytest.mark.parametrize("chosen", [(1,), (0, 1)])
@pytest.mark.parametrize("spot", [(24, -3), (24, 0.1), (24, 1.2), (40, -1)])
def test_a_click_on_or_beyond_the_edge_takes_the_ward_off(tool, chosen, spot):
    start = fleeing(4)
    assert start.do(*plan(start, chosen, tool, *spot).commands).winner == US


def test_a_ward_who_can_escape_is_picked_first_and_told_so():
    orders = CAMISARDS.orders(fleeing(4).state)
    assert (orders.prompt, orders.groups[0].figures) == ("Man 1 can escape now.", (1,))
    assert tools(fleeing(4), 1)["move"].prompt == "Click on or beyond the north edge to take him off."
    assert tools(fleeing(9), 0, 1)["leave"].prompt.endswith(
        "any edge to head for it and leave. Only Man 1 may."
    )


def test_a_ward_who_cannot_get_there_yet_keeps_his_guard():
    start = fleeing(12)
    after = start.do(*plan(start, (0, 1), "move", 23, -2).commands)
    assert after[1].moved == "walked"
    assert [CAMISARDS.signs(each.state)[0].words for each in (after, start.move(16))] == [
        "Man 1: guarded by friends",
        "Man 1: exposed",
    ]


def test_the_sign_of_a_ward_whom_an_enemy_touches_says_that_he_is_in_melee():
    start = game(man(10), man(24, **WARD), foe(27), rules=[Escape(US)])
    assert CAMISARDS.signs(start.state)[0].words == "Man 1: exposed"
    assert CAMISARDS.signs(start.their_go().charge(1, who=2).state)[0].words == "Man 1: in melee"


def test_a_soldier_leaves_by_a_click_beyond_his_edge_and_is_warned():
    start = game(man(45), rules=[Leaving(US, "far")])
    off = plan(start, (0,), "move", 50, 24)
    assert "rout test" in off.warning
    assert start.do(*off.commands)[0].status == "gone"
    with pytest.raises(Refusal, match="The way out is the east edge"):
        plan(start, (0,), "move", 45, -1)


@pytest.mark.parametrize("tool", ["move", "lead"])
def test_a_civilian_is_led_off_by_a_click_beyond_the_edge(tool):
    start = game(man(24, 4), rules=[Evacuation(US)], civilians=(Civilian(at(25, 4), FOOT),))
    assert start.do(*plan(start, (0,), tool, 10, -2).commands, 6).state.civilians[0].evacuated


def test_the_convoy_goes_before_its_escort_and_is_not_stranded_unawares():
    start = game(man(5), man(41), convoy=Convoy(US, at(43), WAGON))
    assert CAMISARDS.orders(start.state).figures[0] == 1
    assert [tools(start, who)["cart"].suggested for who in (0, 1)] == [False, True]
    assert start.do(*plan(start, (1,), "cart", 50, 10).commands).state.convoy.through
    assert not plan(start, (0,), "move", 5, 20).warning
    away = plan(start, (1,), "move", 36, 24)
    assert "convoy" in away.warning
    stranded = start.do(*away.commands).with_men((0, 2), moved="stood")
    assert CAMISARDS.orders(stranded.state).prompt.endswith("within 2 paces. Click End moves, or Undo.")


def test_the_convoy_is_told_whether_it_can_get_there_in_time():
    state = game(man(5), turns=5).state
    assert journey(state, Convoy(US, at(9), WAGON)) == "38 paces to go, at 6 a round: too far for 5 rounds"
    assert journey(state, Convoy(US, at(24), WAGON)).endswith("at least 4 rounds")


def test_an_order_that_costs_the_ward_his_guard_is_warned_of():
    start = game(man(22), man(24, **WARD), foe(14), rules=[Escape(US)])
    charge = tools(start, 0, 1)["move"].plan(Pointer(at(14), 2))
    walk_off = plan(start, (0,), "move", 22, 30)
    assert walk_off.label.endswith("\nMan 1 loses his guard")
    for each in charge, walk_off, plan(start, (1,), "leave", 24, 1):
        assert each.warning.startswith("Man 1 loses his guard")


def test_a_group_that_makes_for_the_edge_walks_there_with_its_ward():
    start = game(man(24, 23), man(24, 24, **WARD), rules=[Escape(US)])
    off = plan(start, (0, 1), "leave", 24, 1)
    assert off.label.startswith("2 men walk\nMan 1 goes 6.0 paces, and is guarded")
    assert not off.warning


@pytest.mark.parametrize(("x", "exposed"), [(23, False), (28, True)])
def test_nobody_is_shown_a_clear_shot_at_a_guarded_ward(x, exposed):
    start = game(man(22), man(24, **WARD), foe(26, 32, gun="musket"))
    assert [line.exposed for line in plan(start, (1,), "move", x, 25).sightlines() if line] == [exposed]


def test_a_ward_who_keeps_a_guard_had_none_or_gets_away_needs_no_warning():
    two = game(man(22), man(24, **WARD), man(26), foe(14))
    assert not tools(two, 0)["move"].plan(Pointer(at(14), 3)).warning
    assert not plan(game(man(10), man(24, **WARD)), (1,), "move", 28, 24).warning
    assert not plan(fleeing(4), (0, 1), "leave", 24, 1).warning
