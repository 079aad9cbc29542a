"""A seat gives only its own side's commands, and knows only what its side may know."""

import pytest

from game.errors import Refusal
from game.rules.conceding import WonByConcession
from game.rules.events import ungrouped
from game.rules.match import Match
from game.rules.seat import Seat
from game.rules.state import NOWHERE
from game.rulesets import RULE_SETS
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.gold import GOLD
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.storage import catalogue
from tests.builders import concede, rules_of
from tests.rulesets.jungle.builders import keep_holding

SCENARIOS = {"gold": "gold-village", "jungle": "jungle-patrol", "camisards": "camisards-quarrel"}


@pytest.fixture(params=RULE_SETS)
def match(request):
    """A game of two players under each rule set, at its first decision."""
    settings = {"teams": 2, "band_size": 0} if request.param == "gold" else {}
    return Match(catalogue.load(SCENARIOS[request.param]), settings, 1)


def waiting_side(match):
    return next(side.id for side in match.state.sides if side.id != match.deciding)


def everything(match):
    return (
        list(match.entries),
        match.bot_seed(),
        match.why_no_undo(match.deciding),
        match.why_no_redo(match.deciding),
    )


def assert_refused(match, action, reason):
    before = everything(match)
    with pytest.raises(Refusal, match=reason):
        action()
    assert everything(match) == before


def test_a_legal_command_is_taken_only_from_the_deciding_seat(match):
    side, command = match.deciding, decide(match, "scripted")
    for other in None, waiting_side(match), "nobody":
        assert_refused(match, lambda other=other: Seat(match, other).submit(command), "not yours")
    Seat(match, side).submit(command)
    assert (match.entries[-1].seat, match.entries[-1].command) == (side, command)


def test_no_seat_can_concede_for_another_side(match):
    sides = match.deciding, waiting_side(match)
    for giver, loser in sides, sides[::-1], (None, sides[0]), (None, sides[1]):
        seat, command = Seat(match, giver), rules_of(match).concede(loser)
        assert_refused(match, lambda seat=seat, command=command: seat.submit(command), "not yours")


@pytest.mark.parametrize("name", ["jungle-patrol", "camisards-quarrel"])
def test_a_side_may_concede_out_of_turn(name):
    match = Match(catalogue.load(name), {}, 1)
    winner, loser = match.deciding, waiting_side(match)
    Seat(match, loser).submit(rules_of(match).concede(loser))
    assert match.state.outcome == WonByConcession(winner, loser)
    assert match.first_difference() is None


def test_a_concession_out_of_turn_is_a_command_of_the_side_that_gave_it():
    match = Match(catalogue.load("gold-fort"), {"teams": 3}, 1)
    deciding, loser = match.deciding, waiting_side(match)
    Seat(match, loser).submit(GOLD.concede(loser))
    assert (match.deciding, loser in match.state.surviving) == (deciding, False)
    known = [Seat(match, side).history[-1].command for side in (loser, deciding, None)]
    assert known == [GOLD.concede(loser), None, None]


def test_only_the_deciding_seat_can_undo_and_redo(well_game):
    match = well_game
    while match.why_no_undo(match.deciding):
        let_bot_play(match, "scripted")
    done, seat = list(match.entries), Seat(match, match.deciding)
    others = Seat(match), Seat(match, waiting_side(match))
    for other in others:
        assert other.why_no_undo()
        assert_refused(match, other.undo, "not your turn")
    assert seat.why_no_undo() is None
    seat.undo()
    assert match.entries == done[:-1]
    for other in others:
        assert other.why_no_redo()
        assert_refused(match, other.redo, "not your turn")
    assert seat.why_no_redo() is None
    seat.redo()
    assert match.entries == done


def test_a_seat_follows_the_match_as_it_goes_on(match):
    seat = Seat(match, match.deciding)
    let_bot_play(match, "scripted")
    assert len(seat.history) == len(match.entries) == 2
    assert seat.view == match.state.view(seat.side)
    assert seat.history[1:] == [seat.history[-1]]


@pytest.fixture(scope="module")
def ambushed():
    """An unfinished game in which both sides have given orders, and the ambush has had secrets."""
    match = Match(catalogue.load("jungle-patrol"), {}, 1)
    while match.state.round < 3:
        let_bot_play(match, "camper" if match.deciding == AMBUSH else "scripted")
        keep_holding(match)
    return match


@pytest.mark.parametrize("side", [TRAIN, AMBUSH, None])
def test_a_history_holds_only_its_own_sides_commands(ambushed, side):
    assert {entry.seat for entry in ambushed.entries} == {None, TRAIN, AMBUSH}
    own = [entry.command for entry in ambushed.entries if entry.command and entry.seat == side]
    assert [entry.command for entry in Seat(ambushed, side).history if entry.command] == own


def test_a_history_leaves_out_secret_commands_and_follows_an_undo():
    match = Match(catalogue.load("jungle-patrol"), {}, 1)
    train, ambush = Seat(match, TRAIN).history, Seat(match, AMBUSH).history
    for _ in range(2):
        let_bot_play(match, "scripted")
    assert (len(train), train.latest, len(ambush)) == (1, None, 3)
    match.undo(AMBUSH)
    assert (len(ambush), ambush.latest.view) == (2, match.state)
    while not match.state.round:
        let_bot_play(match, "scripted")
    assert (list(train.places), train.latest.view) == ([0, len(match.entries) - 1], match.state.view(TRAIN))


def events_of(entries):
    return [event for entry in entries for event in entry.events]


@pytest.mark.parametrize("side", [TRAIN, None])
def test_a_history_holds_every_open_event_and_no_secret_one(ambushed, side):
    happened, known = events_of(ambushed.entries), events_of(Seat(ambushed, side).history)
    assert known == [event for event in happened if event.known_to(side)] != happened
    assert all(event.known_to(side) for event in ungrouped(known))


@pytest.mark.parametrize("side", [TRAIN, None])
def test_a_history_holds_no_place_of_a_man_while_he_was_hidden(ambushed, side):
    checked, history = 0, Seat(ambushed, side).history
    for place, known in zip(history.places, history, strict=True):
        for man in (man for man in ambushed.entries[place].state.standing if man.hidden):
            assert known.view.figures[man.id].at == NOWHERE
            assert repr(man.at) not in repr((known.command, known.events))
            checked += 1
    assert checked


def test_the_side_that_hides_knows_its_own_secrets(ambushed):
    history = Seat(ambushed, AMBUSH).history
    assert events_of(history) == events_of(ambushed.entries)
    assert [entry.view for entry in history] == [entry.state for entry in ambushed.entries]


@pytest.mark.parametrize("side", [TRAIN, AMBUSH, None])
def test_the_seed_and_the_whole_record_are_known_only_once_the_game_is_over(ambushed, side):
    match = ambushed.up_to(len(ambushed.entries))
    seat = Seat(match, side)
    assert seat.seed is None
    concede(match, TRAIN)
    assert seat.seed == match.seed
    assert list(seat.history) == [
        (each.seat, each.command, each.events, each.state) for each in match.entries
    ]
