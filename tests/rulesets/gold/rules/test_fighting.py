"""Shooting, brawls and dynamite."""

import pytest

from game.rulesets.gold.rules.activation import Face
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Shoot, Unjam
from tests.builders import area, box, house, low_wall, platform, ruin, table, wall
from tests.rulesets.gold.builders import game, hero, man, sidekick

SINGLE, AIMED = Shoot(0, 0, Mode.SINGLE, (1,)), Shoot(0, 0, Mode.AIMED, (1,))
DOUBLE, TWO_GUNS = Shoot(0, 0, Mode.DOUBLE, (1, 1)), Shoot(0, 0, Mode.TWO_GUNS, (1, 1))
BRUSH = table(area("brush", box(52, 0, 200, 200)))
ON_TARGET, ARROW = 1, 2


def duel(*weapons, apart, rank="hero", mounted=False, facing=180, **more):
    """Red faces a blue hero, so many centimetres to the east."""
    target = hero("blue", (53 + mounted + apart, 50), mounted=mounted, facing=facing)
    return game(man("red", rank, (50, 50), *weapons), target, **more)


def dice(g, shoot):
    return None if g.refusal(shoot) else shoot.roll(g.state).dice


@pytest.mark.parametrize(
    ("gun", "bands"),
    [
        ("revolver", {10: (4,), 20: (6,), 30: (8,), 40: (10,), 50: (12,), 60: (20,)}),
        ("winchester", {20: (4,), 40: (6,), 60: (8,), 80: (10,), 100: (12,), 120: (20,)}),
        ("musket", {20: (4,), 40: (6,), 60: (8,)}),
        ("shotgun", {10: (4, 4), 20: (6, 6), 30: (8,)}),
    ],
)
def test_range_gives_the_die_up_to_and_including(gun, bands):
    assert [dice(duel(gun, apart=reach), SINGLE) for reach in bands] == [*bands.values()]
    assert [dice(duel(gun, apart=reach + 0.1), SINGLE) for reach in bands] == [*bands.values(), None][1:]


@pytest.mark.parametrize(("rank", "faces"), [("hero", [6, 7, 8]), ("sidekick", [7, 8]), ("bandolero", [8])])
def test_rank_gives_the_faces_that_hit(rank, faces):
    assert [f for f in range(1, 9) if duel("revolver", apart=25, rank=rank).do(SINGLE, f)[1].wounds] == faces


@pytest.mark.parametrize(("rank", "lives"), [("hero", 4), ("sidekick", 2), ("bandolero", 1)])
def test_a_figure_is_out_at_his_last_wound(rank, lives):
    for before in range(lives):
        g = game(hero("red", (50, 50), "revolver"), man("blue", rank, (60, 50), wounds=before)).do(SINGLE, 4)
        assert g[1].status == ("down" if before == lives - 1 else "standing")


def test_shifts_add_up_and_go_past_blank_cells_but_not_past_a_d20():
    assert dice(duel("revolver", apart=5, on=BRUSH), SINGLE) == (8,)
    assert dice(duel("musket", apart=9.9, on=BRUSH), DOUBLE) == (12, 12)
    assert dice(duel("musket", apart=60, on=BRUSH), DOUBLE) == (20, 20)
    assert "Too far for two guns" in duel("revolver", "revolver", apart=35, on=BRUSH).refusal(TWO_GUNS)


def test_only_rifles_are_clumsy_and_only_under_10_cm():
    guns = "winchester", "musket", "revolver", "shotgun"
    assert [dice(duel(gun, apart=9.9), SINGLE)[0] for gun in guns] == [6, 6, 4, 4]
    assert dice(duel("winchester", apart=9.96), SINGLE) == (4,)


@pytest.mark.parametrize("kind", ["brush", "wood", "jungle", "scree"])
def test_brush_is_cover_and_limits_nothing(kind):
    assert dice(duel("winchester", apart=80, on=table(area(kind, box(52, 0, 200, 200)))), SINGLE) == (20,)


def test_the_cart_is_low_cover():
    assert dice(duel("revolver", apart=20, cart=(68, 50)), SINGLE) == (10,)


def test_a_shot_needs_sight_and_an_enemy_and_figures_block_nothing():
    assert (
        duel("revolver", apart=20, on=table(wall((60, 0), (60, 99)))).refusal(SINGLE) == "No sight: the wall."
    )
    g = game(hero("red", (50, 50), "revolver"), hero("red", (60, 50)), hero("blue", (63, 50)))
    assert "own side" in g.refusal(SINGLE)
    assert dice(g, Shoot(0, 0, Mode.SINGLE, (2,))) == (4,)


@pytest.mark.parametrize(
    "shoot",
    [
        Shoot(0, 1, Mode.SINGLE, (1,)),
        Shoot(0, -2, Mode.SINGLE, (1,)),
        Shoot(0, 0, Mode.SINGLE, (1, 1)),
        Shoot(0, 0, Mode.SINGLE, (-1,)),
        Shoot(9, 0, Mode.SINGLE, (1,)),
    ],
)
def test_a_senseless_shot_is_refused(shoot):
    assert duel("revolver", "knife", apart=5).refusal(shoot)


def test_only_one_action_is_shooting_and_dynamite_is_shooting():
    def armed():
        return game(hero("red", (50, 50), "revolver", dynamite=2), hero("blue", (60, 50)))

    for g in armed().do(SINGLE, 2), armed().do(Throw(0, (30, 50)), ON_TARGET):
        assert "had his shot" in g.refusal(SINGLE)
        assert "had his shot" in g.refusal(Throw(0, (30, 50)))
        assert not g.refusal(g.walk(0, (50, 60)))


def test_aiming_adds_one_and_a_total_above_the_top_face_hits():
    hits = [f for f in range(1, 9) if duel("revolver", apart=25, rank="bandolero").do(AIMED, f)[1].wounds]
    assert hits == [7, 8]


def test_aiming_needs_a_d8_before_shifts():
    assert "Too close" in duel("revolver", apart=20, on=BRUSH).refusal(AIMED)
    assert dice(duel("revolver", apart=20.1), AIMED) == (8,)


def test_a_man_who_aims_moves_neither_before_nor_after():
    assert "cannot aim" in duel("revolver", apart=25).move(0, (50, 51)).refusal(AIMED)
    g = duel("revolver", apart=25).do(AIMED, 2)
    assert "took aim" in g.refusal(g.walk(0, (50, 51)))


def test_a_natural_1_jams_that_gun_even_when_aimed():
    g = duel("revolver", "revolver", apart=25).do(AIMED, 1).end_round().end_turn()
    assert "jammed" in g.refusal(SINGLE)
    assert "a pair of revolvers" in g.refusal(TWO_GUNS)
    assert not g.refusal(Shoot(0, 1, Mode.SINGLE, (1,)))


def test_a_jam_is_cleared_no_sooner_than_his_next_activation_and_that_counts_as_moving():
    g = duel("revolver", apart=25).do(SINGLE, 1)
    assert "next activation" in g.refusal(Unjam(0, 0))
    g.end_round().end_turn().do(Unjam(0, 0))
    assert "cannot aim" in g.refusal(AIMED)
    assert g.do(SINGLE, 8).turn.active.actions == 0


def test_a_jam_cancels_the_second_shot_of_a_double_but_not_of_two_guns():
    assert duel("revolver", apart=15).do(DOUBLE, 1, 8)[1].wounds == 0
    assert duel("revolver", apart=15).do(DOUBLE, 8, 1)[1].wounds == 1
    for faces, jammed, wounds in ((1, 8), (0,), 1), ((6, 1), (1,), 1), ((1, 1), (0, 1), 0):
        g = duel("revolver", "revolver", apart=15).do(TWO_GUNS, *faces)
        assert (g.rolled, g[0].jammed, g[1].wounds) == ([6, 8], jammed, wounds)


def test_two_guns_are_two_revolvers():
    assert "a pair of revolvers" in duel("revolver", "winchester", apart=15).refusal(TWO_GUNS)


def test_two_shots_may_go_at_two_targets_and_he_faces_the_last_that_he_fired_at():
    def fire(*faces):
        g = game(hero("red", (50, 50), "revolver"), hero("blue", (40, 50)), hero("blue", (50, 75)))
        return g.do(Shoot(0, 0, Mode.DOUBLE, (1, 2)), *faces)

    g = fire(2, 10)
    assert (g.rolled, g[1].wounds, g[2].wounds, g[0].facing) == ([6, 10], 0, 1, 90)
    assert fire(1, 10)[0].facing == 180


def test_one_short_of_hitting_a_rider_hits_his_horse_and_he_goes_on_on_foot():
    unhorsed = [
        f for f in range(1, 9) if not duel("revolver", apart=25, mounted=True).do(SINGLE, f)[1].mounted
    ]
    assert unhorsed == [5]
    g = duel("revolver", apart=25, mounted=True).do(AIMED, 4)
    assert (g[1].radius, g[1].wounds, g.state.horses) == (1.5, 0, ())


def test_a_natural_1_can_both_jam_and_hit_the_horse():
    g = duel("revolver", apart=8, mounted=True).do(SINGLE, 1)
    assert (g[0].jammed, g[1].mounted) == ((0,), False)


def test_a_fallen_riders_horse_stays_loose():
    g = game(hero("red", (50, 50), "revolver"), sidekick("blue", (60, 50), mounted=True, wounds=1))
    assert [horse.at for horse in g.do(SINGLE, 4).state.horses] == [(60, 50)]


def test_a_shotguns_dice_are_judged_apart():
    assert duel("shotgun", apart=15).do(SINGLE, 6, 4)[1].wounds == 2
    g = duel("shotgun", apart=15).do(SINGLE, 1, 6)
    assert (g[0].jammed, g[1].wounds) == ((0,), 1)


def test_range_fixes_how_many_dice_a_shotgun_rolls_and_shifts_their_size():
    assert dice(duel("shotgun", apart=20, on=BRUSH), SINGLE) == (10, 10)
    assert "both barrels" in duel("shotgun", apart=20).refusal(DOUBLE)
    assert dice(duel("shotgun", apart=20.1), DOUBLE) == (10, 10)


def test_a_brawler_wounds_if_he_rolls_higher_and_is_never_hurt():
    for faces, wounds in ((3, 2), 1), ((3, 3), 0), ((1, 4), 0):
        g = duel("revolver", "machete", "knife", apart=5).do(Brawl(0, 1), *faces)
        assert (g.rolled, g[0].wounds, g[1].wounds) == ([12, 4], 0, wounds)


def test_a_brawl_needs_5_cm_with_nothing_high_between():
    assert "Too far" in duel(apart=5.1).refusal(Brawl(0, 1))
    assert "across the wall" in duel(apart=3, on=table(wall((53, 0), (53, 99)))).refusal(Brawl(0, 1))
    assert not duel(apart=3, on=table(low_wall((53, 0), (53, 99)))).refusal(Brawl(0, 1))


def test_he_brawls_once_in_an_activation_and_may_shoot_as_well():
    g = duel("revolver", apart=3).do(Brawl(0, 1), 1, 1)
    assert "once" in g.refusal(Brawl(0, 1))
    assert not g.refusal(SINGLE)


def test_from_the_rear_the_defender_has_minus_two_with_no_floor():
    results = [duel(apart=3, facing=0).do(Brawl(0, 1), 1, defence)[1].wounds for defence in (1, 2, 3)]
    assert results == [1, 1, 0]


def test_the_rear_is_the_back_half_both_now_and_when_his_activation_began():
    def rear(facing, *spots):
        g = duel(apart=3, facing=facing)
        return Brawl(0, 1).is_rear((g.move(0, *spots) if spots else g).state)

    assert [rear(facing) for facing in (89, 90, 270, 271)] == [True, False, False, True]
    assert rear(0, (54, 54))
    assert not rear(180, (56, 55), (61, 50))
    assert not rear(0, (56, 55), (61, 50))


def test_a_figure_faces_his_last_move_or_target_and_may_turn_as_his_activation_ends():
    g = duel(apart=3).move(0, (50, 42), (56, 42), (56, 45))
    assert g[0].facing == 90
    assert duel(apart=3).move(0, (50, 55), (50, 55))[0].facing == 90
    assert g.do(Brawl(0, 1), 1, 1).do(Face(0, (0, 45)))[0].facing == 180
    assert duel(apart=3).move(0, (56, 55)).do(Brawl(0, 1), 1, 1)[0].facing == 270
    assert "no action left" in duel(apart=3).do(Face(0, (0, 45))).refusal(Brawl(0, 1))


def bomber(*others, on=None, at=(50, 50)):
    return game(hero("red", at, dynamite=1), *others, hero("blue", (190, 190)), on=on)


def wounds(g):
    return [man.wounds for man in g.state.figures[1:-1]]


def test_dynamite_is_thrown_within_30_cm_while_it_lasts():
    g = bomber()
    assert "Too far" in g.refusal(Throw(0, (81.6, 50)))
    assert "off the table" in g.refusal(Throw(0, (float("nan"), 50)))
    g.do(Throw(0, (81.5, 50)), ON_TARGET).end_round().end_turn()
    assert "no dynamite" in g.refusal(Throw(0, (70, 50)))


def test_a_blast_wounds_friend_and_foe_within_10_cm_on_4_to_6_whatever_their_cover():
    men = hero("red", (70, 55)), hero("blue", (81.5, 50)), hero("blue", (70, 45)), hero("blue", (70, 61.6))
    assert wounds(bomber(*men, on=BRUSH).do(Throw(0, (70, 50)), ON_TARGET, 4, 6, 3)) == [1, 1, 0, 0]


def test_a_thrower_can_blow_himself_up():
    assert bomber().do(Throw(0, (55, 50)), ON_TARGET, 4)[0].wounds == 1


@pytest.mark.parametrize("arrow", [2, 3])
def test_two_times_in_three_it_strays_3d6_cm_along_the_arrow(arrow):
    g = bomber(hero("blue", (70, 45)), hero("blue", (70, 70))).do(Throw(0, (70, 50)), arrow, 90, 3, 4, 5, 6)
    assert (g.rolled, g.events[0].path[-1], wounds(g)) == ([3, 360, 6, 6, 6, 6], (70, 62), [0, 1])


def test_in_a_room_it_wounds_everyone_there_on_3_to_6_and_nobody_else():
    on = table(ruin(box(60, 40, 120, 60), doors=[(66, 60)]))
    g = bomber(hero("blue", (115, 50)), hero("blue", (70, 50)), hero("blue", (66, 62)), on=on)
    assert wounds(g.do(Throw(0, (66, 57)), ON_TARGET, 3, 2)) == [1, 0, 0]


def test_it_is_lobbed_over_a_wall_and_only_high_terrain_shields():
    on = table(wall((60, 0), (60, 99)), low_wall((68, 0), (68, 99)))
    g = bomber(hero("blue", (57, 50)), hero("blue", (71, 50)), on=on)
    assert "cannot land on the wall" in g.refusal(Throw(0, (60, 50)))
    assert wounds(g.do(Throw(0, (64, 50)), ON_TARGET, 6)) == [0, 1]


def test_it_goes_into_a_roofed_house_only_through_a_door_or_window_in_sight():
    def refusal(**openings):
        return bomber(on=table(house(box(60, 40, 80, 60), **openings))).refusal(Throw(0, (70, 50)))

    assert refusal(doors=[(60, 50)]) == refusal(windows=[(60, 45)]) == ""
    assert "No door or window" in refusal(doors=[(80, 50)], windows=[(70, 60)])


def test_it_leaves_a_roofed_house_only_by_a_door_or_window():
    assert "No door or window" in bomber(on=table(house(box(40, 40, 60, 60)))).refusal(Throw(0, (70, 50)))


def test_a_straying_stick_can_skid_in_through_a_door_or_back_off_a_wall():
    on = table(house(box(70, 30, 120, 90), doors=[(70, 50)]))
    assert wounds(bomber(hero("blue", (110, 80)), on=on).do(Throw(0, (66, 50)), ARROW, 360, 2, 2, 2, 3)) == [
        1
    ]
    g = bomber(on=on).do(Throw(0, (66, 70)), ARROW, 360, 4, 4, 2)
    assert g.events[0].path[-1] == pytest.approx((63, 70), abs=0.3)


def test_a_straying_stick_passes_over_sills_and_platforms():
    on = table(platform(box(62, 40, 66, 60)), house(box(70, 30, 120, 90), windows=[(70, 50)]))
    assert bomber(on=on).do(Throw(0, (60, 50)), ARROW, 360, 5, 5, 5).events[0].path[-1] == (75, 50)
