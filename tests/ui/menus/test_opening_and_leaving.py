"""Opening a file, sharing one with another window, and quitting while it cannot be saved."""

import errno
import os
from threading import Event

import pygame
import pytest

from game.host import Host
from game.storage import background_writer, save_file
from game.storage.files import saves_newest_first
from game.ui.menus import title
from game.ui.menus.new_game import NewGame
from game.ui.menus.saved_games import SavedGames
from game.ui.menus.title import Title
from game.ui.play.screen import GameScreen

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("screen", [Title, SavedGames, NewGame])
def test_a_dropped_scenario_can_be_played(drive, well, screen):
    window = drive(screen())
    window.post(pygame.DROPFILE, file=str(well))
    window.frame()
    window.click("finish")
    assert window.match.scenario.title == "Showdown at the well"


def test_open_finds_a_scenario_and_a_save_in_any_folder(drive, well, well_game, bandolero_home):
    (folder := bandolero_home / "post").mkdir()
    (folder / "From Ana.YML").write_bytes(well.read_bytes())
    (folder / "notes.txt").touch()
    save_file.save(well_game, folder / "turn.json")
    window = drive(Title())

    def pick(name):
        window.app.show(Title())
        window.frame()
        for button in "open", "place-Bandolero's folder", "file-post":
            window.click(button)
        assert not window.button("file-notes.txt")
        window.click(f"file-{name}")

    pick("turn.json")
    assert window.match.entries[:25] == well_game.entries
    pick("From Ana.YML")
    window.click("finish")
    assert (window.match.scenario.title, window.match.state.round) == ("Showdown at the well", 0)


def test_the_new_game_screen_says_what_spoils_a_scenario(drive, well, tmp_path, monkeypatch):
    shed = "  - {kind: house, outline: [[30, 2], [42, 2], [42, 12], [30, 12]]}\n"
    (path := tmp_path / "town.yaml").write_text(well.read_text().replace("terrain:\n", f"terrain:\n{shed}"))
    window, shown = drive(Title()), []
    monkeypatch.setattr(window.app.gui, "paragraph", lambda text, *_, **__: shown.append(text) or 0)
    window.post(pygame.DROPFILE, file=str(path))
    window.frame()
    assert any("overlaps" in text for text in shown)


def test_a_second_window_says_that_it_plays_on_a_copy(play, drive):
    first = play(teams=2)
    first.draft_and_accept()
    first.screen.session.host.autosave.flush()
    (path,) = saves_newest_first()
    second = drive(GameScreen(Host(save_file.load(path), path)))
    assert second.screen.dialog == "copy"
    second.click("finish")
    second.wait()
    assert second.user_input


@pytest.mark.parametrize("mended", [True, False])
def test_quitting_waits_for_a_game_that_cannot_be_saved(play, monkeypatch, mended):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    window = play(teams=2)
    match = window.match
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        window.draft_and_accept()
        window.post(pygame.QUIT)
        window.frame()
        assert window.app.running
        if not mended:
            window.click("lose")
    if mended:
        background_writer.flush_all()
        window.frame()
        assert save_file.load(saves_newest_first()[0]).entries == match.entries
    assert not window.app.running


def test_a_dropped_file_that_is_no_save_or_scenario_is_answered(drive, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Bob")
    window = drive(Title())
    window.post(pygame.DROPFILE, file=str(letter))
    window.frame()
    assert "this is not a scenario" in window.app.notice


def test_while_the_first_launch_compiles_the_title_is_drawn_and_a_click_waits(drive, monkeypatch):
    compiled = Event()
    monkeypatch.setattr(title, "import_module", lambda name: compiled.wait(30))
    monkeypatch.setattr(title, "USUAL_LOADING", 0)
    window = drive(screen := Title())
    for _ in range(3):
        window.frame()
    window.click("new")
    assert window.app.screen is screen
    compiled.set()
    screen._imports.join()
    window.frame()
    window.click("new")
    assert isinstance(window.app.screen, NewGame)
