"""What the scripted band and teams are seen to do at the fort."""

from dataclasses import replace
from random import Random

import pytest

from game.rules.events import Attacked
from game.rules.match import Match
from game.rulesets.bot import Memory
from game.rulesets.bots import BOTS, decide, let_bot_play
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.activation import EndActivation, ready
from game.rulesets.gold.rules.band import band_remains
from game.rulesets.gold.rules.fort import is_inside
from game.rulesets.gold.rules.gates import GateWorked
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import BAND, Turn
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.rules.turn import EndTurn
from game.storage import catalogue
from tests.builders import give


def events(match, kind):
    return [
        (entry.state, event) for entry in match.entries for event in entry.events if isinstance(event, kind)
    ]


@pytest.fixture(scope="module")
def fort_games():
    matches = [Match(catalogue.load("gold-fort"), {"teams": 3}, seed) for seed in (1, 4)]
    for match in matches:
        while match.deciding:
            let_bot_play(match, "scripted")
    return matches


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_unopposed_the_band_forces_a_gate_and_wins(seed):
    match = Match(catalogue.load("gold-solo"), {}, seed)
    barracks = iter([(79.0, 74.0), (79.0, 79.0), (83.0, 79.0), (86.0, 80.0)])
    while match.deciding:
        if match.deciding == BAND:
            let_bot_play(match, "scripted")
        elif isinstance(match.state.decision, Turn):
            give(match, EndTurn())
        else:
            give(match, replace(decide(match, "scripted"), at=next(barracks)))
    assert (match.state.outcome.winner, match.state.outcome.hit_limit) == (BAND, False)
    assert any(not event.shut for _, event in events(match, GateWorked))


def test_a_team_holds_the_fort_and_only_then_turns_on_its_rivals(fort_games):
    for match in fort_games:
        feuds = [
            band_remains(state)
            for state, attack in events(match, Attacked)
            if len(attack.targets) == 1
            and BAND not in (state.figures[f].side for f in (attack.figure, *attack.targets))
        ]
        assert feuds
        assert not any(feuds)
        last_of_siege = [entry.state for entry in match.entries if band_remains(entry.state)][-1]
        defenders = [man for man in last_of_siege.standing if man.side != BAND]
        assert sum(is_inside(last_of_siege, man.at) for man in defenders) > len(defenders) / 2


def test_a_bandolero_takes_the_cover_that_lies_on_his_way(fort_games):
    start = fort_games[0].entries[0].state
    musketeer = next(man for man in start.band if man.weapons == ("musket",))
    defender = replace(start.figures[0], status="standing", at=(62.7, 45.0))
    others = {defender.id: defender, musketeer.id: replace(musketeer, at=(10.0, 50.0))}
    figures = tuple(others.get(man.id, replace(man, status="gone")) for man in start.figures)
    state = replace(start, figures=figures, steps=(Turn(BAND, 1),), round=1)

    move = GOLD.bots["scripted"].order(state, Random(1), Memory())
    assert isinstance(move, Move)
    assert sight(state, defender, replace(musketeer, at=move.path[-1])).cover


def test_bots_seldom_waste_a_whole_activation(fort_games):
    begun = idle = 0
    for match in fort_games:
        for before, entry in zip(match.entries, match.entries[1:], strict=False):
            if isinstance(before.state.decision, Turn) and getattr(entry.command, "figure", None) in [
                man.id for man in ready(before.state)
            ]:
                begun += 1
                idle += isinstance(entry.command, EndActivation)
    assert idle < begun / 10


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_cannot_see_hidden_figures(fort_games, bot):
    played = fort_games[0]
    index = next(i for i, entry in enumerate(played.entries) if entry.state.round == 1)

    def choice(hidden_at):
        match = played.up_to(index)
        state = match.state
        lurker = state.men(BAND)[-1]
        figures = tuple(
            replace(man, at=hidden_at, hidden=True) if man is lurker else man for man in state.figures
        )
        match.entries[-1] = replace(match.entries[-1], state=replace(state, figures=figures))
        return decide(match, bot)

    x, y = ready(played.entries[index].state)[0].at
    assert choice((x + 3.5, y)) == choice((175.0, 5.0))
