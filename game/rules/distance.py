"""Measuring between bases, in a rule set's own unit."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.rules.state import Figure
from game.rules.values.lengths import CENTIMETRES
from game.table.geometry import Disc, Point, bearing, gap, tenths

F = TypeVar("F", bound=Figure)

FACING_STEP = 15
"""A facing that no rule reads is rounded to this many degrees, so that many men need few pictures."""


class LengthUnit(NamedTuple):
    """The unit in which a rule set prints its distances."""

    name: str
    centimetres: float

    @property
    def spelt(self) -> str:
        """The unit's name in full, in the plural."""
        return {"cm": "centimetres", "in": "inches", "ps": "paces"}[self.name]

    def between(self, a: Disc, b: Disc) -> float:
        """The range from base edge to base edge. It is rounded once, so the label and the roll agree."""
        return tenths(apart / self.centimetres) if (apart := gap(a, b)) > 0 else 0.0

    def within(self, base: Disc, men: Iterable[F], limit: float) -> list[F]:
        """The men whose range from a base is at most `limit`, as `between` measures it."""
        at, reach = base.at, self.reach(base, limit)
        return [man for man in men if math.dist(at, man.at) < reach + man.radius]

    def reach(self, base: Disc, limit: float) -> float:
        """The centimetres from a base's centre within which a range measures at most `limit`."""
        return base.radius + (limit + 0.05 - 1e-7) * self.centimetres


TAPES = {name: LengthUnit(name, CENTIMETRES[name]) for name in ("cm", "in", "ps")}
"""The units in which a real table is measured out."""


def rounded_facing(degrees: float) -> int:
    return round(degrees / FACING_STEP) * FACING_STEP % 360


def facing_towards(start: Point, end: Point) -> int:
    return rounded_facing(bearing(start, end))
