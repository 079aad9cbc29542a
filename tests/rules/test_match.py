"""Undo, redo, branches and verification."""

from dataclasses import dataclass, replace

import pytest

from game.errors import Refusal
from game.rules.engine import Command
from game.rules.match import Match
from game.rules.occupants import HUMAN, usual_seats
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.gold.rules.activation import Face, ready
from game.rulesets.gold.rules.turn import EndTurn
from game.storage import catalogue, save_file, scenario_file
from tests.builders import concede, give


@dataclass(frozen=True)
class Do(Command):
    """A command that is always legal, and does as it is told."""

    what: object

    def check(self, state):
        pass

    def resolve(self, play):
        self.what(play)


def roll(stream="open"):
    return Do(lambda play: play.dice.roll(6, stream))


def face(match, spot=(60.0, 1.0)):
    return Face(ready(match.state)[0].id, spot)


def everything(match):
    return list(match.entries), match.deciding, match.bot_seed(), decide(match, "scripted")


@pytest.fixture
def match(well):
    """At the first decision of round 1."""
    match = Match(scenario_file.load(well), {}, seed=2)
    while not match.state.round:
        let_bot_play(match, "scripted")
    return match


def assert_no_undo(match, reason):
    before = list(match.entries)
    assert reason in match.why_no_undo(match.deciding)
    with pytest.raises(Refusal, match=reason):
        match.undo(match.deciding)
    assert match.entries == before


def test_undo_and_redo_restore_everything(match):
    history = [everything(match)]
    for _ in range(2):
        give(match, face(match))
        history.append(everything(match))
    for earlier in reversed(history[:-1]):
        match.undo(match.deciding)
        assert everything(match) == earlier
    for later in history[1:]:
        match.redo(match.deciding)
        assert everything(match) == later


def test_a_new_command_ends_redo_but_a_refused_one_does_not(match):
    give(match, face(match))
    match.undo(match.deciding)
    with pytest.raises(Refusal):
        concede(match, "nobody")
    assert match.why_no_redo(match.deciding) is None
    give(match, face(match, (60.0, 89.0)))
    with pytest.raises(Refusal, match="Nothing has been undone"):
        match.redo(match.deciding)


def test_nothing_to_undo_at_the_start(match):
    assert_no_undo(match.up_to(0), "Nothing has been done")


@pytest.mark.parametrize("stream", ["open", "secret"])
def test_undo_stops_at_dice(match, stream):
    give(match, roll(stream))
    give(match, face(match))
    match.undo(match.deciding)
    assert_no_undo(match, "Dice")


def test_undo_stops_at_a_reveal(match):
    give(match, Do(lambda play: play.change(0, hidden=True)))
    assert match.why_no_undo(match.deciding) is None
    give(match, Do(lambda play: play.change(0, hidden=False)))
    assert_no_undo(match, "revealed")


def test_undo_stops_at_a_change_of_seat(match):
    give(match, EndTurn())
    assert_no_undo(match, "turn has passed")


def test_undo_stops_at_a_new_round_even_for_the_same_seat(match):
    give(match, Do(lambda play: play.set(round=2)))
    assert_no_undo(match, "turn has passed")


def test_undo_stops_at_the_end(match):
    concede(match, match.deciding)
    assert_no_undo(match, "game is over")


def test_a_bug_in_a_command_leaves_the_match_as_it_was(match):
    def half_done(play):
        play.dice.roll(6)
        play.change(0, wounds=1)
        raise ZeroDivisionError

    before, rolled = everything(match), dict(match.entries[-1].rolled)
    with pytest.raises(ZeroDivisionError):
        give(match, Do(half_done))
    assert everything(match) == before
    assert match.entries[-1].rolled == rolled


def test_loading_changes_neither_the_dice_to_come_nor_what_can_be_undone(well_game, tmp_path):
    while well_game.why_no_undo(well_game.deciding) or "open" not in well_game.entries[-1].rolled:
        let_bot_play(well_game, "scripted")
    save_file.save(well_game, tmp_path / "game.json")
    faces = []
    for match in well_game, save_file.load(tmp_path / "game.json"):
        match.undo(match.deciding)
        give(match, Do(lambda play: faces.append([play.dice.roll(20) for _ in range(10)])))
    assert faces[0] == faces[1]


def test_a_branch_is_a_game_of_its_own(well_game):
    before = everything(well_game)
    branch = well_game.up_to(10)
    assert branch.state == well_game.entries[10].state
    concede(branch, branch.deciding)
    branch.seats.clear()
    assert everything(well_game) == before
    assert well_game.seats


def test_verification_names_the_first_command_that_differs(well_game):
    assert well_game.first_difference() is None
    well_game.entries[12] = replace(well_game.entries[12], rolled={"open": 999})
    assert well_game.first_difference().startswith("command 12,")
    well_game.entries[2] = replace(well_game.entries[2], command=EndTurn())
    assert well_game.first_difference().startswith("command 2, in round 0 is refused")


def test_people_take_every_seat_but_the_bands():
    seats = usual_seats(catalogue.load("gold-solo").sides_in_play({"team": "earps"}))
    assert {side: seat.player for side, seat in seats.items()} == {"earps": HUMAN, "band": "scripted"}
