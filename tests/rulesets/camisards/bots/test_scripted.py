"""The scripted bot plays each objective, and lays a good table."""

from dataclasses import replace

import pytest

from game.rules.match import Match
from game.rulesets.bots import decide, let_bot_play, sample
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.state import Moving, Shooting, Splitting
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.camisards.rules.victory import WardDecided
from game.storage import catalogue
from tests.builders import give

SEEDS = range(3)


def unopposed(name, side, seed, **settings):
    """The enemy is put away in the corners, all but its ward, and never acts."""
    match = Match(catalogue.load(f"camisards-{name}"), settings, seed)
    while match.deciding:
        state = match.state
        if isinstance(state.decision, Moving | Shooting | Splitting):
            foes = [man for man in state.enemies(side) if man.rank != WARD]
            spots = {man.id: (3 + 4.1 * (n % 6), 3 + 4.1 * (n // 6)) for n, man in enumerate(foes)}
            figures = tuple(
                replace(man, at=spots[man.id], lives=99) if man.id in spots else man for man in state.figures
            )
            match.entries[-1] = replace(match.entries[-1], state=replace(state, figures=figures))
        passive = match.deciding != side and isinstance(state.decision, Moving | Shooting | Splitting)
        give(match, EndPhase() if passive else decide(match, "scripted"))
    return match.state


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("name", "side", "settings", "escaped"),
    [
        ("escape", "camisards", {}, True),
        ("escape", "camisards", {"preamble": True}, True),
        ("chayla", "catholics", {}, True),
        ("chayla", "camisards", {}, False),
    ],
)
def test_unopposed_a_ward_is_got_away_or_run_down(name, side, settings, escaped, seed):
    end = unopposed(name, side, seed, **settings)
    (ward,) = (man for man in end.figures if man.rank == WARD)
    assert end.outcome == WardDecided(side, ward.id, escaped)


@pytest.mark.parametrize("seed", SEEDS)
def test_unopposed_the_convoy_gets_through_in_five_turns(seed):
    assert unopposed("ambush", "catholics", seed, convoy=True).convoy.through


def test_unopposed_the_houses_are_fired_and_civilians_led_away():
    games = [unopposed("burning", "catholics", seed) for seed in range(5)]
    assert sum(len(state.table.burning) for state in games) >= 13
    assert sum(civilian.evacuated for state in games for civilian in state.civilians) >= 3


@pytest.mark.parametrize("seed", SEEDS)
def test_sentinels_ring_the_meeting_and_raise_the_alarm(seed):
    match = Match(catalogue.load("camisards-worship"), {}, seed)
    while not match.state.round or isinstance(match.state.decision, Deploying):
        let_bot_play(match, "scripted")
    sentinels = [man for man in match.state.men("camisards") if man.sentinel]
    assert len({(man.at[0] > 60, man.at[1] > 60) for man in sentinels}) == 4
    while match.state.alarm is None:
        let_bot_play(match, "scripted")
    assert match.state.alarm <= 3


def test_tables_vary_with_the_seed_and_have_cover_all_over():
    layouts = set()
    for seed in range(4):
        match = Match(catalogue.load("camisards-quarrel"), {}, seed)
        while not match.state.round:
            let_bot_play(match, "scripted")
        layouts.add(layout := match.state.table.layout)
        corners = [corner for piece in layout.pieces for corner in getattr(piece, "outline", ())]
        assert len({(x > 60, y > 60) for x, y in corners}) == 4
    assert len(layouts) == 4


def test_the_picture_of_a_scenario_has_a_table_and_armies_on_it():
    state = sample(catalogue.load("camisards-sete"), {}).view
    assert state.table.layout.pieces
    assert all(state.men(side.id) for side in state.sides)


def test_it_does_not_burn_a_house_over_its_own_men_while_there_is_time_to_get_out():
    burned = 0
    for seed in range(1, 5):
        match = Match(catalogue.load("camisards-burning"), {"night": True}, seed)
        while match.deciding and match.state.round < 5:
            let_bot_play(match, "scripted")
        assert not any(man.trapped and man.side == "catholics" for man in match.state.figures)
        burned += len(match.state.table.burning)
    assert burned
