"""The band's taking the gold."""

import pytest

from game.rules.objectives.kinds import Rout, Seize
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.activation import EndActivation
from game.rulesets.gold.rules.seizing import GoldFreed, GoldHeld
from game.storage import catalogue, scenario_file
from tests.builders import table, wall
from tests.rulesets.gold.builders import bandolero, game, hero, siege
from tests.rulesets.small_scenarios import data_of

GOALS, CART, TOUCHING = (Rout(), Seize()), (100, 100), (104.5, 100)


def held(guard, thief=TOUCHING, **more):
    return game(hero("red", guard), bandolero(thief), cart=CART, goals=GOALS, **more)


def test_the_band_wins_by_holding_the_cart_as_two_rounds_running_end():
    g = held((20, 20)).end_round()
    assert (g.state.outcome, GoldHeld("band", 1, 2) in g.events) == (None, True)
    assert "The band has the gold" in GOLD.goal_line(g.state, "red")
    assert "The band has the gold" in [sign[1] for sign in GOLD.signs(g.state)]
    assert (g.end_round().state.outcome.winner, g.state.round) == ("band", 2)


@pytest.mark.parametrize(("x", "rounds"), [(85.5, 0), (85.3, 1)])
def test_a_team_figure_within_10_cm_keeps_the_cart(x, rounds):
    assert held((x, 100)).end_round().state.rounds_held == rounds


def test_a_man_who_is_near_the_cart_or_beyond_a_wall_does_not_touch_it():
    assert held((20, 20), (105.2, 100)).end_round().state.rounds_held == 0
    thin = table(wall((103.2, 90), (103.2, 110), thickness=0.2))
    assert held((20, 20), (104.9, 100), on=thin).end_round().state.rounds_held == 0


def test_the_count_starts_again_once_the_cart_is_won_back():
    g = held((70, 100)).end_round().move(0, (88, 100)).end_round()
    assert (g.state.outcome, g.state.rounds_held, GoldFreed("band") in g.events) == (None, 0, True)


def test_an_activated_man_who_touches_a_cart_outside_the_fort_does_not_drift_from_it():
    g = siege(hero("red", (150, 80)), bandolero((44.5, 100)), cart=(40, 100), goals=GOALS)
    assert g.end_turn(1, 1).do(EndActivation(1)).end_round()[1].at == (44.5, 100)


def test_the_usual_goal_has_seize_only_with_a_band():
    village = catalogue.load("gold-village")
    assert village.goal(village.chosen({})).objectives == GOALS
    assert village.goal(village.chosen({"band": "none"})).objectives == (Rout(),)


@pytest.mark.parametrize("rules", ["gold", "jungle"])
def test_nobody_but_a_band_can_seize(rules):
    _, problems = scenario_file.validate(data_of(rules, "objectives: [{kind: seize}]"))
    assert [(where, why[:13]) for where, why in problems] == [(("objectives", 0), "only the band")]
