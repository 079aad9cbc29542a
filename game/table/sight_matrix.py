"""Sight and cover between many figures at once, for bots that weigh many places.

It draws the three lines of `sight` by plain arithmetic. It knows nothing of carts or of how deep foliage
is, and may differ where a line grazes a corner, so no rule rests on it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.table.arrays import Flags, Floats
from game.table.compiled.sight_lines import glance, judge_pairs
from game.table.layout import Table, cached_per_layout
from game.table.map.solids import SolidKind
from game.table.sight import CHEST, EYE, KNEE, KNEE_COVER, SIDE_LINES, Stance, feet_of


class SightMatrix(NamedTuple):
    """Each array has a row for each of our figures, and a column for each of theirs."""

    gaps: Floats
    """The distance from base edge to base edge."""
    visible: Flags
    ours_in_cover: Flags
    theirs_in_cover: Flags


def sight_matrix(
    table: Table, ours: Sequence[Stance], theirs: Sequence[Stance], cover: tuple[str, ...]
) -> SightMatrix:
    """Judges every pair. `cover` lists the kinds of ground that give cover to a figure in them."""
    kind_at = table.map.kind_at
    rows = [
        (*each.at, each.radius, feet_of(table, each), kind_at(each.at) in cover) for each in (*ours, *theirs)
    ]
    figures, numbers = np.array(rows, float).reshape(-1, 5), (EYE, CHEST, KNEE, KNEE_COVER, SIDE_LINES)
    gaps, answers = judge_pairs(
        table.map.solid_tree, _tops(table), figures[: len(ours)], figures[len(ours) :], numbers
    )
    return SightMatrix(gaps, answers[0], answers[1], answers[2])


def at_a_glance(table: Table, viewer: Stance, target: Stance) -> tuple[bool, bool]:
    """Whether solids plainly hide a target, and whether they plainly cover him. It errs only towards no.

    It spares a bot most calls of `sight`.
    """
    heights = feet_of(table, viewer) + EYE, feet_of(table, target), EYE, CHEST, KNEE
    offset, by_his_base = SIDE_LINES * min(viewer.radius, target.radius), KNEE_COVER + target.radius
    return glance(table.map.solid_tree, _tops(table), *viewer.at, *target.at, offset, by_his_base, heights)


@cached_per_layout()
def _tops(table: Table) -> Floats:
    """The height of each solid. An open gate has none, and the last is for the index's padding."""
    is_open = [solid.part is SolidKind.GATE and solid.piece not in table.shut for solid in table.map.solids]
    return np.append(np.where(is_open, -1.0, [solid.top for solid in table.map.solids]), -1.0)
