"""Unsaved work survives closing, crashes and trips to other screens."""

import pygame
import pytest

from game.cli import main
from game.storage import catalogue, drafts
from game.ui.editor.screen import EditorScreen


@pytest.fixture
def changed(edit):
    window = edit(rules="gold")
    window.type("/title", "Half done")
    return window


def close(window):
    window.post(pygame.QUIT)
    window.frame()


def test_unsaved_work_is_offered_after_a_crash_until_it_is_saved(changed, edit):
    changed.until(drafts.newest_first)
    window = edit()
    window.click("recover")
    assert window.data == changed.data
    assert window.state.document.is_unsaved
    window.key(pygame.K_s, pygame.KMOD_CTRL)
    window.until(lambda: not drafts.newest_first())
    assert catalogue.load("user:half-done").title == "Half done"


def test_an_untouched_table_closes_at_once(edit):
    window = edit(rules="gold")
    close(window)
    assert not window.app.running


@pytest.mark.parametrize(("answer", "saved"), [("pick-save", True), ("pick-discard", False)])
def test_closing_asks_first(changed, answer, saved):
    close(changed)
    changed.click("back")
    assert changed.app.running
    close(changed)
    changed.click(answer)
    changed.screen.close()
    assert not changed.app.running
    assert ("user:half-done" in catalogue.paths()) == saved
    assert drafts.newest_first() == []


def test_a_save_that_fails_keeps_the_window_and_the_work(changed, bandolero_home):
    (bandolero_home / "scenarios").write_text("in the way")
    close(changed)
    changed.click("pick-save")
    assert changed.app.running
    assert "a file has that name" in changed.app.notice
    changed.until(drafts.newest_first)


def test_the_playtest_leads_back_to_the_same_work(changed):
    editor = changed.screen
    changed.click("playtest-it")
    assert not isinstance(changed.screen, EditorScreen)
    assert drafts.newest_first()[0].data["title"] == "Half done"
    changed.click("back")
    assert changed.screen is editor


def test_printing_says_where_the_pack_is(changed, bandolero_home):
    changed.click("print-it")
    changed.until(lambda: changed.state.question)
    path = bandolero_home / "packs" / "half-done.pdf"
    assert str(path) in changed.state.question.text
    assert path.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("text", "cause"), [("a: [", "not valid YAML"), ("rules: chess", "'chess'"), ("- 1", "not a scenario")]
)
def test_a_file_that_cannot_be_edited_gets_a_message(tmp_path, capsys, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    assert main(["edit", str(tmp_path / "bad.yaml")]) == 2
    assert cause in capsys.readouterr().err
