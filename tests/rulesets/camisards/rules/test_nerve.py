"""The sequence of a go, demoralisation, and rout tests."""

import pytest

from game.rulesets.camisards.rules.clause_kinds import Refuge
from game.rulesets.camisards.rules.nerve import Tested as NerveTested
from game.rulesets.camisards.rules.rout import RoutTested
from game.rulesets.camisards.rules.shooting import Fired
from game.rulesets.camisards.rules.state import Moving, Shooting
from game.rulesets.camisards.rules.victory import Concede
from tests import builders
from tests.rulesets.camisards.builders import (
    FAIL,
    HERO,
    PASS,
    THEM,
    US,
    WARD,
    at,
    belt,
    foe,
    game,
    house,
    laid_out,
    man,
)

CLOSE_CALL = 3, 4
PREACHER = {**HERO, "traits": ("Preacher",)}
SHAKEN = {"demoralised": True}


def test_a_turn_is_a_go_for_each_player_and_a_go_is_movement_then_shooting():
    now, seen = game(man(10), foe(18, gun="musket")), []
    for _ in range(5):
        seen.append((now.state.round, now.now))
        now = now.end()
    assert seen == [
        (1, Moving(US)),
        (1, Shooting(US)),
        (1, Moving(THEM)),
        (1, Shooting(THEM)),
        (2, Moving(US)),
    ]


@pytest.mark.parametrize(
    ("target", "others", "needs"),
    [
        ({}, [], 6),
        ({"nerve": 4}, [], 5),
        ({}, [foe(25, **HERO)], 5),
        ({}, [foe(25, rank="leader")], 5),
        ({}, [foe(25.1, **HERO)], 6),
        ({}, [foe(25, **HERO), foe(18, 26, **HERO)], 5),
        ({}, [foe(25, **PREACHER), foe(18, 26, **HERO)], 4),
        ({}, [foe(25, **PREACHER, **SHAKEN)], 6),
        ({}, [man(18, 28, **HERO)], 6),
        (PREACHER, [], 6),
    ],
)
def test_a_steady_hero_within_six_paces_steadies_others(target, others, needs):
    start = game(man(10), foe(18, **target), *others)
    assert not start.fire(1, *CLOSE_CALL, 1, needs - 1)[1].demoralised
    assert start.fire(1, *CLOSE_CALL, 1, needs - 2)[1].demoralised


def test_a_wound_survived_is_a_test():
    assert game(man(10), foe(18, **HERO)).fire(1, 6, 6, *FAIL)[1].demoralised


def test_a_heros_death_tests_friends_within_six_paces():
    start = game(man(10), foe(18, wounds=1, **HERO), foe(25), foe(18, 31.1), man(18, 20))
    assert [test.figure for test in start.fire(1, 6, 6, *PASS).told(NerveTested)] == [2]
    assert not start.with_men([1], rank="henchman").fire(1, 6, 6).told(NerveTested)


def test_a_ward_never_tests():
    start = game(man(10), foe(18, **WARD))
    assert not start.fire(1, *CLOSE_CALL).told(NerveTested)
    assert not start.fire(1, 6, 6).told(NerveTested)


def test_who_fails_falls_back_three_paces_at_once():
    assert game(man(10), foe(18)).fire(1, *CLOSE_CALL, *FAIL).x(1) == 21


def test_he_falls_back_out_of_contact():
    assert game(man(10), foe(11)).end(3, 3, 3, 4, *FAIL).apart(0, 1) == 3


def test_he_falls_back_along_an_edge_and_not_off_the_table():
    after = game(man(40), foe(47.5)).fire(1, *CLOSE_CALL, *FAIL)
    assert after[1].status == "standing"
    assert abs(after[1].at[1] - at(0)[1]) == 7.5


def test_he_falls_back_from_a_doorway_that_the_enemy_bars():
    after = game(man(19.5), foe(20.5), on=[house()]).end(3, 3, 3, 4, *FAIL)
    assert after.x(0) == 16.5


def test_a_man_who_rallies_may_fire_but_not_move():
    rallied = game(man(10, **SHAKEN), foe(18), faces=(3, 3))
    assert not rallied[0].demoralised
    assert "is standing" in rallied.refusal(rallied.to(11))
    assert rallied.fire(1, 1, 1).told(Fired)[0].needs == 9


def test_a_man_who_rallies_may_load():
    assert game(man(10, loaded=False, **SHAKEN), faces=PASS).their_go()[0].loaded


@pytest.mark.parametrize(
    ("ground", "mounted", "far"), [([], False, 10), ([], True, 10), ([belt("wood")], False, 5)]
)
def test_a_man_who_does_not_rally_runs_ten_paces_for_his_own_edge(ground, mounted, far):
    after = game(man(40, mounted=mounted, **SHAKEN), on=ground, faces=(2, 3))
    assert after[0].demoralised
    assert after[0].at == at(40 - far)


def test_he_runs_even_when_engaged():
    assert game(man(30, **SHAKEN), foe(31), faces=FAIL).x(0) == 20


def test_with_no_edge_of_his_own_he_runs_for_the_nearest():
    assert game(man(20, 33, **SHAKEN), edges=(None, None), faces=FAIL)[0].at == at(20, 43)


@pytest.mark.parametrize(("x", "status"), [(0.5, "gone"), (10.5, "gone"), (11, "standing")])
def test_he_is_gone_if_he_gets_to_the_edge(x, status):
    assert game(man(x, **SHAKEN), faces=FAIL)[0].status == status


def test_a_friend_at_the_edge_does_not_keep_him_on_the_table():
    assert game(man(5, **SHAKEN), man(0.5), faces=FAIL)[0].status == "gone"


def test_with_a_refuge_he_runs_into_the_house_and_stays():
    after = game(man(14, 20, **SHAKEN), on=[house()], rules=[Refuge(US)], faces=FAIL)
    assert after.state.table.map.house_at(after[0].at) == 0
    assert after.next_turn(*FAIL)[0].at == after[0].at


CELL = builders.ruin(builders.box(*at(19.2, 23.2), *at(20.8, 24.8)))


@pytest.mark.parametrize(
    ("ground", "foes"), [([CELL], []), ([], [foe(18, 24), foe(22, 24), foe(20, 22), foe(20, 26)])]
)
def test_a_forced_move_has_nowhere_to_go_and_the_game_goes_on(ground, foes):
    after = game(man(20, **SHAKEN), *foes, on=ground, faces=FAIL).next_turn(*FAIL)
    assert (after[0].at, after.state.round, after.now) == (at(20), 2, Moving(US))


def test_a_beaten_man_who_is_hemmed_in_stays_where_he_is():
    start = game(man(0.5, 0.5), foe(1.5, 0.5), foe(0.5, 1.5))
    after = start.end(3, 3, 3, 3, *FAIL)
    assert (after[0].at, after[0].demoralised, after.now) == (start[0].at, True, Moving(THEM))


def band(size, *losses, best=None, more=()):
    """Henchmen of Nerve 3, some of whom are lost."""
    men = [man(5, 2 + 2 * n, status=(*losses, *["standing"] * size)[n]) for n in range(size - bool(best))]
    return laid_out(*men, *([man(9, **best)] if best else []), *more, foe(40), alone=True)


@pytest.mark.parametrize(("size", "third"), [(6, 2), (7, 3), (9, 3), (10, 4)])
def test_a_group_tests_once_a_third_is_dead_or_gone(size, third):
    assert not band(size, *["down"] * (third - 1)).do(None).told(RoutTested)
    assert band(size, "gone", *["down"] * (third - 1)).do(None, *FAIL).winner == THEM


@pytest.mark.parametrize(
    ("best", "needs"),
    [
        (None, 7),
        ({"nerve": 4}, 6),
        ({"nerve": 4, **HERO}, 5),
        ({"nerve": 1, **HERO}, 7),
        ({"nerve": 4, **WARD}, 7),
        ({"nerve": 4, "status": "waiting", **HERO}, 7),
    ],
)
def test_it_tests_on_the_best_nerve_and_a_henchmans_is_one_less(best, needs):
    due = band(6, "down", "down", best=best)
    assert not due.do(None, 1, needs - 1).state.outcome
    assert due.do(None, 1, needs - 2).winner == THEM


def test_the_test_comes_before_the_rally_so_a_demoralised_hero_is_no_help():
    assert band(6, "down", "down", best={"nerve": 4, **HERO, **SHAKEN}).do(None, 3, 3).winner == THEM


def test_each_test_passed_makes_the_next_one_harder():
    twice = band(6, "down", "down").do(None, 3, 4).next_turn(4, 4)
    assert not twice.next_turn(4, 5).state.outcome
    assert twice.next_turn(4, 4).winner == THEM


def test_with_no_steady_fighter_it_routs_without_a_roll():
    assert band(3, "down").with_men([1, 2], **SHAKEN).do(None).winner == THEM


def test_wards_and_free_soldiers_do_not_raise_the_threshold_and_reserves_do():
    for extra in man(9, **WARD), man(9, free=True):
        assert band(6, "down", "down", more=[extra]).do(None, *FAIL).winner == THEM
    assert not band(6, "down", "down", more=[man(9, status="waiting")]).do(None).told(RoutTested)


def test_a_dead_ward_is_no_loss_and_a_dead_free_soldier_is():
    assert not band(6, "down", more=[man(9, status="down", **WARD)]).do(None).told(RoutTested)
    assert band(6, "down", more=[man(9, status="down", free=True)]).do(None, *FAIL).winner == THEM


def test_a_group_with_no_fighter_left_is_routed_at_once():
    assert game(man(10), foe(18), alone=True).fire(1, 6, 6).winner == US


def test_a_side_may_concede():
    assert game().do(Concede(US)).winner == THEM
