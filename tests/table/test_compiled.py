"""The compiled loops give the answers of shapely and pymunk, also where a line only touches or grazes."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pymunk
import pytest
import shapely
from scipy.sparse.csgraph import dijkstra

from game.table import sight as sight_module
from game.table.bases import NO_BASE, Bases
from game.table.compiled import zones
from game.table.compiled.edge_tree import edge_tree
from game.table.geometry import SLACK, Disc, gap, length, nearest_along, snap
from game.table.lanes import Lane
from game.table.map import visibility_graph
from game.table.map.clearance import Gait
from game.table.map.rays import Rays
from game.table.outline import Outline
from game.table.paths.distance_field import distance_field
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker
from game.table.pieces import HIGH, LOW
from game.table.sight import Foliage, Stance, seen_through, sees_through, sight
from game.table.sight_matrix import at_a_glance
from tests.builders import area, box, gate, house, low_wall, platform, rock, stairs, table, wall

SEEDS = range(12)
WALKING = Gait(1.5, low_wall_cost=5.0, stairs_cost=5.0)


def shapes_on_a_grid(rng):
    """Zones whose corners are whole numbers, so that many points and lines lie exactly on an outline."""

    def shape():
        x, y = rng.randrange(14), rng.randrange(14)
        a, b = rng.randint(1, 6), rng.randint(1, 6)
        triangle = shapely.Polygon([(x, y), (x + a, y), (x, y + b)])
        return shapely.box(x, y, x + a, y + b) if rng.random() < 0.6 else triangle

    ring = shapely.box(2, 2, 12, 12) - shapely.box(4, 4, 9, 9)
    return [ring, *(shape() for _ in range(5))]


def grid_point(rng):
    return rng.randrange(-2, 42) / 2, rng.randrange(-2, 42) / 2


def grid_lines(rng, count=400):
    lines = ((grid_point(rng), grid_point(rng)) for _ in range(count))
    level = [
        ((a[0], a[1]), (b[0], a[1])) for a, b in ((grid_point(rng), grid_point(rng)) for _ in range(count))
    ]
    return [(a, b) for a, b in (*lines, *level) if a != b]


def kinds_in(answer, count):
    return [bool(answer & zones.mask(kind)) for kind in range(count)]


def scattered(rng, count=14, size=100):
    pieces = []
    for _ in range(count):
        x, y = rng.randrange(8, size - 20), rng.randrange(8, size - 20)
        end = x + rng.randint(-8, 14), y + rng.randint(1, 14)
        pieces += rng.choice(
            [
                [wall((x, y), end)],
                [low_wall((x, y), end)],
                [gate((x, y), end)],
                [rock(box(x, y, x + 5, y + 4), rng.choice((LOW, HIGH)))],
                [house(box(x, y, x + 12, y + 10), doors=[(x + 6, y)], windows=[(x, y + 5)])],
                [platform(box(x, y, x + 8, y + 6)), stairs(box(x + 8, y, x + 13, y + 6))],
                [area("brush", box(x, y, x + 15, y + 9))],
            ]
        )
    return table(*pieces, size=(size, size))


def anywhere(rng, size=100):
    return snap((rng.uniform(2, size - 2), rng.uniform(2, size - 2)))


def beside_a_corner(rng, on):
    """A spot exactly as far from a corner, along an axis, as a base may be and still touch it."""
    x, y = rng.choice(rng.choice(on.map.solids).rings()[0])
    dx, dy = rng.choice(((1.48, 0), (-1.48, 0), (0, 1.48), (0, -1.48), (1.49, 1.48)))
    return snap((x + dx, y + dy))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_point_is_in_the_zones_that_shapely_finds(seed):
    rng = Random(seed)
    shapes = shapes_on_a_grid(rng)
    tree, flags = edge_tree(shapes), np.array([zones.flag(kind) for kind in range(len(shapes))])
    points = [(x / 2, y / 2) for x in range(-1, 41) for y in range(-1, 41)]
    for point in points:
        expected = shapely.intersects_xy(shapes, *point).tolist()
        assert kinds_in(zones.kinds_at(tree, flags, *point), len(shapes)) == expected, point
        assert zones.next_zone_at(tree, *point, -1) == (expected.index(True) if any(expected) else -1), point
    assert sum(shapes[0].boundary.intersects(shapely.points(points))) > 100


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_meets_the_zones_that_shapely_finds_as_often(seed):
    rng = Random(seed)
    shapes = shapes_on_a_grid(rng)
    tree, flags = edge_tree(shapes), np.array([zones.flag(kind) for kind in range(len(shapes))])
    touches = 0
    for a, b in grid_lines(rng):
        line = shapely.LineString((a, b))
        assert kinds_in(zones.kinds_on(tree, flags, *a, *b), len(shapes)) == line.intersects(shapes).tolist()
        touches += line.touches(shapes[0])
        inside = shapes[0] & line
        runs = 0 if inside.is_empty else shapely.get_num_geometries(inside.buffer(1e-6))
        assert zones.stretches_in(tree, flags, zones.mask(0), *a, *b) == runs, (a, b)
    assert touches > 10


@pytest.mark.parametrize("seed", SEEDS)
def test_the_depth_of_a_line_is_its_length_in_each_zone(seed):
    rng = Random(seed)
    shapes = shapes_on_a_grid(rng)
    tree, weights = edge_tree(shapes), np.array([rng.uniform(0, 2) for _ in shapes])
    for a, b in grid_lines(rng):
        line = shapely.LineString((a, b))
        # A stretch along an outline counts for the zone on one side of it only.
        most, along = (
            shapely.length(line.intersection(each)) @ weights for each in (shapes, shapely.boundary(shapes))
        )
        assert most - along - 1e-9 <= zones.depth(tree, weights, *a, *b) <= most + 1e-9, (a, b)


def test_an_empty_index_holds_nothing():
    tree, flags = edge_tree([]), np.array([zones.flag(0)])
    assert zones.kinds_on(tree, flags, 0, 0, 50, 50) == 0
    assert zones.depth(tree, np.ones(1), 0, 0, 50, 50) == 0
    assert not zones.is_near_line(tree, 0, 0, 50, 50, 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_room_and_ways_through_are_those_of_the_clearance(seed):
    rng = Random(seed)
    on = scattered(rng)
    walker, clear = Walker(on, WALKING), on.map.clearance(WALKING)
    barriers = [clear.blocked, *clear.gates.values()]
    spots = [rng.choice((anywhere(rng), beside_a_corner(rng, on))) for _ in range(400)]
    for a, b in pairwise(spot for spot in spots if on.layout.holds(spot, 2)):
        assert walker.has_room(a) == (not shapely.intersects_xy([*barriers, clear.low_walls], *a).any()), a
        line = shapely.LineString((a, b))
        assert walker.within((a, b), math.inf) == (not line.intersects(barriers).any()), (a, b)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_line_that_pymunk_would_find_an_edge_on_is_kept_from_it(seed):
    rng = Random(seed)
    on = scattered(rng)
    corners = [corner for solid in on.map.solids for corner in solid.rings()[0]]
    grazes = 0
    for _ in range(600):
        (x, y), start, margin = rng.choice(corners), anywhere(rng), rng.choice((0, 0.05))
        end = x + rng.uniform(-0.12, 0.12), y + rng.uniform(-0.12, 0.12)
        hits = on.map.rays._space.segment_query(start, end, margin, pymunk.ShapeFilter())
        assert len(on.crossings(start, end, margin)) == len(hits)
        grazes += (
            bool(hits)
            and not shapely.LineString((start, end)).intersects([s.shape for s in on.map.solids]).any()
        )
    assert grazes > 3


@pytest.mark.parametrize("seed", SEEDS)
def test_a_man_who_is_unseen_or_covered_at_a_glance_is_so_by_the_rules(seed):
    rng = Random(seed)
    on = scattered(rng, 24)
    spots = filter(
        Walker(on, WALKING).has_room,
        (rng.choice((anywhere(rng), beside_a_corner(rng, on))) for _ in range(900)),
    )
    men = [Stance(spot, 1.5, rng.random() < 0.2) for spot in spots]
    unseen = [(a, b) for a, b in pairwise(men) if not sight(on, a, b).visible]
    surely = [(a, b) for a, b in pairwise(men) if at_a_glance(on, a, b)[0]]
    assert set(surely) <= set(unseen)
    assert len(surely) > 0.9 * len(unseen) > 20
    covered = [
        seen.cover for a, b in pairwise(men) if (seen := sight(on, a, b)).visible and at_a_glance(on, a, b)[1]
    ]
    assert set(covered) == {True}


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_distance_field_finds_the_shortest_path_among_all_corners(seed):
    rng = Random(seed)
    on, gait = scattered(rng, 9), Gait(1.5, on_foot=False)
    walker, clear = Walker(on, gait), on.map.clearance(gait)
    ends = list(filter(walker.has_room, (anywhere(rng) for _ in range(14))))
    nodes = np.array([*ends, *clear.corners[:, :2]])
    legs = shapely.linestrings(np.stack(np.broadcast_arrays(nodes[:, None], nodes[None]), axis=2))
    barriers = shapely.union_all([clear.blocked, *clear.gates.values()])
    shapely.prepare(barriers)
    least = dijkstra(np.where(shapely.intersects(barriers, legs), 0, shapely.length(legs)), indices=0)
    field, reach = distance_field(on, gait, (ends[0],)), Reach(walker, ends[0])
    for index, end in enumerate(ends[1:], 1):
        assert field.cost(end) == pytest.approx(least[index], abs=0.05)
        assert (length(path) if (path := reach.path_to(end)) else math.inf) == pytest.approx(
            least[index], abs=0.05
        )


def test_with_very_many_corners_paths_still_cross_open_ground_and_are_nearly_shortest(monkeypatch):
    def clusters(depth):
        rocks = (
            rock(box(x + 9 * n, y, x + 9 * n + 3, y + 3))
            for x in (20, 720)
            for n in range(6)
            for y in (40, 50, 60)
        )
        return table(*rocks, wall((30, 20), (30, 90)), wall((760, 20), (760, 90)), size=(800, depth))

    start, goal = (8, 55), (790, 55)
    exact = distance_field(clusters(120), WALKING, (goal,)).cost(start)
    monkeypatch.setattr(visibility_graph, "MOST_CORNERS", 100)
    monkeypatch.setattr(visibility_graph, "NEIGHBOURS", 100)
    on = clusters(120.5)
    found = distance_field(on, WALKING, (goal,)).of(start)
    assert max(math.dist(a, b) for a, b in pairwise(found.path[1:-1])) < 200
    assert Walker(on, WALKING).within(found.path, math.inf)
    assert exact - 0.01 <= found.cost < 1.02 * exact


def test_the_index_of_bases_finds_those_in_reach_after_any_move():
    rng = Random(1)
    bases = [Disc(anywhere(rng), rng.choice((1.25, 2.0))) if rng.random() < 0.8 else None for _ in range(60)]
    index = Bases.of([base or NO_BASE for base in bases])
    for _ in range(200):
        number, at = rng.randrange(60), anywhere(rng)
        bases[number] = rng.choice((None, Disc(anywhere(rng), 1.25)))
        index = index.with_base(number, bases[number] or NO_BASE)
        assert index.within(at, 15) == [
            n for n, base in enumerate(bases) if base and gap(Disc(at, 0), base) < 15
        ]


def test_a_sliding_base_strikes_the_first_base_that_shapely_finds_in_its_way():
    rng = Random(2)
    discs = [Disc(grid_point(rng), rng.choice((0.5, 1.0))) for _ in range(12)]
    bases, left = Bases.of(discs[:9]).without([0, 4]).plus(discs[9:]), discs[1:4] + discs[5:]
    assert list(bases) == left
    for a, b in [*grid_lines(rng), *((spot, spot) for spot, _ in grid_lines(rng))]:
        line = shapely.LineString([a, b])
        near = (disc for disc in left if line.distance(shapely.Point(disc.at)) < disc.radius + 1 - SLACK)
        assert bases.struck(1, a, b) == next(near, None)


def test_an_outline_holds_and_is_as_far_off_as_shapely_says():
    rng, corners = Random(3), ((2, 2), (16, 2), (16, 14), (9, 7), (2, 14))
    outline, polygon = Outline(corners), shapely.Polygon(corners)
    for spot in (grid_point(rng) for _ in range(1000)):
        assert (spot in outline) == polygon.intersects(shapely.Point(spot))
        assert outline.distance(spot) == pytest.approx(polygon.distance(shapely.Point(spot)))


def test_a_place_on_a_lane_is_as_far_aside_as_its_nearest_point():
    rng, line = Random(4), ((0, 0), (30, 10), (40, 60), (90, 50))
    for spot in (anywhere(rng) for _ in range(200)):
        assert abs(Lane(line).place(spot).aside) == pytest.approx(math.dist(spot, nearest_along(line, spot)))


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_the_same_when_pymunk_is_asked_about_every_line(seed, monkeypatch):
    rng = Random(seed)
    on = scattered(rng)
    spots = [rng.choice((anywhere(rng), beside_a_corner(rng, on))) for _ in range(30)]
    men = [Stance(spot, 1.5, rng.random() < 0.3) for spot in dict.fromkeys(spots)]

    def judged():
        return [sight.__wrapped__(on, a, b) for a in men for b in men if a != b]

    spared = judged()
    monkeypatch.setattr(sight_module, "may_be_cut", lambda *line: True)
    monkeypatch.setattr(Rays, "may_meet", lambda *line: True)
    assert judged() == spared


def test_those_seen_through_foliage_come_nearest_first():
    rng, foliage = Random(5), Foliage(depth=(("brush", 8.0),))
    layout = table(area("brush", box(20, 20, 70, 60)), size=(100, 100)).layout
    viewers, targets = ([anywhere(rng) for _ in range(count)] for count in (10, 40))
    for viewer, seen in zip(viewers, seen_through(layout, viewers, targets, foliage, 60), strict=True):
        clear = sees_through(layout, [viewer] * 40, targets, foliage)
        ranked = sorted((math.dist(viewer, target), n) for n, target in enumerate(targets))
        assert seen == [n for apart, n in ranked if apart < 60 and clear[n]]
