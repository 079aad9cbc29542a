"""Whole runs of the balancer, on made-up games whose true chances are known."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from game.playtest.balance import findings
from game.playtest.balance.balancing import OTHER_BOT, Balancing
from game.playtest.balance.locks import Locks
from game.playtest.balance.target import Target
from game.rules.scenario.variations import KINDS
from tests.builders import version_of
from tests.playtest.test_report import game


@cache
def men(version):
    return Counter(man.side for man in version.scenario._men(version.scenario.chosen({})))


def by_men(trial):
    """The Earps' chance, if nothing counts but each man more."""
    return min(0.98, max(0.02, 0.5 + 0.15 * (men(trial.version)["earps"] - men(trial.version)["daltons"])))


def by_ground(trial):
    """The Earps' chance, if the west edge is worth 30 wins in 100."""
    return 0.8 if trial.version.scenario.sides[0].deploy.outline[0][0] < 60 else 0.2


def balanced(version, chance, *locked, games=2500, win_rate=0.5, stop=lambda _: False, loser="daltons"):
    scenario = version.scenario
    run = Balancing(version, Target.of(scenario, win_rate), Locks(scenario, locked), 1, games)
    for order in run.plan():
        for trial, wanted in order.items():
            for number in range(trial.games + 1, wanted + 1):
                wins = Random(f"{trial.seed} {number} {trial.version.words}").random() < chance(trial)
                trial.add(game("earps" if wins else loser)._replace(number=number))
        if stop(run):
            break
    return run


@pytest.fixture
def six_to_four(well):
    return version_of(well, {"handicap_earps": 2})


def test_an_even_game_is_left_alone(well):
    found = findings.findings_of("well", balanced(version_of(well), by_men))
    assert (found["verdict"], found["causes"], found["changes"], found["after"]) == ("even", [], [], None)


def test_the_cause_is_found_with_its_size_and_the_change_is_confirmed_on_other_seeds(six_to_four):
    run = balanced(six_to_four, by_men)
    found = findings.findings_of("well", run)
    (cause,) = found["causes"]
    assert cause["cause"] == "forces"
    assert cause["interval"][0] < 0.3 < cause["interval"][1] < cause["interval"][0] + 0.15
    assert cause["text"].startswith("The forces give the Earps ")
    assert (found["verdict"], by_men(run.offers[0])) == ("mended", 0.5)
    assert found["after"]["seed"] != found["before"]["seed"]
    assert set(found["other_bot"]["seats"].values()) == {OTHER_BOT}
    assert "does not disagree" in findings.outcome(run)[1]


def test_a_cause_that_works_against_the_favoured_side_comes_last(six_to_four):
    run = balanced(
        six_to_four, lambda trial: 1.3 * (by_men(trial) - 0.5) + 0.5 - (by_ground(trial) - 0.5) / 3
    )
    assert [(each.cause, effect.size > 0) for each, effect in run.causes] == [
        ("forces", True),
        ("ground", False),
    ]
    assert findings.explanation(run)[1].startswith("The ground costs the Earps ")


def test_it_says_so_when_the_other_bot_disagrees(six_to_four):
    run = balanced(six_to_four, lambda trial: 0.95 if OTHER_BOT in trial.bots.values() else by_men(trial))
    assert "The tactician bot disagrees." in findings.outcome(run)[1]


def test_what_is_locked_is_left_alone(six_to_four):
    run = balanced(six_to_four, by_men, "earps")
    assert run.offers[0].version.words[0] == "Give the Daltons 2 more men like Bill Dalton."
    assert {offer.version.scenario.sides[0] for offer in run.offers} == {six_to_four.scenario.sides[0]}
    assert {men(offer.version)["earps"] for offer in run.offers} == {6}
    assert findings.verdict(balanced(six_to_four, by_men, *KINDS)) == "uneven"


def test_where_nothing_is_even_it_says_what_came_nearest(six_to_four):
    run = balanced(six_to_four, lambda trial: max(0.7, by_men(trial) + 0.15))
    assert findings.verdict(run) == "nearest"
    assert findings.outcome(run)[0].startswith("Nothing within reach was even")


def test_two_changes_are_joined_where_one_falls_short(well):
    def chance(trial):
        return 0.5 + 0.06 * (men(trial.version)["earps"] - men(trial.version)["daltons"] + 7)

    run = balanced(version_of(well), chance, "weapons", "zones", "terrain")
    assert (len(run.offers[0].version.changes), findings.verdict(run)) == (2, "mended")


def test_a_solo_game_is_brought_to_the_win_rate_that_is_named():
    def chance(trial):
        return min(0.98, 0.55 + 0.05 * (17 - men(trial.version)["band"] - 3))

    run = balanced(version_of("gold-solo"), chance, "earps", win_rate=0.8, loser="band")
    assert findings.headline(run).startswith("Harder than the 80% that you want")
    assert chance(run.offers[0]) == pytest.approx(0.8, abs=0.051)


@pytest.mark.parametrize("games", [1, 2, 60, 300, 900])
def test_the_limit_on_games_holds_for_the_whole_run(six_to_four, games):
    found = findings.findings_of("well", balanced(six_to_four, by_men, games=games))
    assert 0 < found["games"] <= games


def test_a_run_that_is_stopped_gives_the_best_so_far_and_does_not_call_it_confirmed(six_to_four):
    run = balanced(six_to_four, by_men, stop=lambda run: run.games > 900)
    found = findings.findings_of("well", run)
    assert (found["verdict"], found["after"], bool(found["changes"])) == ("unconfirmed", None, True)


def test_a_trick_that_wins_is_warned_of_with_a_game_that_it_won(well):
    run = balanced(version_of(well), lambda trial: 0.9 if trial.bots == {"earps": "camper"} else 0.5)
    (warning,) = findings.warnings(run)
    (trick,) = (each.trial for each in run.tricks if each.trial.batch is warning.batch)
    assert (warning.kind, warning.batch.bots["earps"]) == ("trick", "camper")
    assert trick.winners[warning.game - 1] == "earps"
