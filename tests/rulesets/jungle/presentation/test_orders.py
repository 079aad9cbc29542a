"""What a player is offered on a card, and what the previews promise."""

from dataclasses import replace

import pytest

from game.presentation.log import caption_of
from game.presentation.orders import Pointer
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.presentation.ambush_tools import ready_prompt
from game.rulesets.jungle.rules.cards import KeepHolding
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.shooting import Declare, Reload
from game.rulesets.jungle.rules.standing_orders import NEVER, ON_SIGNAL, Hold
from game.rulesets.jungle.rules.state import AMBUSH, Watch
from game.storage import catalogue
from tests.builders import give
from tests.rulesets.jungle.builders import Game, ambush, at, belt, game, lurking, man, mule, rank, train


def tools(played, *men):
    orders = JUNGLE.orders(played.view)
    return {tool.id: tool for tool in orders.tools(men or orders.groups[0].figures)}


def suggested(played):
    return [tool.id for tool in tools(played).values() if tool.suggested]


def at_man(played, tool, figure, setting=""):
    return tools(played)[tool].plan(Pointer(played[figure].at, figure, setting=setting))


def walked(played):
    men = played.state.men_of(played.up)
    routes = tuple(Route(each.id, (each.at, (each.at[0] + 3, each.at[1]))) for each in men)
    return played.do(Move("walk", routes), otherwise=3)


def between_two_units():
    """Man 0 can hit only man 2, and man 1 only man 3."""
    return game(train(man(20, weapon="pistol"), man(60, weapon="pistol")), ambush(man(24)), ambush(man(64)))


def test_a_volley_goes_only_at_the_unit_that_was_clicked():
    plan = at_man(between_two_units(), "volley", 2)
    assert plan.commands[0].aims == ((0, 2),)
    assert ("Holding fire, with no fair shot", "1 man") in plan.card.lines


def test_a_man_aimed_at_another_unit_is_on_the_card_and_in_the_log():
    aimed = between_two_units().do(Declare(((1, 3),)))
    plan = at_man(aimed, "volley", 2)
    assert ("Aimed by you at other units", "1 shot") in plan.card.lines
    fired = aimed.do(plan.commands[0], otherwise=1)
    assert caption_of(fired.events[0], fired.state).detail == "Fire 1 shot at Unit 1 and 1 shot at Unit 2"


def test_the_volley_card_gives_the_dice_and_the_score_that_hits():
    # A range of 10, less 2 for a first shot, 1 for the rest and 2 for a standing target.
    start = game(train(man(20), man(20, 31)), ambush(man(30.5)), range_floor=False)
    assert ("To hit on 2D6 (2 men)", "need 5") in at_man(start, "volley", 2).card.lines


def test_after_a_move_the_volley_is_in_hand_and_may_be_declined_unasked():
    start = game(train(*rank(3, 20)), ambush(man(30)))
    moved = walked(start)
    assert (suggested(start), suggested(moved)) == ([], ["volley"])
    assert tools(moved)["move"].refusal.reason == "Unit 0 have moved on this card."
    assert "hold your fire" in tools(moved)["volley"].prompt
    assert [JUNGLE.orders(each.view).asks_twice for each in (start, moved)] == [True, False]


def test_empty_weapons_are_the_first_thing_that_the_prompt_says():
    start = game(train(*rank(3, 20, loaded=False), man(25)))
    assert tools(start)["move"].prompt.startswith("3 weapons are empty: click End card to reload")
    assert tools(start.do(Reload((0, 1, 2))))["reload"].refusal.reason == "Unit 0 have no empty weapon."


def test_a_card_ends_itself_only_when_no_order_is_left():
    start = game(train(*rank(2, 20)), ambush(man(30)))
    fired, moved = start.fire(0, 2, 1, 1, 1, 1), walked(start)
    with_a_load = walked(game(train(*rank(2, 20)), loads=[mule(22.5, 29)]))
    still_hidden = game(lurking(man(20))).move("crawl", 22)
    cards = start, moved, with_a_load, still_hidden, fired
    assert [JUNGLE.orders(each.view).ends_itself for each in cards] == [False] * 4 + [True]


def test_a_retiring_unit_says_why_it_takes_no_orders():
    start = game(train(*rank(4, 40), morale="retire"), faces=(4, 3, *[2] * 12))
    orders = JUNGLE.orders(start.view)
    assert orders.ends_itself
    assert orders.prompt.startswith("They lost their nerve")


@pytest.mark.parametrize(
    ("units", "holder", "in_hand"),
    [
        ((train(*rank(2, 20)),), "train", ["escort"]),
        ((train(*rank(2, 20), troop="indio"),), "train", ["escort"]),
        ((train(*rank(2, 20), troop="indio"), train(man(5))), "train", []),
        ((ambush(*rank(2, 20)),), AMBUSH, []),
        ((train(*rank(2, 70)),), "train", []),
    ],
)
def test_tools_keep_their_places_and_only_the_trains_guards_start_on_escort(units, holder, in_hand):
    start = game(*units, loads=[mule(22, side=holder)])
    assert list(tools(start)) == ["move", "escort", "volley", "reload", "charge"]
    assert suggested(start) == in_hand


def test_a_hidden_unit_holds_where_others_escort():
    assert list(tools(game(lurking(*rank(2, 20))))) == ["move", "hold", "volley", "reload", "charge"]


def test_a_charge_is_previewed_by_the_ground_that_it_crosses():
    def card(*on):
        start = game(train(*rank(13, 20)), ambush(*rank(13, 36)), on=on)
        assert "in" not in "".join(
            line for each in tools(start)["charge"].dial.settings for line in each.lines
        )
        return at_man(start, "charge", 13, "run").card

    track, brush = card(), card(belt("brush", 22))
    assert track.chances[0][1] > 0.8 > 0.4 > brush.chances[0][1]
    assert [dict(each.lines)["Each man's chance of a fall"] == "0%" for each in (track, brush)] == [
        True,
        False,
    ]


def test_one_click_places_a_unit_and_gives_its_standing_order():
    match = Match(catalogue.load("jungle-patrol"), {}, 1, {AMBUSH: Occupant(HUMAN)})

    def place(unit, spot, setting=None):
        men = tuple(each.id for each in match.state.remaining(unit))
        tool = JUNGLE.orders(match.state.view(AMBUSH)).tools(men)[0]
        plan = tool.plan(Pointer(spot, setting=setting or tool.dial.usual))
        give(match, *plan.commands)
        return match.state.units[unit].watch, plan.label

    watch, label = place(2, (112, 30))
    assert (watch.inches > PRINTED.numbers.spotting_range, "spotted first" in label) == (True, False)
    assert "try Loads" in place(2, (85, 3))[1]
    assert place(2, (85, 3), "escort")[0].inches > place(2, (112, 30))[0].inches
    assert place(2, (112, 30))[0].loads_only
    assert place(3, (112, 70), "flag")[0] == ON_SIGNAL
    give(match, Hold(3, Watch(8)))
    watch, label = place(3, (110, 70))
    assert (watch, "spotted first" in label) == (Watch(8), True)


def test_the_player_is_warned_if_no_unit_would_ever_spring():
    def prompt(watch):
        return ready_prompt(game(lurking(man(20), watch=ON_SIGNAL), lurking(man(30), watch=watch)).view)

    assert ["No unit will spring" in prompt(watch) for watch in (NEVER, Watch(8))] == [True, False]


def test_the_hold_shows_the_ground_on_which_they_spring():
    area = tools(game(lurking(man(20))))["hold"].plan(Pointer(at(40), setting="unit")).area
    assert [at(x) in area for x in (30, 39, 43)] == [True, True, False]


def test_a_penalty_to_morale_reads_as_one():
    start = game(train(*rank(14, 20), troop="indio"), ambush(man(30)))
    lines = dict(at_man(start, "charge", 14, "run").card.lines)
    assert lines["Charging"] == "+2, worse"


def test_a_hopeless_volley_gives_its_chance_and_advises_against_itself():
    volley = tools(game(train(man(20), man(20, 31)), ambush(man(49.5))))["volley"]
    assert volley.tags()[2].endswith("%")
    assert volley.prompt.startswith("No shot is worth")


def test_only_a_hidden_unit_with_a_standing_order_lets_its_card_pass():
    units = lurking(man(40), watch=NEVER), lurking(man(40)), ambush(man(40))
    assert [JUNGLE.standing_order(game(unit).view) for unit in units] == [KeepHolding(), None, None]


def test_men_who_have_walked_up_to_a_load_are_offered_it():
    moved = walked(game(train(*rank(2, 20)), loads=[mule(22.5, 29)]))
    assert JUNGLE.orders(moved.view).figures == (0, 1)
    assert suggested(moved) == ["escort"]
    assert tools(moved)["escort"].prompt.startswith("1 load can still move")


def test_guards_are_told_when_their_loads_can_move_no_more_this_round():
    start = game(train(*rank(2, 20)), loads=[mule(22)])
    spent = Game(replace(start.state, loads=(mule(22, moves=3),)))
    assert tools(start)["move"].prompt.startswith("Unit 0: pick a pace")
    assert tools(spent)["move"].prompt.startswith("Their loads have had all their moves")


def test_the_prompt_counts_those_who_are_left_to_move():
    moved = game(train(*rank(3, 20))).move("walk", 25, 3, 3)
    assert tools(moved)["move"].prompt == "2 men have not moved: click the ground, or End card."


@pytest.mark.parametrize(
    ("guard_at", "prompt", "outcome"),
    [
        (80, "has no guard: click it to seize it", "seizes it: it is worth 1"),
        (31.5, "", "while 1 man guards it"),
    ],
)
def test_pointing_at_an_enemys_load_says_whether_it_can_be_seized(guard_at, prompt, outcome):
    start = game(ambush(man(24)), train(man(guard_at)), loads=[mule(30)])
    move = tools(start)["move"]
    plan = move.plan(Pointer(at(30), None, setting="walk"))
    assert prompt in move.prompt
    assert ("seize" in move.prompt) == bool(prompt)
    assert plan.label.endswith(outcome)
    assert at(30) in plan.area


def test_cover_is_outlined_unless_it_is_the_whole_table():
    def lit(brush):
        return at_man(game(train(man(20)), ambush(man(25)), on=[brush]), "volley", 1).pieces

    assert (lit(belt("brush", 24, 30)), lit(belt("brush"))) == ((0,), ())


def test_placing_warns_of_an_order_to_spring_at_long_range():
    view = Match(catalogue.load("jungle-patrol"), {}, 1).state.view(AMBUSH)
    orders = JUNGLE.orders(view)
    place = orders.tools(orders.groups[0].figures)[0]
    labels = (place.plan(Pointer((106, 36), None, setting=order)).label for order in ("unit", "escort"))
    assert ["long range" in label for label in labels] == [True, False]
