"""No way into a game shows its hidden men before their player has asked to see them."""

import pygame
import pytest

from game import cli
from game.host import Host
from game.rules.occupants import HUMAN, Occupant
from game.storage import saves
from game.ui.app import App
from game.ui.menus.title import Title
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import GameScreen
from tests.builders import report_on
from tests.rulesets.jungle.builders import BOTH, patrol
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")

AMBUSH_ALONE = {"train": Occupant("scripted"), "ambush": Occupant(HUMAN)}


def shows_hidden_men(screen):
    return any(man.hidden for man in screen.board.timeline.view.standing)


def assert_covered(window):
    assert not shows_hidden_men(window.screen)
    window.wait()
    assert window.screen.session.covered_for == "ambush"
    assert not shows_hidden_men(window.screen)
    window.click("uncover")
    assert shows_hidden_men(window.screen)


@pytest.mark.parametrize("route", ["continue", "list", "drop"])
def test_a_resumed_game_is_covered(drive, route):
    path = saves.save_copy(patrol(seats=AMBUSH_ALONE))
    window = drive(Title())
    if route == "drop":
        window.post(pygame.DROPFILE, file=str(path))
        window.frame()
    for button in {"continue": ["continue"], "list": ["load", f"resume-{path.name}"]}.get(route, ()):
        window.click(button)
    assert_covered(window)


def test_a_seat_given_away_on_the_command_line_is_covered(drive, monkeypatch):
    opened = []
    with monkeypatch.context() as patch:
        patch.setattr(App, "__init__", lambda _: None)
        patch.setattr(App, "run", lambda _, screen: opened.append(screen) or 0)
        assert cli.main(["play", str(saves.save_copy(patrol(seats=BOTH))), "--seat", "train=scripted"]) == 0
    assert_covered(drive(opened[0]))


def test_a_seat_given_away_in_the_menu_is_covered_then_and_after_continue(drive):
    window = drive(GameScreen(Host(patrol(seats=BOTH))))
    window.wait()
    for button in "menu", "who-train-right", "back":
        window.click(button)
    window.wait()
    assert window.screen.session.covered_for == "ambush"
    window.click("title")
    window.click("continue")
    assert_covered(window)


def test_a_replay_shows_no_hidden_man_and_taking_over_is_covered(drive):
    match = patrol(seats=AMBUSH_ALONE)
    window = drive(ReplayScreen(Host(match)))
    window.screen.seek(len(match.entries))
    window.frame()
    assert not shows_hidden_men(window.screen)
    window.click("take-over")
    assert_covered(window)


def test_the_seed_shows_only_when_the_game_is_over(drive):
    window = drive(Title())
    for button in "new", "finish", "menu":
        window.click(button)
    match = window.match

    def told():
        words = " ".join(words_on(window))
        return str(match.seed) in words, str(match.seed) in report_on(match)

    assert 2**90 < match.seed < 2**128
    assert told() == (False, False)
    for side in [side.id for side in match.state.sides if side.colour >= 0]:
        if not match.state.outcome:
            window.screen.session.concede(side)
    assert told() == (True, True)
