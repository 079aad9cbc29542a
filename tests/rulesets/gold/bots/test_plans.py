"""How gold's bots play for the gold, and deal with each other."""

import math
from dataclasses import replace
from random import Random

import pytest

from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.objectives.kinds import Rout, Seize
from game.rules.occupants import Occupant
from game.rulesets.bot import Memory
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.bots import BOTS
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.fort import is_inside
from game.rulesets.gold.rules.seizing import guards, holders
from game.rulesets.gold.rules.state import Truce
from game.rulesets.gold.rules.terrain import gateway_of, sight
from game.rulesets.gold.rules.truces import AnswerTruce, OfferTruce
from game.rulesets.gold.rules.turn import EndTurn
from game.storage import catalogue, scenario_file
from tests.builders import box, rock, table
from tests.rulesets.gold.builders import WEST_GATE, bandolero, game, hero, sidekick, siege
from tests.rulesets.small_scenarios import data_of

THINKING = pytest.mark.parametrize("bot", ["scripted", "tactician"])
FOR_THE_GOLD = {"goals": (Rout(), Seize()), "band_has_turn": True}
FAR_OFF = hero("red", (152, 78))


def turn(g, bot="scripted", memory=Memory()):  # noqa: B008
    """A bot's orders up to the end of a turn, with every die showing 2. It makes no offers."""
    orders = []
    while g.turn and (order := BOTS[bot].order(g.state, Random(0), memory)) != EndTurn():
        orders.append(order)
        g.do(order, otherwise=2)
    return orders


def bands_turn(g, bot="scripted"):
    turn(g.end_turn(6, 6), bot)
    return g


def victims(orders):
    return {order.target for order in orders if isinstance(order, Brawl)}


@THINKING
def test_riders_charge_right_through_an_open_gate(bot):
    riders = [bandolero((60, y), "revolver", mounted=True) for y in (88, 94, 100, 106, 112)]
    state = bands_turn(siege(FAR_OFF, *riders, band_has_turn=True), bot).state
    assert all(is_inside(state, man.at) for man in state.band)
    assert all(gateway_of(state.table.layout, man.base) is None for man in state.band)


def test_riders_who_find_the_gate_shut_and_crowded_dismount():
    at_the_gate = [bandolero((97.5, y)) for y in (96, 100, 104)]
    g = siege(FAR_OFF, bandolero((80, 100), mounted=True), *at_the_gate, shut=True, band_has_turn=True)
    assert not bands_turn(g)[1].mounted


def test_a_cunning_band_makes_for_several_stretches_of_wall_and_a_bold_one_for_the_gate():
    def spread(temperament):
        g = siege(
            FAR_OFF,
            *(bandolero((62, y)) for y in (96, 100, 104)),
            band_has_turn=True,
            temperament=temperament,
        )
        across = [man.at[1] for man in bands_turn(g).state.band]
        return max(across) - min(across)

    assert spread("bold") < 12 < 25 < spread("cunning")


@THINKING
def test_the_band_goes_for_an_unguarded_cart(bot):
    g = siege(FAR_OFF, bandolero((108, 110), "musket"), cart=(130, 110), **FOR_THE_GOLD)
    assert holders(bands_turn(g, bot).state)


def test_a_team_that_runs_the_band_does_not_hand_it_the_gold():
    men = FAR_OFF, hero("blue", (108, 78)), bandolero((112, 118))
    assert not holders(bands_turn(siege(*men, cart=(130, 118), goals=(Rout(), Seize()))).state)


@THINKING
def test_a_team_runs_to_save_the_gold(bot):
    g = siege(hero("red", (110, 80), "knife"), bandolero((144.5, 110)), cart=(140, 110), **FOR_THE_GOLD)
    g = g.but(rounds_held=1)
    assert BOTS[bot].intent(g.state, Memory()) == "Red run to save the gold"
    turn(g, bot)
    assert guards(g.state)


def test_a_team_drags_the_cart_into_the_open_gateway():
    g = siege(hero("red", (80, 95)), bandolero((10, 10)), cart=(86, 98), **FOR_THE_GOLD)
    turn(g)
    assert gateway_of(g.state.table.layout, g.state.cart.base) == WEST_GATE


def test_a_man_with_far_to_go_takes_a_horse():
    g = game(hero("red", (10, 100), "revolver"), hero("blue", (190, 100)), horses=[(14.2, 100)])
    turn(g := g.but(round=5))
    assert (g[0].mounted, g[0].at[0] > 50) == (True, True)


@THINKING
def test_el_jefe_takes_cover_rather_than_ride_at_three_guns(bot):
    guns = [hero("red", (150, y), "winchester") for y in (95, 100, 105)]
    leader = bandolero((70, 100), "revolver", "sword", role="jefe", mounted=True)
    g = game(*guns, leader, bandolero((95, 120)), on=table(rock(box(80, 110, 86, 135))), band_has_turn=True)
    bands_turn(g, bot)
    assert not any(sight(g.state, g[gun], g[3]).visible for gun in range(3))


def test_a_bot_says_which_gate_its_riders_make_for():
    g = siege(FAR_OFF, bandolero((40, 100), mounted=True), band_has_turn=True).end_turn(1, 1)
    assert BOTS["scripted"].intent(g.state, Memory()) == "Riders make for the gate"


def three_teams(blue_wounds=2, green_wounds=2):
    rivals = (
        hero("blue", (58, 50), wounds=blue_wounds, facing=180),
        hero("green", (42, 50), wounds=green_wounds),
    )
    return game(hero("red", (50, 50), "knife", wounds=2), *rivals).but(
        round=2, steps=game(FAR_OFF, *rivals).state.steps[:1]
    )


@THINKING
def test_bots_gang_up_on_the_leader(bot):
    assert victims(turn(three_teams(green_wounds=0), bot)) == {2}
    assert victims(turn(three_teams(blue_wounds=0), bot)) == {1}


@THINKING
def test_a_bot_keeps_a_truce_until_its_partner_leads_and_never_breaks_one_for_a_person(bot):
    truce = (Truce(("red", "blue")),)
    assert victims(turn(three_teams(1, 1).but(truces=truce), bot)) == {2}
    assert victims(turn(three_teams(0).but(truces=truce), bot)) == {1}
    assert 1 not in victims(turn(three_teams(0).but(truces=truce), bot, Memory(stands_in=True)))


@pytest.mark.parametrize(("truces", "accepts"), [((), True), ((Truce(("red", "green"), "red"),), False)])
def test_a_bot_accepts_a_truce_unless_from_a_team_that_has_broken_one(truces, accepts):
    g = three_teams(1, 1).but(truces=truces).do(OfferTruce("blue"))
    assert BOTS["scripted"].order(g.state, Random(0), Memory()) == AnswerTruce(accepts)


@THINKING
def test_no_bot_takes_a_man_from_a_team_that_has_had_no_turn(bot):
    g = game(hero("red", (50, 50), "knife"), sidekick("blue", (56, 50), wounds=1))
    assert victims(turn(g.but(), bot)) == set()
    assert victims(turn(g.but(round=2), bot)) == {1}


@THINKING
def test_in_the_first_round_a_team_that_runs_the_band_spares_even_the_first_player(bot):
    men = sidekick("red", (50, 50), wounds=1), hero("blue", (150, 150)), bandolero((56, 50), "machete")
    g = game(*men).end_turn(1, 1).end_turn().end_turn(1, 1)
    assert (g.turn.seat, g.turn.quota) == ("blue", 2)
    assert victims(turn(g.but(), bot)) == set()
    assert victims(turn(g.but(round=2), bot)) == {0}


def test_the_first_team_to_deploy_stands_no_nearer_to_the_dig_than_the_last():
    scenario, nearer = catalogue.load("gold-fort"), 0
    for seed in range(40):
        match = Match(scenario, {"teams": 3}, seed)
        for _ in range(3):
            let_bot_play(match, "scripted")
        state = match.state
        first, _, last = (math.dist(state.men(team)[0].at, state.terms.dig.at) for team in state.order)
        nearer += first < last
    assert 14 <= nearer <= 26


def test_a_man_does_not_go_back_to_where_he_stood():
    g = game(hero("red", (50, 50), "knife"), hero("blue", (190, 50))).but(round=5)
    there = turn(g.but())[0].path[-1]
    earlier = g.state.with_figures([replace(g[0], at=there)])
    turn(g, memory=Memory(as_round_began=lambda _: earlier))
    assert math.dist(g[0].at, there) > 3


def test_a_team_that_hides_loses_the_gold():
    match = Match(catalogue.load("gold-solo"), {"difficulty": "hard"}, 1, {"earps": Occupant("hider")})
    outcome = play_out(match)
    assert (outcome.winner, outcome.objective) == ("band", Seize())


@THINKING
def test_bots_deploy_outside_a_sealed_pocket_and_open_doors(bot):
    pocket = "{kind: rock, outline: [[0, 50], [28, 50], [28, 0], [30, 0], [30, 52], [0, 52]]}"
    walls = ", ".join(f"{{kind: rock, outline: {[*map(list, box(60, y, 62, y + 46))]}}}" for y in (0, 54))
    door = "{kind: gate, line: [[61, 46], [61, 54]]}"
    scenario, _ = scenario_file.validate(data_of("gold", f"cart: null, terrain: [{pocket}, {walls}, {door}]"))
    match = Match(scenario, {}, 1, dict.fromkeys(("train", "ambush"), Occupant(bot)))
    assert not play_out(match).hit_limit
    deployed = next(entry.state for entry in match.entries if entry.state.round)
    assert all(man.at[1] > 52 for man in deployed.men("train"))
