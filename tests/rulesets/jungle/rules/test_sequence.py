"""Ratings, the deck, captures, and every way in which a game ends."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules.conceding import WonByConcession
from game.rules.dice import Dice
from game.rules.engine import Play, advance
from game.rulesets.jungle.rules.cards import CardDrawn, EndCard, NewRound, RollRatings
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN
from game.rulesets.jungle.rules.victory import Concede, DecidedByLoads, settle
from tests.rulesets.jungle.builders import (
    ROAD,
    Game,
    ambush,
    cart,
    game,
    laid_out,
    lurking,
    man,
    mule,
    rank,
    train,
)

TOUCHING = (2 + 1.25) / 2.54
"""Between the centres of a mule and a man."""


def result(now):
    outcome = now.state.outcome
    return outcome and (outcome.winner, outcome.hit_limit)


@pytest.mark.parametrize(
    ("face", "cards", "veterans"), [(1, 2, 3), (2, 2, 3), (3, 2, 3), (4, 3, 4), (5, 3, 4), (6, 4, 4)]
)
def test_a_units_cards_are_its_leaders_rating(face, cards, veterans):
    state = laid_out(train(man(10)), ambush(man(90), veteran=True))
    now = Game(replace(state, steps=(RollRatings(), NewRound()))).do(None, face, face)
    assert Counter((now.up, *now.state.deck)) == {0: cards, 1: veterans}


def test_every_card_is_drawn_once_a_round_and_then_the_deck_is_shuffled():
    play = Play(
        laid_out(train(man(10), rating=2), train(man(20), rating=4), ambush(man(90), rating=3)), Dice(1)
    )
    advance(play, settle)
    rounds = {number: [] for number in range(1, 16)}
    while not play.state.outcome:
        rounds[play.state.round].append(play.state.card.unit)
        EndCard().resolve(play)
        advance(play, settle)
    assert all(Counter(cards) == {0: 2, 1: 4, 2: 3} for cards in rounds.values())
    assert len(set(map(tuple, rounds.values()))) > 10


def test_a_unit_keeps_its_cards_without_its_leader_and_loses_them_with_its_last_man():
    start = game(train(man(37), man(37, 40)), ambush(man(40, 40), rating=3), ambush(*rank(9, 40), rating=2))
    after = start.do(Fire(((0, 3), (1, 2))), 6, 6, 6, 6).end(1, 1)
    assert [card.unit for card in after.told(CardDrawn)] == [2]
    assert (after.state.deck, after[3].leader, after[3].status) == ((2,), True, "down")


def grab(gap, escort):
    """An ambusher's card, with him so far from a mule, and the nearest of the train so far."""
    loads = [mule(40), cart(10)]
    return game(ambush(man(40 + TOUCHING + gap)), train(man(40 - TOUCHING - escort)), loads=loads)


@pytest.mark.parametrize(("gap", "escort", "holder"), [(0.2, 2.1, AMBUSH), (0.3, 2.1, TRAIN), (0, 2, TRAIN)])
def test_an_enemy_touching_a_load_with_no_escort_within_two_inches_captures_it(gap, escort, holder):
    assert grab(gap, escort).end().state.loads[0].side == holder


def test_a_man_sent_at_an_enemy_load_stops_touching_it():
    assert grab(5, 9).move("run", 20, 6, 6, 6).end().state.loads[0].side == AMBUSH


def test_a_captured_load_can_be_driven_away_and_is_retaken_once_it_is_left():
    touched = grab(0, 4).end().move("walk", 40, 6, 6, who=1).end()
    assert touched.state.loads[0].side == AMBUSH
    assert not touched.refusal(touched.order("walk", 40, 20, load=True))
    assert touched.move("walk", 90, 3, 3).end().state.loads[0].side == TRAIN


def test_the_ambushers_score_nothing_by_driving_a_load_off_the_far_end():
    start = game(ambush(man(95, 32)), loads=[mule(95, side=AMBUSH), cart(10)])
    assert not start.haul("walk", 99.2, 6, 6).state.loads[0].delivered


def test_the_train_wins_as_soon_as_more_than_half_is_through():
    def first_leaves(*loads):
        return game(train(man(95, 32)), on=[ROAD], loads=loads).haul("walk", 98.8, 6, 6)

    assert first_leaves(cart(95), mule(10)).state.outcome == DecidedByLoads(
        TRAIN, "half_through", points=2, total=3
    )
    assert result(first_leaves(cart(95), mule(10), mule(20))) is None


HELD, THROUGH = {"side": AMBUSH}, {"delivered": True}


@pytest.mark.parametrize(
    ("loads", "ending"),
    [
        ([cart(50, **HELD), mule(10)], (AMBUSH, False)),
        ([cart(50, **HELD), cart(10)], None),
        ([cart(50, **HELD), cart(10, **THROUGH)], (None, False)),
    ],
)
def test_what_the_ambushers_hold_counts_when_the_round_ends(loads, ending):
    last_card = game(loads=loads).end()
    assert result(last_card) is None
    assert result(last_card.end()) == ending


@pytest.mark.parametrize(("through", "winner"), [(mule, AMBUSH), (cart, None)])
def test_after_fifteen_rounds_what_remains_is_the_ambushers(through, winner):
    start = game(loads=[through(50, **THROUGH), cart(10)])
    assert result(start.but(round=14).end().end()) is None
    assert result(start.but(round=15).end().end()) == (winner, True)


@pytest.mark.parametrize(
    ("firer", "target", "loads", "winner"),
    [
        (train, ambush, [cart(50, **HELD), mule(10)], TRAIN),
        (ambush, train, [mule(50, **THROUGH), cart(10)], AMBUSH),
        (ambush, train, [cart(50, **THROUGH), cart(10)], None),
    ],
)
def test_when_a_side_has_nobody_left_the_other_takes_what_remains(firer, target, loads, winner):
    assert result(game(firer(man(37)), target(man(40)), loads=loads).fire(0, 1, 6, 6)) == (winner, False)


def test_a_hidden_man_is_somebody_and_one_who_has_fled_is_not():
    assert result(game(train(man(37)), ambush(man(40)), lurking(man(90))).fire(0, 1, 6, 6)) is None
    assert result(game(ambush(man(97), morale="flee"), train(man(90)), faces=(6,) * 5)) == (TRAIN, False)


@pytest.mark.parametrize(("side", "winner"), [(TRAIN, AMBUSH), (AMBUSH, TRAIN)])
def test_either_side_can_concede(side, winner):
    over = game(train(man(10)), lurking(man(90))).do(Concede(side))
    assert over.state.outcome == WonByConcession(winner, loser=side)
    assert "over" in over.refusal(EndCard())
