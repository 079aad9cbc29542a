"""The stopping rule, on simulated results whose true shares are known."""

from random import Random

import pytest
from scipy.stats import binom

from game.playtest.balance.target import MARGIN, Target
from game.playtest.sequential_test import FALSE_ALARMS, MISSES, evidence
from game.playtest.totals import Totals

RUNS = 400


def verdicts(shares, target=None):
    """What each of many runs is called, when it is looked at after every 25 games."""
    sides, random = [f"side-{n}" for n in range(len(shares))], Random(1)
    target = target or Target(dict.fromkeys(sides, 1 / len(sides)))
    for _ in range(RUNS):
        totals = Totals()
        while not totals.games or (verdict := target.is_missed(totals)) is None:
            totals.winners.update(random.choices(sides, shares, k=25))
            totals.games += 25
        yield verdict


def could_be_as_rare_as(count, rate):
    return binom.sf(count - 1, RUNS, rate) > 0.01


def test_evidence_is_the_log_of_the_likelihood_ratio():
    assert evidence(37, 50, 0.5, 0.58) == pytest.approx(
        binom.logpmf(37, 50, 0.58) - binom.logpmf(37, 50, 0.5)
    )
    assert evidence(0, 0, 0.5, 0.58) == 0


@pytest.mark.parametrize("sides", [2, 5])
def test_an_even_game_is_called_uneven_no_more_often_than_is_claimed(sides):
    assert could_be_as_rare_as(sum(verdicts([1] * sides)), FALSE_ALARMS)


def test_a_solo_game_on_its_target_is_passed_as_often():
    target = Target({"side-0": 0.25, "side-1": 0.75}, "side-0")
    assert could_be_as_rare_as(sum(verdicts([0.25, 0.75], target)), FALSE_ALARMS)


def test_a_game_that_is_off_by_the_margin_is_seldom_passed():
    assert could_be_as_rare_as(RUNS - sum(verdicts([0.5 + MARGIN, 0.5 - MARGIN])), MISSES)
