"""Sight and cover between many figures at once, for bots that weigh many places.

It draws the three lines of `sight` by plain arithmetic. It knows nothing of carts or of how deep foliage
is, and may differ where a line grazes a corner, so no rule rests on it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Floats
from game.table.map.visibility_graph import Flags, Ints
from game.table.sight import CHEST, EYE, KNEE, KNEE_COVER, SADDLE, SIDE_LINES, Stance

_SIDES = np.array([0.0, SIDE_LINES, -SIDE_LINES])[:, None]


class SightMatrix(NamedTuple):
    """Each has a row for each of ours, and a column for each of theirs."""

    gaps: Floats
    """From base edge to base edge."""
    visible: Flags
    ours_in_cover: Flags
    theirs_in_cover: Flags


def sight_matrix(
    table: Table, ours: Sequence[Stance], theirs: Sequence[Stance], cover: tuple[str, ...]
) -> SightMatrix:
    """`cover` is the kinds of ground that give cover to a figure in them."""
    rows = [_footing(table.layout, stance, cover) for stance in (*ours, *theirs)]
    # Each of these has a row for our end of every line, and a row for theirs.
    x, y, radius, feet, foliage = np.array(rows).reshape(-1, 5).T.take(_pairs(len(ours), len(theirs)), axis=1)
    span = np.hypot(x[1] - x[0], y[1] - y[0]) + 1e-9
    side, line, share, top = _cuts(_edges_among(table, rows), x, y, span, np.minimum(*radius))

    # A cut can shelter only the end that it is nearer to.
    near = line + len(span) * (share > 0.5)
    share, his_feet, eye = np.maximum(share, 1 - share), feet.take(near), feet.take(near - len(span)) + EYE
    open_lines = np.ones((3, len(span)), bool)
    blocks = eye + (his_feet + EYE - eye) * share < top
    open_lines[side[blocks], line[blocks]] = False
    aim = his_feet + np.where((1 - share) * span[line] - radius.take(near) <= KNEE_COVER, KNEE, CHEST)
    sheltered = foliage > 0
    sheltered.put(near[(share > 0.5) & (eye + (aim - eye) * share < top)], True)
    found = span - radius[0] - radius[1], open_lines[0] | open_lines[1] | open_lines[2], *sheltered
    return SightMatrix(*(values.reshape(len(ours), len(theirs)) for values in found))


def _cuts(
    edges: Floats, x: Floats, y: Floats, span: Floats, radius: Floats
) -> tuple[Ints, Ints, Floats, Floats]:
    """Where edges cut lines: which of a pair's three lines, which pair, at what share, and how high."""
    dx, dy = (x[1] - x[0]) / span, (y[1] - y[0]) / span
    frames = np.array([[-dy, dx], [dx, dy], [dy * x[0] - dx * y[0], -dx * x[0] - dy * y[0]]])
    # How far each end of each edge is to the side of each line, and along it.
    aside, along = frames.transpose(1, 2, 0)[:, None] @ edges[:6].reshape(2, 3, -1)
    offsets = _SIDES * radius
    beyond = aside[:, None] > offsets[..., None]
    cut = (beyond[0] != beyond[1]).ravel().nonzero()[0]
    lane = cut // edges.shape[1]
    side = lane // len(span)
    pair = cut - side * aside[0].size
    line = lane - side * len(span)
    (a, b), (c, d) = aside.reshape(2, -1).take(pair, axis=1), along.reshape(2, -1).take(pair, axis=1)
    share = (c + (d - c) * (offsets.take(lane) - a) / (b - a)) / span.take(line)
    within = ((share > 0) & (share < 1)).nonzero()[0]
    return side[within], line[within], share[within], edges[6].take(cut[within] % edges.shape[1]) - 1e-9


def _edges_among(table: Table, rows: list[tuple[float, ...]]) -> Floats:
    """Those in the box round all the figures, which is seldom more than a corner of the table."""
    edges, boxes = _edges(table)
    if not rows:
        return edges
    x, y, radius, *_ = zip(*rows, strict=True)
    limits = np.array([max(x), max(y), -min(x), -min(y)]) + max(radius)
    return edges.compress((boxes <= limits[:, None]).all(axis=0), axis=1)


@lru_cache(maxsize=256)
def _pairs(ours: int, theirs: int) -> Ints:
    return np.add(np.indices((ours, theirs)).reshape(2, -1), [[0], [ours]], dtype=np.intp)


@cached_per_layout(8192)
def _footing(layout: Layout, stance: Stance, cover: tuple[str, ...]) -> tuple[float, ...]:
    """His place and radius, the height of his feet, and whether he is in foliage."""
    feet = layout.map.floor_at(stance.at) + SADDLE * stance.mounted
    return *stance.at, stance.radius, feet, stance.at in layout.map.ground_of(cover)


@cached_per_layout()
def _edges(table: Table) -> tuple[Floats, Floats]:
    """Each edge's two ends as x, y and 1, and its top; then its left, top, and negated right and bottom."""
    rows = [
        (*a, 1.0, *b, 1.0, solid.top)
        for solid in table.map.solids
        if solid.piece not in table.layout.gates or solid.piece in table.shut
        for ring in solid.rings()
        for a, b in pairwise(ring)
    ]
    edges = np.array(rows).reshape(-1, 7).T.copy()
    return edges, np.concatenate([np.minimum(edges[:2], edges[3:5]), -np.maximum(edges[:2], edges[3:5])])
