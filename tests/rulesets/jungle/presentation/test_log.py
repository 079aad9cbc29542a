"""What the log and the end screen say can be checked against the dice and the table."""

import pytest

from game.presentation import log
from game.presentation.log import reason_of
from game.rules.events import Together
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules import morale
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.morale import MoraleTest
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from game.rulesets.jungle.rules.victory import DecidedByLoads
from tests.rulesets.jungle.builders import ambush, belt, cart, game, lurking, man, rank, train


def logged(played, seat=None):
    notes = (log.note(event, played.state) for event in played.events if event.known_to(seat))
    return [note for note in notes if note]


def test_a_volley_is_logged_as_one_margin_for_each_shot():
    start = game(train(man(20), man(20, 31)), ambush(man(30.5)), range_floor=False)
    (volley,) = logged(start.do(Fire(((0, 2), (1, 2))), 1, 2, 2, 3, 1))
    assert [part.score for part in volley.parts if not part.aside] == ["-2", "+0"]
    assert volley.detail.endswith("Unit 1. Margin of each shot:")
    assert [part.result for part in volley.parts] == ["Miss", "Wound", "Bad leg"]
    assert volley.parts[0].detail == "Musket at Man 2 of Unit 1, 9.5 in, needing 5"


def test_a_bout_is_logged_in_words():
    fought = game(train(man(20, leader=True)), ambush(man(21.5)), ambush(man(90))).end(6, 2)
    assert log.note(fought.events[0].events[0], fought.state).score == "kills"
    note = logged(fought)[0]
    assert (note.detail, note.result) == ("Fight hand to hand. Man 0 kills Man 1.", "1 won")


def test_men_who_draw_are_marked_as_still_fighting():
    start = game(train(man(20), man(10), rating=2), ambush(man(21.5)))
    drawn = start.end(3, 3)
    assert logged(drawn)[0].result == "Drawn: still fighting"
    assert ["charge" in JUNGLE.sheet(drawn.state, each).tokens for each in range(3)] == [True, False, True]
    assert ("charge", "1 in melee") in JUNGLE.banners(drawn.state)[0].remarks
    assert JUNGLE.orders(drawn.view).tools((0, 1))[0].prompt.startswith("1 man is in melee")


def test_a_fall_is_not_logged_as_a_death_nor_a_roll_as_a_distance():
    moved = game(train(man(20)), on=[belt("jungle")]).move("walk", 30, 1, 1)
    (walk,) = (event for event in moved.events if isinstance(event, Together))
    assert log.note(walk, moved.state).result.endswith("1 falls over")
    assert log.note(walk.events[0], moved.state).aside


def test_morale_is_reckoned_as_it_reads():
    def reckoned(nerve):
        test = morale.Tested(TRAIN, 0, "pass", nerve.figures, nerve.modifiers())
        return log.caption_of(test, game().state).detail.removeprefix("Morale: ")

    assert (
        reckoned(MoraleTest(PRINTED, "indio", 6, killed=4)) == "need 2 or less (6 left, -4 for fresh losses)"
    )
    assert (
        reckoned(MoraleTest(PRINTED, "indio", 14, in_jungle=True))
        == "need 17 or less (14 left, +3 in jungle)"
    )
    assert reckoned(MoraleTest(PRINTED, "indio", 14)) == "need 14 or less"
    assert reckoned(MoraleTest(PRINTED, "indio", 6, killed=5)).startswith("cannot pass")


def test_a_failed_charge_says_so():
    start = game(train(*rank(4, 20)), ambush(man(30)))
    assert "The charge fails" in [note.title for note in logged(start.move("run", 29, 3, 2, charge=True))]
    passed = start.move("run", 29, 1, 1, 1, 1, 1, charge=True)
    assert "The charge fails" not in [note.title for note in logged(passed)]


def test_the_end_accounts_for_loads_that_never_left():
    start = game(train(man(20)), ambush(man(25)), loads=[cart(10)])
    state = start.fire(0, 1, 6, 6).state
    assert "No ambusher is left to stop the loads" in reason_of(state)
    assert "all count: 2 of 2" in JUNGLE.score_text(state, TRAIN)


def test_a_volley_says_when_hits_fell_on_the_same_man():
    start = game(train(man(20), man(20, 31)), ambush(man(25), man(90)))
    volley = logged(start.do(Fire(((0, 2), (1, 2))), 6, 6, 6, 6, otherwise=1))[0]
    assert "2 hits on 1 man" in volley.detail
    assert volley.result == "1 killed"


def test_a_unit_that_lets_its_card_pass_is_said_to_hold():
    passed = game(train(man(5)), lurking(man(60), watch=Watch(8))).end().held()
    assert "Keep holding" in [note.detail for note in logged(passed, AMBUSH)]


def test_the_end_says_that_enough_is_through():
    over = game().but(outcome=DecidedByLoads(TRAIN, "half_through", points=2, total=3))
    assert reason_of(over.state) == "More than half is through: the train scores 2 of 3."


@pytest.mark.parametrize(
    ("was", "now", "words"),
    [
        ("pass", "pass", ""),
        ("pass", "flee", "Unit 0 break and flee."),
        ("flee", "flee", ""),
        ("flee", "retire", "Unit 0 stop running, but still give ground."),
        ("retire", "pass", "Unit 0 rally."),
        ("", "retire", "Unit 0 fall back."),
    ],
)
def test_a_report_tells_how_a_units_morale_has_changed(was, now, words):
    state = game(train(man(20)), ambush(man(60))).state
    assert log.sentence(morale.Tested(TRAIN, 0, now, 1, (), was), state) == words


def test_a_report_tells_of_a_unit_that_flees_the_table():
    start = game(train(man(8)), ambush(man(2), man(2, 32)), ambush(man(90)))
    fled = start.do(Fire(((0, 1),)), otherwise=6).end(otherwise=6)
    (test,) = fled.told(morale.Tested)
    (flight,) = (event for event in fled.events if isinstance(event, morale.FellBack))
    assert (test.was, test.morale) == ("pass", "flee")
    assert log.sentence(flight, fled.state) == "Unit 1 are gone from the table."
