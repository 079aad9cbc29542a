"""Seeded random tables, judged by plain shapely on the pieces as they were written."""

import math
from itertools import combinations, pairwise, product
from random import Random

import numpy as np
import pytest
import shapely
from scipy.sparse.csgraph import dijkstra

from game.table.geometry import Disc, between, length, snap, step
from game.table.map.clearance import Gait
from game.table.paths.distance_field import distance_field
from game.table.paths.reach import Reach, advance_along
from game.table.paths.walking import Walker
from game.table.pieces import HIGH, LOW, Gate, Rock, Wall
from game.table.scatter import high_piece_at, skid
from game.table.sight import Stance, sight
from tests.builders import box, gate, house, low_wall, platform, rock, stairs, table, wall

FOOT = Gait(1.5, low_wall_cost=5.0, stairs_cost=5.0)
SIZE = 80


def anywhere(random, margin=0):
    return snap((random.uniform(margin, SIZE - margin), random.uniform(margin, SIZE - margin)))


def high_ground(random):
    """Diagonal walls that bend and touch, and star-shaped rocks."""
    pieces = []
    for _ in range(3):
        a = anywhere(random)
        b = snap(step(a, heading := random.uniform(0, 360), random.uniform(8, 25)))
        c = snap(step(b, heading + random.uniform(-80, 80), random.uniform(8, 25)))
        pieces += [wall(a, b, c), wall(c, snap(step(c, random.uniform(0, 360), 12)), thickness=2)]
    for centre in anywhere(random), anywhere(random):
        pieces.append(rock(tuple(snap(step(centre, d, random.uniform(2, 10))) for d in range(0, 360, 45))))
    return pieces


def all_kinds(random):
    def turned(size):
        centre, degrees = anywhere(random, 10), random.uniform(0, 90)
        return tuple(snap(step(centre, degrees + turn, size)) for turn in (0, 90, 180, 270))

    room, deck = turned(12), turned(9)
    return [
        *high_ground(random)[2:],
        house(room, doors=[between(*room[:2], 0.5)], windows=[between(*room[2:], 0.5)]),
        platform(deck),
        wall(*deck[:3]),
        stairs(box(*deck[3], deck[3][0] + 6, deck[3][1] + 6)),
        low_wall(anywhere(random), anywhere(random)),
        rock(turned(4), LOW),
    ]


def footprint(pieces):
    """Of the high walls, gates and rocks."""
    return shapely.union_all(
        [
            shapely.Polygon(piece.outline)
            if isinstance(piece, Rock)
            else shapely.LineString(piece.line).buffer(
                piece.thickness / 2, cap_style="flat", join_style="mitre"
            )
            for piece in pieces
            if isinstance(piece, Gate) or (isinstance(piece, Wall | Rock) and piece.top >= HIGH)
        ]
    )


def free_spots(random, on, count):
    walker, spots = Walker(on, FOOT), []
    while len(spots) < count:
        spots += [spot] if walker.has_room(spot := anywhere(random)) else []
    return spots


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_mutual(seed):
    random = Random(seed)
    on, carts = table(*all_kinds(random), size=(SIZE, SIZE)), (Disc(anywhere(random), 3),)
    men = [
        Stance(at, 2.5, True) if n % 3 else Stance(at, 1.5) for n, at in enumerate(free_spots(random, on, 30))
    ]
    pairs = [
        [sight(on, *way, carts=carts).visible for way in ((a, b), (b, a))] for a, b in combinations(men, 2)
    ]
    assert {tuple(pair) for pair in pairs} == {(True, True), (False, False)}


@pytest.mark.parametrize("seed", range(8))
def test_men_on_the_ground_see_each_other_when_one_of_three_lines_is_clear(seed):
    random = Random(seed)
    pieces = high_ground(random)
    on, solid = table(*pieces, size=(SIZE, SIZE)), footprint(pieces)
    for a, b in combinations(free_spots(random, on, 22), 2):
        centre = shapely.LineString([a, b])
        clearance = max(solid.distance(centre.offset_curve(side)) for side in (-1.2, 0, 1.2))
        if not 0 < clearance < 0.5:
            assert sight(on, Stance(a, 1.5), Stance(b, 1.5)).visible == (clearance > 0), (a, b)


def joints(at, gap):
    """Each way of fencing off the ground round `at(-4, 4)`, with a joint at `at(0, 0)`."""
    far = 300
    return {
        "in line": [wall(at(0, -far), at(0, 0)), wall(at(0, gap), at(0, far))],
        "thin": [wall(at(0, -far), at(0, 0), thickness=0.1), wall(at(0, gap), at(0, far), thickness=0.1)],
        "L": [wall(at(-far, 0), at(0, 0)), wall(at(0, gap), at(0, far))],
        "L, corner to corner": [wall(at(-far, 0), at(-gap * 0.7, 0)), wall(at(0, gap * 0.7), at(0, far))],
        "T": [wall(at(-far, 0), at(far, 0)), wall(at(0, 0.5 + gap), at(0, far))],
        "gate post": [wall(at(0, -far), at(0, 0), thickness=2), gate(at(0, gap), at(0, far))],
        "house": [
            house((at(-far, -40), at(far, -40), at(far, 0), at(-far, 0))),
            wall(at(0, 0.5 + gap), at(0, far)),
        ],
        "two joints": [
            wall(at(0, gap), at(0, 25), at(-25, 25)),
            wall(at(-25, 25), at(-25, -25), at(0, -25), at(0, 0)),
        ],
        "ring": [wall(at(0, gap), at(0, 25), at(-25, 25), at(-25, -25), at(0, -25), at(0, 0))],
        "loop": [wall(at(0, 0.5 + gap), at(0, 25), at(-25, 25), at(-25, 0), at(25, 0))],
    }


@pytest.mark.parametrize("gap", [0, 0.2, 0.48])
@pytest.mark.parametrize("kind", joints(lambda *_: (0, 0), 0))
def test_nothing_leaks_through_a_joint_at_any_offset(kind, gap):
    for degrees in 0, 33, 45:

        def at(x, y, degrees=degrees):
            return snap(step(step((100, 100), degrees, x), degrees + 90, y))

        on = table(*joints(at, gap)[kind])
        walker = Walker(on, FOOT)
        for y in (n / 10 for n in range(6, 45, 2)):
            for near, far in product((at(-2.5, y), at(-2.1, 2.1)), (at(2.5, y), at(2.5, -y))):
                assert on.first_high(near, far), (degrees, y)
                if walker.has_room(near) and walker.has_room(far):
                    assert not sight(on, Stance(near, 1.5), Stance(far, 1.5)).visible, (degrees, y)
                    assert not walker.within((near, far), 100)
        for n in range(60):
            outwards = step(at(-4, 4), degrees - 75 + n, 20)
            assert on.first_high(at(-4, 4), outwards), (degrees, n)
        assert Reach(walker, at(-4, 4)).path_to(at(4, 4)) is None


@pytest.mark.parametrize("seed", range(10))
def test_no_path_passes_through_a_wall_or_an_enemy_and_no_move_ends_on_a_base(seed):
    random = Random(seed)
    pieces = all_kinds(random)
    on, solid = table(*pieces, size=(SIZE, SIZE)), footprint(pieces)
    goal, *spots = free_spots(random, on, 16)
    way, moved = distance_field(on, FOOT, (goal,)), 0
    for start in spots[:8]:
        bases = tuple(Disc(at, 1.5) for at in spots[8:] if math.dist(at, start) > 3)
        walker = Walker(on, FOOT, bases[:4], bases)
        if not (found := way.of(start)):
            continue
        direct = Reach(walker, start).path_to(goal)
        steps = [walker.follow(found.path, 20), advance_along(walker, found.path, 20)]
        for path in filter(None, [found.path, direct, *steps]):
            line = shapely.LineString(path)
            assert solid.distance(line) > 1.4
            assert all(on.layout.holds(point, 1.48) for point in path)
            if path is not found.path:
                assert all(line.distance(shapely.Point(enemy.at)) > 2.97 for enemy in walker.enemies)
                walker.measure(path)
        for path in filter(None, steps):
            moved += 1
            assert length(path) <= 20
            assert all(math.dist(path[-1], base.at) > 2.97 for base in bases)
    assert moved


def shortest(pieces, spots, radius):
    """From the first spot to each other, by every line between the corners of a finely rounded footprint."""
    solid = footprint(pieces)
    free = shapely.box(radius, radius, SIZE - radius, SIZE - radius) - solid.buffer(radius, 4)
    nodes = np.array([*spots, *shapely.get_coordinates(free.boundary)])
    a, b = np.triu_indices(len(nodes), 1)
    shapely.prepare(room := free.buffer(0.05))
    lines = shapely.linestrings(np.stack([nodes[a], nodes[b]], axis=1))
    costs = np.zeros((len(nodes), len(nodes)))
    costs[a, b] = np.where(shapely.contains(room, lines), shapely.length(lines), 0)
    return dijkstra(costs, directed=False, indices=0)[1 : len(spots)]


@pytest.mark.parametrize("seed", range(10))
def test_ways_and_reach_both_find_the_shortest_length(seed):
    random = Random(seed)
    pieces = high_ground(random)
    on = table(*pieces, size=(SIZE, SIZE))
    start, *ends = spots = free_spots(random, on, 16)
    reach, way = Reach(Walker(on, FOOT), start), distance_field(on, FOOT, (start,))
    # A gap that a base only just fits may count as open or as closed.
    for end, least, most in zip(
        ends, shortest(pieces, spots, 1.4), shortest(pieces, spots, 1.5), strict=True
    ):
        path = reach.path_to(end)
        assert (length(path) if path else math.inf) == pytest.approx(way.cost(end), abs=0.05)
        assert least - 0.2 <= way.cost(end) <= most * 1.02 + 0.2, end


@pytest.mark.parametrize("seed", range(10))
def test_a_skid_never_passes_anything_high_or_leaves_the_table(seed):
    random = Random(seed)
    pieces = high_ground(random)
    on, solid = table(*pieces, size=(SIZE, SIZE)), footprint(pieces)
    for _ in range(400):
        if high_piece_at(on, start := anywhere(random)) is None:
            path = skid(on, start, random.randint(1, 360), 18)
            assert not solid.buffer(-0.01).intersects(shapely.LineString(path))
            assert all(map(on.layout.holds, path))
            assert length(path) <= 18.1


@pytest.mark.parametrize("spread", [3, 10, 25, 60])
def test_a_stick_that_skids_into_a_sharp_corner_stays_in_the_open(spread):
    corner = (50, 50)
    on = table(*(wall(corner, snap(step(corner, side * spread, 60)), thickness=0.1) for side in (1, -1)))
    for start in (55, 50), (58, 50.1):
        for degrees in range(150, 211):
            for distance in 5, 8, 13, 18:
                path = skid(on, start, degrees, distance)
                assert not any(on.first_high(a, b) for a, b in pairwise([*path, (100, 50)])), path


def test_a_stick_that_stops_against_a_wall_is_not_shielded_from_its_own_side():
    on = table(wall((40, 20), (60, 83)))
    for n in range(600):
        end = skid(on, (45, 50), 0, 3.5 + n / 1000)[-1]
        assert on.first_high(end, (40, 50)) is None, end


def test_a_skid_rebounds_with_the_rest_of_its_distance():
    path = skid(table(wall((50.5, 0), (50.5, 200))), (45, 50), 45, 10 * math.sqrt(2))
    assert path[-1] == pytest.approx((45, 60), abs=0.3)


def test_a_skid_passes_over_low_things_and_through_doors_and_stops_at_the_edge():
    on = table(low_wall((45, 0), (45, 200)), house(box(50, 30, 90, 90), doors=[(50, 50)]))
    assert skid(on, (40, 50), 0, 18) == ((40, 50), (58, 50))
    assert skid(on, (5, 50), 135, 18) == ((5, 50), (0, 55))
