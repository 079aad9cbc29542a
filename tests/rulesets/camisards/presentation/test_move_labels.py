"""What a move's preview promises is what the shooting phase then allows."""

import pytest

from game.presentation.orders import Pointer
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.charts import DRILLED
from tests.rulesets.camisards.builders import WARD, at, foe, game, man


def move_tool(before, *chosen):
    return CAMISARDS.orders(before.state).tools(chosen)[0]


@pytest.mark.parametrize(
    ("mover", "x", "promise", "loaded"),
    [
        (man(10), 14, "paces: he can fire, at -1", True),
        (man(10), 18, "paces: he cannot fire", True),
        (man(10, loaded=False), 14, "paces: his gun stays empty", False),
        (man(10, loaded=False, traits=(DRILLED,)), 14, "paces: he can still reload", True),
        (man(10, loaded=False, traits=(DRILLED,)), 18, "paces: his gun stays empty", False),
        (man(10, gun=None), 14, "paces", True),
    ],
)
def test_one_mans_move_says_what_his_gun_can_then_do(mover, x, promise, loaded):
    before = game(mover, foe(44))
    plan = move_tool(before, 0).plan(Pointer(at(x)))
    assert plan.label.endswith(promise)
    assert before.do(*plan.commands).end().end().state.figures[0].loaded == loaded


@pytest.mark.parametrize(
    ("traits", "pace", "warned"), [((), "no reloading", True), ((DRILLED,), "and reload", False)]
)
def test_a_group_with_empty_guns_is_told_whether_a_walk_loads_them(traits, pace, warned):
    men = (man(10, y, loaded=False, traits=traits) for y in (23, 25))
    tool = move_tool(game(*men, foe(44)), 0, 1)
    assert tool.dial.settings[0].lines == ("6 ps", pace)
    assert ("2 guns stay empty" in tool.plan(Pointer(at(14), setting="walk")).label) == warned


def test_a_wards_move_says_whether_he_will_be_guarded():
    tool = move_tool(game(man(10, **WARD), man(14, 26), foe(44)), 0)
    assert tool.plan(Pointer(at(14))).label.endswith("is guarded by friends")
    assert tool.plan(Pointer(at(6))).label.endswith("is exposed")


@pytest.mark.parametrize(
    ("others", "to", "label"),
    [
        ((), (14, 27), "2 men walk"),
        ((foe(12),), (12, 27), "1 man walks, 1 man stays: too near an enemy"),
        (
            tuple(man(x, y) for x in (10, 11) for y in (23, 24, 25) if (x, y) != (10, 24)),
            (11, 27),
            "1 man walks, 1 man stays: no room to go that way",
        ),
    ],
)
def test_a_groups_move_says_why_a_man_stays(others, to, label):
    tool = move_tool(game(man(10), man(10, 30), *others), 0, 1)
    assert tool.plan(Pointer(at(*to), setting="walk")).label == label
