"""The jungle tactician: what it does with a fight, with the loads, and with what it cannot see."""

from random import Random

import pytest

from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.rulesets.jungle.bots import tactician
from game.rulesets.jungle.bots.tactics.volley_value import draws_first
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.hiding import Hold
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import Deploying, Watch
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.storage import catalogue
from tests.builders import give
from tests.rulesets.jungle.builders import INCH, ROAD, ambush, cart, game, lurking, man, rank, train


def choice(played):
    return tactician(played.view, Random(0))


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


def test_one_man_goes_ahead_while_anyone_is_hidden():
    order = choice(game(train(*rank(6, 10)), lurking(man(60, 36)), on=[ROAD], loads=[cart(7)]))
    (route,) = order.routes
    assert route.path[-1][0] > 20 * INCH


def test_unspotted_ambushers_make_no_difference_to_the_train():
    def against(*hidden):
        units = train(*rank(6, 10)), ambush(*rank(4, 28)), lurking(*hidden)
        return choice(game(*units, on=[ROAD], loads=[cart(7)]))

    assert against(*rank(5, 14, 36)) == against(*rank(5, 80, 5))


def test_it_counts_the_cards_that_are_left():
    state = game(train(man(10), rating=2), ambush(man(50), rating=3)).state
    assert draws_first(state, 0, 1, 1, 1) == pytest.approx(1 / 4)
    assert draws_first(state, 0, 1, 1, 2) == pytest.approx(1 / 2)


def test_ambushers_mean_to_spring_before_they_can_be_spotted():
    match = Match(catalogue.load("jungle-patrol"), {}, 0)
    while isinstance(match.state.decision, Deploying):
        let_bot_play(match, "tactician")
    assert all(
        unit.watch.inches > PRINTED.numbers.spotting_range for unit in match.state.units if unit.hidden
    )


@pytest.mark.parametrize("name", ["jungle-bungle", "jungle-patrol"])
def test_unopposed_it_gets_the_train_off_the_table(name):
    match = Match(catalogue.load(name), {}, 1)
    for unit in (unit for unit in match.state.units if unit.hidden):
        give(match, line_the_track(match.state, match.state.remaining(unit.id), (3, 3)))
        give(match, Hold(unit.id, Watch(0)))
    give(match, LieInWait())
    while match.deciding:
        let_bot_play(match, "tactician")
    assert match.state.outcome.cause == "half_through"
    assert match.state.round <= 12
