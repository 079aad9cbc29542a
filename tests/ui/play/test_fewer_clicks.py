"""Orders that one click carries through, and questions that are not asked."""

from dataclasses import replace

import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.objectives.kinds import Arson, Evacuation, Kills
from game.rules.occupants import HUMAN, Occupant
from game.rules.record import Entry
from game.rules.state import Civilian
from game.rulesets.camisards.rules.arson import Burn
from game.rulesets.camisards.rules.escorting import Lead
from game.rulesets.camisards.rules.set_up.scenery import Allowance, Lay, Laying, Pass
from game.rulesets.camisards.rules.state import Moving, Shooting
from game.rulesets.gold.rules.shooting import Shoot
from game.storage import catalogue
from game.ui.play.screen import GameScreen
from tests.rulesets.camisards.builders import FOOT, THEM, US, at, foe, game, house, laying, man

pytestmark = pytest.mark.usefixtures("unpainted")
HOUSE = at(24, 24)


@pytest.fixture
def opened(drive):
    """Opens a small game of the Camisards, in which people play both sides."""

    def open_game(start):
        seats = {US: Occupant(HUMAN), THEM: Occupant(HUMAN)}
        entries = [Entry(None, None, (), start.state, {})]
        window = drive(GameScreen(Host(Match(catalogue.load("camisards-quarrel"), {}, 1, seats, entries))))
        window.wait()
        return window

    return open_game


def given(window, kind):
    return [entry.command for entry in window.match.entries if isinstance(entry.command, kind)]


def click(window, what):
    """Clicks a button or a spot, and waits for the next decision."""
    window.click(what) if isinstance(what, str) else window.click_table(what)
    window.wait()


def end_moves(window):
    while isinstance(window.match.state.decision, Moving):
        click(window, "finish")


def raid(*more):
    return game(man(15, 22), *more, on=[house()], rules=[Arson(US), Kills()])


def test_a_click_on_a_house_walks_there_and_sets_it_on_fire(opened):
    window = opened(raid())
    click(window, HOUSE)
    assert not given(window, Burn)
    end_moves(window)
    assert given(window, Burn) == [Burn(0, 0)]


def test_undoing_the_walk_takes_back_the_fire(opened):
    window = opened(raid())
    click(window, HOUSE)
    wall = window.match.state.figures[0].at
    click(window, "undo")
    click(window, wall)
    end_moves(window)
    assert not given(window, Burn)
    assert window.user_input.tool.id == "burn"


def test_a_house_with_a_friend_in_it_is_not_burnt_unasked(opened):
    window = opened(raid(man(24, 24, None)))
    click(window, at(22, 22))
    end_moves(window)
    assert isinstance(window.match.state.decision, Shooting)
    assert not given(window, Burn)


def test_one_button_leads_every_civilian(opened):
    rows = 20, 24, 28
    civilians = tuple(Civilian(at(11.1, y), FOOT) for y in rows)
    window = opened(game(*(man(10, y) for y in rows), rules=[Evacuation(US)], civilians=civilians))
    click(window, "lead-all")
    assert [(order.figure, order.civilian) for order in given(window, Lead)] == [(0, 0), (1, 1), (2, 2)]


def test_ending_the_moves_is_not_asked_twice_if_it_can_be_undone(opened):
    window = opened(game(man(10), foe(20)))
    click(window, "finish")
    assert isinstance(window.match.state.decision, Shooting)
    click(window, "undo")
    assert isinstance(window.match.state.decision, Moving)


@pytest.mark.parametrize(("button", "is_asked_again"), [("finish", False), ("done", True)])
def test_done_ends_a_player_s_scenery_and_pass_only_his_turn(opened, button, is_asked_again):
    window = opened(laying(Allowance(("wood",)), in_turn=True))
    click(window, button)
    click(window, at(10, 10))
    assert len(given(window, Lay)) == 1
    assert (window.match.deciding == US) == is_asked_again
    assert len(given(window, Pass)) == 2 - is_asked_again


def test_a_pass_that_is_undone_is_not_given_again(opened):
    start, last = laying(), Laying(US, (Allowance(("wood",)),), in_turn=True, passed=True)
    window = opened(start.but(steps=(last, *start.state.steps)))
    click(window, "finish")
    assert window.match.state.decision != last
    click(window, "undo")
    assert window.match.state.decision == last


def test_a_piece_that_just_fails_to_fit_goes_beside_the_click(opened):
    start = laying(Allowance(("house",)))
    window = opened(start.but(table=replace(start.state.table, layout=raid().state.table.layout)))
    click(window, at(33, 24))
    ((piece,),) = (order.pieces for order in given(window, Lay))
    assert at(33.2)[0] < piece.at[0] <= at(35)[0]


def test_once_a_man_has_fired_a_click_on_an_enemy_is_the_next_man_s_shot(staged):
    window = staged({"Bob Dalton": (97, 56), "Grat Dalton": (96, 64), "Lieutenant Silver": (112, 60)})
    bob, grat = window.man("Bob Dalton"), window.man("Grat Dalton")
    click(window, (112, 60))
    assert window.user_input.selection == (bob.id,)
    assert window.preview((112, 60)).actor == grat.id
    click(window, (112, 60))
    assert [order.figure for order in given(window, Shoot)] == [bob.id, grat.id]
    click(window, "finish")
    assert window.match.deciding == "silver"
