"""A game over a network, in the window."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.network.messages import Say, StandIn
from game.rules.occupants import HUMAN
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.gold.rules.movement import Move
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.storage import save_file
from game.ui.menus.title import Title
from game.ui.play.network.screen import NetworkScreen
from game.ui.play.replay import ReplayScreen
from game.ui.toolkit import speaker
from tests.network.builders import catch_up, guest_of, hosted, play_until
from tests.ui.proof import proofs, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    heard = []
    monkeypatch.setattr(speaker, "play", lambda name, *_: heard.append(name))
    monkeypatch.setattr("os.fsync", lambda _: None)
    return heard


@pytest.fixture
def table(drive, well_game):
    """The game at the well, the window of the guest who is about to move a man, and the other guest."""
    while not isinstance(decide(well_game, "scripted"), Move):
        let_bot_play(well_game, "scripted")
    game = hosted(well_game, earps="remote", daltons="remote")
    side, other = sorted(game.remote, key=lambda side: side != game.match.deciding)
    other = guest_of(game, other)
    window = drive(NetworkScreen(guest_of(game, side)))
    window.screen.session.recap.clear()
    window.wait()
    return game, window, other


def move(game, window):
    command = decide(game.match, "scripted")
    window.user_input.select((command.figure,))
    window.click_table(command.path[-1])
    return command.figure


def type_into(window, field, text):
    window.click(field)
    window.post(pygame.TEXTINPUT, text=text)
    window.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    window.frame()


def test_a_game_at_one_computer_loads_nothing_of_the_network():
    screens = "game.ui.app, game.ui.menus.new_game, game.ui.menus.saved_games, game.ui.play.screen"
    check = f"import sys, {screens}; sys.exit('game.network' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[3]).returncode == 0


def test_a_click_is_an_order_to_the_host_and_can_be_undone(table):
    game, window, _ = table
    before = game.match.state
    man = move(game, window)
    window.wait()
    assert window.user_input.view == game.match.state != before
    window.click("undo")
    window.wait()
    assert (window.user_input.view, window.screen.board.timeline.view, window.user_input.figure) == (
        before,
        before,
        man,
    )


def test_an_order_given_while_the_line_is_down_waits_for_it(table):
    game, window, _ = table
    wire, count = window.screen.guest.client.link, len(game.match.entries)
    wire.is_up = wire.carries_requests = False
    move(game, window)
    assert (window.user_input, len(game.match.entries)) == (None, count)
    assert "connection to the host is lost" in " ".join(words_on(window))
    wire.reconnect()
    window.wait()
    assert len(game.match.entries) > count


def test_he_is_told_whose_turn_it_is_and_a_bell_rings_when_it_is_his(table, sounds, monkeypatch):
    monkeypatch.setattr("game.ui.play.network.screen.QUIET_SPELL", 0.3)
    game, window, other = table
    (side,), session = other.people, window.screen.session
    game.rename(side, "Ana")
    while game.match.deciding != side:
        session.submit((decide(game.match, "scripted"),))
        window.until(lambda: window.user_input or (game.match.deciding == side and not session.can_skip))
    window.until(lambda: session.board.timeline.is_idle)
    assert any(line.startswith("Ana (") and line.endswith("has the turn.") for line in words_on(window))
    game.mark(side, False)
    window.frame()
    assert "Not connected" in words_on(window)
    sounds.clear()
    play_until([other], lambda: game.match.deciding != side)
    window.wait()
    assert sounds.count("bell") == 1


def test_chat_and_pointing_reach_the_others_and_give_no_order(table):
    game, window, other = table
    count = len(game.match.entries)
    type_into(window, "chat", "<b>Truce?</b>")
    window.click("point")
    window.click_table((30, 20))
    other.client.request(Say(words="No. " * 40))
    catch_up(other)
    window.frame()
    said, pointed, _ = other.client.said
    assert (said.words, pointed.at, len(game.match.entries)) == (
        "<b>Truce?</b>",
        pytest.approx([30, 20], abs=0.3),
        count,
    )
    assert [mark.at for mark in window.screen.chat.marks] == [pointed.at]
    assert any("No. No." in line for line in words_on(window))


def test_a_guest_who_comes_back_gets_a_recap(table):
    game, window, other = table
    wire, owner, (side,) = (
        window.screen.guest.client.link,
        guest_of(game, is_owner=True),
        window.screen.guest.people,
    )
    wire.is_up = False
    owner.client.request(StandIn(side=side, is_on=True))
    catch_up(owner)
    owner.client.request(StandIn(side=side, is_on=False))
    play_until([other], lambda: game.match.deciding == side)
    wire.reconnect()
    window.frame()
    assert "Since you last looked" in words_on(window)
    assert window.screen.board.timeline.view == game.match.state


@pytest.mark.parametrize(
    ("name", "side"), [("jungle-patrol", TRAIN), ("jungle-patrol", AMBUSH), ("camisards-chayla", "catholics")]
)
def test_a_guest_plays_to_the_end_and_gets_the_whole_replay(drive, name, side):
    (enemy,) = {TRAIN: [AMBUSH], AMBUSH: [TRAIN]}.get(side, ["camisards"])
    game = hosted(name, 3, **{enemy: "scripted"})
    window = drive(NetworkScreen(guest := guest_of(game, side)))
    session = window.screen.session
    while window.screen.dialog != "ending":
        session.uncover(), session.recap.clear()
        if session.user_input or session.muster_input:
            session.submit((decide(guest.known, "scripted"),))
        window.wait()
    assert save_file.load(guest.saved_as).entries == game.match.entries
    window.click("replay")
    assert isinstance(window.screen, ReplayScreen)
    assert len(window.screen.seat.history) == len(game.match.entries)


def test_two_people_at_the_hosts_window_each_play_their_own_side(drive):
    game = hosted("gold-village", daltons=HUMAN, pinkertons=HUMAN)
    window, other = drive(NetworkScreen(guest_of(game, *game.local, is_owner=True))), guest_of(game, "earps")
    window.click("stand-in-earps")
    window.click("back")
    while not game.match.state.round:
        window.draft_and_accept()
    catch_up(other)
    assert {entry.seat for entry in game.match.entries} >= {"daltons", "pinkertons", "earps"}
    assert other.player("earps") == "scripted"


def test_host_and_join_from_the_title_with_all_the_text_fitting(drive):
    window, faults = drive(Title()), set()
    with proofs() as proof:

        def click(*buttons):
            for button in buttons:
                window.click(button)
                faults.update(proof.faults(window))

        click("host", "scenario-gold-fort", "finish")
        window.screen._hosting.listen = "127.0.0.1:0"
        click("finish")
        window.until(lambda: isinstance(window.screen, NetworkScreen))
        owner = window.screen.guest
        window.click("copy-earps")
        spent = pygame.scrap.get_text()
        click("withdraw-earps", "withdraw-earps")
        window.until(lambda: owner.told.status.players["earps"].invitation != spent)
        window.click("copy-earps")
        invitation = pygame.scrap.get_text()
        # The host's process goes on while this window is the guest's.
        hosts_screen, window.app.screen = window.screen, Title()
        try:
            window.frame()
            pygame.scrap.put_text(spent)
            click("join", "paste", "finish")
            window.until(lambda: "wrong or spent" in " ".join(words_on(window)))
            pygame.scrap.put_text(invitation)
            click("back", "paste")
            type_into(window, "name", "Ana")
            window.click("finish")
            window.until(lambda: isinstance(window.screen, NetworkScreen))
            window.until(lambda: owner.poll() or owner.occupants["earps"].name == "Ana")
            click("menu", "title")
        finally:
            hosts_screen.close()
    assert faults == set()
    window.app.to_title()
    window.frame()
    window.click("continue")
    assert "hosted before" in " ".join(words_on(window))
    window.click("play-here")
    assert window.match.seats["earps"].name == "Ana"
