"""Spotting, holding, springing, and every way of being revealed."""

import pytest

from game.rulesets.jungle.rules.cards import CardDrawn, KeepHolding
from game.rulesets.jungle.rules.hiding import Overlooked
from game.rulesets.jungle.rules.melee import Fought
from game.rulesets.jungle.rules.shooting import Declare, Fire
from game.rulesets.jungle.rules.standing_orders import ON_SIGNAL, Hold
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from tests.rulesets.jungle.builders import BASE, ambush, belt, game, lurking, man, mule, rank, train


def facing(inches, troop="european", on=(), **hider):
    """The train's card. Man 0 stands so many inches west of a hidden man."""
    return game(train(man(40 - BASE - inches), troop=troop), lurking(man(40), **hider), on=on)


@pytest.mark.parametrize(
    ("troop", "inches", "needs"),
    [
        ("european", 12, 1),
        ("european", 4.1, 1),
        ("european", 4, 2),
        ("indio", 12, 3),
        ("indio", 4, 4),
        ("mameluco", 5, 3),
    ],
)
def test_the_roll_to_spot(troop, inches, needs):
    found = [not facing(inches, troop).end(spotting=[face]).unit(1).hidden for face in range(1, 7)]
    assert found == [face <= needs for face in range(1, 7)]


def test_there_is_no_roll_beyond_twelve_inches_or_out_of_sight():
    assert "spotting" not in facing(12.1).end().streams
    assert "spotting" not in facing(8, on=[belt("jungle")]).end().streams
    assert "spotting" in facing(8, on=[belt("brush")]).end().streams


def test_one_roll_a_card_for_each_hidden_unit():
    start = game(train(*rank(3, 30), rating=2), lurking(*rank(3, 40)), lurking(*rank(3, 40, 35)))
    first = start.move("walk", 31, 1, 1)
    assert [miss.unit for miss in first.told(Overlooked)] == [1, 2]
    second = first.move("walk", 31, 1, 1, who=1)
    assert "spotting" not in second.streams + second.end().streams
    after = second.end().end(spotting=[6, 1])
    assert (after.unit(1).hidden, after.unit(2).hidden) == (True, False)


def test_a_unit_that_is_spotted_after_a_move_can_be_fired_on():
    start = facing(6)
    assert "an enemy" in start.refusal(Fire(((0, 1),)))
    assert not start.move("walk", 34, 1, 1, spotting=[1]).refusal(Fire(((0, 1),)))


def hiding(*loads):
    return game(lurking(*rank(3, 40)), train(man(30)), loads=loads)


def test_a_crawl_or_a_declared_target_keeps_a_unit_hidden():
    assert hiding().move("crawl", 50, secret=[4]).unit(0).hidden
    assert hiding().do(Declare(((0, 3),))).unit(0).hidden


@pytest.mark.parametrize(
    "deed",
    [
        lambda start: start.fire(0, 3, 1, 1, 1, 1),
        lambda start: start.do(Declare(((0, 3),))).end(otherwise=1),
        lambda start: start.move("walk", 50, 1, 1),
        lambda start: start.move("fast", 50, 1, 1, 1),
        lambda start: start.move("run", 50, 1, 1, 1),
        lambda start: start.move("crawl", 30, 1, 1, 1, charge=True),
        lambda start: start.move("crawl", 30, 2, 2, charge=True),
    ],
)
def test_firing_charging_or_more_than_a_crawl_reveals_the_whole_unit_for_good(deed):
    after = deed(hiding()).end(otherwise=1)
    assert not any(each.hidden for each in (after.unit(0), *after.state.men_of(0)))


def test_crawling_up_to_a_load_or_driving_one_reveals_a_unit():
    assert not hiding(mule(44)).move("crawl", 50, secret=[2]).unit(0).hidden
    driven = hiding(mule(42, side=AMBUSH), mule(5), mule(10)).haul("crawl", 50, 3)
    assert (driven.load_x(), driven.unit(0).hidden) == (45, False)


def test_an_enemy_who_comes_within_an_inch_is_stopped_reveals_the_unit_and_fights():
    after = facing(5).move("run", 90, 6, 6, 6)
    assert (after.x(0), after.unit(1).hidden) == (round(40 - BASE - 1, 1), False)
    assert after.end(3, 3).told(Fought)


def test_a_man_who_passes_at_just_over_an_inch_is_not_stopped():
    start = game(train(man(30, 30 + BASE + 1.1)), lurking(man(40)))
    after = start.move("run", 60, 6, 6, 6)
    assert (after.x(0), after.unit(1).hidden) == (60, True)


def test_whoever_stops_a_man_is_revealed_even_if_he_has_no_room_to_stand_there():
    start = game(train(man(30), man(37.8)), lurking(man(40)))
    after = start.move("run", 90, 6, 6, 6)
    assert after.x(0) < 37
    assert not after.unit(1).hidden


def test_a_load_or_a_fleeing_man_can_stumble_on_an_ambush():
    hauled = game(train(man(30, 32)), lurking(man(40)), loads=[mule(30)]).haul("walk", 90, 6, 6)
    fled = game(train(man(30), morale="flee"), lurking(man(38)), ambush(man(20)), faces=(6,) * 5)
    assert (hauled.load_x(), hauled.unit(1).hidden) == (37.7, False)
    assert (fled.x(0), fled[0].at[1], fled.unit(1).hidden) == (36, 76.2, False)


def test_a_holding_units_card_passes_with_nothing_done():
    start = facing(20, watch=Watch(8), rating=3).end()
    after = start.held()
    assert (after.up, after.state.round, after.state.figures[1:]) == (0, 2, start.state.figures[1:])
    assert "no standing order" in after.refusal(KeepHolding())


@pytest.mark.parametrize(("inches", "springs"), [(8, True), (8.1, False)])
def test_it_springs_when_the_distance_is_met_at_the_end_of_an_enemy_card(inches, springs):
    moved = facing(20, watch=Watch(8)).move("run", 40 - BASE - inches, 6, 6, 6)
    assert moved.up == 0
    assert (moved.end().state.card.sprung, moved.end().unit(1).hidden) == (springs, not springs)


def test_it_does_not_spring_on_what_it_cannot_see_or_if_told_never_to():
    assert facing(7, on=[belt("jungle")], watch=Watch(8)).end().held().up == 0
    assert facing(2, watch=Watch(0)).end().held().up == 0


def test_it_can_let_the_men_go_by_and_wait_for_a_load_that_it_need_not_see():
    def up(x):
        hider = lurking(man(40), watch=Watch(9, loads_only=True))
        return game(train(man(36)), hider, on=[belt("jungle")], loads=[mule(x)]).end().held().up

    assert (up(29), up(30)) == (0, 1)


def test_it_can_spring_when_another_unit_is_revealed_however_that_comes():
    def start(x):
        return game(train(man(x)), lurking(man(40), watch=Watch(8)), lurking(man(90), watch=ON_SIGNAL))

    assert start(20).end().held().unit(2).hidden
    first = start(35).end()
    assert (first.up, first.unit(2).hidden) == (1, True)
    for second in first.end(), start(29).end(spotting=[1]):
        assert (second.up, second.state.card.sprung, second.unit(2).hidden) == (2, True, False)


def test_a_unit_springs_only_once():
    signalled = (lurking(man(x), watch=ON_SIGNAL, rating=2) for x in (80, 90))
    after = (
        game(train(man(35), rating=3), lurking(man(40), watch=Watch(8)), *signalled).end().end().end().end()
    )
    assert (after.up, [unit.owes for unit in after.state.units]) == (0, [0, 1, 1, 1])


def test_a_unit_that_springs_gives_up_its_next_card_only():
    sprung = facing(7, watch=Watch(8), rating=2).end()
    after = sprung.move("walk", 50, 1, 1, who=1).end()
    assert [(card.unit, card.given_up) for card in after.told(CardDrawn)] == [(1, True), (1, False)]
    assert (after.up, after.state.deck) == (1, ())


def test_a_card_that_is_owed_is_taken_from_the_next_round_if_need_be():
    start = game(lurking(man(40), watch=Watch(8)), train(man(35)))
    after = start.held().end().end()
    assert (after.state.round, after.up, after.unit(0).owes) == (2, 1, 0)


def test_two_ambushes_spring_one_after_the_other():
    start = game(train(man(35)), lurking(man(40), watch=Watch(8)), lurking(man(30), watch=Watch(8)))
    assert [(now.up, now.state.card.sprung) for now in (start.end(), start.end().end())] == [
        (1, True),
        (2, True),
    ]


def test_a_unit_that_is_spotted_stops_holding_and_waits_for_its_card():
    after = facing(7, watch=Watch(8)).end(spotting=[1])
    assert (after.up, after.state.card.sprung, after.unit(1).watch) == (1, False, None)


def test_who_may_be_told_to_hold():
    start = game(lurking(man(40)), lurking(man(50)), lurking(man(60), watch=Watch(8)), ambush(man(70)))
    assert start.do(Hold(0, Watch(5))).unit(0).watch == Watch(5)
    assert start.do(Hold(2, ON_SIGNAL)).unit(2).watch == ON_SIGNAL
    assert all("at most 30" in start.refusal(Hold(0, watch)) for watch in (Watch(31), None))
    assert all("hidden unit of your own" in start.refusal(Hold(unit, Watch(5))) for unit in (3, 4, 9))
    assert "of your own" in facing(20, watch=Watch(8)).refusal(Hold(1, ON_SIGNAL))


def test_a_hidden_man_guards_no_load_and_is_found_if_he_is_beside_one_that_is_retaken():
    def retaken(x):
        loads = [mule(40, side=AMBUSH), mule(5), mule(10)]
        after = game(train(man(38.7)), lurking(man(x)), loads=loads).end()
        return after.state.loads[0].side, after.unit(1).hidden

    assert (retaken(43), retaken(42)) == ((TRAIN, True), (TRAIN, False))
