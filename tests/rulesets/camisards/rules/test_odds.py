"""The odds that are shown are the odds that are rolled."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.cli import main
from game.rulesets.camisards.rules.combat import Fought, combat_roll, split
from game.rulesets.camisards.rules.nerve import Tested as NerveTested
from game.rulesets.camisards.rules.nerve import nerve_roll
from game.rulesets.camisards.rules.rout import rout_roll
from game.rulesets.camisards.rules.shooting import Fired, roll_for
from tests.rulesets.camisards.builders import HERO, US, WARD, belt, foe, game, laid_out, man

TWO_DICE = list(product(range(1, 7), repeat=2))


def odds(capsys, query):
    assert main(["odds", "camisards", "shot", *query.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def shares(fates):
    counts = Counter(fates)
    return {fate: Fraction(count, counts.total()) for fate, count in counts.items()}


@pytest.mark.parametrize(
    ("query", "wound", "close_call"),
    [
        ("weapon=musket range=10 aim=1", "5/12", "11/36"),
        ("weapon=musket range=18 aim=1 cover=dense", "1/12", "7/36"),
        ("weapon=blunderbuss range=3 aim=1 walked=yes", "7/12", "1/4"),
        ("weapon=musket range=10.04 aim=1", "5/12", "11/36"),
        ("weapon=musket range=10.05 aim=1", "5/18", "11/36"),
        ("weapon=fowling-piece range=24 aim=0 cover=light", "1/12", "7/36"),
    ],
)
def test_the_odds_command_gives_the_worked_cases(capsys, query, wound, close_call):
    answer = odds(capsys, query)
    assert answer["legal"]
    assert answer["chances"] == {"wound": wound, "close_call": close_call}


def test_a_shot_beyond_long_range_is_illegal_and_no_error(capsys):
    answer = odds(capsys, "weapon=pistol range=8.1 aim=1")
    assert not answer["legal"]
    assert "reaches 8" in answer["reason"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("weapon=muskett range=3 aim=1", "did you mean 'musket'"), ("weapon=musket range=3", "aim= is missing")],
)
def test_a_bad_query_names_its_cause(capsys, query, cause):
    assert main(["odds", "camisards", "shot", *query.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_shot_is_previewed_as_it_falls():
    ready = game(man(5, aim=2), foe(20, **WARD), on=[belt("brush", 18)]).end()
    fates = shares(ready.fire(1, *faces).told(Fired)[0].result for faces in TWO_DICE)
    assert fates == {"wound": Fraction(10, 36), "close_call": Fraction(11, 36), "miss": Fraction(15, 36)}
    assert fates == {fate: roll_for(ready.state, (0, 1)).chance(fate) for fate in fates}


def test_a_test_of_nerve_is_previewed_as_it_falls():
    ready = game(man(5), foe(10, nerve=2), foe(14, **HERO)).end()
    holds = shares(not ready.fire(1, 3, 4, *faces)[1].demoralised for faces in TWO_DICE)
    assert holds[True] == nerve_roll(ready.state, ready[1]).chance(True) == Fraction(26, 36)
    assert ready.fire(1, 3, 4, 6, 6).told(NerveTested)[0].needs == 6


def test_close_combat_is_previewed_as_it_falls():
    tough = {**WARD, "lives": 3}
    ready = game(man(10, fight=1, **tough), foe(11, **tough))
    roll = combat_roll(ready.state, split(ready.state, US)[0])
    fought = [ready.end(*ours, *theirs) for ours, theirs in product(TWO_DICE, repeat=2)]
    leads = shares(after.told(Fought)[0].lead for after in fought)
    assert leads == {lead: roll.chance(lead) for lead in range(-2, 3)}
    assert sum(after[1].wounds for after in fought) == 1296 * leads[2] == 575
    assert sum(after[0].wounds for after in fought) == 1296 * leads[-2] == 310


def test_a_rout_test_is_previewed_as_it_falls():
    due = laid_out(man(5, nerve=3), man(7), man(9, status="down"), foe(40), alone=True)
    holds = shares(not due.do(None, *faces).state.outcome for faces in TWO_DICE)
    assert holds[True] == rout_roll(due.state, US).chance(True) == Fraction(21, 36)
