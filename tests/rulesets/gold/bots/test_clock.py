"""How gold's bots play when the rounds may run out."""

import math
from random import Random

import pytest

from game.rules.match import Match
from game.rules.objectives.kinds import ConvoyLeaves, HoldZone, ZoneToHold
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.bots import tricks
from game.rulesets.gold.rules.horses import Pull
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.shooting import Shoot
from game.storage import catalogue
from tests.builders import box, house, table
from tests.rulesets.gold.bots.test_plans import THINKING, turn
from tests.rulesets.gold.builders import game, hero, sidekick

LONG = table(size=(300, 100))
EAST = {"on": LONG, "cart": (200, 50), "goals": (ConvoyLeaves("red", "east", wins=True),)}


def gained(g, bot, round):
    """How much nearer to man 1 a turn brings man 0, in a round that follows a wound."""
    g = g.but(round=round, last_blood=round)
    before = math.dist(g[0].at, g[1].at)
    turn(g, bot)
    return before - math.dist(g[0].at, g[1].at)


@THINKING
@pytest.mark.parametrize(("gun", "apart"), [("winchester", 120), ("revolver", 50)])
def test_late_in_a_game_a_man_closes_in_rather_than_trade_pot_shots(bot, gun, apart):
    g = game(sidekick("red", (50, 50), gun), hero("blue", (50 + apart, 50), gun), on=LONG)
    assert gained(g, bot, 2) < 1
    assert gained(g, bot, 16) > 15


def haulers(turns, *more):
    men = hero("red", (204.5, 50), wounds=1), *more, hero("blue", (10, 10))
    return [order.figure for order in turn(game(*men, turns=turns, **EAST)) if isinstance(order, Pull)]


def test_nobody_pulls_a_cart_that_cannot_get_away_in_time():
    assert haulers(5) == [0, 0]
    assert haulers(4) == []


def test_a_fresh_man_takes_over_the_cart_from_a_wounded_one():
    assert haulers(5, sidekick("red", (200, 60))) == [1]


@pytest.mark.parametrize(("turns", "kinds"), [(8, {Move}), (2, {Shoot})])
def test_a_hunter_runs_after_a_cart_that_can_get_away_and_otherwise_fights(turns, kinds):
    men = hero("blue", (100, 50), "revolver"), hero("red", (204.5, 50)), hero("red", (100, 78))
    orders = turn(game(*men, turns=turns, **EAST).but(round=2))
    assert {type(order) for order in orders} & {Shoot, *kinds} == kinds


def test_the_side_with_the_cart_deploys_a_man_at_it():
    match = Match(catalogue.load("gold-bank"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    assert any(touches_the_cart(match.state, man) for man in match.state.men("outlaws"))


def test_a_mounted_rusher_makes_for_a_zone_that_is_indoors():
    room = box(100, 40, 120, 60)
    men = hero("red", (20, 50), mounted=True), hero("blue", (190, 10))
    goals = (HoldZone(zone=ZoneToHold(box(103, 43, 117, 57))),)
    g = game(*men, on=table(house(room, doors=[(100, 50)])), goals=goals, turns=8)
    assert isinstance(next(tricks.rush(g.state, g[0], Random(0))), Move)
