"""The jungle's camper, hider and rusher."""

import math

import pytest

from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.shooting import Fire
from game.storage import catalogue
from tests.rulesets.jungle.builders import INCH


def played(**bots):
    seats = {side: Occupant(bots.get(side, "scripted")) for side in ("train", "ambush")}
    match = Match(catalogue.load("jungle-patrol"), {}, 1, seats)
    play_out(match)
    return match


def orders(match, side, kind):
    return [
        entry.command for entry in match.entries if entry.seat == side and isinstance(entry.command, kind)
    ]


@pytest.mark.parametrize("side", ["train", "ambush"])
def test_the_hider_never_attacks(side):
    match = played(**{side: "hider"})
    assert not orders(match, side, Fire)
    assert not any(move.charge for move in orders(match, side, Move))


def test_the_camper_goes_no_farther_than_the_nearest_cover():
    routes = [route for move in orders(played(train="camper"), "train", Move) for route in move.routes]
    assert routes
    assert all(not route.load and math.dist(route.path[0], route.path[-1]) <= 4 * INCH for route in routes)


def test_the_camper_fires_from_his_ambush():
    assert orders(played(ambush="camper"), "ambush", Fire)


def test_the_rusher_gets_through_quickly_if_he_is_left_alone():
    match = played(train="rusher", ambush="hider")
    assert match.state.outcome.cause == "half_through"
    assert match.state.round <= 4
