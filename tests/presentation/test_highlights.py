"""Who fell to whom, each side's strength, and each side's luck."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.presentation.highlights import best_shot, kill_lists, resolved_attacks, strengths, worst_miss
from game.presentation.side_results import results_by_side
from game.rules.events import Wounded, ungrouped
from game.rules.match import Match
from game.rules.record import Entry
from game.storage import catalogue
from tests.presentation.builders import finished, history_of, told


@pytest.mark.parametrize("name", ["gold-solo", "jungle-patrol", "camisards-quarrel"])
def test_every_casualty_is_credited_to_one_figure_and_the_chart_has_every_round(name):
    match = finished(name)
    events = [event for entry in match.entries for event in ungrouped(entry.events)]
    fell = Counter(event.figure for event in events if isinstance(event, Wounded) and event.down)
    assert fell
    history = history_of(match)
    falls = [fall for tally in kill_lists(history, resolved_attacks(history)) for fall in tally.falls]
    assert Counter(fall.victim.id for fall in falls) == fell
    assert len(strengths(history)) == match.state.round + 1


def test_a_side_starts_the_chart_with_those_who_fell_in_the_opening():
    match = Match(catalogue.load("gold-solo"), {}, 1)
    first, *rest = match.state.figures
    struck = replace(match.state, round=1, figures=(replace(first, status="down"), *rest))
    match.entries.append(Entry(None, None, (), struck, {}))
    assert [count[first.side] for count in strengths(history_of(match))] == [4, 3]


def test_the_honours_go_to_the_longest_hit_the_surest_miss_and_most_enemies_felled():
    match = told((0, 9, 0.5, 9), (1, 10, 0.1, 10), (1, 11, 0.3, 11), (2, 12, 0.05, None), (3, 12, 0.7, None))
    done = resolved_attacks(history_of(match))
    assert (best_shot(done).attack.targets, worst_miss(done).attack.figure) == ((10,), 3)
    assert [(tally.victor.id, tally.enemies_downed) for tally in kill_lists(history_of(match), done)] == [
        (1, 2),
        (0, 1),
    ]


def test_a_man_who_starts_a_fight_and_loses_falls_to_his_target():
    match = told((0, 9, 0.5, 0))
    ((victor, (fall,)),) = kill_lists(history_of(match), resolved_attacks(history_of(match)))
    assert (victor.id, fall.victim.id) == (9, 0)
    assert [(result.hits, result.in_defence) for result in results_by_side(history_of(match))] == [
        (0, 0),
        (0, 1),
    ]


@pytest.mark.parametrize(("hits", "fortune"), [(2, -2), (5, -1), (8, 0), (9, 0), (11, 1), (16, 2)])
def test_luck_is_judged_by_how_far_the_hits_stray(hits, fortune):
    match = told(*((0, 9, 0.5, 9 if attack < hits else None) for attack in range(16)))
    assert results_by_side(history_of(match))[0].fortune == fortune


@pytest.mark.parametrize("name", ["gold-solo", "jungle-patrol", "camisards-quarrel"])
def test_every_man_of_each_side_is_accounted_for(name):
    match = finished(name)
    counts = {
        result.side.id: sum(map(int, re.findall(r"\d+", result.fates)))
        for result in results_by_side(history_of(match))
    }
    assert counts == Counter(figure.side for figure in match.state.figures)
