"""The course of real games, and the warnings that come of it."""

from collections import Counter

import pytest

from game.playtest.balance.trial import batch_of
from game.playtest.course import Course, course_of, routes_of
from game.playtest.game_warnings import FEWEST_GAMES, warnings_of
from game.playtest.totals import Totals
from game.rules.events import Attacked
from tests.builders import version_of
from tests.playtest.test_report import game


def warned(well, courses, **changes):
    batch = batch_of(version_of(well, **changes).scenario, {}, 1)
    games = (game("earps", rounds=8, course=each)._replace(number=n) for n, each in enumerate(courses, 1))
    return warnings_of(batch, Totals(games))


@pytest.mark.parametrize(
    ("course", "kind", "words"),
    [
        (
            Course(lost_before_a_turn={"earps"}),
            "early-loss",
            "a man of the Earps fell before their first turn",
        ),
        (Course(idle={("earps", "Doc Holliday")}), "idle-figure", "Doc Holliday of the Earps never moved"),
        (Course(quiet_rounds=3), "slow-start", "nobody attacked in the first 3 rounds"),
        (Course(rounds_after_decided=4), "decided-early", "far ahead for the whole second half"),
    ],
)
def test_a_common_flaw_is_warned_of_with_a_game_that_has_it_and_a_rare_one_is_not(well, course, kind, words):
    (warning,) = warned(well, [Course()] * 10 + [course] * 30)
    assert (warning.kind, warning.game) == (kind, 11)
    assert words in warning.text
    assert "75% of games" in warning.text
    assert not warned(well, [Course()] * 38 + [course] * 2)


def test_an_objective_that_is_never_met_is_warned_of_once_there_are_games_enough(well):
    objectives = [{"kind": "get-away", "side": "earps", "men": 4}, {"kind": "rout"}]
    (warning,) = warned(well, [Course()] * FEWEST_GAMES, objectives=objectives)
    assert warning.text == "The objective 'get-away' was never met in 40 games."
    assert not warned(well, [Course()] * 5, objectives=objectives)


def test_the_course_of_a_game_agrees_with_its_record(well):
    match = batch_of(version_of(well).scenario, {}, 1).match(1)
    course, end = course_of(match.entries), match.state
    first_attack = next(e for e in match.entries if any(isinstance(event, Attacked) for event in e.events))
    assert (len(course.leaders), course.leaders[-1]) == (end.round, end.outcome.winner)
    assert course.quiet_rounds == first_attack.state.round - 1
    routes = routes_of(match.entries)
    assert Counter(side for side, _ in routes) == {"earps": 4, "daltons": 4}
    assert [path[-1] for _, path in routes] == [man.at for man in end.figures]


def test_men_who_never_act_and_rounds_without_an_attack_are_counted(well):
    scenario = version_of(well, turns=5).scenario
    course = course_of(batch_of(scenario, {"earps": "hider", "daltons": "hider"}, 1).match(1).entries)
    assert (course.quiet_rounds, course.rounds_after_decided) == (5, 0)
    assert not course.lost_before_a_turn
    chased = course_of(batch_of(scenario, {"earps": "camper"}, 1).match(1).entries)
    assert ("earps", "Morgan Earp") in chased.idle
    assert ("daltons", "Emmett Dalton") not in chased.idle


def test_the_lead_counts_a_game_that_has_ended_for_its_winner():
    short, long = Course(("daltons", "earps")), Course(("daltons", "daltons", "daltons"))
    totals = Totals([game("earps", rounds=2, course=short), game("daltons", rounds=3, course=long)])
    assert [(totals.leading("earps", n), totals.leading("daltons", n)) for n in (1, 2, 3)] == [
        (0, 2),
        (1, 1),
        (1, 1),
    ]
