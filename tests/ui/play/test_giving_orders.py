"""Every order can be given by mouse, shows what it will do, and says why when it cannot."""

import math

import pygame
import pytest

from game.errors import Refusal
from game.presentation.log import note
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.table.geometry import length

BOB, BILL, SILVER, KELLER = "Bob Dalton", "Bill Dalton", "Lieutenant Silver", "Dutch Keller"
FAR_RIVAL = {SILVER: (170.0, 60.0)}
WEST_GATE, EAST_GATE = 4, 5


def floor(window, name):
    return window.match.state.table.map.floor_at(window.man(name).at)


def test_one_click_moves_and_the_next_man_is_selected_when_he_is_done(staged):
    window = staged({BOB: (80.0, 60.0), BILL: (80.0, 65.0), **FAR_RIVAL})
    plan = window.preview((110, 60))
    assert plan.label.endswith("no action left")
    assert length(plan.path) == pytest.approx(30, abs=0.3)

    window.click_table((110, 60))
    window.wait()
    assert window.man(BOB).at == plan.path[-1]
    assert window.user_input.figure == window.man(BILL).id


def test_a_destination_shows_who_would_see_him_there(staged):
    window = staged({BOB: (70.0, 60.0), SILVER: (30.0, 60.0), KELLER: (170.0, 60.0)})
    assert list(window.preview((80, 60)).sightlines()) == [(window.man(SILVER).id, True, None), None]
    assert list(window.preview((95, 44)).sightlines()) == [None, None]


def test_reach_is_drawn_where_one_move_and_two_really_go(staged):
    window = staged({BOB: (74.0, 56.0), SILVER: (70.0, 62.0)})
    one, two = (shading.region for shading in window.user_input.shadings)
    sure = [(one.grown(-0.7), "1 action left"), (two.grown(-0.7) - one.grown(0.7), "no action left")]
    for region, label in sure:
        ground = (spot for spot in region.samples(14) if not window.screen.board.prop_at(spot))
        plans = [window.user_input.preview(spot, None) for spot in ground]
        assert all("another base" in plan.reason for plan in plans if isinstance(plan, Refusal))
        labels = [plan.label for plan in plans if not isinstance(plan, Refusal) and plan.verb == "move"]
        assert len(labels) > 15
        assert all(text.endswith(label) for text in labels)
    beyond = (two.grown(12) - two.grown(3)).samples(14)
    assert all(isinstance(window.user_input.preview(spot, None), Refusal) for spot in beyond)


def test_a_target_shows_each_modifier_and_the_exact_chance(staged):
    window = staged({BOB: (95.0, 72.0), SILVER: (95.0, 93.0)})
    window.click("shoot")
    card = window.preview((95, 93)).card
    assert card.lines == (
        ("Revolver, 18.0 cm", "D6"),
        ("Cover: die 2 sizes up", "D10"),
        ("Hero hits on", "8-10"),
    )
    assert card.chances == (("to wound", 0.3), ("jam", 0.1))
    assert card.faces == (("bad", *["plain"] * 6, "good", "good", "good"),)

    window.click_table((95, 93))
    window.wait()
    assert window.screen.board.timeline.log[0].dice[0].sides == 10


def test_no_sight_names_the_wall_and_the_click_is_answered(staged):
    window = staged({BOB: (80.0, 60.0), SILVER: (80.0, 20.0)})
    assert window.preview((80, 20)).piece is not None
    window.click_table((80, 20))
    assert window.app.notice.startswith("No sight: the fort wall")
    assert len(window.match.entries) == 1


def test_a_button_that_is_off_says_why(staged):
    window = staged({BOB: (80.0, 60.0), **FAR_RIVAL})
    window.order("move", (90, 60))
    window.click("aim")
    assert window.app.notice == "He has moved, so he cannot aim."


def test_two_guns_take_two_targets(staged):
    window = staged({BOB: (80.0, 60.0), SILVER: (95.0, 60.0), KELLER: (95.0, 56.0)})
    window.press("two-guns")
    window.click_table((95, 60))
    assert "second shot" in window.user_input.prompt
    assert window.user_input.warning == "He has not fired yet."
    window.click_table((95, 56))
    shoot = window.match.entries[-1].command
    assert (shoot.mode, shoot.targets) == (Mode.TWO_GUNS, (window.man(SILVER).id, window.man(KELLER).id))


@pytest.mark.parametrize(
    ("tool", "first", "second"),
    # A hero hits on three faces. A 1 on the first die cancels a second shot from the same gun.
    [("two-guns", 3 / 6, 3 / 8), ("twice", 3 / 8, 7 / 8 * 3 / 8)],
)
def test_shots_at_two_men_give_each_man_his_own_odds(staged, tool, first, second):
    window = staged({BOB: (80.0, 60.0), SILVER: (95.0, 60.0), KELLER: (95.0, 56.0)})
    window.press(tool)
    window.click_table((95, 60))
    card = window.preview((95, 56)).card
    assert card.chances[0] == ("to wound", pytest.approx(second))
    assert dict(card.lines)[f"First shot: {SILVER}"] == f"{first:.0%} to wound"
    assert window.user_input.tags[window.man(KELLER).id] == f"{second:.0%}"
    window.click_table((95, 56))
    window.wait()
    fired = window.match.entries[-1].events[0]
    assert (fired.targets, fired.range) == ((window.man(SILVER).id, window.man(KELLER).id), 12.0)
    assert note(fired, window.match.state).detail in [n.detail for n in window.screen.board.timeline.log]


def test_a_target_s_tag_stands_for_him_where_the_ground_takes_no_order(staged):
    window = staged({BOB: (80.0, 60.0), SILVER: (95.0, 60.0)})
    ((place, _),) = window.screen._hover._captions
    pixel, board = window.app.gui.pixels(place).center, window.screen.board
    window.point(pixel)
    assert board.figure_at(window.screen._hover.at) is None
    window.press("shoot")
    window.click_pixel(pixel)
    assert window.match.entries[-1].command.targets == (window.man(SILVER).id,)


def test_he_can_insist_on_a_gun(staged):
    window = staged({"Grat Dalton": (80.0, 60.0), SILVER: (100.0, 60.0)})
    assert window.preview((100, 60)).card.lines[0].reason.startswith("Winchester")
    window.click("item-1")
    assert window.preview((100, 60)).card.lines[0].reason.startswith("Revolver")


def test_a_right_click_puts_a_tool_down(staged):
    window = staged({BOB: (80.0, 60.0), **FAR_RIVAL})
    window.click("brawl")
    window.click_pixel(window.pixel((90, 60)), pygame.BUTTON_RIGHT)
    assert window.user_input.tool.id == "move"


def test_dynamite_shows_its_blast_and_scatter_before_the_throw(staged):
    window = staged({BILL: (80.0, 60.0), SILVER: (105.0, 60.0)})
    window.click("dynamite")
    plan = window.preview((102, 60))
    assert window.man(SILVER).at in plan.blast
    assert max(math.dist(spot, (102, 60)) for spot in plan.scatter) == pytest.approx(13.5, abs=0.3)
    window.click_table((102, 60))
    assert isinstance(window.match.entries[-1].command, Throw)


def test_he_rushes_into_a_brawl(staged):
    window = staged({BOB: (80.0, 60.0), SILVER: (100.0, 60.0)})
    window.order("brawl", (100, 60))
    assert [type(entry.command).__name__ for entry in window.match.entries[1:]] == ["Move", "Brawl"]


def test_he_walks_to_the_wall_climbs_it_and_later_jumps_down(staged):
    window = staged({BOB: (80.0, 18.0), BILL: (108.0, 33.0), **FAR_RIVAL})
    window.order("climb", (80, 33))
    assert floor(window, BOB) == 1
    window.order("climb", (108, 26))
    assert floor(window, BILL) == 0
    assert window.man(BILL).at[1] < 30


def test_he_mounts_and_dismounts(staged):
    window = staged(
        {BOB: (78.0, 58.0), BILL: {"at": (100.0, 60.0), "radius": 2.5, "mounted": True}, **FAR_RIVAL}
    )
    window.order("mount", (78, 47))
    assert window.man(BOB).mounted
    window.click("dismount")
    assert not window.man(BILL).mounted


def test_he_shuts_a_gate_from_inside_and_tries_to_force_one_from_outside(staged):
    window = staged({BOB: (72.0, 60.0), BILL: (132.0, 60.0), **FAR_RIVAL})
    window.click_table((60, 60))
    window.wait()
    assert window.match.state.table.shut == (WEST_GATE, EAST_GATE)
    assert window.preview((120, 60)).card.chances == (("to force it", pytest.approx(1 / 3)),)
    window.click_table((120, 60))
    assert window.match.entries[-1].events[0].die.sides == 6


def test_he_goes_up_to_a_shut_gate_that_is_too_far_to_open(staged):
    window = staged({BOB: (146.0, 60.0), **FAR_RIVAL})
    assert window.preview((120, 60)).label.endswith("no action left\nHe cannot open the gate in this turn")


def test_he_takes_hold_of_the_cart_and_pulls_it(staged):
    window = staged({BOB: (48.0, 64.0), **FAR_RIVAL})
    window.click_table((48, 52))
    window.wait()
    window.click_table((60, 60))
    assert math.dist(window.match.state.cart.at, (60, 60)) < 0.3


def test_he_clears_a_jam_and_turns_when_his_actions_are_spent(staged):
    window = staged({BOB: {"at": (80.0, 60.0), "jammed": (0,)}, **FAR_RIVAL})
    window.click("unjam")
    window.wait()
    window.order("move", (90, 60))
    window.click_table(window.man(BOB).at)
    window.click_table((window.man(BOB).at[0], 100))
    assert (window.man(BOB).jammed, window.man(BOB).facing) == ((), 90)


def test_undo_takes_back_a_move_but_not_a_shot(staged):
    window = staged({BOB: (80.0, 60.0), SILVER: (115.0, 60.0)})
    window.order("move", (90, 60))
    moved = window.match.state
    window.click("undo")
    assert window.man(BOB).at == (80, 60)
    assert window.screen.board.timeline.log == []
    window.click("redo")
    assert window.match.state == moved

    window.order("shoot", (115, 60))
    window.click("undo")
    assert window.app.notice.startswith("Dice have been rolled")


def test_a_hidden_figure_changes_not_one_pixel(staged):
    def seen_with(hidden_at):
        window = staged({BOB: (80.0, 60.0), KELLER: {"at": hidden_at, "hidden": True}, **FAR_RIVAL})
        window.wait()
        window.wait_for_painting()
        window.screen.board.timeline.now = 0
        window.preview((100, 60))
        for _ in range(5):
            window.frame(0)
        return window.picture()

    assert seen_with((90.0, 60.0)) == seen_with((20.0, 20.0))


def test_picking_another_man_warns_of_the_action_that_an_order_would_cost(staged):
    window = staged({BOB: (80.0, 60.0), BILL: (80.0, 65.0), **FAR_RIVAL})
    window.click_table(window.man(BILL).at)
    assert not window.user_input.warning
    window.click_table((86, 65))
    window.wait()
    assert not window.user_input.warning
    window.click_table(window.man(BOB).at)
    assert window.user_input.warning.startswith("Bill Dalton has an action left, and loses it")
    window.click_table(window.man(BILL).at)
    assert not window.user_input.warning


def test_a_warning_about_an_order_does_not_hide_that_the_game_is_unsaved(staged):
    window = staged({BOB: (80.0, 60.0), BILL: (80.0, 65.0), **FAR_RIVAL})
    window.click_table(window.man(BILL).at)
    window.order("move", (86, 65))
    window.click_table(window.man(BOB).at)
    window.screen.session.host.autosave.flush()
    window.screen.session.host.autosave.trouble = "the disk is full"
    assert "has an action left" in window.screen._warning()
    assert "not being saved: the disk is full" in window.screen._warning()


def test_pointing_at_a_target_clears_an_old_refusal_for_his_odds(staged):
    window = staged({BOB: (70.0, 60.0), SILVER: (30.0, 60.0)})
    window.click_table(window.man(BOB).at)
    assert window.app.notice
    assert window.preview(window.man(SILVER).at).card
    assert not window.app.notice


def test_ending_a_turn_early_asks_twice(staged):
    window = staged({BOB: (80.0, 60.0), **FAR_RIVAL})
    window.press("finish")
    assert window.match.deciding == "daltons"
    assert window.user_input.prompt.startswith("Bob Dalton can still act")
    window.press("finish")
    assert window.match.deciding == "silver"


@pytest.mark.parametrize("tool", ["shoot", "brawl"])
def test_el_jefe_s_card_says_that_he_would_get_up(staged, tool):
    window = staged({BOB: (80.0, 60.0), "El Jefe": (88.0, 60.0), **FAR_RIVAL})
    window.press(tool)
    assert dict(window.preview((88, 60)).card.lines)["If felled he gets up"].endswith("more fall")
