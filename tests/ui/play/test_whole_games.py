"""Whole games and turns through the window, by posted mouse events."""

import secrets
from random import Random

import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.shooting import Shoot
from game.storage import catalogue
from game.ui.menus.title import Title
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import GameScreen
from game.ui.toolkit import keys


@pytest.fixture(autouse=True)
def _known_seed(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 7)


def play_to_the_end(window):
    window.draft_and_accept()
    while not window.screen.dialog:
        window.play_a_turn()
    assert window.screen.dialog == "ending"
    assert window.match.first_difference() is None


def test_hot_seat_at_the_fort_from_the_title_to_the_victory_screen(drive):
    window = drive(Title())
    window.click("new")
    window.click("scenario-gold-fort")
    for _ in range(3):
        window.click("option-teams-left")
    window.click("who-silver-left")
    window.click("finish")
    assert [seat.player for seat in window.match.seats.values()] == ["human", "human", "scripted"]

    play_to_the_end(window)
    for team in "daltons", "silver":
        assert {Move, Shoot} <= {type(entry.command) for entry in window.match.entries if entry.seat == team}
    window.click("replay")
    assert isinstance(window.screen, ReplayScreen)
    window.click("back")
    assert window.screen.dialog == "ending"


def test_solo_against_the_scripted_band_and_a_rematch_that_starts_afresh(drive):
    window = drive(Title())
    window.click("new")
    window.click("scenario-gold-solo")
    window.click("option-team-right")
    window.click("finish")
    assert list(window.match.seats) == ["carter", "band"]
    first = window.match.entries[0]

    play_to_the_end(window)
    window.click("again")
    assert window.match.entries == [first]
    assert window.screen.board.timeline.log == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_turn_of_four_figures_and_the_band_takes_at_most_twenty_clicks(play, seed):
    window = play(seed=seed)
    window.draft_and_accept()
    seat, began, window.clicks = window.match.deciding, len(window.match.entries), 0
    team = {man.id for man in window.match.state.standing if man.side == seat}

    window.play_a_turn()

    ordered = {getattr(entry.command, "figure", None) for entry in window.match.entries[began:]} - {None}
    assert len(team) >= 3
    assert ordered > team
    assert window.match.deciding != seat
    assert window.clicks <= 20


@pytest.mark.parametrize("seed", [1, 2])
def test_random_clicks_and_keys_never_crash_the_window(play, seed):
    rng, window = Random(seed), play(seed=seed, teams=2)
    window.draft_and_accept()
    for _ in range(150):
        monkey(window, rng)
    assert len(window.match.entries) > 15
    assert window.match.first_difference() is None


@pytest.mark.parametrize("scenario", ["jungle-patrol", "camisards-chayla"])
def test_nor_do_they_when_men_take_orders_together(drive, scenario):
    rng, match = Random(1), Match(catalogue.load(scenario), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    match.seats[match.deciding], began = Occupant(HUMAN), len(match.entries)
    window = drive(GameScreen(Host(match)))
    window.wait()
    for _ in range(10):
        for _ in range(8):
            monkey(window, rng)
        for action in "uncover", "finish", "finish":
            window.press("back" if window.screen.dialog else action)
            window.wait()
    assert len(match.entries) > began + 10
    assert match.first_difference() is None


def monkey(window, rng):
    """It keeps off the buttons that would take the game out of its hands."""
    buttons = [
        s for s in window.app.gui.hotspots if s.rect and not s.id.startswith(("title", "concede", "who"))
    ]
    game, user_input = window.screen, window.user_input
    match rng.randrange(8):
        case 0 | 1:
            window.click_pixel(rng.choice(buttons).rect.center)
        case 2:
            window.press(rng.choice([action for action in keys.KEYS if action != "save"]))
        case 3:
            window.click_table(rng.choice(window.match.state.standing).at)
        case 4:
            window.point((rng.randrange(1280), rng.randrange(720)))
            window.scroll(up=rng.choice((-2, 1)))
        case _ if user_input and user_input.figure is not None and not window.screen.dialog:
            x, y = user_input.view.figures[user_input.figure].at
            window.click_table((x + rng.gauss(0, 9), y + rng.gauss(0, 9)))
        case _:
            window.press("back" if window.screen.dialog else "skip")
    if window.screen is not game:
        # The rules and the settings lie over the game, which must still be there.
        window.press("back")
        assert window.screen is game
    window.wait()
