"""Close combat."""

import pytest

from game.rulesets.camisards.rules.combat import Fought, SetAgainst, combat_roll, split
from game.rulesets.camisards.rules.state import Splitting
from tests.rulesets.camisards.builders import (
    FAIL,
    HERO,
    PASS,
    US,
    WARD,
    belt,
    foe,
    game,
    house,
    low_wall,
    man,
)

TIE = 3, 3, 3, 3
ROUND_HIM = (21, 24), (23, 24), (22, 23), (22, 25)


def edge(start):
    """What our side adds to its dice, less what theirs does."""
    (fight,) = split(start.state, US)
    return combat_roll(start.state, fight).bonus


def pairs(after):
    return sorted((fought.figure, *fought.targets) for fought in after.told(Fought))


def test_the_loser_by_two_is_wounded_and_by_one_tests_his_nerve():
    start = game(man(10), foe(11))
    assert start.end(3, 5, 3, 3)[1].status == "down"
    assert start.end(3, 3, 3, 5)[0].status == "down"
    assert start.end(3, 4, 3, 3, *FAIL, *PASS).x(1) == 14
    assert start.end(3, 3, 3, 4, *FAIL)[0].demoralised
    assert start.end(3, 4, 3, 3, *PASS).state.figures == start.end(*TIE).state.figures == start.state.figures


def test_a_fight_goes_on_in_each_players_go():
    assert pairs(game(man(10), foe(11)).end(*TIE).end(*TIE)) == [(1, 0)]


def test_each_side_adds_its_best_fight_and_that_man_takes_the_result():
    start = game(man(21), man(23, fight=3), foe(22, fight=2))
    assert edge(start) == 3 + 1 - 2
    after = start.end(1, 1, 3, 3)
    assert (after[0].status, after[1].status) == ("standing", "down")


def test_among_equals_a_henchman_rolls_before_a_hero_and_a_hero_before_a_ward():
    start = game(man(21, **WARD), man(23, **HERO), man(22, 23), foe(22))
    assert split(start.state, US)[0].attackers == (start[2], start[1], start[0])


@pytest.mark.parametrize(("men", "bonus"), [(1, 0), (2, 1), (3, 2), (4, 2)])
def test_extra_men_add_one_each_up_to_two(men, bonus):
    assert edge(game(*(man(*spot) for spot in ROUND_HIM[:men]), foe(22))) == bonus
    assert edge(game(*(foe(*spot) for spot in ROUND_HIM[:men]), man(22))) == -bonus


def test_extra_men_are_no_help_in_a_house_or_doorway():
    assert edge(game(*(man(*spot) for spot in ROUND_HIM), foe(22), on=[house()])) == 0
    assert edge(game(man(18.2), man(19.2, 25), foe(19.2), on=[house()])) == 0


@pytest.mark.parametrize(
    ("rider", "ground", "bonus"),
    [
        (False, [], 1),
        (True, [], 2),
        (False, [belt("brush", 22)], 1),
        (False, [belt("wood", 22)], 0),
        (True, [belt("scree", 22)], 1),
        (False, [house()], 0),
    ],
)
def test_a_charge_and_the_ground_on_which_it_is_received(rider, ground, bonus):
    assert edge(game(man(16, mounted=rider), foe(23), on=ground).charge(1)) == bonus


def test_a_charge_received_behind_a_wall():
    assert edge(game(man(5), foe(12.75), on=[low_wall(12)]).move(11.25, charges=1)) == 0


def test_a_charge_counts_for_one_round_only():
    assert edge(game(man(10), foe(15)).charge(1).end(3, 3, 3, 4)) == 0


def test_a_demoralised_man_fights_at_two_less():
    assert edge(game(man(10), foe(11, demoralised=True))) == 2


def test_fights_that_leave_no_choice_are_fought_at_once():
    after = game(man(10), man(10, 30), foe(11), foe(11, 30)).end(*TIE, *TIE)
    assert pairs(after) == [(0, 2), (1, 3)]


@pytest.mark.parametrize(
    ("pairings", "fights"),
    [({0: 2, 1: 3}, [(0, 2), (1, 3)]), ({0: 3, 1: 2}, [(0, 3), (1, 2)]), ({1: 3}, [(0, 2), (1, 3)])],
)
def test_the_active_player_splits_a_knot_of_men(pairings, fights):
    now = game(man(10), man(11, 25), foe(11), foe(10, 25)).end()
    assert now.now == Splitting(US)
    for pairing in pairings.items():
        now = now.do(SetAgainst(*pairing))
    assert pairs(now.end(*TIE, *TIE)) == fights
    assert "whom he touches" in now.refusal(SetAgainst(0, 1))


def test_every_man_of_a_chain_fights_once_and_one_side_of_each_fight_is_alone():
    start = game(*((foe if x % 2 else man)(x) for x in range(10, 17)))
    fights = split(start.state, US)
    assert sorted(man.id for fight in fights for men in fight for man in men) == list(range(7))
    assert all(min(map(len, fight)) == 1 for fight in fights)


def test_a_man_who_flees_at_a_heros_death_misses_his_own_fight():
    start = game(man(10), man(10, 27), foe(11, wounds=1, **HERO), foe(11, 27))
    assert pairs(start.end(6, 6, 1, 1, *FAIL, *PASS)) == [(0, 2)]


def test_a_ward_cannot_be_charged_while_a_steady_unengaged_friend_is_near():
    def is_safe(*more):
        start = game(man(14), foe(22, **WARD), *more)
        return "cannot be charged" in start.refusal(start.onto(1))

    assert is_safe(foe(25))
    assert not any(
        (is_safe(), is_safe(foe(25.1)), is_safe(foe(25, demoralised=True)), is_safe(foe(25), man(26)))
    )


def test_a_guarded_ward_cannot_be_touched_by_charging_his_guard():
    start = game(man(14), foe(22, 24.5), foe(22, 23.5, **WARD))
    assert "cannot be charged" in start.refusal(start.to(21.1, charges=1))
