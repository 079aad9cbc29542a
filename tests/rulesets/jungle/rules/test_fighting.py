"""Hand-to-hand and morale."""

from itertools import combinations

import pytest

from game.rulesets.jungle.rules import morale
from game.rulesets.jungle.rules.melee import Fought
from game.rulesets.jungle.rules.morale import morale_roll, morale_test
from game.rulesets.jungle.rules.shooting import Fire, Reload
from game.table.geometry import gap
from tests.builders import low_wall, ruin, wall
from tests.rulesets.jungle.builders import BASE, ambush, at, belt, game, man, rank, train

STEADY = 1, 1


def bout(attacker=None, defender=None, **more):
    """Men 0 and 1 are in contact, and each has friends enough to pass a morale test on low dice."""
    return game(
        train(man(40, **attacker or {})),
        ambush(man(41.5, **defender or {}), *rank(6, 45, 32), **more),
        train(man(5)),
    )


def test_the_loser_runs_or_is_wounded_or_killed_by_the_difference():
    assert bout().end(3, 3).state.figures == bout().state.figures
    for face in (2, 3):
        assert bout().end(face, 1, 2, 3, 4).x(1) == 41.5 + 18
    wounded = bout().end(4, 1, *STEADY)[1]
    assert (wounded.status, wounded.wounded, wounded.bad_leg) == ("standing", True, False)
    assert [bout().end(face, 1, *STEADY)[1].status for face in (5, 6)] == ["down", "down"]


def test_the_attacker_can_lose():
    assert bout().end(1, 2, 1, 1, 1).x(0) == 40 - 6
    assert bout().end(1, 5)[0].status == "down"


@pytest.mark.parametrize(
    ("he", "bonus"),
    [
        ({"weapon": "bow"}, 1),
        ({"weapon": "blunderbuss"}, 1),
        ({"weapon": "pistol"}, 2),
        ({"leader": True}, 2),
        ({"wounds": 1}, 0),
        ({"leader": True, "prone": True}, 0),
        ({"prone": True, "wounds": 1}, -1),
    ],
)
def test_a_bonus_against_a_man_who_clubs_is_what_makes_a_tie(he, bonus):
    assert bout(attacker=he).end(3, 3 + bonus - 1).told(Fought)[0].result == "tie"
    assert bout(defender=he).end(3 + bonus - 1, 3).told(Fought)[0].result == "tie"


def test_a_fleeing_man_has_no_weapon_bonus():
    assert bout(morale="flee").end(3, 4, *STEADY).told(Fought)[0].result == "tie"


def test_a_wound_in_the_arm_kills_a_wounded_man():
    assert bout(defender={"wounds": 1}).end(3, 1, *STEADY)[1].status == "down"


def test_a_tie_stays_locked_and_is_fought_again_on_the_enemys_card():
    locked = bout().end(3, 3)
    assert "locked" in locked.refusal(locked.order("walk", 60, who=1))
    assert [fight.figure for fight in locked.end(2, 2).told(Fought)] == [1]


def test_contact_is_within_an_inch_with_no_high_wall_between():
    def fights(inches, on=()):
        return bool(
            game(train(man(40)), ambush(man(40 + BASE + inches)), on=on).end(otherwise=1).told(Fought)
        )

    line = at(41, 20), at(41, 40)
    assert (fights(1), fights(1.1)) == (True, False)
    assert (fights(1, [low_wall(*line)]), fights(1, [wall(*line)])) == (True, False)


def test_extra_attackers_fight_one_after_another():
    start = game(train(man(40), man(43)), ambush(man(41.5)), ambush(man(90)))
    assert [fight.figure for fight in start.end(3, 3, 6, 1).told(Fought)] == [0, 1]
    assert [fight.figure for fight in start.end(6, 1).told(Fought)] == [0]


def modifier(*units, charging=False, **more):
    """What is added to the first unit's morale dice."""
    state = game(*units, **more).state
    return sum(int(effect) for _, effect in morale_roll(morale_test(state, 0, charging)).modifiers)


JUNGLE = [belt("jungle")]
BY_A_WALL = [low_wall(at(11, 20), at(11, 50))]
IN_A_RUIN = [ruin((at(5, 25), at(15, 25), at(15, 40), at(5, 40)))]


@pytest.mark.parametrize(
    ("case", "european", "mameluco", "indio"),
    [
        ({}, 0, 0, 0),
        ({"on": JUNGLE}, 2, -3, -3),
        ({"on": [belt("brush")]}, 0, 0, 0),
        ({"on": BY_A_WALL}, -3, 0, 0),
        ({"on": IN_A_RUIN}, -3, 0, 0),
        ({"charging": True}, 0, 0, 2),
    ],
)
def test_morale_modifiers_by_class(case, european, mameluco, indio):
    found = [
        modifier(train(*rank(4, 10), troop=troop), **case) for troop in ("european", "mameluco", "indio")
    ]
    assert found == [european, mameluco, indio]


def test_the_majority_decides():
    assert modifier(train(*rank(5, 10)), on=[belt("jungle", bottom=32.5)]) == 2
    assert modifier(train(*rank(5, 10)), on=[belt("jungle", bottom=31.5)]) == 0


@pytest.mark.parametrize(("on", "reach", "rest"), [((), 12, 0), (JUNGLE, 6, 2)])
def test_a_leader_must_be_within_twelve_inches_or_six_in_jungle(on, reach, rest):
    def led_from(inches):
        return modifier(train(man(10, 30), man(10, 31), man(10 + BASE + inches, 30.5, leader=True)), on=on)

    assert (led_from(reach - 0.1), led_from(reach + 0.1)) == (rest, rest + 3)


def test_a_captain_leads_any_unit_and_another_leader_only_his_own():
    assert modifier(train(man(10)), train(man(15, mounted=True))) == 0
    assert modifier(train(man(10)), train(man(15, leader=True))) == 3


def shot_up(*faces, **more):
    """One of seven men at 40 is killed from the west. With +1 for him, the six left pass on 5."""
    start = game(ambush(man(36, 36)), train(*rank(7, 40)), **more)
    return start.fire(0, 7, 6, 6).end(*faces, otherwise=2)


@pytest.mark.parametrize(
    ("total", "result", "goes"),
    [(5, "pass", 0), (6, "halt", 0), (7, "halt", 0), (8, "retire", 6), (9, "retire", 6), (10, "flee", 12)],
)
def test_a_unit_that_had_a_man_hit_tests_as_the_card_ends(total, result, goes):
    after = shot_up(4, total - 4)
    (test, *_) = after.told(morale.Tested)
    assert test.morale == result
    marches = next((event.events for event in after.events if hasattr(event, "events")), ())
    assert len(marches) == 6 * bool(goes)
    for march in marches:
        (x, y), (to_x, to_y) = march.path[0], march.path[-1]
        assert (to_x > x, round(abs(complex(to_x - x, to_y - y)) / 2.54, 1)) == (True, goes)


def test_a_miss_brings_no_test_and_a_wound_adds_nothing_to_one():
    start = game(ambush(man(36 - BASE, 36, "pistol", first_shot=False)), train(*rank(7, 40)))
    assert not start.fire(0, 7, 1).end().told(morale.Tested)
    assert start.fire(0, 7, 2, 6).end(3, 4).unit(1).morale == "pass"


def shaken(result, *faces, **more):
    """Six men at 40, whose card begins with a test that passes on 6. The enemy is to the west."""
    return game(train(*rank(6, 40), morale=result), ambush(man(30, 32.5)), faces=faces, **more)


def test_a_failed_result_is_tested_again_on_its_card_and_a_pass_clears_it():
    rallied = shaken("flee", 3, 3)
    assert (rallied.up, rallied.unit(0).morale) == (0, "pass")
    assert not rallied.end().end().told(morale.Tested)


def test_the_dead_count_only_on_the_card_on_which_they_fell():
    assert shot_up(3, 3, 3, 3).unit(1).morale == "pass"


def test_halted_men_go_no_nearer_but_may_draw_off_and_fire():
    halted = shaken("halt", 3, 4)
    assert "no nearer" in halted.refusal(halted.order("walk", 38))
    assert "no nearer" in halted.refusal(halted.order("run", 10))
    assert "not charge" in halted.refusal(halted.order("run", 30, charge=True))
    assert not halted.refusal(halted.order("walk", 45))
    assert not halted.refusal(Fire(((0, 6),)))


def test_retiring_is_the_units_move_and_it_may_still_fire():
    retired = shaken("halt", 4, 5, *[1] * 18)
    assert retired.x(0) == 43
    assert "has moved" in retired.refusal(retired.order("fast", 60))
    assert not retired.refusal(Fire(((0, 6),)))


def test_fleeing_takes_the_whole_card():
    fled = shaken("halt", 5, 6, *[1] * 18)
    assert (fled.x(0), fled.up) == (46, 1)


@pytest.mark.parametrize(("faces", "status"), [((2, 2), "standing"), ((3, 3), "gone")])
def test_only_fleeing_men_leave_the_table(faces, status):
    start = game(train(man(97, leader=True), morale="halt"), ambush(man(90)), faces=(*faces, 6, 6, 6))
    assert start[0].status == status


def test_a_charge_needs_one_test_and_a_failure_stops_it():
    start = game(train(*rank(6, 40)), ambush(man(50)))
    balked = start.move("run", 50, 3, 4, charge=True)
    assert (balked.x(0), balked.unit(0).morale) == (40, "halt")
    assert balked.told(morale.ChargeFailed) == [morale.ChargeFailed("train", unit=0)]
    first = start.move("run", 45, 3, 3, 1, 1, 1, charge=True)
    assert not first.told(morale.ChargeFailed)
    assert first.move("run", 45, 1, 1, 1, who=1, charge=True).x(1) == 45


@pytest.mark.parametrize(("total", "result"), [(2, "flee"), (5, "flee"), (6, "surrender")])
def test_in_melee_a_failure_is_flight_and_a_bad_one_surrender(total, result):
    runs = (1, 1, 1) * (result == "flee")
    after = game(
        train(man(40, leader=True), morale="halt"),
        ambush(man(38.5)),
        train(man(5)),
        faces=(1, total - 1, *runs),
    )
    assert after.unit(0).morale == result
    assert (after.x(0), after[0].status) == ((46, "standing") if runs else (40, "gone"))


@pytest.mark.parametrize("weapon", ["musket", "pistol"])
def test_men_who_loaded_on_the_card_flee_as_fast_as_any(weapon):
    start = game(train(man(40), man(45, weapon=weapon, loaded=False, leader=True)), ambush(man(38.5)))
    after = start.do(Reload((1,))).end(1, 6, 6, 6, 2, 2, 2)
    assert after.x(1) == 45 + 12


def test_a_forced_move_with_nowhere_to_go_lets_the_game_go_on():
    pen = wall(at(39.2, 29.2), at(40.8, 29.2), at(40.8, 30.8), at(39.2, 30.8), at(39.2, 29.2))
    penned = game(train(man(40), morale="flee"), ambush(man(30)), on=[pen], faces=(6,) * 5)
    assert (penned.x(0), penned[0].status, penned.up) == (40, "standing", 1)
    ring = [man(40 + dx, 30 + dy) for dx, dy in ((-1.2, 0), (1.2, 0), (0, 1.2), (0, -1.2))]
    beaten = game(train(man(40)), ambush(*ring)).end(1, 2, 6, 6, 6)
    assert (beaten.x(0), beaten.up) == (40, 1)


def test_a_crowd_driven_into_a_corner_does_not_overlap():
    corner = wall(at(36, 22), at(46, 32), at(36, 42))
    men = [*rank(4, 40), *rank(4, 38.5)]
    after = game(train(*men, morale="halt"), ambush(man(30, 32)), on=[corner], faces=(6,) * 26)
    assert after.unit(0).morale == "retire"
    assert all(40 < after.x(figure) < 46 for figure in range(4))
    assert all(gap(a.base, b.base) > -0.02 for a, b in combinations(after.state.standing, 2))
