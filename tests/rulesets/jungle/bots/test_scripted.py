"""The scripted train and ambush, and the plans that they share with players."""

import math
from collections import Counter
from statistics import median

import pytest

from game.rules.match import Match
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.hiding import Hold
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import IN_INCHES, Deploying, Watch
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.storage import catalogue
from game.table.lanes import lane
from tests.builders import give


def unopposed(name, seed):
    """The ambushers lie in a far corner, and never stir."""
    match = Match(catalogue.load(name), {}, seed)
    for unit in (unit for unit in match.state.units if unit.hidden):
        give(match, line_the_track(match.state, match.state.remaining(unit.id), (3, 3)))
        give(match, Hold(unit.id, Watch(0)))
    give(match, LieInWait())
    while match.deciding:
        let_bot_play(match, "scripted")
    return match


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["jungle-bungle", "jungle-patrol"])
def test_unopposed_the_train_crosses_the_ford_and_leaves_well_within_the_limit(name, seed):
    match = unopposed(name, seed)
    assert (match.state.outcome.winner, match.state.outcome.cause) == ("train", "half_through")
    assert match.state.round <= 9


def test_the_escort_keeps_with_the_loads_and_the_natives_go_ahead():
    match = unopposed("jungle-bungle", 5)
    route, gaps, leads = lane(match.state.terms.route), [], []
    for state in (entry.state for entry in match.entries[10:-10]):
        soldiers = [*state.men_of(1), *state.men_of(2)]
        gaps += [IN_INCHES.between(load.base, nearest(load.at, soldiers).base) for load in state.on_table]
        scouts = median(route.place(man.at).along for man in state.men_of(0))
        leads.append(scouts - median(route.place(load.at).along for load in state.on_table))
    assert sum(gap <= 2 for gap in gaps) > 0.8 * len(gaps)
    assert sum(lead > 0 for lead in leads) > 0.9 * len(leads)


def test_the_ambush_picks_varied_ground_by_the_track_and_waits_to_spring():
    sites, sprung = set(), 0
    for seed in range(4):
        match = Match(catalogue.load("jungle-patrol"), {}, seed)
        while isinstance(match.state.decision, Deploying):
            let_bot_play(match, "scripted")
        state, route = match.state, lane(match.state.terms.route)
        hidden = [man for man in state.standing if man.hidden]
        assert {state.table.map.kind_at(man.at) for man in hidden} <= {"brush", "jungle"}
        assert all(abs(route.place(man.at).aside) < 12 * 2.54 for man in hidden)
        sites.add(hidden[0].at)
        while match.deciding == "train":
            let_bot_play(match, "scripted")
        sprung += match.state.card.sprung and isinstance(decide(match, "scripted"), Fire | Hold)
    assert len(sites) > 2
    assert sprung


def test_a_volley_is_shared_among_its_targets():
    match = Match(catalogue.load("jungle-bungle"), {}, 2)
    while not (isinstance(order := decide(match, "scripted"), Fire) and len(order.aims) >= 10):
        give(match, order)
    assert max(Counter(target for _, target in order.aims).values()) <= math.ceil(len(order.aims) / 3)
