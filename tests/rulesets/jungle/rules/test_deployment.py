"""Where the ambushers may hide, and when play begins."""

import pytest

from game.rulesets.jungle.rules.deployment import Deploy, LieInWait, zone
from game.rulesets.jungle.rules.state import AMBUSH, Deploying
from tests.builders import rock
from tests.rulesets.jungle.builders import BASE, ROAD, Game, at, belt, laid_out, lurking, man, mule, train


@pytest.fixture
def deploying():
    """Men 1 and 2 are to be placed, in brush that gives way to swamp at 80."""
    boulder = rock((at(60, 10), at(64, 10), at(64, 14), at(60, 14)))
    state = laid_out(
        train(man(10, 10)),
        lurking(man(0, 0, status="waiting"), man(0, 0, status="waiting")),
        on=[belt("brush"), belt("jungle", 70, 80), belt("swamp", 80), ROAD, boulder],
        loads=[mule(10, 50)],
    )
    return Game(state).but(steps=(Deploying(AMBUSH), *state.steps))


@pytest.mark.parametrize(
    ("spot", "cause"),
    [
        ((50, 10), ""),
        ((75, 10), ""),
        ((10 + BASE + 12, 10), ""),
        ((10 + BASE + 11.9, 10), "keep 12 in"),
        ((22, 50), "keep 12 in"),
        ((50, 30), "brush or jungle"),
        ((90, 10), "brush or jungle"),
        ((62, 12), "the rock"),
        ((50, 0.1), "off the table"),
        ((50, 70), "off the table"),
    ],
)
def test_ambushers_hide_in_brush_or_jungle_twelve_inches_from_the_train(deploying, spot, cause):
    refusal = deploying.refusal(Deploy(((1, at(*spot)),)))
    assert cause in refusal if cause else not refusal


def test_the_ground_that_is_offered_to_hide_in_stops_at_the_edge_of_the_table():
    offered = zone(laid_out(on=[belt("brush", 0, 120)]))
    assert (at(99) in offered, at(101) in offered) == (True, False)


def test_each_of_their_own_men_gets_one_place_of_his_own(deploying):
    here, there = at(50, 10), at(55, 10)
    assert "another base" in deploying.refusal(Deploy(((1, here), (2, here))))
    for places in (), ((0, here),), ((9, here),), ((1, here), (1, there)):
        assert "one place for each" in deploying.refusal(Deploy(places))


def test_play_begins_when_all_are_placed_and_until_then_they_can_be_moved(deploying):
    one = deploying.do(Deploy(((1, at(50, 10)),)))
    assert "yet to be placed" in one.refusal(LieInWait())
    begun = one.do(Deploy(((1, at(55, 10)), (2, at(50, 10))))).do(LieInWait())
    assert (begun.x(1), begun.x(2), begun.state.round) == (55, 50, 1)
    assert "is over" in begun.refusal(Deploy(((1, at(50, 20)),)))
