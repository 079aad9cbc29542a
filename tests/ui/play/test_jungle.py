"""The jungle through the window: orders by unit, hand-overs, and what the screen must not give away."""

import math
import secrets

import pygame

from game.host import Host
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.shooting import Declare, Fire
from game.rulesets.jungle.rules.state import Watch
from game.table.geometry import centre_of
from game.table.lanes import lane
from game.ui.menus.title import Title
from game.ui.play.screen import GameScreen
from tests.builders import give
from tests.rulesets.jungle.builders import BOTH, patrol


def settled(window):
    """With the table painted as finely as it will be, and the camera and the clock at rest."""
    window.wait()
    board = window.screen.board
    window.wait_for_painting()
    board.camera.update(60)
    board.timeline.now = 1000.0
    window.frame(0)
    return window


def cards_ended(match):
    return sum(isinstance(entry.command, EndCard) for entry in match.entries)


def latest(match, kind):
    return [entry.command for entry in match.entries if isinstance(entry.command, kind)][-1]


def play_a_card(window):
    """As a newcomer would: fire if the tags promise anything, or else head on; then end the card."""
    user_input, state = window.user_input, window.match.state
    ended = cards_ended(window.match)

    def goes_on():
        return window.user_input and cards_ended(window.match) == ended

    if user_input.tool and user_input.tool.dial and not user_input.tags:
        route, middle = (
            lane(state.terms.route),
            centre_of([state.figures[man].at for man in user_input.selection]),
        )
        goal = route.point(min(route.length - 1, route.place(middle).along + 25))
        if window.match.deciding == "ambush":
            goal = min(state.on_table, key=lambda load: math.dist(load.at, middle)).at
        window.click("setting-3")
        window.look_at(goal)
        window.click_table(goal)
        window.wait()
    if goes_on() and (user_input := window.user_input).tags:
        target = user_input.view.figures[next(iter(user_input.tags))].at
        window.look_at(target)
        window.click_table(target)
        window.wait()
    while goes_on():
        window.click("finish")
    window.wait()


def uncover(window):
    while window.interrupted:
        window.click("uncover")
        window.wait()


def test_two_people_play_the_patrol_from_the_title_to_the_victory_screen(drive, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 4)
    window, clicks = drive(Title()), []
    for button in "new", "scenario-jungle-patrol", "who-ambush-left", "finish":
        window.click(button)
    uncover(window)
    window.click_table((96, 32))
    window.wait()
    window.click("auto")
    window.wait()
    window.click("finish")
    window.wait()
    while not window.screen.dialog:
        uncover(window)
        window.clicks = 0
        play_a_card(window)
        clicks.append(window.clicks)

    assert window.screen.dialog == "ending"
    assert window.match.first_difference() is None
    for side in BOTH:
        assert {Move, Fire} <= {type(entry.command) for entry in window.match.entries if entry.seat == side}
    assert max(clicks) <= 5


def test_there_are_no_hand_overs_against_a_bot_or_once_nothing_is_hidden(drive):
    solo = drive(GameScreen(Host(patrol())))
    solo.wait()
    assert solo.user_input

    match = patrol(seats=BOTH)
    while any(unit.hidden for unit in match.state.units):
        let_bot_play(match, "scripted")
    window, seats = drive(GameScreen(Host(match))), set()
    window.wait()
    while len(seats) < 2:
        assert window.user_input
        seats.add(match.deciding)
        play_a_card(window)


def test_games_that_differ_only_in_hidden_men_look_the_same_pixel_for_pixel(drive):
    def pictures(match):
        window, taken = settled(drive(GameScreen(Host(match)))), []
        for aid in None, "eye":
            if aid:
                window.click(aid)
            for spot in (112, 30), (112, 70), (140, 14), (70, 40):
                window.point(window.pixel(spot))
                taken.append(settled(window).picture())
        window.click("eye")
        window.click_table((45, 43))
        window.point((0, 0))
        taken.append(settled(window).picture())
        assert latest(match, Move)
        return taken

    one, other = pictures(patrol()), pictures(patrol(sites=((140, 14), (104, 80)), watch=Watch(3, True)))
    assert one == other
    assert len(set(one)) > 4


def test_a_unit_is_dragged_by_any_of_its_men(drive):
    window = drive(GameScreen(Host(match := patrol())))
    window.wait()
    window.click("move")
    men = [match.state.figures[man] for man in window.user_input.selection]
    (x, y), middle = men[3].at, centre_of([man.at for man in men])
    window.drag((x, y), (x + 2, y - 20))

    move = latest(match, Move)
    assert {route.mover for route in move.routes} == {man.id for man in men}
    ends = centre_of([route.path[-1] for route in move.routes])
    assert math.dist(ends, (middle[0] + 2, middle[1] - 20)) < 2


def test_single_men_and_selections_take_their_own_orders(drive):
    window = drive(GameScreen(Host(match := patrol())))
    window.wait()
    unit = window.user_input.selection
    first, second = (match.state.figures[man] for man in unit[1:3])
    window.click_table(first.at)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    window.click_table(second.at)
    pygame.key.set_mods(pygame.KMOD_NONE)
    assert window.user_input.selection == (first.id, second.id)
    window.click_pixel(window.pixel((60, 80)), pygame.BUTTON_RIGHT)
    assert window.user_input.selection == unit

    window.click_table(first.at)
    window.click("setting-1")
    window.order("move", (first.at[0], first.at[1] - 15))
    move = match.entries[-1].command
    assert (move.pace, [route.mover for route in move.routes]) == ("crawl", [first.id])
    window.click("setting-2")
    assert "one pace" in window.app.notice


def test_the_pace_is_remembered_from_card_to_card(drive, unpainted):
    window = drive(GameScreen(Host(patrol())))
    window.wait()
    window.click("setting-3")
    while not cards_ended(window.match):
        window.click("finish")
    window.wait()
    assert window.user_input.setting == "fast"


def test_one_man_declares_his_target_and_fires_with_the_unit(drive):
    match = patrol(seed=2, seats={"train": Occupant("scripted"), "ambush": Occupant("scripted")})
    while not isinstance(volley := decide(match, "scripted"), Fire):
        give(match, volley)
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.wait()
    while window.interrupted:
        window.click("uncover")
        window.wait()
    (man, target), figures = volley.aims[0], match.state.figures
    window.click_table(figures[man].at)
    window.click_table(figures[target].at)
    window.wait()
    assert match.entries[-1].command == Declare(((man, target),))
    assert not match.why_no_undo(match.deciding)
    declared = len(match.entries)

    window.click_table(figures[target].at)
    window.wait()
    assert (man, target) in match.entries[declared].command.aims
    assert match.entries[declared + 1].command == EndCard()
    entry = next(spot for spot in window.app.gui.hotspots if spot.id.startswith("log-"))
    window.click(entry.id)
    assert window.button("uncover")
