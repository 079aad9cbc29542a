"""What a seat is told of all that has happened since its last order."""

from dataclasses import replace

from game.presentation.recap import losses, recap
from game.rules.match import Match
from game.rules.seat import Seat
from game.rulesets.bots import let_bot_play
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.state import Turn
from game.rulesets.gold.rules.turn import EndTurn
from game.storage import catalogue
from tests.builders import give


def test_a_recap_follows_a_hand_over_only_if_somebody_has_done_something():
    match, recaps = Match(catalogue.load("jungle-patrol"), {}, 1), []
    while match.deciding:
        recaps.append(recap(Seat(match, "ambush")))
        let_bot_play(match, "scripted")
    assert [] in recaps
    assert any(recaps)
    assert all(any(note.dice or note.parts or note.result for note in notes) for notes in recaps if notes)


def test_a_turn_opens_with_what_he_has_lost_since_his_last_order():
    match = Match(catalogue.load("gold-fort"), {"teams": 2}, 1)
    start = replace(match.state, steps=(Turn("daltons"), Turn("silver")), round=1)
    men = tuple(replace(man, status="standing") for man in start.figures)
    match.entries[0] = replace(match.entries[0], state=replace(start, figures=men))
    give(match, EndTurn())
    assert losses(Seat(match, "daltons"), GOLD.sheet) == ""
    changes = {"Bob Dalton": {"wounds": 1}, "Lieutenant Silver": {"wounds": 1}}
    changes |= {key: {"wounds": 2, "status": "down"} for key in ("Grat Dalton", "Emmett Dalton")}
    figures = tuple(replace(man, **changes.get(man.name, {})) for man in match.state.figures)
    match.entries.append(
        replace(match.entries[-1], seat="silver", state=replace(match.state, figures=figures))
    )
    assert losses(Seat(match, "daltons"), GOLD.sheet) == (
        "Since your last order: Grat Dalton and Emmett Dalton are down; Bob Dalton is wounded."
    )
