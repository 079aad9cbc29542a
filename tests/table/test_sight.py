import pytest

from game.table.geometry import Disc
from game.table.pieces import LOW
from game.table.sight import Foliage, Stance, field_of_view, sight
from tests.builders import area, box, gate, house, low_wall, platform, rock, ruin, stairs, table, wall

ACROSS = (50, 0), (50, 200)


def foot(x, y=50):
    return Stance((x, y), 1.5)


def rider(x, y=50):
    return Stance((x, y), 2.5, mounted=True)


def view(on, shooter, target, **more):
    seen = sight(on, shooter, target, **more)
    return "hidden" if not seen.visible else "cover" if seen.cover else "open"


def test_a_high_wall_hides_men_and_riders_on_the_ground():
    on = table(wall(*ACROSS))
    assert view(on, foot(30), foot(70)) == view(on, rider(30), rider(70)) == "hidden"


def test_blocked_sight_names_the_piece_and_the_spot():
    on = table(rock(box(5, 5, 9, 9)), wall(*ACROSS))
    for shooter, target, face in (foot(30), foot(70), 49.5), (foot(70), foot(30), 50.5):
        seen = sight(on, shooter, target)
        assert seen.piece == 1
        assert seen.spot == pytest.approx((face, 50), abs=0.06)


def test_a_gate_hides_only_while_it_is_shut():
    assert view(table(gate(*ACROSS)), foot(30), foot(70)) == "hidden"
    assert view(table(gate(*ACROSS), shut=False), foot(30), foot(70)) == "open"


@pytest.mark.parametrize(
    ("end", "seen"), [(48.7, "open"), (48.9, "cover"), (51.1, "cover"), (51.3, "hidden")]
)
def test_the_side_lines_lie_at_four_fifths_of_the_smaller_radius(end, seen):
    assert view(table(wall((50, 0), (50, end))), rider(10), foot(60)) == seen


@pytest.mark.parametrize(("behind", "seen"), [(0, "cover"), (4.9, "cover"), (5.2, "open")])
def test_a_low_wall_covers_the_knees_of_a_man_within_5_cm(behind, seen):
    assert view(table(low_wall(*ACROSS)), foot(10), foot(52 + behind)) == seen


def test_a_mans_own_wall_does_not_hinder_his_shot():
    assert view(table(low_wall(*ACROSS)), foot(52), foot(10)) == "open"
    assert view(table(wall((50, 0), (50, 50))), foot(52), foot(10)) == "open"


def test_a_low_wall_does_not_cover_a_rider():
    assert view(table(low_wall(*ACROSS)), foot(10), rider(53)) == "open"


def test_low_rocks_and_carts_are_low_cover():
    assert view(table(rock(box(46, 45, 50, 55), LOW)), foot(10), foot(52)) == "cover"
    cart = {"carts": (Disc((47, 50), 3),)}
    assert view(table(), foot(10), foot(52), **cart) == "cover"
    assert view(table(), foot(52), foot(10), **cart) == "open"


def test_a_high_wall_is_a_parapet_to_a_man_on_the_wall_walk():
    on = table(wall(*ACROSS), platform(box(50, 0, 56, 200)))
    assert view(on, foot(10), foot(52)) == "cover"
    assert view(on, foot(52), foot(10)) == "open"
    assert view(on, foot(52), foot(48)) == "hidden", "the foot of the wall is dead ground"


def test_the_open_side_of_a_wall_walk_gives_no_cover():
    on = table(wall(*ACROSS), platform(box(50, 0, 56, 200)))
    assert view(on, foot(90), foot(53)) == "open"


def test_a_rider_sees_over_a_platform_that_hides_a_man_on_foot():
    on = table(platform(box(45, 0, 55, 200)))
    assert view(on, foot(20), foot(80)) == "hidden"
    assert view(on, rider(20), rider(80)) != "hidden"


def test_stairs_raise_a_man_by_half():
    on = table(stairs(box(10, 45, 20, 55)), platform(box(25, 0, 30, 200)))
    assert view(on, foot(15), foot(80)) != "hidden"
    assert view(on, foot(15, 70), foot(80, 70)) == "hidden"


def test_a_man_on_a_tower_sees_into_a_ruin_but_not_into_a_house():
    tower, room = platform(box(40, 40, 48, 60)), box(50, 30, 90, 70)
    assert view(table(tower, ruin(room)), foot(46), foot(80)) == "open"
    assert view(table(tower, house(room)), foot(46), foot(80)) == "hidden"


def test_a_window_gives_sight_and_cover_and_a_door_sight_alone():
    on = table(house(box(50, 30, 90, 90), windows=[(50, 50)], doors=[(50, 70)]))
    assert view(on, foot(10), foot(52)) == "cover"
    assert view(on, foot(52), foot(10)) == "open"
    assert view(on, foot(10, 70), foot(52, 70)) == "open"
    assert view(on, foot(10, 60), foot(52, 60)) == "hidden"


def test_a_concave_rock_is_not_filled_in():
    bay = ((40, 30), (70, 30), (70, 70), (40, 70), (40, 60), (60, 60), (60, 40), (40, 40))
    assert view(table(rock(bay)), foot(10), foot(55)) == "open"


def test_area_terrain_covers_a_figure_whose_centre_is_in_it():
    on, brush = table(area("brush", box(50, 0, 70, 200))), Foliage(cover=("brush",))
    seen = [view(on, foot(10), foot(x), foliage=brush) for x in (49.9, 50.1, 90)]
    assert seen == ["open", "cover", "open"]
    assert view(on, foot(60), foot(10), foliage=brush) == "open"


def test_sight_reaches_so_far_through_area_terrain_and_overlaps_count_once():
    on = table(area("jungle", box(50, 0, 58, 200)), area("jungle", box(54, 0, 90, 200)))
    jungle = Foliage(depth=(("jungle", 10.0),))
    assert view(on, foot(10), foot(60), foliage=jungle) == "open"
    assert view(on, foot(10), foot(60.1), foliage=jungle) == "hidden"
    assert view(on, foot(60.1), foot(10), foliage=jungle) == "hidden"


def test_depths_of_different_kinds_add_up_in_proportion():
    on = table(area("wood", box(30, 0, 40, 200)), area("jungle", box(50, 0, 90, 200)))
    both = Foliage(depth=(("wood", 20.0), ("jungle", 10.0)))
    assert [view(on, foot(10), foot(x), foliage=both) for x in (55, 55.1)] == ["open", "hidden"]


def test_the_shaded_field_of_view_leaves_out_dead_ground():
    on = table(wall(*ACROSS), platform(box(50, 0, 56, 200)))
    from_above, from_below = field_of_view(on, foot(54)), field_of_view(on, foot(20))
    assert [(x, 50) in from_above for x in (10, 47, 90)] == [True, False, True]
    assert [(x, 50) in from_below for x in (10, 47, 90)] == [True, True, False]
