"""Seats, drafts, aids and mishaps on the game's screen, as a player meets them."""

import errno
import math
import os
import threading
from random import Random

import pygame
import pytest

from game.rules.occupants import Occupant
from game.rulesets.bots import decide


def test_a_draft_can_be_adjusted_before_it_is_accepted(play):
    window = play(teams=2)
    window.wait()
    window.click("auto")
    figure, spot = next(iter(window.user_input.draft.items()))
    assert len(window.user_input.draft) == 4
    assert len(window.match.entries) == 1

    window.click_table(spot)
    window.click_table((90, 60))
    window.click("finish")
    assert math.dist(window.match.state.figures[figure].at, (90, 60)) < 0.3


def test_the_last_man_placed_by_hand_waits_for_accept(play):
    window = play("gold-solo")
    for spot in (75, 57), (75, 63), (105, 57), (105, 63), (82, 60):
        window.wait()
        window.click_table(spot)
    assert len(window.match.entries) == 4
    assert "Accept" in window.user_input.prompt
    window.click("finish")
    assert math.dist(window.man("Morgan Earp").at, (82, 60)) < 0.3


def test_placing_outside_the_zone_is_answered(play):
    window = play(teams=2)
    window.wait()
    window.click_table((175, 5))
    assert "inside the lit zone" in window.app.notice


def test_a_seat_gets_a_name_and_passes_to_a_bot_in_mid_game(play):
    window = play(teams=2)
    window.draft_and_accept()
    seat = window.match.deciding
    window.click("menu")
    window.click(f"name-{seat}")
    window.post(pygame.TEXTINPUT, text="Zoë <b>x")
    window.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    window.click(f"who-{seat}-right")
    window.click("back")
    window.wait()
    assert window.match.seats[seat] == Occupant("scripted", "Zoë <b>")
    assert window.match.deciding != seat


def test_conceding_asks_first(play):
    window = play("gold-solo")
    window.draft_and_accept()
    window.click("menu")
    window.click("concede-earps")
    assert window.match.state.outcome is None
    window.click("concede-earps")
    window.wait()
    assert (window.match.state.outcome.winner, window.screen.dialog) == ("band", "ending")


def test_the_window_lives_while_a_bot_thinks(play, monkeypatch):
    thinking, release = threading.Event(), threading.Event()

    def slow(match, bot):
        thinking.set()
        release.wait(30)
        return decide(match, bot)

    window = play(teams=2)
    window.draft_and_accept()
    monkeypatch.setattr("game.host.decide", slow)
    window.click("auto")
    assert thinking.wait(30)
    window.click("zoom-in")
    window.click_table((90, 60))
    assert window.screen.session.host.is_thinking
    assert window.screen.board.camera.zoom > 1
    assert "being played for you" in window.app.notice
    release.set()


def test_zoom_keeps_the_spot_under_the_mouse_and_a_drag_pans_without_giving_an_order(play):
    window = play(teams=2)
    window.wait()
    camera, pixel = window.screen.board.camera, window.pixel((80, 55))
    window.point(pixel)
    window.scroll(up=4)
    assert math.dist(camera.point(pixel), (80, 55)) < 0.3

    window.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    window.point((pixel[0] - 100, pixel[1]))
    window.post(pygame.MOUSEBUTTONUP, pos=(pixel[0] - 100, pixel[1]), button=1)
    window.frame()
    assert math.dist(camera.point((pixel[0] - 100, pixel[1])), (80, 55)) < 0.3
    assert len(window.match.entries) == 1


@pytest.mark.parametrize("aid", ["eye", "ruler", "rings", "outline"])
def test_each_aid_shows_something_and_leaves_nothing_behind(staged, aid):
    window = staged({"Bob Dalton": (80.0, 60.0), "Lieutenant Silver": (170.0, 60.0)})
    window.wait_for_painting()

    def table():
        window.point(window.pixel((20, 110)))
        window.screen.board.timeline.now = 0
        window.frame(0)
        return pygame.image.tobytes(window.app.gui.surface.subsurface(window.screen.board.camera.view), "RGB")

    plain = table()
    window.press(aid)
    assert table() != plain
    window.press(aid)
    assert table() == plain


def test_the_menu_leads_to_the_help(play):
    window = play(teams=2)
    window.click("menu")
    window.click("help")
    assert window.screen.dialog == "help"


def test_a_full_disk_is_shown_and_the_game_goes_on(play, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    window = play(teams=2)
    monkeypatch.setattr(os, "fsync", full)
    window.draft_and_accept()
    window.screen.session.host.autosave.flush()
    assert "no space left" in window.screen.session.host.autosave.trouble
    window.press("save")
    assert "no space left" in window.app.notice
    assert window.user_input


def test_kept_panels_show_what_a_full_redraw_would(play):
    rng, window = Random(1), play(teams=2)
    window.draft_and_accept()
    for turn in range(40):
        window.point(rng.choice([spot for spot in window.app.gui.hotspots if spot.rect]).rect.center)
        if turn % 8 == 0 and window.user_input.orders.figures:
            window.give_an_order()
        window.point((640, 20))
        window.frame(0)
        kept, painting = window.picture(), window.screen.board.painter.busy
        window.app.gui.clear_cache()
        window.frame(0)
        assert painting or window.picture() == kept
