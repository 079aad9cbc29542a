"""Sight and cover between many figures at once, for bots that weigh many places.

It draws the three lines of `sight` by plain arithmetic. It knows nothing of carts or of how deep foliage
is, and may differ where a line grazes a corner, so no rule rests on it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.table.clearance import Floats
from game.table.country import kind_at
from game.table.floors import floor_at
from game.table.graph import Flags, Ints
from game.table.sight import CHEST, EYE, KNEE, KNEE_COVER, SADDLE, SIDE_LINES, Stance
from game.table.solids import solids
from game.table.terrain import Layout, Table

_SIDES = np.array([0.0, SIDE_LINES, -SIDE_LINES])[:, None]


class Survey(NamedTuple):
    """Each has a row for each of ours, and a column for each of theirs."""

    gaps: Floats
    """From base edge to base edge."""
    visible: Flags
    ours_in_cover: Flags
    theirs_in_cover: Flags


def survey(table: Table, ours: Sequence[Stance], theirs: Sequence[Stance], cover: tuple[str, ...]) -> Survey:
    """`cover` is the kinds of ground that give cover to a figure in them."""
    corners, runs, tops = _outlines(table)
    shape = len(ours), len(theirs)
    x, y, radius, feet, foliage = _ends(table.layout, ours, theirs, cover)
    dx, dy = x[1] - x[0], y[1] - y[0]
    span = np.hypot(dx, dy) + 1e-9
    dx, dy = dx / span, dy / span
    # How far each corner is to the side of each line: an edge is crossed where that changes sign.
    aside = np.array([-dy, dx, dy * x[0] - dx * y[0]]).T @ corners
    offsets = _SIDES * np.minimum(*radius)
    beyond = (aside > offsets[..., None]).ravel()
    side, corner = np.divmod(np.flatnonzero(beyond[:-1] != beyond[1:]), aside.size)
    line, edge = np.divmod(corner, len(tops))
    across = aside.take(corner)
    run = (offsets[side, line] - across) / (aside.take(corner + 1, mode="wrap") - across + 1e-12)
    met = corners[:2].take(edge, axis=1) + runs.take(edge, axis=1) * run
    share = ((met[0] - x[0].take(line)) * dx.take(line) + (met[1] - y[0].take(line)) * dy.take(line)) / span[
        line
    ]
    within = np.flatnonzero((share > 0) & (share < 1))
    side, line, top, share = side[within], line[within], tops[edge[within]] - 1e-9, share[within]

    # From here on the first row looks at ours, and the second at theirs.
    shares, feet = np.array([1 - share, share]), feet[:, line]
    eyes = feet[::-1] + EYE
    open_lines = np.ones((3, len(span)), bool)
    blocks = eyes[0] + (eyes[1] - eyes[0]) * shares[0] < top
    open_lines[side[blocks], line[blocks]] = False
    aim = feet + np.where((1 - shares) * span[line] - radius[:, line] <= KNEE_COVER, KNEE, CHEST)
    end, cut = np.nonzero((shares > 0.5) & (eyes + (aim - eyes) * shares < top))
    sheltered = foliage > 0
    sheltered[end, line[cut]] = True
    return Survey(
        (span - radius[0] - radius[1]).reshape(shape),
        np.reshape(open_lines.any(axis=0), shape),
        sheltered[0].reshape(shape),
        sheltered[1].reshape(shape),
    )


def _ends(layout: Layout, ours: Sequence[Stance], theirs: Sequence[Stance], cover: tuple[str, ...]) -> Floats:
    """Place, radius, height of the feet and whether in foliage: each for both ends of every line."""
    rows = np.array([_footing(layout, stance, cover) for stance in (*ours, *theirs)]).reshape(-1, 5)
    return rows.T[:, _pairs(len(ours), len(theirs))]


@lru_cache(maxsize=256)
def _pairs(ours: int, theirs: int) -> Ints:
    return np.add(np.indices((ours, theirs)).reshape(2, -1), [[0], [ours]], dtype=np.intp)


@lru_cache(maxsize=8192)
def _footing(layout: Layout, stance: Stance, cover: tuple[str, ...]) -> tuple[float, ...]:
    feet = floor_at(layout, stance.at) + SADDLE * stance.mounted
    return *stance.at, stance.radius, feet, kind_at(layout, stance.at) in cover


@lru_cache(maxsize=64)
def _outlines(table: Table) -> tuple[Floats, Floats, Floats]:
    """Every ring's corners as x, y and 1, and the run and top of the edge after each, if it has one."""
    rows = [(0.0, 0.0, 1.0, 0.0)]
    for solid in solids(table.layout):
        if solid.piece not in table.layout.gates or solid.piece in table.shut:
            for *ring, last in solid.rings():
                rows += [*((x, y, 1.0, solid.top) for x, y in ring), (*last, 1.0, 0.0)]
    columns = np.array(rows).T.copy()
    return columns[:3], np.roll(columns[:2], -1, axis=1) - columns[:2], columns[3]
