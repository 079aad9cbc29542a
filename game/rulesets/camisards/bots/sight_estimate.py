"""Range, sight and cover between many spots and many enemies at once.

It judges by eye, along one line where the rules cast three. Every order is still checked by the rules.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.rulesets.camisards.rules.charts import DENSE, LIGHT, PACE, CamisardsNumbers
from game.rulesets.camisards.rules.state import Camisards, Man
from game.table.arrays import Floats, distances
from game.table.layout import Layout, cached_per_layout
from game.table.pieces import LOW
from game.table.sight import KNEE_COVER

Rows = np.typing.NDArray[np.intp]

SPACING = 1.5 * PACE


class SightEstimate:
    """Estimated range, sight and cover, with a row for each spot and a column for each enemy."""

    def __init__(self, state: Camisards, spots: Floats, foes: Sequence[Man]):
        table, posts = state.table, np.array([foe.at for foe in foes])
        span = distances(spots[:, None], posts[None])
        self.apart = (span - state.numbers.radius() - np.array([foe.radius for foe in foes])) / PACE
        self.ground, self.their_ground = (
            shelter(table.layout, state.numbers, each) for each in (spots, posts)
        )
        self.seen = np.ones(span.shape, bool)
        self.cover = np.repeat(self.ground[:, None], len(foes), axis=1)
        self.their_cover = np.repeat(self.their_ground[None], len(spots), axis=0)
        if table.night:
            dense = np.minimum(self.cover, self.their_cover) == state.numbers.dense_cover
            self.seen &= self.apart <= np.where(
                dense, state.numbers.night_sight_in_dense, state.numbers.night_sight
            )

        walls = _walls(table.layout)
        (spot, foe, wall), share = _crossings(spots, posts, walls)
        high = walls[wall, 4] > LOW
        self.seen[spot[high], foe[high]] = False
        for cover, away in (self.cover, share), (self.their_cover, 1 - share):
            behind = (away < 0.4) & (away * span[spot, foe] <= KNEE_COVER + state.numbers.radius())
            cover[spot[behind], foe[behind]] = state.numbers.dense_cover


@cached_per_layout()
def lattice(layout: Layout, numbers: CamisardsNumbers) -> Floats:
    """The spots that are weighed: near enough together to find cover, and with room for a man on each."""
    across, down = (
        np.arange(SPACING, size - numbers.radius(), SPACING) for size in (layout.width, layout.depth)
    )
    spots = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    # One spot in the open is much like the next, so every other is left out.
    chequered = np.rint(spots.sum(axis=1) / SPACING) % 2 == 0
    along, aside = _from_walls(spots, walls := _walls(layout))
    is_close = abs(aside) * distances(walls[:, :2], walls[:, 2:4]) <= KNEE_COVER
    by_a_wall = (abs(along - 0.5) <= 0.5) & is_close
    return np.asarray(spots[chequered | by_a_wall.any(axis=1) | (shelter(layout, numbers, spots) < 0)])


def shelter(layout: Layout, numbers: CamisardsNumbers, spots: Floats) -> Floats:
    """The cover modifier of the ground at each spot, measured along a very short line from it."""
    hair, light, dense = 0.01, numbers.light_cover, numbers.dense_cover
    weights = *((kind, light) for kind in LIGHT), *((kind, dense) for kind in (*DENSE, "floor"))
    depths = layout.map.depths(spots.tolist(), (spots + hair).tolist(), weights)
    return (depths / math.hypot(hair, hair)).round()


def _walls(layout: Layout) -> Floats:
    """A row for each straight stretch of wall: its two ends, and its top."""
    lines = ((solid.line or solid.rings()[0], solid.top) for solid in layout.map.solids if solid.top)
    return np.array([(*a, *b, top) for line, top in lines for a, b in pairwise(line)]).reshape(-1, 5)


def _from_walls(spots: Floats, walls: Floats) -> Floats:
    """How far each spot is along each wall, and how far to one side of it, in that wall's lengths."""
    dx, dy = (walls[:, 2:4] - walls[:, :2]).T
    x, y = (spots[:, None] - walls[:, :2]).transpose(2, 0, 1)
    return np.asarray(np.array([x * dx + y * dy, x * dy - y * dx]) / (dx * dx + dy * dy))


def _crossings(spots: Floats, posts: Floats, walls: Floats) -> tuple[tuple[Rows, ...], Floats]:
    """Which spot, post and wall make each crossing, and at what share of the way from the spot."""
    (along, aside), (their_along, their_aside) = _from_walls(spots, walls), _from_walls(posts, walls)
    # Most lines have both ends on one side of a wall, or both beyond one end of it.
    where, their_where = (
        np.packbits([v > 0, v <= 0, u < 0, u > 1], axis=0)[0]
        for u, v in ((along, aside), (their_along, their_aside))
    )
    spot, post, wall = np.nonzero(where[:, None] & their_where == 0)
    share = aside[spot, wall] / (aside[spot, wall] - their_aside[post, wall])
    met = abs(along[spot, wall] * (1 - share) + their_along[post, wall] * share - 0.5) <= 0.5
    return (spot[met], post[met], wall[met]), share[met]
