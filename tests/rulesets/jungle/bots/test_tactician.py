"""The jungle tactician: what it does with a fight, with the loads, and with what it cannot see."""

from random import Random

import pytest

from game.rulesets.bot import Memory
from game.rulesets.jungle.bots import tactician
from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.tactics.aiming import fire
from game.rulesets.jungle.bots.tactics.volley_value import draws_first
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.shooting import Fire
from tests.rulesets.jungle.builders import (
    INCH,
    ROAD,
    ambush,
    cart,
    game,
    lurking,
    man,
    rank,
    train,
    unopposed,
)


def choice(played):
    return tactician(played.view, Random(0), Memory())


def orders(played):
    """All that it does on one card."""
    given = [choice(played)]
    while not isinstance(given[-1], Fire | EndCard):
        played = played.do(given[-1], otherwise=3)
        given.append(choice(played))
    return given


def test_it_fires_on_men_who_stand_in_the_open():
    assert isinstance(orders(game(train(*rank(8, 20)), ambush(*rank(8, 30))))[-1], Fire)


def test_it_keeps_its_first_shots_from_runners_at_long_range():
    played = game(train(*rank(8, 20)), ambush(*rank(8, 39, pace="run")))
    assert isinstance(orders(played)[-1], EndCard)


def test_empty_men_do_not_stand_before_loaded_muskets():
    order = choice(game(train(*rank(8, 20, loaded=False)), ambush(*rank(8, 36), rating=4)))
    assert isinstance(order, Move)
    assert order.pace == "run"


def test_ambushers_take_a_cart_that_has_no_escort():
    played = game(ambush(*rank(4, 45)), on=[ROAD], loads=[cart(40)])
    assert played.do(choice(played), otherwise=4).end().state.loads[0].side == "ambush"


def test_scouts_send_a_flanker_to_each_side_while_anyone_is_hidden():
    units = train(*rank(8, 20, 26), troop="indio"), train(*rank(6, 7, 32)), lurking(man(60, 45))
    order = choice(game(*units, on=[ROAD], loads=[cart(7)]))
    assert sorted(round(route.path[-1][1] / INCH) for route in order.routes) == [24, 36]


def test_it_aims_at_the_leader_and_makes_every_unit_test():
    enemies = ambush(*rank(10, 30, 20)), ambush(*rank(10, 30, 31), troop="indio")
    played = game(train(*rank(10, 20, 26)), *enemies)
    targets = [played[target] for _, target in fire(ActiveUnit(played.view)).aims]
    assert {target.unit for target in targets} == {1, 2}
    assert any(target.leader for target in targets)


def test_unspotted_ambushers_make_no_difference_to_the_train():
    def against(*hidden):
        units = train(*rank(6, 10)), ambush(*rank(4, 28)), lurking(*hidden)
        return choice(game(*units, on=[ROAD], loads=[cart(7)]))

    assert against(*rank(5, 14, 36)) == against(*rank(5, 80, 5))


def test_it_counts_the_cards_that_are_left():
    state = game(train(man(10), rating=2), ambush(man(50), rating=3)).state
    assert draws_first(state, 0, 1, 1, 1) == pytest.approx(1 / 4)
    assert draws_first(state, 0, 1, 1, 2) == pytest.approx(1 / 2)


@pytest.mark.parametrize("name", ["jungle-bungle", "jungle-patrol"])
def test_unopposed_it_gets_the_train_off_the_table(name):
    match = unopposed(name, 1, "tactician")
    assert match.state.outcome.cause == "half_through"
    assert match.state.round <= 12
