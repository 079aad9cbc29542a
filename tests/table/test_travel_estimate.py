"""The estimate of a way never exceeds the true way, or a goal that can be met would be blamed."""

from random import Random

import pytest

from game.table.geometry import Disc, snap, step
from game.table.layout import Layout, Table
from game.table.map.clearance import Gait
from game.table.paths.connections import enclosures
from game.table.paths.distance_field import distance_field
from game.table.paths.travel_estimate import least_cost
from game.table.pieces import HIGH, Wall
from game.table.regions import Region


@pytest.mark.parametrize("seed", range(10))
def test_the_estimate_is_a_little_short_of_the_true_way(seed):
    rng, gait, start, goal = Random(seed), Gait(3.0), (5.0, 5.0), (115.0, 115.0)
    ends = [(rng.uniform(40, 80), rng.uniform(40, 80)) for _ in range(6)]
    walls = tuple(Wall("a wall", (at, snap(step(at, rng.uniform(0, 360), 35))), HIGH) for at in ends)
    table = Table(Layout(120, 120, walls))
    true = distance_field(table, gait, (goal,)).cost(start)
    spots = (Region.round(Disc(at, 0.01)) for at in (start, goal))
    assert 0.88 * true < least_cost(Region.union(enclosures(table, gait)), *spots) <= true
