"""The list of a player's men: its rows, their names, and what they show."""

import pygame
import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards import CAMISARDS
from game.rulesets.jungle import JUNGLE
from game.storage import catalogue
from game.ui.play.panels.squad import squad_rows
from game.ui.play.screen import GameScreen
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")
MEN = {"Bob Dalton": (90, 60), "Grat Dalton": (80, 60), "Lieutenant Silver": (105, 60)}


def deployed(name):
    match = Match(catalogue.load(f"camisards-{name}"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    return match.state


def second_row(window):
    return pygame.image.tobytes(window.app.gui.surface.subsurface(window.button("squad-1").rect), "RGB")


@pytest.mark.parametrize(
    ("name", "kinds"),
    [("burning", {"Fusiliers"}), ("quarrel", {"Militiamen", "Watchmen", "Cadets of the Cross"})],
)
def test_a_large_force_is_listed_by_kind_with_each_man_once(name, kinds):
    state = deployed(name)
    side = state.sides[1].id
    for most in 3, 12:
        rows = squad_rows(CAMISARDS, state, side, most)
        assert sorted(man for row in rows for man in row.figures) == [man.id for man in state.men(side)]
        assert len({row.name for row in rows}) == len(rows) <= most
    assert kinds <= {row.name for row in rows}


@pytest.mark.parametrize("name", ["quarrel", "sete"])
def test_the_camisards_heroes_have_names_and_no_numbers(name):
    names = [man.name for man in deployed(name).figures if man.is_hero]
    assert len(set(names)) == len(names) > 3
    assert not any(letter.isdigit() for letter in "".join(names))


def test_a_row_shows_wounds_dynamite_and_jams(staged):
    changes = {}, {"wounds": 1}, {"dynamite": 1}, {"jammed": (0,)}
    rows = [second_row(staged(MEN | {"Grat Dalton": {"at": (80, 60), **each}})) for each in ({}, *changes)]
    assert rows[0] == rows[1]
    assert len(set(rows)) == len(changes)


def test_a_row_shows_the_actions_that_are_left(staged):
    window = staged(MEN)
    window.click("squad-1")
    window.point((0, 0))
    fresh = second_row(window)
    window.click_table((76, 60))
    window.wait()
    assert window.user_input.selection == (window.man("Grat Dalton").id,)
    assert second_row(window) != fresh


def test_a_man_who_has_acted_is_not_also_counted_among_those_who_can(drive):
    match = Match(catalogue.load("jungle-bungle"), {}, 31)
    while True:
        state = match.state
        if state.round:
            acted = [JUNGLE.sheet(state, man).acted for man in JUNGLE.orders(state).figures]
            if any(acted) and not all(acted):
                break
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.screen.session.uncover()
    window.wait()
    assert f"{acted.count(False)} can act" in words_on(window)


def test_a_group_says_how_many_have_acted_and_how_many_can(drive):
    match = Match(catalogue.load("camisards-quarrel"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.wait()
    most = max(squad_rows(CAMISARDS, match.state, match.deciding, 12), key=lambda row: len(row.figures))
    assert f"{len(most.figures)} can act" in words_on(window)
    window.click_table(match.state.figures[most.figures[0]].at)
    window.click("done")
    window.wait()
    assert {"1 acted", f"{len(most.figures) - 1} can act"} <= {*words_on(window)}
