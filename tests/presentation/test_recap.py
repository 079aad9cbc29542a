"""What a seat is told of all that has happened since its last order."""

from game.presentation.recap import recap
from game.rules.match import Match
from game.rules.seat import Seat
from game.rulesets.bots import let_bot_play
from game.storage import catalogue


def test_a_recap_follows_a_hand_over_only_if_somebody_has_done_something():
    match, recaps = Match(catalogue.load("jungle-patrol"), {}, 1), []
    while match.deciding:
        recaps.append(recap(Seat(match, "ambush")))
        let_bot_play(match, "scripted")
    assert [] in recaps
    assert any(recaps)
    assert all(any(note.dice or note.parts or note.result for note in notes) for notes in recaps if notes)
