"""Two people at one screen in the jungle: when the table is covered, and what the train can learn by it."""

import math
import zlib
from pathlib import Path

import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import decide
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.standing_orders import ON_SIGNAL
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.storage import catalogue, save_file, settings
from game.ui.play import session
from game.ui.play.guide.hints import all_hints
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import GameScreen
from game.ui.toolkit import speaker
from tests.builders import give, match_of
from tests.rulesets.jungle.builders import BOTH, patrol
from tests.ui.play.test_hidden_men import shows_hidden_men
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")

ANYONE, LOADS, SIGNAL, NEVER = (f"setting-{number}" for number in range(1, 5))


def hot_seat(drive, seed=3, name="jungle-patrol"):
    window = drive(GameScreen(Host(Match(catalogue.load(name), {}, seed, BOTH))))
    assert window.screen.session.covered_for == AMBUSH
    window.click("uncover")
    window.wait()
    return window


def place(window, order, spot):
    window.click(order)
    window.click_table(spot)
    window.wait()


def give_the_next_order(window):
    window.screen.session.submit((decide(window.match, "scripted"),))
    window.wait()


def test_games_that_differ_only_in_hidden_men_give_the_train_the_same_frames_and_sounds(drive, monkeypatch):
    shown = []
    settings.current().seen.update(hint.id for hint in all_hints())
    monkeypatch.setattr(speaker, "play", lambda *sound: shown.append(sound))
    monkeypatch.setattr(session, "NEWS", math.inf)

    def film(order, spot, fidgets):
        """Every frame from Ready until one unit has sprung and fought, while the other stays hidden."""
        window = hot_seat(drive)
        place(window, ANYONE, (100, 37))
        place(window, order, spot)
        for button in fidgets:
            window.click(button)
        window.wait_for_painting()
        window.screen.board.timeline.now = 1000.0
        window.frame(60)
        window.look_at(spot)
        window.point(window.pixel(spot))
        window.press("finish")
        shown.clear()
        while not (any(man.status == "down" for man in window.screen.board.timeline.logged_view.figures)):
            if window.user_input:
                window.screen.session.submit((decide(window.match, "scripted"),))
            window.frame(0.25)
            shown.append((window.screen.session.covered_for, zlib.crc32(window.picture())))
        assert window.match.state.units[3].hidden
        return shown.copy()

    one, other = film(NEVER, (146, 82), []), film(LOADS, (146, 10), ["zoom-in", "ruler"])
    assert one == other
    assert len(set(one)) > 30
    assert "volley" in {each[0] for each in one}


@pytest.mark.parametrize("name", ["jungle-patrol", "jungle-bungle"])
def test_the_table_is_covered_only_for_the_deployment_and_every_change_of_player_is_announced(drive, name):
    window, deciding = hot_seat(drive, name=name), AMBUSH
    while any(unit.hidden for unit in window.match.state.units):
        give_the_next_order(window)
        assert window.user_input
        assert shows_hidden_men(window.screen) == (not window.match.state.round)
        if window.match.deciding != deciding:
            deciding = window.match.deciding
            assert f"Over to {BOTH[deciding].name}" in words_on(window)


def test_the_ambusher_may_stop_at_a_hidden_card_to_change_any_standing_order(drive):
    window = drive(GameScreen(Host(match := patrol(sites=((140, 14), (146, 82)), seats=BOTH))))
    window.wait()
    window.click("wake")
    while match.deciding == TRAIN:
        give_the_next_order(window)
    window.point((0, 0))
    cover = window.picture()
    window.click_pixel((200, 200))
    assert (window.picture() == cover, shows_hidden_men(window.screen)) == (True, False)

    window.click("uncover")
    window.wait()
    other = 5 - match.state.card.unit
    window.click_table(match.state.men_of(other)[0].at)
    window.click(SIGNAL)
    window.click_table((70, 10))
    window.wait()
    assert match.state.units[other].watch == ON_SIGNAL

    window.click("wake")
    window.frame()
    assert not shows_hidden_men(window.screen)
    window.wait()
    assert (match.deciding, window.interrupted) == (TRAIN, False)


def test_the_hidden_men_leave_the_screen_with_the_click_that_ends_the_deployment(drive):
    window = hot_seat(drive)
    place(window, LOADS, (112, 30))
    place(window, SIGNAL, (112, 70))
    assert shows_hidden_men(window.screen)
    window.click("finish")
    assert not any(actor.figure.hidden for actor in window.screen.board.timeline.scene().actors.values())


def test_giving_the_train_to_a_bot_does_not_show_the_ambush_to_its_player(drive):
    window = drive(GameScreen(Host(patrol(seats=BOTH))))
    window.screen.session.reseat(TRAIN, Occupant("scripted"))
    window.frame()
    assert window.screen.session.covered_for == AMBUSH


def test_a_game_that_was_saved_at_a_hidden_card_goes_on_from_it(drive):
    match = patrol(seats=BOTH)
    while match.deciding == TRAIN:
        give(match, EndCard())
    commands, window = len(match.entries), drive(GameScreen(Host(match)))
    window.wait()
    assert (window.screen.session.covered_for, len(match.entries)) == (AMBUSH, commands)


def test_a_game_of_the_first_release_goes_on_from_its_question_whether_to_spring(drive):
    match = save_file.load(Path(__file__).parents[2] / "data" / "saves" / "jungle-springing-format-1.json")
    card = match.state.card
    assert (card.sprung, match.state.units[card.unit].hidden) == (True, True)
    window = drive(GameScreen(Host(match)))
    while window.interrupted:
        window.click("uncover")
        window.wait()
    assert window.user_input.view.card == card
    window.click("wake")
    while window.match.state.round < 3 and window.match.deciding:
        window.click("uncover") if window.interrupted else give_the_next_order(window)
        window.wait()


def test_a_replay_has_no_step_for_a_secret_order_and_is_taken_over_at_the_right_place(drive):
    match = patrol(seats=BOTH)
    while match.state.round < 2:
        give(match, EndCard())
    window = drive(ReplayScreen(Host(match)))
    window.screen.seek(len(match.entries))
    # Each of two units was placed and given an order.
    assert window.screen.position == len(match.entries) - 1 - 4
    window.frame()
    window.click("take-over")
    assert match_of(window.screen.session.host).state == match.state
