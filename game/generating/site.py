"""A table that is being laid out: its pieces so far, and the ground that they take."""

from random import Random
from typing import Any, NamedTuple

from game.generating.shapes import Plot
from game.generating.wording import Wording
from game.rules.scenario.variations import Data
from game.table.geometry import Path, Point
from game.table.lanes import Lane
from game.table.regions import Region, is_simple

SOLID, GROWTH, WAY = 5.5, 2.0, 1.0
"""The centimetres that each sort of piece keeps clear. Two pieces keep the smaller of their margins apart."""


class NoRoom(Exception):
    """Something that the place or the mission needs does not fit, so the table is begun again."""


class Place(NamedTuple):
    """What a mission needs to know of a table that has been laid out."""

    road: Lane
    """The road, which runs from the west edge to the east."""
    prize: Path
    """The outline of the ground in the middle that is most worth holding."""
    prize_name: str
    """That ground's name in a sentence, such as "the bridge"."""


class Site:
    """A table that is being laid out. Every table is laid from west to east, and turned afterwards."""

    def __init__(self, random: Random, words: Wording, width: int, depth: int):
        self.random, self.words, self.width, self.depth = random, words, width, depth
        self.pieces: list[Data] = []
        self.table = Plot((width / 2, depth / 2), width, depth)
        self._taken: list[tuple[Region, float]] = []

    def add(self, kind: str, name: str | None = None, **keys: Any) -> None:
        """Writes a piece, without asking whether it has room. Keys with no value are left out."""
        # Rounding to whole centimetres can make a narrow outline cross itself.
        needed("outline" not in keys or is_simple(keys["outline"]))
        self.pieces.append(
            {key: value for key, value in ({"kind": kind, "name": name} | keys).items() if value}
        )

    def count(self, kind: str) -> int:
        return sum(piece["kind"] == kind for piece in self.pieces)

    def reserve(self, region: Region, margin: float = WAY) -> None:
        """Keeps later pieces off some ground."""
        self._taken.append((region, margin))

    def claim(self, region: Region, margin: float) -> bool:
        """Reserves some ground if it is free, and says whether it was."""
        for other, its_margin in self._taken:
            apart = min(margin, its_margin)
            if region.may_be_within(other, apart) and region.is_within(other, apart):
                return False
        self.reserve(region, margin)
        return True

    def claim_plot(self, plot: Plot, margin: float = SOLID) -> bool:
        """As `claim`, for a plot. It must also leave room to walk between itself and the table's edges."""
        inside = all(
            SOLID <= x <= self.width - SOLID and SOLID <= y <= self.depth - SOLID for x, y in plot.outline
        )
        return inside and self.claim(plot.region, margin)

    def meets_a_solid(self, region: Region) -> bool:
        return any(margin == SOLID and region.is_within(other, 0) for other, margin in self._taken)

    def free_ground(self, margin: float) -> Region:
        """Where a piece with that margin may lie."""
        taken = Region.union(region.grown(min(margin, its_margin) + 1) for region, its_margin in self._taken)
        return self.table.region.grown(-2) - taken

    def spot(self, inset: float = 0) -> Point:
        """Any point that is at least so far from the table's edges."""
        return self.random.uniform(inset, self.width - inset), self.random.uniform(inset, self.depth - inset)

    def box(self, left: float, top: float, right: float, bottom: float) -> Path:
        """The outline of a rectangle, cut to the table."""
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.depth)
        return Plot(((left + right) / 2, (top + bottom) / 2), right - left, bottom - top).outline


def needed(was_laid: object) -> None:
    """Gives the table up unless something was laid that its briefing or its mission relies on."""
    if not was_laid:
        raise NoRoom
