"""Many bases at once, in the form that the compiled loops take."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from game.table.arrays import Floats, disc_rows
from game.table.compiled.legs import disc_on, discs_within
from game.table.geometry import Disc, Point

NO_BASE = Disc((0.0, 0.0), -math.inf)


class Bases:
    """Some bases, numbered in order. A number may have no base. Each change makes a copy."""

    def __init__(self, rows: Floats):
        self.rows = rows

    @staticmethod
    def of(bases: Iterable[Disc]) -> "Bases":
        return bases if isinstance(bases, Bases) else Bases(disc_rows(bases))

    def __iter__(self) -> Iterator[Disc]:
        return (Disc((x, y), radius) for x, y, radius in self.rows.tolist() if radius >= 0)

    def with_base(self, number: int, base: Disc) -> "Bases":
        rows, ((x, y), radius) = self.rows.copy(), base
        rows[number] = x, y, radius
        return Bases(rows)

    def without(self, numbers: int | list[int]) -> "Bases":
        rows = self.rows.copy()
        for number in [numbers] if isinstance(numbers, int) else numbers:
            rows[number, 2] = -math.inf
        return Bases(rows)

    def plus(self, bases: "Sequence[Disc] | Bases") -> "Bases":
        return Bases(np.concatenate((self.rows, Bases.of(bases).rows))) if bases else self

    def within(self, at: Point, reach: float) -> list[int]:
        """The numbers, in order, of the bases whose edge is nearer than `reach` to a point."""
        return discs_within(self.rows, at[0], at[1], reach)

    def near(self, at: Point, reach: float) -> "Bases":
        """The bases `within` reach, numbered afresh."""
        return Bases(self.rows[self.within(at, reach)])

    def struck(self, radius: float, start: Point, end: Point) -> Disc | None:
        """The first of them that another base overlaps as it slides along a line."""
        if (number := disc_on(self.rows, radius, start[0], start[1], end[0], end[1])) < 0:
            return None
        x, y, size = self.rows[number].tolist()
        return Disc((x, y), size)


NO_BASES = Bases(disc_rows(()))
