"""Seats, drafts, saves, replays and mishaps, as a player meets them."""

import errno
import math
import os
import threading
from random import Random

import pygame
import pytest

from game.host import Host
from game.playtest.batch import play_out
from game.rules.match import Match, Occupant
from game.rulesets.bots import decide
from game.storage import catalogue, save_file, saves
from game.storage.files import saves_newest_first
from game.ui.app import App
from game.ui.menus.crash import Crash
from game.ui.menus.new_game import SetUp
from game.ui.menus.title import Title
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import GameScreen
from tests.ui.proof import proofs


@pytest.fixture(scope="module")
def finished():
    match = Match(catalogue.load("gold-village"), {"teams": 2}, 5)
    play_out(match)
    return match


def test_a_draft_can_be_adjusted_before_it_is_accepted(play):
    window = play(teams=2)
    window.wait()
    window.click("auto")
    figure, spot = next(iter(window.hands.draft.items()))
    assert len(window.hands.draft) == 4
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
    assert "Accept" in window.hands.prompt
    window.click("finish")
    assert math.dist(window.man("Morgan Earp").at, (82, 60)) < 0.3


@pytest.mark.parametrize(("scenario", "offered"), [("gold-fort", True), ("gold-solo", False)])
def test_a_lone_team_is_not_asked_who_runs_the_band(drive, scenario, offered):
    window = drive(SetUp())
    window.click(f"scenario-{scenario}")
    assert bool(window.button("option-band-left")) == offered


def test_no_option_moves_as_the_number_of_players_changes(drive):
    window = drive(SetUp())
    window.click("scenario-gold-fort")

    def places():
        return {spot.id: spot.rect for spot in window.app.gui.hotspots if spot.id.startswith("option-")}

    before = places()
    for _ in range(3):
        window.click_pixel(before["option-teams-left"].center)
        assert places() == before
    window.click("finish")
    assert (window.match.options["teams"], window.match.options["team_size"]) == (2, 4)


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
    window.let_the_paint_dry()

    def table():
        window.point(window.pixel((20, 110)))
        window.screen.board.stage.now = 0
        window.frame(0)
        return pygame.image.tobytes(window.app.gui.surface.subsurface(window.screen.board.camera.view), "RGB")

    plain = table()
    window.press(aid)
    assert table() != plain
    window.press(aid)
    assert table() == plain


def test_continue_resumes_the_autosave_in_the_same_file(play):
    window = play(teams=2)
    window.draft_and_accept()
    window.give_an_order()
    left = window.match.state
    window.click("menu")
    window.click("title")
    window.click("continue")
    assert window.match.state == left

    window.wait()
    window.give_an_order()
    window.screen.session.host.autosave.flush()
    (path,) = saves_newest_first()
    assert save_file.load(path).state == window.match.state


def test_the_list_of_saves_opens_good_ones_beside_a_broken_one(play):
    window = play(teams=2)
    window.draft_and_accept()
    window.press("save")
    copy, saved = next(path for path in saves_newest_first() if "auto" not in path.name), window.match.state
    before = copy.read_bytes()
    copy.with_name("broken.json").write_bytes(before[:200])
    window.click("menu")
    window.click("title")
    window.click("load")
    for _ in range(4):
        window.frame()
    assert not window.button("resume-broken.json")

    window.click(f"resume-{copy.name}")
    assert window.match.state == saved
    window.wait()
    window.give_an_order()
    window.screen.session.host.autosave.flush()
    assert copy.read_bytes() == before


def words_on(window):
    with proofs() as proof:
        return [text.words for text in proof.of(window)]


def test_a_save_says_who_won_and_is_deleted_only_after_asking(drive, finished):
    path = saves.keep(finished)
    window = drive(Title())
    window.click("load")
    assert f"Victory to {finished.state.side(finished.state.outcome.winner).spoken}" in words_on(window)
    window.click(f"watch-{path.name}")
    window.press("back")
    window.click(f"delete-{path.name}")
    window.press("back")
    assert path.exists()
    window.click(f"delete-{path.name}")
    window.click("delete")
    assert not path.exists()
    assert not window.button(f"resume-{path.name}")


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize(
    "clicks", [(), ("scenario-gold-solo", "option-team-right"), ("scenario-jungle-patrol",)]
)
def test_a_new_game_has_one_person_in_the_first_seat(drive, clicks):
    window = drive(Title())
    for button in "new", *clicks, "finish":
        window.click(button)
    first, *rest = (seat.player for seat in window.match.seats.values())
    assert (first, set(rest)) == ("human", {"scripted"})


@pytest.mark.usefixtures("unpainted")
def test_scenarios_are_listed_by_their_rules_and_measured_in_their_unit(drive):
    window = drive(Title())
    window.click("new")
    window.click("scenario-jungle-patrol")
    words = words_on(window)
    assert words[words.index("Arquebusiers in Paradise") + 1] == "Jungle Patrol"
    assert any(line.startswith("60 x 36 inches") for line in words)
    assert not any("jungle-patrol" in line for line in words)


def test_the_menu_leads_to_the_help(play):
    window = play(teams=2)
    window.click("menu")
    window.click("help")
    assert window.screen.dialog == "help"


def test_a_dropped_file_that_is_no_save_or_scenario_is_answered(drive, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Bob")
    window = drive(Title())
    window.post(pygame.DROPFILE, file=str(letter))
    window.frame()
    assert "this is not a scenario" in window.app.notice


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
    assert window.hands


def test_a_bug_saves_the_game_and_says_where(monkeypatch, capsys, bandolero_home):
    def faulty(match, bot):
        if len(match.entries) > 3:
            raise ZeroDivisionError
        return decide(match, bot)

    monkeypatch.setattr("game.host.decide", faulty)
    monkeypatch.setattr(Crash, "update", lambda self, app, seconds: app.quit())
    match = Match(catalogue.load("gold-village"), {}, 1)
    assert App((1280, 720)).run(GameScreen(Host(match))) == 1

    said = capsys.readouterr().err
    (save,), (report,) = bandolero_home.glob("saves/*rescued.json"), bandolero_home.glob("reports/*")
    assert str(save) in said
    assert str(report) in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in report.read_text()
    assert save_file.load(save).state == match.state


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
    assert window.screen.board.stage.view == finished.entries[paused].state
    track = window.button("scrub").rect
    window.click_pixel((track.right - 1, track.centery))
    assert window.screen.board.stage.view == finished.state


def test_taking_over_starts_from_the_round_shown_and_leaves_the_record_alone(drive, finished):
    window, length = drive(ReplayScreen(Host(finished))), len(finished.entries)
    window.click("skip")
    window.click("scrub")
    shown = window.screen.board.stage.view.round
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


def test_kept_panels_show_what_a_full_redraw_would(play):
    rng, window = Random(1), play(teams=2)
    window.draft_and_accept()
    for turn in range(40):
        window.point(rng.choice([spot for spot in window.app.gui.hotspots if spot.rect]).rect.center)
        if turn % 8 == 0 and window.hands.orders.figures:
            window.give_an_order()
        window.point((640, 20))
        window.frame(0)
        kept, painting = window.picture(), window.screen.board.easel.busy
        window.app.gui.forget()
        window.frame(0)
        assert painting or window.picture() == kept
