"""The shooting phase: guns, cover, sight, night and loading."""

import pytest

from game.rulesets.camisards.rules.shooting import Fire, Fired, Volley
from game.rulesets.camisards.rules.state import Convoy, Shooting
from tests.rulesets.camisards.builders import (
    HERO,
    PASS,
    THEM,
    WAGON,
    WARD,
    at,
    belt,
    foe,
    game,
    house,
    low_wall,
    man,
)


def needs(start):
    """What the dice must show for man 0 to wound man 1."""
    return start.fire(1, 1, 1).told(Fired)[0].needs


def why_no_shot(start):
    return start.but(steps=(Shooting("us"),)).refusal(Fire(((0, 1),)))


@pytest.mark.parametrize(
    ("gun", "short", "long", "close_up"),
    [("pistol", 4, 8, 9), ("blunderbuss", 4, 8, 7), ("musket", 10, 20, 9), ("fowling-piece", 12, 24, 9)],
)
def test_each_gun_has_a_short_and_a_long_range(gun, short, long, close_up):
    ranges = short, short + 0.1, long
    assert [needs(game(man(1, gun=gun), foe(2 + far))) for far in ranges] == [close_up, 10, 10]
    assert "Out of range" in why_no_shot(game(man(1, gun=gun), foe(2.1 + long)))


def test_aim_helps_and_a_walk_hinders():
    start = game(man(10, aim=2), foe(18))
    assert (needs(start), needs(start.move(11))) == (7, 8)


def test_nine_wounds_and_seven_or_eight_is_a_close_call():
    start = game(man(10), foe(18))
    assert start.fire(1, 4, 5)[1].status == "down"
    for faces in (4, 4), (3, 4):
        shaken = start.fire(1, *faces, 1, 1)[1]
        assert shaken.demoralised
        assert not shaken.wounds
    assert start.fire(1, 3, 3)[1] == start[1]


def test_a_hero_has_two_lives():
    once = game(man(10), foe(18, **HERO)).fire(1, 6, 6, *PASS)
    assert (once[1].status, once[1].wounds) == ("standing", 1)
    assert once.with_men([0], loaded=True, spent=False).fire(1, 6, 6)[1].status == "down"


@pytest.mark.parametrize(
    ("ground", "penalty"),
    [
        ([belt("brush", 21)], 1),
        ([belt("hill", 21)], 1),
        ([belt("wood", 21)], 2),
        ([belt("scree", 21)], 2),
        ([low_wall(21)], 2),
        ([house()], 2),
        ([belt("brush", 21.5), low_wall(21)], 2),
        ([belt("wood", 21.5), low_wall(21)], 2),
        ([belt("wood", 0, 20)], 0),
        ([low_wall(15)], 0),
    ],
)
def test_only_the_best_cover_counts(ground, penalty):
    assert needs(game(man(14), foe(22), on=ground)) == 9 + penalty


def test_the_convoy_covers_a_man_behind_it():
    assert needs(game(man(14), foe(22), convoy=Convoy(THEM, at(20), WAGON))) == 11


@pytest.mark.parametrize("kind", ["wood", "scree"])
def test_sight_goes_twelve_paces_through_dense_ground(kind):
    assert not why_no_shot(game(man(5), foe(22), on=[belt(kind, 8, 20)]))
    assert f"No sight: the {kind}" in why_no_shot(game(man(5), foe(22), on=[belt(kind, 8, 20.1)]))


def test_light_ground_hides_nothing():
    assert not why_no_shot(game(man(2), foe(22), on=[belt("brush", 0, 12), belt("hill", 12)]))


def test_a_house_is_seen_into_by_its_door_and_window():
    seen = [
        not why_no_shot(game(man(*spot), foe(24), on=[house()])) for spot in ((15, 24), (24, 15), (33, 24))
    ]
    assert seen == [True, True, False]


@pytest.mark.parametrize(
    ("ground", "reach"), [([], 12), ([belt("brush")], 12), ([belt("wood", 12, 12.2)], 6)]
)
def test_night_shortens_sight(ground, reach):
    assert not why_no_shot(game(man(10), foe(11 + reach), on=ground, night=True))
    assert "by night" in why_no_shot(game(man(10), foe(11.1 + reach), on=ground, night=True))


def test_nobody_fires_into_close_combat_or_out_of_it():
    assert "nobody fires into" in why_no_shot(game(man(10), foe(18), man(19)))
    assert "engaged" in why_no_shot(game(man(10), foe(18), foe(9)))


def test_who_cannot_fire():
    start = game(man(5), foe(18))
    assert "ran" in why_no_shot(start.move(12))
    assert "demoralised" in why_no_shot(start.with_men([0], demoralised=True))
    assert "no gun" in why_no_shot(start.with_men([0], arms=("scythe",)))
    assert "empty" in why_no_shot(start.with_men([0], loaded=False))
    assert "has acted" in start.fire(1, 1, 1).refusal(Fire(((0, 1),)))
    assert "one target for each" in start.end().refusal(Fire(((0, 1), (0, 1))))


def test_loading_takes_a_shooting_phase_of_its_own():
    second = game(man(10), foe(18)).fire(1, 1, 1).next_turn()
    assert not second[0].loaded
    assert second.their_go()[0].loaded


@pytest.mark.parametrize(
    ("traits", "far", "loads"), [((), 1, False), (("Drilled",), 6, True), (("Drilled",), 6.1, False)]
)
def test_only_the_drilled_load_as_they_walk(traits, far, loads):
    assert game(man(10, loaded=False, traits=traits)).move(10 + far).their_go()[0].loaded == loads


def test_the_engaged_and_the_demoralised_do_not_load():
    start = game(man(10, loaded=False), foe(11), man(10, 10, loaded=False)).with_men([2], demoralised=True)
    after = start.their_go(3, 3, 3, 3)
    assert not after[0].loaded
    assert not after[2].loaded


def test_a_man_whose_target_has_fallen_keeps_his_shot():
    after = game(man(10), foe(18), man(10, 26)).end().do(Fire(((0, 1), (2, 1))), 6, 6)
    assert (after[0].loaded, after[2].loaded, after[2].spent) == (False, True, False)
    assert [volley.held for volley in after.events if isinstance(volley, Volley)] == [1]


def test_a_ward_cannot_be_shot_indoors_or_by_a_steady_friend():
    def is_safe(*more, **ground):
        return "cannot be shot" in why_no_shot(game(man(14), foe(22, **WARD), *more, **ground))

    assert is_safe(on=[house()])
    assert is_safe(foe(25))
    assert is_safe(foe(25), man(26))
    assert not is_safe()
    assert not is_safe(foe(25.1))
    assert not is_safe(foe(25, demoralised=True))
