"""No rule gives a hidden man away without revealing him."""

from itertools import product

import pytest

from game.rules.dice import Dice
from game.rules.engine import Play
from game.rulesets.jungle.rules.cards import EndCard, KeepHolding, Passed
from game.rulesets.jungle.rules.hiding import spot as look_about
from game.rulesets.jungle.rules.shooting import Declare
from game.rulesets.jungle.rules.standing_orders import Hold
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from tests.rulesets.jungle.builders import (
    ROAD,
    ambush,
    at,
    belt,
    cart,
    game,
    known,
    lurking,
    man,
    mule,
    rank,
    train,
)


def alike_or_revealed(play, spots):
    """Wherever a man hides, things go as if he were far away, or else he is revealed."""
    alone, fates = play(man(95, 55)), set()
    for spot in spots:
        after = play(man(*spot))
        fates.add(hidden := any(unit.hidden for unit in after.state.units))
        if hidden:
            assert after.state.view(TRAIN) == alone.state.view(TRAIN), spot
            assert (known(after.events), after.rolled) == (known(alone.events), alone.rolled), spot
    assert fates == {True, False}


AHEAD = list(product((33 + x / 2 for x in range(30)), (30, 31.5, 32.01, 32.3)))


@pytest.mark.parametrize("faces", [(2, 2, 2), (3, 3, 3), (4, 4, 4)])
def test_a_hidden_man_alters_no_move_unless_he_is_revealed(faces):
    def run(hider):
        start = game(train(man(30), man(30.9, 29.2)), lurking(hider), on=[belt("jungle")])
        return start.move("run", 60, *faces)

    alike_or_revealed(run, AHEAD)


def test_men_who_flee_do_not_steer_round_a_hidden_man():
    def flee(hider):
        return game(train(man(30), morale="flee"), ambush(man(20)), lurking(hider), faces=(6, 6, 1, 1, 1))

    alike_or_revealed(flee, AHEAD)


def test_a_load_that_cannot_be_retaken_gives_nobody_away():
    def retake(hider):
        return game(train(man(38.7)), lurking(hider), loads=[mule(40, side=AMBUSH), mule(5), mule(10)]).end()

    alike_or_revealed(retake, [(42, 30), (43, 30)])


def test_failing_to_spot_one_unit_does_not_alter_the_roll_for_another():
    def found(x, seed):
        play = Play(game(train(man(30), troop="indio"), lurking(man(x)), lurking(man(40))).state, Dice(seed))
        look_about(play, 0)
        return play.state.view(TRAIN), known(play.events)

    unseen = [seed for seed in range(20) if found(20, seed)[0].units[1].hidden]
    assert unseen
    assert all(found(20, seed) == found(90, seed) for seed in unseen)


def test_an_ambush_that_is_about_to_spring_is_not_in_the_view():
    def first_has_moved(watch):
        start = game(train(man(35)), lurking(man(40), watch=Watch(8)), lurking(man(30), watch=watch))
        return start.end().move("walk", 45, 1, 1, who=1)

    about_to, never = first_has_moved(Watch(8)), first_has_moved(Watch(0))
    assert about_to.state.steps != never.state.steps
    assert about_to.state.view(TRAIN) == never.state.view(TRAIN)


def test_what_a_hidden_unit_does_on_its_card_does_not_show():
    start = game(lurking(*rank(2, 40)), train(man(30)))
    busy = start.move("crawl", 50).do(Declare(((1, 2),))).do(Hold(0, Watch(3)))
    assert busy[0].at != at(40)
    assert busy.state.view(TRAIN) == start.state.view(TRAIN)


def test_a_hidden_units_card_looks_the_same_whatever_its_order_and_however_it_ends():
    def card(watch, command):
        drawn = game(train(man(10)), lurking(man(90), watch=watch)).end()
        return [(known(each.events), each.state.view(TRAIN)) for each in (drawn, drawn.do(command))]

    assert card(None, EndCard()) == card(Watch(8), KeepHolding()) == card(Watch(0, on_signal=True), EndCard())


def test_hidden_men_who_hold_a_load_up_are_not_named():
    start = game(ambush(man(20, 28)), lurking(man(26)), on=[ROAD], loads=[cart(20, side="ambush")])
    moved = start.haul("walk", 40, 3, 3)
    assert (moved.load_x() < 25, moved.events[0].hold_up) == (True, None)


def test_only_its_own_side_is_told_that_a_unit_holds():
    passed = game(train(man(5)), lurking(man(60), watch=Watch(8))).end().held()
    (held,) = passed.told(Passed)
    assert held.holding
    assert [held.known_to(seat) for seat in (AMBUSH, TRAIN, None)] == [True, False, False]
