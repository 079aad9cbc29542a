"""The ground underfoot and places along a track, judged by plain shapely on seeded random tables."""

import math
from itertools import combinations, pairwise
from random import Random

import pytest
import shapely

from game.errors import Refusal
from game.table.geometry import between, length, snap, step
from game.table.lanes import LanePosition, lane
from game.table.layout import Layout
from game.table.map.clearance import Gait
from game.table.paths.formations import assign_places, block, path_round_terrain, ranks
from game.table.paths.walking import Walker
from game.table.pieces import Strip
from tests.builders import area, box, house, table, wall

KINDS = ("jungle", "swamp", "brush")
"""From the top down."""
SEEDS = range(6)


def anywhere(random):
    return snap((random.uniform(0, 100), random.uniform(0, 100)))


def wilds(random):
    """Star-shaped areas that overlap, and what shows of each kind."""
    pieces = []
    for kind in random.sample(KINDS * 3, 9):
        centre = anywhere(random)
        pieces.append(
            area(kind, tuple(snap(step(centre, d, random.uniform(5, 35))) for d in range(0, 360, 40)))
        )
    shows, above = {}, shapely.Polygon()
    for kind in KINDS:
        whole = shapely.union_all([shapely.Polygon(piece.outline) for piece in pieces if piece.kind == kind])
        shows[kind], above = whole - above, above | whole
    return table(*pieces).layout, shows


def test_each_layer_covers_those_below_it_whatever_the_order_in_the_file():
    square, line = box(0, 0, 40, 40), ((0, 20), (40, 20))
    strips = [Strip(kind, kind, line, 10) for kind in ("bridge", "river", "road")]
    areas = [area(kind, square) for kind in ("jungle", "wood", "swamp", "scree", "brush", "hill")]
    pieces = [house(square), *strips, *areas]
    stacks = {kind: pieces[top:] for top, kind in enumerate(["floor", *(piece.kind for piece in pieces[1:])])}
    # A river with a road through it is a ford.
    stacks |= {"ford": stacks["river"], "river": [strips[1], *areas]}
    for kind, stack in stacks.items():
        for order in stack, stack[::-1]:
            assert table(*order).layout.map.kind_at((20, 20)) == kind
    assert table(*pieces).layout.map.kind_at((90, 90)) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spot_is_of_one_kind_and_names_a_piece_that_is_there(seed):
    layout, shows = wilds(random := Random(seed))
    assert all((a & b).area < 1e-6 for a, b in combinations(layout.map.patches.values(), 2))
    for spot in (anywhere(random) for _ in range(100)):
        kind = layout.map.kind_at(spot)
        assert [each for each in KINDS if shapely.contains_xy(shows[each], *spot)] == [kind] * bool(kind)
        if kind:
            piece = layout.pieces[layout.map.piece_at(spot, kind)]
            assert (piece.kind, shapely.contains_xy(shapely.Polygon(piece.outline), *spot)) == (kind, True)


@pytest.mark.parametrize("seed", SEEDS)
def test_depth_is_the_weighted_length_within_each_kind(seed):
    layout, shows = wilds(random := Random(seed))
    corners = [corner for piece in layout.pieces for corner in piece.outline]
    starts, ends = (
        [anywhere(random) for _ in corners],
        [random.choice((anywhere(random), c)) for c in corners],
    )
    lines = map(shapely.LineString, zip(starts, ends, strict=True))
    expected = [2 * (line & shows["jungle"]).length + (line & shows["brush"]).length for line in lines]
    assert layout.map.depths(starts, ends, (("jungle", 2), ("brush", 1))) == pytest.approx(expected, abs=1e-6)


def test_depth_of_lines_through_corners_and_of_none():
    layout, weights = table(area("brush", box(10, 10, 20, 20))).layout, (("brush", 1), ("jungle", 2))
    found = layout.map.depths([(0, 0), (0, 20), (15, 15)], [(30, 30), (20, 0), (15, 15)], weights)
    assert found == pytest.approx([math.hypot(10, 10), 0, 0])
    assert not len(layout.map.depths([], [], weights))


@pytest.mark.parametrize("seed", SEEDS)
def test_entry_is_where_a_line_first_runs_into_the_ground(seed):
    layout, shows = wilds(random := Random(seed))
    bad = shows["jungle"] | shows["swamp"]
    for start, end in ((anywhere(random), anywhere(random)) for _ in range(100)):
        if not shapely.intersects_xy(bad, *start):
            within = shapely.LineString((start, end)) & bad
            share = shapely.Point(start).distance(within) / math.dist(start, end) if within.length else None
            assert layout.map.entry(start, end, ("jungle", "swamp")) == pytest.approx(share)


def test_a_line_that_starts_on_a_border_enters_at_once():
    layout, random = table(area("jungle", box(0, 33.3, 100, 100))).layout, Random(1)
    for start, end in ((anywhere(random), anywhere(random)) for _ in range(100)):
        assert layout.map.entry((start[0], 33.3), (end[0], 60), ("jungle",)) == pytest.approx(0)


def winding(random, sharpest):
    line, heading = [anywhere(random)], random.uniform(0, 360)
    for _ in range(6):
        heading += random.uniform(-sharpest, sharpest)
        line.append(snap(step(line[-1], heading, random.uniform(10, 30))))
    return tuple(line)


@pytest.mark.parametrize("seed", SEEDS)
def test_places_along_a_lane(seed):
    line = winding(random := Random(seed), 60)
    route, shape = lane(line), shapely.LineString(line)
    assert route.length == pytest.approx(shape.length)
    for _ in range(40):
        along, spot = random.uniform(0, shape.length), anywhere(random)
        assert route.point(along) == pytest.approx(shape.interpolate(along).coords[0], abs=0.006)
        place, point = route.place(spot), shapely.Point(spot)
        assert (place.along, abs(place.aside)) == pytest.approx((shape.project(point), shape.distance(point)))
    for a, b in pairwise(line):
        along, aside = route.place(between(a, b, 0.5)).along, random.uniform(-2, 2)
        assert route.place(route.point(along, aside)) == pytest.approx((along, aside), abs=0.01)


def test_aside_is_to_the_right_and_a_lane_runs_straight_on_past_its_ends():
    route = lane(((0, 10), (20, 10), (20, 40)))
    assert (route.point(5, 2), route.point(30, 2)) == ((5, 12), (18, 20))
    assert (route.point(-5), route.point(60), route.heading(5), route.heading(25)) == (
        (-5, 10),
        (20, 50),
        0,
        90,
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_path_by_the_bends_keeps_to_the_lane_in_either_direction(seed):
    line = winding(random := Random(seed), 60)
    route = lane(line)
    for _ in range(20):
        start, end = (random.uniform(0, route.length) for _ in range(2))
        path = route.point(start), *route.bends(LanePosition(start), LanePosition(end)), route.point(end)
        assert shapely.LineString(line).buffer(1).covers(shapely.LineString(path))
        assert length(path) == pytest.approx(abs(end - start), abs=1.1)


def test_a_block_is_centred_with_its_full_ranks_in_front():
    assert ranks(5, 3, 2) == [(1, -2), (1, 0), (1, 2), (-1, -1), (-1, 1)]
    assert block((50, 50), 90, 3, 2, 4) == [(52, 52), (48, 52), (50, 48)]


@pytest.mark.parametrize("seed", SEEDS)
def test_places_are_shared_out_so_that_no_two_would_swap(seed):
    random = Random(seed)
    starts, places = ([anywhere(random) for _ in range(12)] for _ in range(2))
    taken = assign_places(starts, places)
    assert sorted(taken) == sorted(places)
    for (a, p), (b, q) in combinations(zip(starts, taken, strict=True), 2):
        assert (
            math.dist(a, p) ** 2 + math.dist(b, q) ** 2 <= math.dist(a, q) ** 2 + math.dist(b, p) ** 2 + 1e-5
        )


def test_a_way_goes_round_a_wall_or_is_refused():
    wished = (40, 50), (60, 50)

    def past(*pieces):
        return path_round_terrain(Walker(table(*pieces), Gait(1.25)), wished)

    assert past() == wished
    detour = past(wall((50, 45), (50, 55)))
    assert (detour[0], detour[-1]) == wished
    assert shapely.LineString(detour).distance(shapely.LineString(((50, 45), (50, 55)))) > 1.2
    with pytest.raises(Refusal, match="the wall"):
        past(wall((50, 0), (50, 200)))


def test_a_layout_is_the_same_whether_its_numbers_are_whole_or_real():
    built, loaded = (
        Layout(size, size, (Strip("the road", "road", ((0, 1), (9, 1)), size),)) for size in (60, 60.0)
    )
    assert (built, hash(built)) == (loaded, hash(loaded))
    assert built != Layout(60.01, 60, built.pieces)
