"""The estimate of a way never exceeds the true way, or a goal that can be met would be blamed."""

from random import Random

import pytest

from game.table.clearance import Gait
from game.table.connections import enclosures
from game.table.distance_field import ways
from game.table.geometry import Disc, snap, step
from game.table.regions import Region
from game.table.terrain import HIGH, Layout, Table, Wall
from game.table.travel_estimate import least_cost


@pytest.mark.parametrize("seed", range(10))
def test_the_estimate_is_a_little_short_of_the_true_way(seed):
    rng, gait, start, goal = Random(seed), Gait(3.0), (5.0, 5.0), (115.0, 115.0)
    ends = [(rng.uniform(40, 80), rng.uniform(40, 80)) for _ in range(6)]
    walls = tuple(Wall("a wall", (at, snap(step(at, rng.uniform(0, 360), 35))), HIGH) for at in ends)
    table = Table(Layout(120, 120, walls))
    true = ways(table, gait, (goal,)).cost(start)
    spots = (Region.round(Disc(at, 0.01)) for at in (start, goal))
    assert 0.88 * true < least_cost(Region.union(enclosures(table, gait)), *spots) <= true
