"""Watching a finished game, and taking it over."""

import pytest

from game.host import Host
from game.playtest.batch import play_out
from game.rules.match import Match
from game.storage import catalogue
from game.ui.play.replay import ReplayScreen


@pytest.fixture(scope="module")
def finished():
    match = Match(catalogue.load("gold-village"), {"teams": 2}, 5)
    play_out(match)
    return match


def test_a_replay_plays_pauses_steps_and_scrubs(drive, finished):
    window = drive(ReplayScreen(Host(finished)))
    for _ in range(10):
        window.frame(1)
    window.click("skip")
    paused = window.screen.position
    window.frame(1)
    assert window.screen.position == paused > 5

    window.click("step")
    assert window.screen.position == paused + 1
    window.click("step-back")
    assert window.screen.board.timeline.view == finished.entries[paused].state
    track = window.button("scrub").rect
    window.click_pixel((track.right - 1, track.centery))
    assert window.screen.board.timeline.view == finished.state


def test_taking_over_starts_from_the_round_shown_and_leaves_the_record_alone(drive, finished):
    window, length = drive(ReplayScreen(Host(finished))), len(finished.entries)
    window.click("skip")
    window.click("scrub")
    shown = window.screen.board.timeline.view.round
    window.click("take-over")
    assert (window.match.entries[-2].state.round, window.match.state.round) == (shown - 1, shown)

    window.click("back")
    window.wait()
    taken_at = len(window.match.entries)
    window.give_an_order()
    assert len(window.match.entries) > taken_at
    assert window.match.first_difference() is None
    assert len(finished.entries) == length
    assert all(seat.player == "scripted" for seat in finished.seats.values())
