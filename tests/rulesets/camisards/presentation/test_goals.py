"""What each side is told that it must do to win, and how it is faring."""

import re
from dataclasses import replace

import pytest

from game.rules.dice import Dice
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.state import Convoy
from game.storage import catalogue
from tests.rulesets.camisards.builders import (
    CAMISARD,
    CATHOLIC,
    THEM,
    US,
    WAGON,
    at,
    at_a_house,
    foe,
    game,
    man,
    shipped,
)

NAMES = "ambush", "burning", "chayla", "christmas", "escape", "quarrel", "sete", "worship"


def test_the_roster_says_how_many_losses_bring_on_the_rout_test():
    state = game(*(man(x) for x in (4, 6, 8, 10)), foe(40), alone=True).state
    assert CAMISARDS.side_status(state, US) == ("Rout test after", "2 more losses")
    assert CAMISARDS.side_status(state, THEM) == ("Rout test after", "1 more loss")


@pytest.mark.parametrize("name", NAMES)
def test_each_side_has_a_short_goal_from_the_muster_on(name):
    scenario = catalogue.load(f"camisards-{name}")
    for settings in {}, dict.fromkeys(scenario.variants, True):
        state = scenario.start(settings, Dice(0))
        for side in (*(side.id for side in state.sides), None):
            goal = CAMISARDS.goal_line(state, side)
            assert re.search(r"\bwins?\b", goal)
            assert len(goal) <= 135, goal


def test_the_sides_goals_differ():
    state = shipped("burning").start({}, Dice(0))
    assert "Lead civilians off, burn houses, kill: 1 VP each." in CAMISARDS.goal_line(state, CATHOLIC)
    assert "Don't let them lead civilians off or burn houses." in CAMISARDS.goal_line(state, CAMISARD)


def test_signs_mark_the_exit_and_what_is_left_to_burn():
    (sign,) = CAMISARDS.signs(game(convoy=Convoy(US, at(10), WAGON)).state)
    assert (sign.words, sign.by.at) == ("The convoy leaves here", at(47.5))
    assert [sign.words for sign in CAMISARDS.signs(at_a_house().state)] == ["1 VP if burnt"]
    assert not CAMISARDS.signs(at_a_house().do(Burn(0), 6).state)


def test_the_goal_says_when_the_captive_is_dead():
    match = Match(shipped("escape"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    state, ward = match.state, match.state.ward(CAMISARD)
    dead = replace(state, figures=tuple(replace(m, status="down") if m is ward else m for m in state.figures))
    assert "get the captive off" in CAMISARDS.goal_line(state, CAMISARD)
    assert CAMISARDS.goal_line(dead, CAMISARD) == "The captive is dead. To win, rout the enemy."
    assert "captive on the table" not in CAMISARDS.goal_line(dead, CATHOLIC)
