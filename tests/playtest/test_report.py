"""Intervals, verdicts and comparisons, from made-up results."""

import pickle
from collections import Counter

import pytest
from scipy.stats import binomtest

from game.playtest.batch import Batch
from game.playtest.comparison import comparison
from game.playtest.course import Course
from game.playtest.explanations import remarks
from game.playtest.report import report_of
from game.playtest.result import GameResult, WeaponUse, square_of
from game.playtest.statistics import difference, evenness, interval
from game.playtest.totals import Totals
from game.rules.state import Outcome
from game.storage import catalogue, scenario_file


def game(winner, reason="", *, limit=False, rounds=5, first="earps", **counts):
    empty = {
        name: Counter()
        for name in ("tallies", "fates", "weapons", "falls", "fire", "stuck", "downed_by", "shots_at")
    }
    return GameResult(
        0,
        Outcome(winner, hit_limit=limit),
        reason,
        rounds,
        first,
        **{"moves": 0, "achieved": set(), "first_attack": None, "course": Course(), "routes": ()}
        | empty
        | counts,
    )


def won(earps, daltons, **more):
    return [game("earps", **more)] * earps + [game("daltons", **more)] * daltons


@pytest.fixture
def reported(well):
    usual = scenario_file.load(well)

    def of(results, scenario=usual, **bots):
        seats = {side.id: "scripted" for side in scenario.sides_in_play({})} | bots
        numbered = (result._replace(number=number) for number, result in enumerate(results, 1))
        return report_of("name", Batch(scenario, {}, seats, 1), Totals(numbered))

    return of


def test_a_report_has_every_side_and_counts_limits_whoever_won(reported):
    found = reported(
        [
            game("earps", rounds=4, tallies=Counter(shots=3)),
            game("earps", limit=True, rounds=30, tallies=Counter(shots=1, jams=2)),
            game(None, limit=True, rounds=12),
        ]
    )
    assert (found["wins"], found["draws"], found["hit_limit"]) == ({"daltons": 0, "earps": 2}, 1, 2)
    lengths = {"4": 1, "12": 1, "30": 1}
    assert found["rounds"] == {"mean": 15.33, "min": 4, "max": 30, "median": 12, "games": lengths}
    assert found["events"] == {"jams": 2, "shots": 4}


@pytest.mark.parametrize(("count", "games"), [(0, 1), (1, 1), (66, 200), (400, 400)])
def test_the_interval_is_wilsons(count, games):
    expected = binomtest(count, games).proportion_ci(method="wilson")
    assert interval(count, games) == pytest.approx(tuple(expected), abs=1e-4)


def test_the_interval_of_a_difference_is_that_of_newcombes_own_example():
    assert difference(56, 70, 48, 80) == pytest.approx((0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ((0, 0), "unclear"),
        ((7, 3), "unclear"),
        ((10, 10), "unclear"),
        ((70, 30), "uneven"),
        ((590, 410), "leaning"),
        ((520, 480), "even"),
        ((29, 18, 18, 18, 17), "unclear"),
        ((230, 230, 230, 230, 80), "uneven"),
    ],
)
def test_evenness_is_claimed_only_as_far_as_the_games_show_it(wins, verdict):
    assert evenness(wins) == verdict


def test_an_uneven_game_names_the_side_that_it_favours(reported):
    assert remarks(reported(won(20, 80)))[0].startswith("Not even: it favours the Daltons.")


def test_over_a_tenth_at_a_limit_there_is_no_verdict_but_where_men_were_stuck(reported):
    fort = catalogue.load("gold-fort")
    house = next(piece for piece in fort.starting_table.layout.pieces if getattr(piece, "roofed", False))
    x, y = (sum(axis) / len(axis) for axis in zip(*house.outline, strict=True))
    stopped = game("daltons", limit=True, stuck=Counter({("earps", square_of((x, y))): 3}))
    assert reported([stopped] + [game("daltons")] * 9, fort)["fairness"]["verdict"] == "uneven"

    found = reported([stopped] * 2 + [game("daltons")] * 17, fort)
    verdict, where, *_ = remarks(found)
    assert (found["fairness"]["verdict"], found["fairness"]["favoured"]) == ("limits", None)
    assert verdict.startswith("No verdict on fairness")
    assert found["stuck"] == [
        {"side": "earps", "at": pytest.approx([x, y], abs=1), "near": house.name, "figures": 3}
    ]
    assert f"by {house.name}" in where


def test_there_is_no_verdict_between_different_bots_or_for_one_player(reported):
    mixed = reported(won(90, 10), daltons="random")
    assert mixed["fairness"]["verdict"] == "mixed-bots"
    assert "scripted for the Earps and random for the Daltons" in remarks(mixed)[-1]
    assert reported([game("band")], catalogue.load("gold-solo"))["fairness"]["verdict"] == "solo"


def test_going_first_is_told_apart_from_being_the_better_side(reported):
    better_side = reported(won(40, 10, first="earps") + won(40, 10, first="daltons"))
    assert better_side["going_first"]["earps"]["effect"] == 0
    assert remarks(better_side)[1].endswith("within noise.")

    first_wins = reported(won(40, 10, first="earps") + won(10, 40, first="daltons"))
    assert first_wins["going_first"]["daltons"]["effect"] == 0.6
    assert "more than noise" in remarks(first_wins)[1]

    always = reported(won(40, 10, first="earps"))
    assert always["going_first"]["earps"]["effect"] is None
    assert "always went to the Earps" in remarks(always)[1]


def test_endings_are_grouped_by_kind_and_not_by_their_numbers(reported):
    reasons = "Routed.", "It scores 4 of 13.", "It scores 11 of 13.", "It scores 7 of 13."
    endings = reported([game("earps", reason) for reason in reasons])["endings"]
    assert [(e["reason"], e["games"]) for e in endings] == [("It scores 4-11 of 13.", 3), ("Routed.", 1)]


def test_the_hours_follow_from_their_assumption(reported):
    fought = game("earps", rounds=10, moves=240, weapons=Counter({(WeaponUse("bow", True), "attacks"): 60}))
    assert reported([fought] * 2)["hours"]["mean"] == (20 + 10 + 60 + 30) / 60


def test_a_typical_game_is_of_middling_length_for_its_result(reported):
    results = [game("earps", rounds=r) for r in (20, 3, 8)] + [game(None, rounds=30)]
    typical = reported(results)["typical"]
    assert [(t["winner"], t["game"], t["rounds"]) for t in typical] == [("earps", 3, 8), (None, 4, 30)]


def test_totals_do_not_grow_with_the_games():
    games = [game("earps", f"It scores {n}.", falls=Counter({(n % 9, 0): 1})) for n in range(1000, 4000)]
    assert len(pickle.dumps(Totals(games))) < len(pickle.dumps(Totals(games[:100]))) + 50


def test_a_comparison_names_the_most_even_and_what_is_within_noise_of_it(reported):
    variants = {"a": won(90, 10), "b": won(55, 45), "c": won(48, 52), "d": won(50, 50, limit=True)}
    best, noise, left_out = comparison({label: reported(games) for label, games in variants.items()})
    assert best.startswith("The most even is c:")
    assert noise.startswith("The difference from b is within noise")
    assert left_out.startswith("d is not ranked")
    assert "more than noise" in comparison({label: reported(variants[label]) for label in "ac"})[1]
    assert comparison({label: reported(variants[label]) for label in "ad"})[0].startswith("None can be named")
