"""An index of where the bases on a table are."""

import math
from collections.abc import Iterable

from game.table.arrays import Floats, disc_rows
from game.table.compiled.legs import discs_within
from game.table.geometry import Disc, Point

NO_BASE = Disc((0.0, 0.0), -math.inf)


class BaseIndex:
    """Numbered bases, of which those near a point are soon found. A number with no base is None."""

    def __init__(self, rows: Floats):
        self._rows = rows

    @classmethod
    def of(cls, bases: Iterable[Disc | None]) -> "BaseIndex":
        return cls(disc_rows(base or NO_BASE for base in bases))

    def with_base(self, number: int, base: Disc | None) -> "BaseIndex":
        rows, ((x, y), radius) = self._rows.copy(), base or NO_BASE
        rows[number] = x, y, radius
        return BaseIndex(rows)

    def within(self, at: Point, reach: float) -> list[int]:
        """The numbers, in order, of the bases whose edge is nearer than `reach` to a point."""
        return discs_within(self._rows, at[0], at[1], reach)
