"""Sight and cover between many figures at once, for bots that weigh many places.

It draws the three lines of `sight` by plain arithmetic. It knows nothing of carts or of how deep foliage
is, and may differ where a line grazes a corner, so no rule rests on it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.table.arrays import Flags, Floats
from game.table.compiled.sight_lines import exchange, glance, judge_pairs
from game.table.layout import Table
from game.table.sight import CHEST, EYE, KNEE, KNEE_COVER, SADDLE, SIDE_LINES, Stance, feet_of


class SightMatrix(NamedTuple):
    """Each array has a row for each of our figures, and a column for each of theirs."""

    gaps: Floats
    """The distance from base edge to base edge."""
    answers: Flags
    """The three arrays below, stacked."""

    @property
    def visible(self) -> Flags:
        return self.answers[0, :, :]

    @property
    def ours_in_cover(self) -> Flags:
        return self.answers[1, :, :]

    @property
    def theirs_in_cover(self) -> Flags:
        return self.answers[2, :, :]

    def exchange(
        self, ours: Sequence[Floats], theirs: Sequence[Floats], band: float
    ) -> tuple[Floats, Floats]:
        """For each of ours, the worth of his best shot, and that of all their shots at him.

        For each of theirs, a table gives the worth of a shot in each `band` of range, without and with cover.
        """
        return exchange(self.gaps, self.answers, np.array(ours), np.array(theirs), band)


def sight_matrix(
    table: Table, ours: Sequence[Stance], theirs: Sequence[Stance], cover: tuple[str, ...]
) -> SightMatrix:
    """Judges every pair. `cover` lists the kinds of ground that give cover to a figure in them."""
    kind_at, floor_at, rows = table.map.kind_at, table.map.floor_at, list[float]()
    for at, radius, mounted in (*ours, *theirs):
        rows += at[0], at[1], radius, floor_at(at) + SADDLE * mounted, kind_at(at) in cover
    figures, numbers = np.array(rows, float).reshape(-1, 5), (EYE, CHEST, KNEE, KNEE_COVER, SIDE_LINES)
    return SightMatrix(
        *judge_pairs(table.map.solid_tree, table.tops, figures[: len(ours)], figures[len(ours) :], numbers)
    )


def at_a_glance(table: Table, viewer: Stance, target: Stance) -> tuple[bool, bool]:
    """Whether solids plainly hide a target, and whether they plainly cover him. It errs only towards no.

    It spares a bot most calls of `sight`.
    """
    heights = feet_of(table, viewer) + EYE, feet_of(table, target), EYE, CHEST, KNEE
    offset, by_his_base = SIDE_LINES * min(viewer.radius, target.radius), KNEE_COVER + target.radius
    return glance(table.map.solid_tree, table.tops, *viewer.at, *target.at, offset, by_his_base, heights)
