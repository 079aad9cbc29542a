import math
from itertools import combinations
from random import Random

import pytest

from game.errors import Refusal
from game.table.geometry import Disc, length, snap, step, tenths
from game.table.map.clearance import Gait
from game.table.paths.climbs import climb
from game.table.paths.distance_field import distance_field
from game.table.paths.reach import Reach, advance_along
from game.table.paths.walking import Walker
from tests.builders import area, box, gate, house, low_wall, platform, rock, ruin, stairs, table, wall

FOOT = Gait(1.5, low_wall_cost=5.0, stairs_cost=5.0)
HORSE = Gait(2.5, on_foot=False)
ACROSS = (50, 0), (50, 200)
WALL_WALK = wall(*ACROSS), platform(box(50, 0, 56, 200))


def cost(on, *path, gait=FOOT, **bases):
    return Walker(on, gait, **bases).measure(path).cost(gait)


@pytest.mark.parametrize(("exact", "read"), [(20.04, 20.0), (20.05, 20.1), (9.95, 10.0), (0.15, 0.2)])
def test_a_tape_is_read_to_a_tenth_and_a_half_rounds_up(exact, read):
    assert tenths(exact) == read


def test_a_base_passes_through_friends_but_not_enemies_and_ends_on_neither():
    other = (Disc((30, 52.9), 1.5),)
    assert cost(table(), (20, 50), (40, 50), others=other) == 20
    with pytest.raises(Refusal, match="enemy"):
        cost(table(), (20, 50), (40, 50), enemies=other)
    assert [Walker(table(), FOOT, others=other).has_room((30, y)) for y in (49.9, 50)] == [True, False]


def test_a_base_stays_wholly_on_the_table():
    assert [Walker(table(), FOOT).has_room((x, 50)) for x in (1.4, 1.5, 198.5, 198.6)] == [0, 1, 1, 0]
    with pytest.raises(Refusal, match="off the table"):
        cost(table(), (5, 50), (1, 55), (5, 60))


def test_a_refusal_names_the_piece_in_the_way():
    with pytest.raises(Refusal, match="the rock") as refused:
        cost(table(wall(*ACROSS), rock(box(20, 40, 30, 60))), (10, 50), (70, 50))
    assert refused.value.piece == 1
    assert refused.value.spot == pytest.approx((18.5, 50), abs=0.05)


def test_each_crossing_of_a_low_wall_costs_5_cm_and_nobody_stands_on_it():
    on = table(low_wall(*ACROSS))
    assert cost(on, (45, 50), (55, 50)) == 15
    assert cost(on, (45, 50), (50, 50), (55, 50)) == 15
    assert cost(on, (45, 50), (55, 50), (45, 50)) == 30
    assert cost(on, (48, 50), (48, 60)) == 10
    assert not Walker(on, FOOT).has_room((51.9, 50))


def test_a_repeated_point_neither_adds_nor_dodges_a_toll():
    on = table(low_wall(*ACROSS))
    assert cost(on, (45, 50), (50, 50), (50, 50), (55, 50)) == 15
    assert cost(on, (45, 50), (50, 50), (50, 50), (55, 50), (45, 50)) == 30


def test_stairs_join_the_ground_to_a_platform():
    on = table(platform(box(50, 0, 56, 200)), stairs(box(56, 45, 62, 55)))
    assert [on.layout.map.floor_at((x, 50)) for x in (65, 60, 55)] == [0, 0.5, 1]
    assert cost(on, (65, 50), (55, 50)) == 15
    for path in [(65, 70), (55, 70)], [(55, 70), (65, 70)]:
        with pytest.raises(Refusal, match="wall-walk"):
            cost(on, *path)


def test_a_base_may_overhang_a_platform_but_not_stand_under_its_edge():
    walker = Walker(table(*WALL_WALK), FOOT)
    assert [walker.has_room((x, 50)) for x in (55.9, 56.5, 57.5)] == [True, False, True]


def test_men_use_doors_but_never_windows():
    on = table(house(box(50, 30, 90, 90), windows=[(50, 50)], doors=[(50, 70)]))
    assert cost(on, (45, 70), (55, 70)) == 10
    with pytest.raises(Refusal, match="the house"):
        cost(on, (45, 50), (55, 50))


@pytest.mark.parametrize(
    "piece",
    [
        house(box(50, 30, 90, 90), doors=[(50, 50)]),
        ruin(box(50, 30, 90, 90), doors=[(50, 50)]),
        stairs(box(50, 30, 90, 90)),
        low_wall(*ACROSS),
    ],
)
def test_horses_neither_enter_rooms_nor_climb(piece):
    assert cost(table(piece), (45, 50), (60, 50)) >= 15
    with pytest.raises(Refusal, match=piece.name):
        cost(table(piece), (45, 50), (60, 50), gait=HORSE)


def round_a_post(start, post, end, radius=1.5):
    """Tangent, arc and tangent: the exact way round a point that lies between two others."""
    a, b, c = math.dist(start, post), math.dist(end, post), math.dist(start, end)
    outer = 2 * math.pi - math.acos((a * a + b * b - c * c) / (2 * a * b))
    arc = outer - math.acos(radius / a) - math.acos(radius / b)
    return math.sqrt(a * a - radius**2) + math.sqrt(b * b - radius**2) + radius * arc


@pytest.mark.parametrize(
    ("pieces", "exact"),
    [
        ((), 40),
        ((low_wall(*ACROSS),), 45),
        ((rock(((40, 0), (60, 0), (50, 70))),), round_a_post((30, 50), (50, 70), (70, 50))),
        ((rock(box(40, 40, 60, 60)),), 2 * round_a_post((30, 50), (40, 40), (1e5, 38.5)) - 2 * (1e5 - 50)),
        (
            (low_wall((50, 0), (50, 52)),),
            2 * round_a_post((30, 50), (49.5, 52), (1e5, 53.5)) - 2 * (1e5 - 50),
        ),
    ],
)
def test_shortest_ways_match_those_worked_by_hand(pieces, exact):
    on = table(*pieces)
    path = Reach(Walker(on, FOOT), (30, 50)).path_to((70, 50))
    # Paths take corners by straight lines, a little wider than the arc.
    for found in cost(on, *path), distance_field(on, FOOT, ((70, 50),)).cost((30, 50)):
        assert exact - 0.01 <= found <= exact * 1.015


@pytest.mark.parametrize(
    ("pieces", "known"),
    [
        # Over a low wall, round the end of the high one that it joins.
        (
            (wall((50, 0), (50, 50)), low_wall((50, 50), (50, 62)), wall((50, 62), (50, 200))),
            ((40, 20), (47.9, 51.6), (52.1, 51.6), (60, 20)),
        ),
        # Through a gap that is hardly wider than the base.
        (
            (rock(box(54, 46, 58, 54)), wall((40, 57), (52, 57))),
            ((50, 50), (52.6, 54.8), (53.6, 55.9), (59.4, 63.9)),
        ),
    ],
)
def test_no_way_is_longer_than_a_known_one_where_two_pieces_meet(pieces, known):
    on, start, end = table(*pieces), known[0], known[-1]
    path = Reach(Walker(on, FOOT), start).path_to(end)
    for found in cost(on, *path), distance_field(on, FOOT, (end,)).cost(start):
        assert found <= cost(on, *known) * 1.015


def test_a_path_goes_round_an_enemy():
    walker = Walker(table(), FOOT, enemies=(Disc((50, 50), 1.5),))
    path = Reach(walker, (40, 50)).path_to((60, 50))
    assert walker.measure(path).length == pytest.approx(
        round_a_post((40, 50), (50, 50), (60, 50), 3), abs=0.2
    )


@pytest.mark.parametrize(
    "pieces",
    [
        (),
        (rock(box(54, 46, 58, 54)), wall((40, 57), (52, 57))),
        (low_wall((56, 0), (56, 200)),),
        (area("river", box(55, 0, 60, 200)),),
    ],
)
def test_the_shaded_reach_is_where_a_move_can_end(pieces):
    gait, enemies = FOOT._replace(water_cost=1.0), (Disc((44, 46), 1.5),)
    walker = Walker(table(*pieces), gait, enemies, others=enemies)
    reach, rng = Reach(walker, (50, 50)), Random(1)
    shaded, seen = reach.area(20), set()
    for spot in filter(walker.has_room, ((rng.uniform(28, 72), rng.uniform(28, 72)) for _ in range(300))):
        # The outline is only for drawing, so it may be a little out at its edge.
        if abs((needed := walker.measure(reach.path_to(spot)).cost(gait)) - 20) > 1:
            seen.add(spot in shaded)
            assert (spot in shaded) == (needed < 20), spot
    assert seen == {True, False}
    assert not reach.area(0).area


def test_a_shut_gate_bars_the_way_unless_it_has_a_toll():
    on = table(wall((50, 0), (50, 44)), gate((50, 44), (50, 56)), wall((50, 56), (50, 200)))
    assert Reach(Walker(on, FOOT), (30, 50)).path_to((70, 50)) is None
    assert distance_field(on, FOOT, ((70, 50),)).of((30, 50)) is None
    assert distance_field(on, FOOT, ((70, 50),), 7).cost((30, 50)) == pytest.approx(47)


def test_there_is_no_way_to_a_goal_where_nobody_can_stand():
    assert distance_field(table(rock(box(40, 40, 60, 60))), FOOT, ((50, 50),)).of((10, 10)) is None


def test_a_forced_move_goes_as_far_as_it_can():
    walker = Walker(table(gate(*ACROSS)), FOOT)
    assert walker.follow(((40, 50), (70, 50)), 20)[-1] == pytest.approx((48, 50), abs=0.1)
    assert walker.follow(((48, 50), (70, 50)), 20) is None
    assert length(walker.follow(((10, 50), (70, 50)), 20)) == pytest.approx(20, abs=0.05)


@pytest.mark.parametrize("degrees", range(0, 180, 25))
@pytest.mark.parametrize("side", [0, 70])
def test_twenty_men_get_through_one_gate_from_any_angle_without_overlap(degrees, side):
    def at(ahead, aside):
        return snap(step(step((100, 100), degrees, ahead), degrees + 90, aside))

    on = table(
        wall(at(0, -150), at(0, -5)), gate(at(0, -5), at(0, 5)), wall(at(0, 5), at(0, 150)), shut=False
    )
    way = distance_field(on, FOOT, (at(45, 0),))
    men = [at(-2.1 - 3.1 * (n % 4), side / 2 + 3.1 * (n // 4)) for n in range(20)]
    for _ in range(5):
        for n in sorted(range(20), key=lambda n: way.cost(men[n])):
            walker = Walker(on, FOOT, others=tuple(Disc(spot, 1.5) for spot in men if spot != men[n]))
            if path := advance_along(walker, way.of(men[n]).path, 20):
                men[n] = path[-1]
        assert min(math.dist(a, b) for a, b in combinations(men, 2)) > 2.97
    assert all(math.dist(spot, at(10, 0)) < math.dist(spot, at(-10, 0)) for spot in men)


@pytest.mark.parametrize(
    ("pieces", "start", "landing", "rise"),
    [
        (WALL_WALK, 48, 52.1, 1),
        (WALL_WALK, 57.5, 54.4, 1),
        (WALL_WALK, 52, 47.9, -1),
        (WALL_WALK, 55.5, 57.6, -1),
        (WALL_WALK, 56, 57.6, -1),
        ((wall(*ACROSS),), 48, 52.1, 0),
        ((ruin(box(50, 30, 90, 90)),), 48, 52.1, 0),
    ],
)
def test_a_climb_ends_just_on_top_or_beyond(pieces, start, landing, rise):
    ledge = climb(Walker(table(*pieces), FOOT), (start, 50), (landing, 50))
    assert (ledge.landing, ledge.rise) == ((landing, 50), rise)


@pytest.mark.parametrize(
    ("piece", "start"),
    [
        (wall(*ACROSS), 47),
        (gate(*ACROSS), 48),
        (house(box(50, 30, 90, 90)), 48),
        (ruin(box(50, 30, 90, 90), windows=[(50, 50)]), 48),
    ],
)
def test_there_is_no_climb_from_afar_or_over_gates_house_walls_and_windows(piece, start):
    with pytest.raises(Refusal, match="must be touching"):
        climb(Walker(table(piece), FOOT), (start, 50), (60, 50))


def test_a_climber_lands_beside_a_man_in_his_way_and_not_at_all_on_a_full_wall_walk():
    on = table(*WALL_WALK)
    landing = climb(Walker(on, FOOT, others=(Disc((52.1, 50), 1.5),)), (48, 50), (52, 50)).landing
    assert 2.98 <= math.dist(landing, (52.1, 50)) < 3.1
    assert on.layout.map.floor_at(landing) == 1
    crowd = tuple(Disc((54, y), 1.5) for y in range(38, 63, 3))
    with pytest.raises(Refusal, match="No room"):
        climb(Walker(on, FOOT, others=crowd), (48, 50), (52, 50))


def test_one_climb_never_crosses_two_walls():
    with pytest.raises(Refusal, match="No room"):
        climb(Walker(table(wall(*ACROSS), wall((52, 0), (52, 200))), FOOT), (48, 50), (60, 50))


def test_the_quick_judgements_of_a_line_agree_with_the_one_that_gives_reasons():
    on = table(low_wall((30, 0), (30, 60)), gate((60, 0), (60, 50)), rock(box(40, 60, 55, 75)), shut=True)
    walker, rng, verdicts = Walker(on, FOOT, (Disc((45, 30), 4),)), Random(1), set()
    for _ in range(400):
        start, end = (snap((rng.uniform(10, 80), rng.uniform(10, 90))) for _ in range(2))
        if walker.has_room(start) and walker.has_room(end):
            try:
                true = walker.measure((start, end)).cost(FOOT)
            except Refusal:
                true = math.inf
            assert walker.costs_from(start, [end])[0] == pytest.approx(true)
            assert walker.within((start, end), 40) == (true <= 40)
            verdicts.add((true <= 40, true < math.inf, true > math.dist(start, end)))
    assert len(verdicts) == 5
