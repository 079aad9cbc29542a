"""Continuing, listing and deleting saved games."""

import pytest

from game.playtest.batch import play_out
from game.rules.match import Match
from game.storage import catalogue, save_file, saves
from game.storage.files import saves_newest_first
from game.ui.menus.title import Title
from tests.ui.proof import words_on


@pytest.fixture(scope="module")
def finished():
    match = Match(catalogue.load("gold-village"), {"teams": 2}, 5)
    play_out(match)
    return match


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


def test_a_save_says_who_won_and_is_deleted_only_after_asking(drive, finished):
    path = saves.save_copy(finished)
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
