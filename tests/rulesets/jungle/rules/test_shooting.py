"""Shots as the table yields them: modifiers, sight, loading and wounds."""

import pytest

from game.rulesets.jungle.rules.shooting import Declare, Fire, Fired, Reload, roll_for, shot_at
from tests.builders import low_wall, wall
from tests.rulesets.jungle.builders import BASE, ambush, at, belt, cart, game, man, rank, train

SHORT, LONG = 5, 13
SHOT = Fire(((0, 1),))


def duel(inches, firer=None, target=None, *, troops=("indio", "indio"), **more):
    """A plain shot: no rest, not his first, at a man who walked. The target's centre is at 40."""
    more.setdefault("range_floor", False)
    return game(
        train(man(40 - BASE - inches, **{"first_shot": False, **(firer or {})}), troop=troops[0]),
        ambush(man(40, **{"pace": "walk", **(target or {})}), troop=troops[1]),
        **more,
    )


def needs(start):
    """The least total that hits."""
    roll = roll_for(start.state, (0, 1))
    count = len(roll.dice)
    return next(total for total in range(-9, 40) if roll.read((total, *[0] * (count - 1))) != "miss")


def modifiers(build):
    return tuple(inches - needs(build(inches)) for inches in (SHORT, LONG))


AROUND_HIM = {"left": 39, "right": 41}
WALL = low_wall(at(39, 20), at(39, 40))


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ({}, (0, 0)),
        ({"firer": {"first_shot": True}}, (2, 2)),
        ({"firer": {"wounds": 1}}, (-2, -4)),
        ({"troops": ("european", "indio")}, (1, 1)),
        ({"troops": ("european", "indio"), "firer": {"weapon": "bow"}}, (0, 0)),
        ({"troops": ("mameluco", "european")}, (0, 0)),
        ({"troops": ("indio", "european"), "firer": {"weapon": "bow"}}, (0, -1)),
        ({"troops": ("indio", "mameluco"), "firer": {"weapon": "bow"}}, (0, 0)),
        ({"on": [belt("jungle", 25, 27), belt("jungle", 33, 35)]}, (-2, -4)),
        ({"target": {"pace": "stand"}}, (2, 3)),
        ({"target": {"pace": "fast"}}, (-1, -2)),
        ({"target": {"pace": "run"}}, (-2, -4)),
        ({"target": {"pace": "crawl"}}, (-2, -2)),
        ({"target": {"prone": True}}, (-2, -2)),
        ({"on": [belt("brush", **AROUND_HIM)]}, (-2, -2)),
        ({"on": [belt("jungle", **AROUND_HIM)]}, (-1, -2)),
        ({"on": [belt("swamp", **AROUND_HIM)]}, (0, 0)),
        ({"on": [WALL]}, (-3, -4)),
        ({"loads": [cart(38.2)]}, (-3, -4)),
        # Only the best cover counts.
        ({"on": [WALL, belt("brush", **AROUND_HIM)], "target": {"prone": True}}, (-3, -4)),
        ({"on": [belt("jungle", **AROUND_HIM)], "target": {"prone": True}}, (-2, -2)),
    ],
)
def test_each_modifier_at_short_and_long_range(case, expected):
    assert modifiers(lambda inches: duel(inches, **case)) == expected


@pytest.mark.parametrize(("pace", "expected"), [("walk", (-1, -3)), ("fast", (-2, -5))])
def test_a_firer_who_moved_has_his_modifier_and_no_rest(pace, expected):
    def moved(inches):
        start = duel(inches + 1, troops=("european", "indio"))
        return start.move(pace, 40 - BASE - inches, otherwise=3)

    assert modifiers(moved) == expected


def as_a_target(now, figure, firer=0):
    """His pace and his cover, as they count in a shot by the firer."""
    shot = shot_at(now.state, now[firer], now[figure], hard_cover=False)
    return shot.target, shot.cover


def test_the_targets_pace_is_that_of_his_last_card():
    start = game(ambush(man(50)), train(man(40 - BASE - SHORT, first_shot=False), troop="indio"))
    ran = start.move("run", 40, 6, 6, 6).end()
    assert [as_a_target(now, 0, firer=1)[0] for now in (ran, ran.end().end())] == ["run", "stand"]


@pytest.mark.parametrize("before", ["stand", "crawl", "walk"])
@pytest.mark.parametrize(("morale", "pace"), [((4, 4), "fast"), ((4, 6), "run")])
def test_men_who_retire_or_flee_on_an_enemys_card_count_by_that_move(before, morale, pace):
    start = game(ambush(man(36, 36), rating=2), train(*rank(7, 40, pace=before)))
    assert as_a_target(start.fire(0, 7, 6, 6).end(*morale, otherwise=2), 1) == (pace, "none")


def test_a_man_who_falls_in_flight_counts_as_running_and_in_cover():
    start = game(ambush(man(36, 36), rating=2), train(*rank(7, 40)), on=[belt("swamp", 39, 60)])
    fled = start.fire(0, 7, 6, 6).end(4, 6, otherwise=2)
    assert (fled[1].prone, as_a_target(fled, 1)) == (True, ("run", "cover"))


def test_a_man_who_runs_from_a_fight_counts_as_running_until_he_stands_on_his_own_card():
    start = game(ambush(man(38.5), rating=2), train(man(40)))
    beaten = start.end(2, 1, 1, 1, 1)
    assert as_a_target(beaten, 1) == ("run", "none")
    his_card = beaten.end()
    assert not his_card.refusal(his_card.order("walk", 50, who=1))
    assert as_a_target(his_card.end(), 1) == ("stand", "none")


def test_an_attacker_who_runs_from_his_own_fight_counts_as_running():
    beaten = game(ambush(man(38.5)), train(man(40))).end(1, 2, 1, 1, 1)
    assert as_a_target(beaten, 0, firer=1) == ("run", "none")


def test_range_is_rounded_to_a_tenth_and_then_up():
    assert [needs(duel(inches)) for inches in (5.04, 5.06, 6)] == [5, 6, 6]
    assert [len(roll_for(duel(inches).state, (0, 1)).dice) for inches in (12.04, 12.06)] == [2, 4]


def test_the_range_floor_is_taken_only_where_it_is_better():
    def roll(inches, **more):
        start = duel(inches, range_floor=True, **more)
        return len(roll_for(start.state, (0, 1)).dice), needs(start)

    # Four dice make 13 two times in three; two dice make 6 more often, and 7 less.
    assert (roll(6), roll(7)) == ((2, 6), (4, 13))
    assert roll(12, firer={"weapon": "bow"}, troops=("indio", "european")) == (3, 14)
    assert roll(6, firer={"weapon": "pistol"}) == (1, 6)


@pytest.mark.parametrize(
    ("weapon", "fates"), [("musket", "miss wound wound kill kill"), ("bow", "miss wound wound wound kill")]
)
def test_the_margin_wounds_or_kills(weapon, fates):
    start = duel(SHORT, {"weapon": weapon})
    results = [start.do(SHOT, 2, face, otherwise=6).told(Fired)[0].result for face in range(2, 7)]
    assert results == fates.split()


@pytest.mark.parametrize(("face", "lame"), [(1, True), (2, True), (3, False)])
def test_a_wound_may_be_a_bad_leg(face, lame):
    target = duel(SHORT).fire(0, 1, 2, 3, face)[1]
    assert (target.status, target.wounded, target.bad_leg) == ("standing", True, lame)


def test_a_second_wound_kills():
    assert duel(SHORT, target={"wounds": 1}).fire(0, 1, 2, 3)[1].status == "down"


def test_a_shot_empties_the_weapon_and_is_no_longer_his_first():
    assert duel(SHORT, {"first_shot": True}).fire(0, 1, 1, 1)[0].first_shot is False
    again = duel(SHORT).fire(0, 1, 1, 1).end().end()
    assert "is empty" in again.refusal(SHOT)


@pytest.mark.parametrize("pace", ["crawl", "run"])
def test_nobody_fires_after_crawling_or_running(pace):
    assert "crawling or running" in duel(SHORT).move(pace, 33, otherwise=3).refusal(SHOT)


def test_moving_comes_before_firing():
    fired = game(train(man(30), man(30, 32)), ambush(man(40))).fire(0, 2, 1, 1, 1, 1)
    assert "moving comes first" in fired.refusal(fired.order("walk", 20, who=1))
    assert "has fired" in fired.refusal(Fire(((1, 2),)))


@pytest.mark.parametrize("weapon", ["blunderbuss", "musket", "bow"])
def test_loading_takes_the_whole_card(weapon):
    start = duel(SHORT, {"weapon": weapon, "loaded": False})
    loading = start.do(Reload((0,)))
    assert "loading" in loading.refusal(SHOT)
    assert "loading" in loading.refusal(loading.order("walk", 20))
    assert not loading.end().end().refusal(SHOT)
    assert "has moved" in start.move("walk", 20, 1, 1).refusal(Reload((0,)))


def test_a_pistol_is_loaded_and_fired_or_loaded_with_half_a_move():
    loaded = duel(2, {"weapon": "pistol", "loaded": False}).do(Reload((0,)))
    assert not loaded.refusal(SHOT)
    moved = loaded.move("walk", 20, 1, 2)
    assert moved.x(0) == loaded.x(0) - 1.5
    assert "loading" in moved.refusal(SHOT)


def test_men_who_did_nothing_load_as_the_card_ends():
    start = game(train(man(10, loaded=False), man(10, 32, loaded=False)))
    after = start.move("walk", 20, 1, 1).end()
    assert (after[0].loaded, after[1].loaded) == (False, True)


@pytest.mark.parametrize(
    ("weapon", "quick", "loaded"), [("bow", False, False), ("bow", True, True), ("musket", True, False)]
)
def test_quick_bows_need_no_loading(weapon, quick, loaded):
    fired = duel(SHORT, {"weapon": weapon}, quick_bows=quick).fire(0, 1, 1, 1)
    assert fired[0].loaded == loaded
    assert "has fired" in fired.refusal(SHOT)


@pytest.mark.parametrize(
    ("jungle", "brush", "seen"),
    [(6, 0, True), (6.1, 0, False), (0, 12, True), (0, 12.1, False), (3, 6, True), (3, 6.1, False)],
)
def test_sight_reaches_six_inches_through_jungle_and_twelve_through_brush(jungle, brush, seen):
    growth = [belt("jungle", 26, 26 + jungle)] * bool(jungle) + [belt("brush", 39 - brush, 39)] * bool(brush)
    start = duel(14, on=growth)
    assert start.refusal(SHOT).startswith("No sight") != seen
    assert start.end().refusal(Fire(((1, 0),))).startswith("No sight") != seen


def test_a_refusal_names_what_is_in_the_way():
    assert duel(SHORT, on=[wall(at(37, 20), at(37, 40))]).refusal(SHOT) == "No sight: the wall."
    assert "Out of range" in duel(6.1, {"weapon": "pistol", "first_shot": True}).refusal(SHOT)
    assert "No roll could hit" in duel(25).refusal(SHOT)


def test_no_firing_into_a_melee_or_out_of_one_or_at_friends():
    start = game(train(man(30), man(38.5)), ambush(man(40), man(40, 35)))
    assert "melee" in start.refusal(Fire(((0, 2),)))
    assert "hand-to-hand" in start.refusal(Fire(((1, 3),)))
    assert "an enemy" in start.refusal(Fire(((0, 1),)))
    assert not start.refusal(Fire(((0, 3),)))


def test_targets_are_declared_before_rolling_so_shots_at_a_dead_man_are_wasted():
    start = game(train(man(37), man(37, 31)), ambush(*rank(3, 40)))
    assert "one target" in start.refusal(Fire(((0, 2), (0, 3))))
    after = start.do(Fire(((0, 2), (1, 2))), 6, 6, 6, 6)
    assert (after[1].loaded, after.unit(1).killed, len(after.state.men_of(1))) == (False, 1, 2)


def test_declared_targets_are_fired_on_as_the_card_ends_unless_the_man_has_moved():
    start = game(train(man(37), man(37, 31)), ambush(*rank(3, 40)))
    declared = start.do(Declare(((0, 3), (1, 4))))
    after = declared.move("walk", 36, 1, 1, who=1).end(6, 6, otherwise=1)
    assert [(shot.figure, shot.targets) for shot in after.told(Fired)] == [(0, (3,))]
