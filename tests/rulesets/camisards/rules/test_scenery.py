"""Placing scenery."""

from random import Random

import pytest

from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.clause_kinds import Zone
from game.rulesets.camisards.rules.set_up.deployment import gait_of, placing_walker
from game.rulesets.camisards.rules.set_up.scenery import Allowance, Lay, Lift, Pass
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from tests.rulesets.camisards.builders import FOOT, THEM, lay, laying


@pytest.mark.parametrize("seed", range(5))
def test_scenery_leaves_a_way_from_anywhere_to_every_edge_and_door(seed):
    now, rng = laying().but(figures=()), Random(seed)
    for _ in range(400):
        order = lay(rng.choice(("house", "wall")), rng.uniform(0, 48), rng.uniform(0, 48), rng.randrange(180))
        now = now if now.refusal(order) else now.do(order)
    table = now.state.table
    assert len(table.layout.pieces) > 10
    assert houses(table.layout)
    # Even without crossing a wall, all the ground on which a man or the convoy can stand is of one piece.
    for ground in (
        Walker(table, Gait(FOOT, True, None)).open_ground(),
        placing_walker(now.state, gait_of(now.state, "convoy")).open_ground(),
    ):
        assert len(ground.parts()) == 1


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (lay("house", 33), ""),
        (lay("house", 32.5), "keep 2.8 paces from the house"),
        (lay("wall", 24, 29), "keep 2.8 paces from the house"),
        (lay("wall", 24, 2.9), "from the table's edge"),
        (lay("wood", 26), "overlap the house"),
        (lay("road", 24), "overlap the house"),
        (lay("wood", 12, 40), "overlap the wood"),
        (lay("road", 12, 40), ""),
        (lay("wood", 47, 47), ""),
        (lay("wood", 49), "on the table"),
        (lay("hill", 5, 5), "No more of those"),
        (Lay(()), "one piece"),
    ],
)
def test_where_a_piece_may_go(order, cause):
    refusal = laying().do(lay("house", 24)).do(lay("wood", 10, 40)).refusal(order)
    assert cause in refusal if cause else not refusal


def test_an_allowance_has_a_least_and_a_most():
    one = laying(Allowance(("wood",), 2, 2)).do(lay("wood", 8))
    two = one.do(lay("wood", 24))
    assert "First place 1 more wood." in one.refusal(Pass())
    assert "No more" in two.refusal(lay("wood", 40))
    assert two.do(Pass()).state.round == 1


def test_the_least_is_waived_when_no_more_will_fit():
    assert not laying(Allowance(("house",), 3, 3, Zone(near_centre=2))).do(lay("house", 24)).refusal(Pass())


def test_a_player_takes_back_only_his_own_pieces():
    both = laying(in_turn=True).do(lay("house", 10)).do(lay("wood", 30))
    assert "that you placed" in both.refusal(Lift(1))
    assert both.do(Lift(0)).state.table.layout.pieces == both.state.table.layout.pieces[1:]


def test_placing_in_turn_ends_when_both_pass_running():
    passed = laying(in_turn=True).do(Pass())
    assert passed.now.seat == THEM
    assert passed.do(Pass()).state.round == 1
    assert passed.do(lay("wood", 24)).do(Pass()).state.round == 0
