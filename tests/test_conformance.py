"""What must hold of every game, whatever the scenario, the options and the players."""

import os
import subprocess
import sys
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from game.data import SCENARIOS
from game.errors import Refusal
from game.network.commands import commands_in
from game.playtest.batch import Batch, play_out
from game.presentation.log import reason_of
from game.rules.engine import why_not
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import BOTS, TRICKS, decide, let_bot_play
from game.rulesets.camisards.bots.random_orders import guesses as camisards_guesses
from game.rulesets.gold.bots.random_orders import guesses as gold_guesses
from game.rulesets.jungle.bots.random_orders import guesses as jungle_guesses
from game.storage import catalogue, save_file
from game.storage.codec import encode
from game.table.geometry import Disc, gap
from tests.builders import give, report_on, rules_of

TESTS = Path(__file__).parent
FILES = {path.stem: path for path in (*sorted(SCENARIOS.glob("*/*.yaml")), TESTS / "data" / "well.yaml")}
GUESSES = {"gold": gold_guesses, "jungle": jungle_guesses, "camisards": camisards_guesses}
"""For each rule set, blind orders of which many are illegal."""
BATCH_SEED = 11
SMALL = "well", "gold-village", "jungle-patrol", "camisards-quarrel"


class Case(NamedTuple):
    scenario: str
    bot: str
    options: str = ""


CASES = [
    *(Case(scenario, bot) for scenario in FILES for bot in BOTS if bot not in TRICKS or scenario in SMALL),
    Case("gold-fort", "scripted", "teams=1"),
    Case("gold-fort", "scripted", "teams=2 band=seat rising=no"),
    Case("gold-village", "scripted", "band_size=0 team_size=2"),
    Case("gold-solo", "scripted", "difficulty=easy kit=raiders band=shared"),
    Case("jungle-bungle", "scripted", "scouts=0 veterans=all mamelucos=yes quick_bows=yes range_floor=no"),
    Case("camisards-quarrel", "scripted", "night=yes points=250 table_size=100"),
    Case("camisards-ambush", "scripted", "convoy=yes"),
    Case("camisards-escape", "scripted", "preamble=yes"),
    Case("camisards-worship", "scripted", "alarm=exposed"),
    Case("camisards-chayla", "scripted", "table_size=150 points=300"),
]
SCRIPTED = [case for case in CASES if case.bot == "scripted"]


def over(cases):
    """A scenario's tests go to one worker, so that each of its games is played once."""
    grouped = [pytest.param(case, marks=pytest.mark.xdist_group(case.scenario)) for case in cases]
    return pytest.mark.parametrize("case", grouped, ids=lambda case: " ".join(case).strip())


def start(case):
    scenario = catalogue.load(str(FILES[case.scenario]))
    settings = dict(word.split("=") for word in case.options.split())
    seats = {side.id: Occupant(case.bot) for side in scenario.sides_in_play(settings)}
    return Match(scenario, settings, Batch(scenario, {}, {}, BATCH_SEED).seed_of(1), seats)


@cache
def played(case):
    """Shared between tests, so they change only branches of it."""
    match = start(case)
    play_out(match)
    return match


def moments(match, count):
    """Some decisions of a finished game, each as a game of its own."""
    return [match.up_to(entry) for entry in Random(5).choices(range(len(match.entries) - 1), k=count)]


@over(CASES)
def test_the_game_ends_and_then_takes_no_orders(case):
    match = played(case)
    assert match.deciding is None
    assert match.state.outcome.winner in (None, *match.seats)
    assert all(entry.state.decision.seat in match.seats for entry in match.entries[:-1])
    with pytest.raises(Refusal, match="over"):
        give(match, match.entries[-1].command)
    assert reason_of(match.state) in report_on(match)


@over(CASES)
def test_any_bot_has_a_legal_answer_in_any_position(case):
    for match in moments(played(case), 10):
        for bot in BOTS:
            assert why_not(match.state.view(match.deciding), decide(match, bot)) is None


@over(CASES)
def test_a_refused_command_changes_nothing(case):
    refused = 0
    for match in moments(played(case), 15):
        before = list(match.entries), dict(match.entries[-1].rolled), match.bot_seed()
        view = match.state.view(match.deciding)
        for guess in islice(GUESSES[match.scenario.rules](view, Random(refused)), 8):
            if why_not(view, guess):
                with pytest.raises(Refusal) as refusal:
                    give(match, guess)
                assert refusal.value.reason
                refused += 1
        assert (match.entries, match.entries[-1].rolled, match.bot_seed()) == before
        following = played(case).entries[len(match.entries)]
        give(match, following.command)
        assert match.entries[-1] == following
    assert refused


@over(CASES)
def test_a_guest_could_send_every_command(case):
    commands = tuple(entry.command for entry in played(case).entries[1:])
    assert commands_in(encode(commands), played(case).scenario.rules) == commands


@over(CASES)
def test_bases_stay_on_the_table_and_never_overlap(case):
    checked = None
    for number, entry in enumerate(played(case).entries):
        bases = [figure.base for figure in entry.state.standing]
        bases += [Disc(prop.at, prop.radius) for prop in rules_of(played(case)).props(entry.state)]
        if bases != checked:
            checked = bases
            assert all(entry.state.table.layout.holds(base.at, base.radius - 0.02) for base in bases), number
            assert all(gap(one, other) > -0.02 for one, other in combinations(bases, 2)), number


@over([case for case in CASES if case in SCRIPTED or case.scenario in SMALL])
def test_one_seed_gives_one_game_however_often_it_is_saved_and_loaded(case, tmp_path):
    straight, match = played(case), start(case)
    stops = {0, *Random(3).sample(range(len(straight.entries) - 1), 3)}
    for number, expected in enumerate(straight.entries[1:]):
        if number in stops:
            match = save_file.load(save_file.save(match, tmp_path / "game.json"))
        let_bot_play(match, match.seats[match.deciding].player)
        assert match.entries[-1] == expected, f"command {number + 1}"
    assert match.entries == straight.entries


@over([Case(scenario, "scripted") for scenario in (*SMALL, "gold-fort", "gold-jail", "camisards-burning")])
def test_a_game_after_others_equals_a_fresh_launch(case, tmp_path):
    played(Case(case.scenario, "random"))
    second = played(case)
    flags = ["--games", "1", "--seed", str(BATCH_SEED), "--keep", tmp_path]
    subprocess.run(
        [sys.executable, "-m", "game", "simulate", FILES[case.scenario], *flags],
        cwd=TESTS.parent,
        env=os.environ | {"PYTHONHASHSEED": "99"},
        check=True,
    )
    (kept,) = tmp_path.glob("*.json")
    assert save_file.load(kept).entries == second.entries


@over(SCRIPTED)
def test_random_do_undo_and_redo_leaves_a_record_that_verifies(case, tmp_path):
    """Every bot takes a hand, whoever has the seat."""
    match, rng, done = start(case), Random(8), set()
    writer = save_file.SaveWriter(match)
    for _ in range(160):
        whim = rng.random()
        if whim < 0.35 and not match.why_no_undo(match.deciding):
            match.undo(match.deciding)
            done.add("undo")
        elif whim < 0.65 and not match.why_no_redo(match.deciding):
            match.redo(match.deciding)
            done.add("redo")
        elif match.deciding:
            let_bot_play(match, rng.choice(BOTS))
        writer.text()
    assert done == {"undo", "redo"}
    (tmp_path / "game.json").write_bytes(writer.text())
    loaded = save_file.load(tmp_path / "game.json")
    assert loaded.entries == match.entries
    assert loaded.first_difference() is None
