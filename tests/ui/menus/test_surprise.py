"""Surprise me, from the new game screen to a saved game or the editor."""

import multiprocessing

import pytest

from game.playtest import table_search
from game.rulesets import RULE_SETS
from game.storage import catalogue, scenario_writer
from game.ui.editor.screen import EditorScreen
from game.ui.menus import surprise
from game.ui.menus.new_game import NewGame
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def window(drive, monkeypatch):
    """The Surprise me screen, with a playtest of one game."""
    monkeypatch.setattr(table_search, "GAMES", 1)
    monkeypatch.setattr(table_search, "FEWEST_WINS", 0)
    monkeypatch.setattr(surprise, "random_seed", lambda: 1)
    window = drive(NewGame())
    window.click("surprise")
    return window


def offered(window):
    window.until(lambda: window.screen.offer)
    return window.screen.offer


def test_each_rule_set_offers_the_table_that_its_seed_gives_and_then_another(window):
    assert window.button("finish").why_not
    for name, rules in RULE_SETS.items():
        window.click(f"rules-{name}")
        window.click("goal-right")
        first = offered(window).table
        assert first.data == rules.generator.generate(first.seed, rules.generator.kinds()[0]).data
        assert first.data["title"] in words_on(window)
    window.click("again")
    assert offered(window).table.data != first.data
    window.click("back")
    assert isinstance(window.screen, NewGame)
    assert not multiprocessing.active_children()
    assert not any(name.startswith("user:") for name in catalogue.paths())


def test_a_game_on_a_table_that_was_never_kept_saves_and_resumes(window):
    window.click("players-right")
    table = offered(window).scenario
    window.click("finish")
    window.click("finish")
    window.draft_and_accept()
    played = window.match
    assert [seat.player for seat in played.seats.values()] == ["human", "scripted"]
    window.app.to_title()
    window.frame()
    window.click("continue")
    assert window.match is not played
    assert (window.match.scenario.terrain, window.match.state) == (table.terrain, played.state)


def test_a_kept_table_is_listed_once_and_chosen(window):
    data = offered(window).table.data
    window.click("save")
    window.click("save")
    (name,) = (name for name in catalogue.paths() if name.startswith("user:"))
    assert scenario_writer.dump(data) == catalogue.find(name).read_text(encoding="utf-8")
    window.click("finish")
    assert window.button(f"scenario-{name}")
    window.click("finish")
    assert window.match.scenario.title == data["title"]


def test_a_table_opens_in_the_editor(window):
    title = offered(window).scenario.title
    window.click("edit")
    assert isinstance(window.screen, EditorScreen)
    assert not multiprocessing.active_children()
    window.click("save")
    (name,) = (name for name in catalogue.paths() if name.startswith("user:"))
    assert catalogue.load(name).title == title
