"""Range, sight and cover between many spots and many enemies at once.

It judges by eye, along one line where the rules cast three. Every order is still checked by the rules.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.rules.camisards.ground import DENSE, LIGHT, NIGHT, NIGHT_IN_DENSE
from game.rules.camisards.shooting import COVER
from game.rules.camisards.state import FOOT, PACE, Man
from game.table.country import Floats, Weights, depths
from game.table.graph import distances
from game.table.sight import KNEE_COVER
from game.table.solids import solids
from game.table.terrain import LOW, Layout, Table

Rows = np.typing.NDArray[np.intp]

SPACING = 1.5 * PACE
SHELTER: Weights = (
    *((kind, COVER["light"]) for kind in LIGHT),
    *((kind, COVER["dense"]) for kind in (*DENSE, "floor")),
)


class Survey:
    """Each table has a row for each spot and a column for each enemy. Cover is a modifier to hit."""

    def __init__(self, table: Table, spots: Floats, foes: Sequence[Man]):
        posts = np.array([foe.at for foe in foes])
        span = distances(spots[:, None], posts[None])
        self.apart = (span - FOOT - np.array([foe.radius for foe in foes])) / PACE
        self.ground, self.their_ground = (shelter(table.layout, each) for each in (spots, posts))
        self.seen = np.ones(span.shape, bool)
        self.cover = np.repeat(self.ground[:, None], len(foes), axis=1)
        self.their_cover = np.repeat(self.their_ground[None], len(spots), axis=0)
        if table.night:
            dense = np.minimum(self.cover, self.their_cover) == COVER["dense"]
            self.seen &= self.apart <= np.where(dense, NIGHT_IN_DENSE, NIGHT)

        walls = _walls(table.layout)
        (spot, foe, wall), share = _crossings(spots, posts, walls)
        high = walls[wall, 4] > LOW
        self.seen[spot[high], foe[high]] = False
        for cover, away in (self.cover, share), (self.their_cover, 1 - share):
            behind = (away < 0.4) & (away * span[spot, foe] <= KNEE_COVER + FOOT)
            cover[spot[behind], foe[behind]] = COVER["dense"]


@lru_cache(maxsize=16)
def lattice(layout: Layout) -> Floats:
    """The spots that are weighed: near enough together to find cover, and with room for a man on each."""
    across, down = (np.arange(SPACING, size - FOOT, SPACING) for size in (layout.width, layout.depth))
    return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)


def shelter(layout: Layout, spots: Floats) -> Floats:
    """A very short line lies wholly in the ground that it starts in."""
    hair = 0.01
    return (depths(layout, spots.tolist(), (spots + hair).tolist(), SHELTER) / math.hypot(hair, hair)).round()


@lru_cache(maxsize=16)
def _walls(layout: Layout) -> Floats:
    """Rows of each straight stretch's two ends, and its top."""
    lines = ((solid.line or solid.rings()[0], solid.top) for solid in solids(layout))
    return np.array([(*a, *b, top) for line, top in lines for a, b in pairwise(line)]).reshape(-1, 5)


def _crossings(spots: Floats, posts: Floats, walls: Floats) -> tuple[tuple[Rows, ...], Floats]:
    """Which spot, post and wall make each crossing, and at what share of the way from the spot."""
    start, along = walls[:, :2], walls[:, 2:4] - walls[:, :2]
    frames = []
    for points in spots, posts:
        x, y = (points[:, None] - start).transpose(2, 0, 1)
        frames.append(np.array([x * along[:, 0] + y * along[:, 1], x * along[:, 1] - y * along[:, 0]]))
    (u, v), (their_u, their_v) = ((frame / (along**2).sum(axis=1)).astype(np.float32) for frame in frames)
    with np.errstate(divide="ignore", invalid="ignore"):
        share = v[:, None] / (v[:, None] - their_v)
        met = u[:, None] + share * (their_u - u[:, None])
    found = np.nonzero((share > 0) & (share < 1) & (met >= 0) & (met <= 1))
    return found, share[found]
