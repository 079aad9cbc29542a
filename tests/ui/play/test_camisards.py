"""The Camisards war through the window: the muster, the set-up, and orders to groups."""

import math
import re
import secrets
from dataclasses import replace

import pygame
import pytest

from game.host import Host
from game.presentation.orders import Acting
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.arson import Burn, house_touched
from game.rulesets.camisards.rules.escorting import Haul, Lead
from game.rulesets.camisards.rules.movement import Move
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.set_up.scenery import Laying
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Moving, Shooting
from game.storage import catalogue
from game.table.geometry import centre_of, towards
from game.ui.menus.title import Title
from game.ui.play.input.order_input import OrderInput
from game.ui.play.screen import GameScreen
from tests.rulesets.camisards.builders import game, man


def until(name, is_due, seed=1, **settings):
    """Bots play until a moment, and a person then takes the deciding seat."""
    match = Match(catalogue.load(f"camisards-{name}"), settings, seed)
    while not is_due(match):
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    return match


def opened(drive, match):
    window = drive(GameScreen(Host(match)))
    window.wait()
    return window


def play_a_phase(window):
    """As a newcomer would: every group walks at the enemy and fires when the tags say that it can."""
    match, phase = window.match, window.match.state.decision
    while window.user_input and match.state.decision == phase:
        user_input, before = window.user_input, len(match.entries)
        if user_input.selection and isinstance(phase, Moving):
            middle = centre_of([user_input.view.figures[man].at for man in user_input.selection])
            foe = min(user_input.view.enemies(phase.seat), key=lambda foe: math.dist(foe.at, middle))
            window.click_table(foe.at)
            if len(match.entries) == before and math.dist(foe.at, middle) > 30:
                window.click_table(towards(middle, foe.at, 14))
            if len(match.entries) == before:
                window.click("done")
        elif user_input.tags and isinstance(phase, Shooting):
            window.click_table(user_input.view.figures[next(iter(user_input.tags))].at)
        else:
            window.click("finish")
        window.wait()


def test_two_people_play_the_quarrel_from_the_title_to_the_victory_screen(drive, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 3)
    window = drive(Title())
    for button in "new", "page-right", "scenario-camisards-quarrel", *["option-points-left"] * 2:
        window.click(button)
    window.click("who-catholics-left")
    window.click("finish")
    for _ in range(2):
        window.wait()
        window.click("finish")
    window.wait()
    window.order("wood", (60, 60))
    window.click("auto")
    window.wait()
    window.click("finish")
    window.wait()
    window.order("flag", (60, 4))
    for spot in (60, 20), (60, 100):
        window.order("deploy", spot)
        window.click("finish")
        window.wait()
    assert [group.edge for group in window.match.state.groups] in (["north", "south"], ["south", "north"])
    assert window.match.state.table.layout.pieces[0].kind == "wood"

    while not window.screen.dialog:
        play_a_phase(window)
    assert window.screen.dialog == "ending"
    assert window.match.first_difference() is None
    for side in window.match.seats:
        assert {Move, Fire} <= {type(entry.command) for entry in window.match.entries if entry.seat == side}


def test_the_muster_names_the_broken_limit_and_takes_a_changed_force(drive):
    window = opened(drive, until("quarrel", lambda _: True))
    window.click("recruit-0-right")
    window.click("finish")
    assert "exactly one leader" in window.app.notice
    assert "the limit is 300" in window.app.notice

    window.click("auto")
    assert (
        window.screen.session.muster_input.advice == "This is the ready-made force. Click Muster to take it."
    )
    window.click("recruit-3-left")
    assert window.screen.session.muster_input.advice.endswith("Ready-made throws away your changes.")
    window.click("recruit-4-right")
    window.click("finish")
    names = [man.name.split()[0] for man in window.match.state.figures]
    assert (names.count("Chief"), names.count("Camisard"), names.count("Peasant")) == (1, 5, 8)


def test_a_table_laid_for_him_can_be_adjusted(drive):
    window = opened(drive, match := until("worship", lambda match: isinstance(match.state.decision, Laying)))
    bare = window.picture()
    window.click("auto")
    window.wait()
    pieces = match.state.table.layout.pieces
    assert window.screen.board.camera.layout.pieces == pieces
    assert window.picture() != bare

    wood = next(piece for piece in pieces if getattr(piece, "kind", "") in ("wood", "scree"))
    window.order("remove", centre_of(wood.outline))
    assert len(match.state.table.layout.pieces) == len(pieces) - 1
    window.click("undo")
    assert match.state.table.layout.pieces == pieces


def test_do_it_for_me_holds_through_scenery_that_is_placed_in_turn(drive):
    window = opened(drive, match := until("burning", lambda match: isinstance(match.state.decision, Laying)))
    window.click("auto")
    window.wait()
    assert isinstance(match.state.decision, Laying)
    assert sum(side == match.deciding for side, _ in match.state.laid_by) >= 4
    assert not window.button("finish").why_not


def test_sentinels_are_placed_by_type_and_a_deployment_can_be_moved(drive):
    window = opened(
        drive, match := until("worship", lambda match: isinstance(match.state.decision, Deploying))
    )
    window.order("deploy", (8, 8))
    (sentinel,) = match.state.men("camisards")
    assert sentinel.sentinel
    window.click_table(sentinel.at)
    window.click_table((112, 8))
    window.wait()
    assert math.dist(match.state.figures[sentinel.id].at, (112, 8)) < 4

    window.click("finish")
    window.wait()
    window.click_table((8, 112))
    assert "within 4 paces of the centre" in window.app.notice
    window.click("finish")
    assert "more must be placed" in window.app.notice


def has_two_groups(match):
    return isinstance(match.state.decision, Moving) and len(CAMISARDS.orders(match.state).groups) > 1


def test_shift_joins_men_of_two_groups_in_one_order(drive):
    window = opened(drive, match := until("sete", has_two_groups))
    first, second = (match.state.figures[group.figures[0]] for group in window.user_input.orders.groups[:2])
    if len(window.user_input.selection) > 1:
        window.click_table(first.at)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    window.click_table(second.at)
    pygame.key.set_mods(pygame.KMOD_NONE)
    window.drag(first.at, towards(first.at, (60, 60), 8))
    assert {route.figure for route in match.entries[-1].command.routes} == {first.id, second.id}


def test_the_selection_stays_with_a_group_until_all_of_it_has_acted():
    def user_input(played):
        return OrderInput(played.state, CAMISARDS.orders(played.state), print)

    start = game(man(5), man(20), man(20, 26), man(20, 28))
    earlier = user_input(start)
    earlier.select((1, 2, 3))
    for moved, picked in ((1,), (2, 3)), ((1, 2, 3), (0,)):
        later = user_input(start.do(Move((), moved)))
        later.carry_on_from(earlier)
        assert later.selection == picked


def next_is(kind):
    return lambda match: isinstance(decide(match, "scripted"), kind)


def test_a_house_is_fired_a_civilian_led_and_the_convoy_moved_by_mouse(drive):
    def with_the_orders(match):
        window, order = opened(drive, match), decide(match, "scripted")
        while hasattr(order, "figure") and window.user_input.selection != (order.figure,):
            window.click_table(match.state.figures[order.figure].at)
        return window, order

    window, order = with_the_orders(until("burning", next_is(Burn)))
    house = house_touched(window.match.state, window.match.state.figures[order.figure])
    window.order("burn", centre_of(window.match.state.table.layout.pieces[house].outline))
    assert window.match.entries[-1].command == order

    window, order = with_the_orders(until("burning", next_is(Lead)))
    window.order("lead", order.path[-1])
    assert replace(window.match.entries[-1].command, path=order.path) == order

    window, order = with_the_orders(until("ambush", next_is(Haul), seed=2, convoy=True))
    window.order("cart", order.path[-1])
    assert math.dist(window.match.state.convoy.at, order.path[-1]) < 1


def test_a_click_on_the_convoy_picks_it_and_a_drag_is_still_of_men(drive):
    window = opened(drive, match := until("ambush", next_is(Haul), seed=2, convoy=True))
    window.click("move")
    before = len(match.entries)
    window.click_table(match.state.convoy.at)
    assert (window.user_input.tool.id, len(match.entries)) == ("cart", before)
    man = match.state.figures[window.user_input.figure]
    window.user_input.grab(man.id, man.at)
    assert window.user_input.tool.id == "move"


def prompts(state, orders):
    """With each group picked, and each tool in hand."""
    user_input = OrderInput(state, orders, print)
    for selection in user_input.selection, *(group.figures for group in orders.groups[:3]):
        user_input.select(selection)
        yield user_input.prompt
        for tool in user_input.tools:
            if not (tool.instant or tool.refusal):
                user_input.tool = tool
                yield user_input.prompt


@pytest.mark.parametrize(
    "name", ["ambush", "burning", "chayla", "christmas", "escape", "quarrel", "sete", "worship"]
)
def test_every_prompt_says_what_to_do(name):
    scenario = catalogue.load(f"camisards-{name}")
    match = Match(scenario, dict.fromkeys(scenario.variants, True), 2)
    while not match.state.outcome:
        orders = CAMISARDS.orders(match.state)
        for prompt in prompts(match.state, orders) if isinstance(orders, Acting) else [orders.prompt]:
            assert re.search(r"\b(click|choose|take the|point at)\b", prompt.lower()), prompt
            assert len(prompt) <= 135, prompt
        let_bot_play(match, "scripted")


def test_once_the_house_is_down_the_piece_that_is_still_needed_is_in_hand(drive):
    window = opened(drive, until("escape", lambda match: isinstance(match.state.decision, Laying)))
    layout = window.match.state.table.layout
    assert window.user_input.tool.id == "house"
    window.click_table((layout.width / 2, layout.depth / 2))
    window.wait()
    assert window.user_input.prompt.startswith("The table needs a wood. Click to place a wood")
