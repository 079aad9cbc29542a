"""Truces: offered, seen by all, binding nobody, and remembered when broken."""

import pytest

from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Shoot
from game.rulesets.gold.rules.state import Truce
from game.rulesets.gold.rules.truces import AnswerTruce, OfferTruce, TruceBroken, TruceEnded
from game.rulesets.gold.rules.victory import Concede
from tests.rulesets.gold.builders import bandolero, game, hero

RED, BLUE = hero("red", (50, 50), "revolver", dynamite=1), hero("blue", (56, 50))
GREEN = hero("green", (150, 150))
BROKEN = (Truce(("red", "blue"), broken_by="red"),)


def at_truce(third=GREEN):
    return game(RED, BLUE, third).do(OfferTruce("blue")).do(AnswerTruce(True))


def test_an_offer_is_answered_at_once_and_costs_no_action():
    g = game(RED, BLUE, GREEN).do(OfferTruce("blue"))
    assert g.turn.seat == "blue"
    assert "answered" in g.refusal(Brawl(0, 1))
    assert (g.do(AnswerTruce(True)).turn.seat, g.ready) == ("red", [0])
    assert "Truce: Red and Blue." in GOLD.goal_line(g.state, "green")


def test_a_team_that_has_refused_cannot_be_asked_again_in_the_turn():
    g = game(RED, BLUE, GREEN).do(OfferTruce("blue")).do(AnswerTruce(False))
    assert (g.state.truces, g.refusal(OfferTruce("green"))) == ((), "")
    assert "have asked" in g.refusal(OfferTruce("blue"))


def test_a_truce_takes_two_teams_and_a_common_enemy():
    assert "nobody else" in game(RED, BLUE).refusal(OfferTruce("blue"))
    g = game(RED, BLUE, bandolero((9, 9)))
    assert [bool(g.refusal(OfferTruce(to))) for to in ("blue", "red", "band", "x")] == [0, 1, 1, 1]
    assert "already" in at_truce().refusal(OfferTruce("blue"))


@pytest.mark.parametrize("attack", [Shoot(0, 0, Mode.SINGLE, (1,)), Brawl(0, 1), Throw(0, (64, 50))])
def test_any_attack_breaks_it_even_if_it_misses(attack):
    g = at_truce().do(attack, otherwise=1)
    assert (g.state.truces, TruceBroken("red", "blue") in g.events) == (BROKEN, True)
    assert "Red broke a truce with Blue." in GOLD.goal_line(g.state, "green")


def test_setting_the_band_on_a_partner_breaks_it():
    g = at_truce(bandolero((60, 50))).end_turn(1, 1).do(Brawl(2, 1), otherwise=1)
    assert g.state.truces == BROKEN


def test_it_ends_when_the_two_have_only_each_other_to_fight():
    g = at_truce().do(Concede("green"))
    assert (g.state.truces, TruceEnded("red", "blue") in g.events) == ((), True)


def test_an_offer_lapses_if_either_team_concedes():
    g = game(RED, BLUE, GREEN).do(OfferTruce("blue")).do(Concede("blue"))
    assert (g.turn.seat, g.state.truces) == ("red", ())
