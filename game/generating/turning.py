"""Turns a scenario that was laid from west to east, so that its sides may come from any edge."""

from random import Random
from typing import Any, NamedTuple, Self

from game.table.edges import EDGES, opposite

ACROSS_THE_DIAGONAL = {"north": "west", "west": "north", "south": "east", "east": "south"}


class Turning(NamedTuple):
    """One of the ways in which a table can be mirrored onto itself."""

    width: int
    depth: int
    swaps_ends: bool
    swaps_sides: bool
    swaps_axes: bool

    @classmethod
    def drawn(cls, random: Random, width: int, depth: int) -> Self:
        ends, sides, axes = (random.random() < 0.5 for _ in range(3))
        return cls(width, depth, ends, sides, axes and width == depth)

    @property
    def edges(self) -> dict[str, str]:
        """What each edge, as it was laid, is called in the file."""
        return {edge: self._edge(edge) for edge in EDGES}

    def applied(self, value: Any) -> Any:
        """A draft's data as the file has it. In a draft, every pair of numbers in a tuple is a point."""
        match value:
            case dict():
                return {k: self._edge(v) if k == "edge" else self.applied(v) for k, v in value.items()}
            case tuple((int(x), int(y))):
                point = [self.width - x if self.swaps_ends else x, self.depth - y if self.swaps_sides else y]
                return point[::-1] if self.swaps_axes else point
            case list() | tuple():
                return [self.applied(each) for each in value]
        return value

    def _edge(self, edge: str) -> str:
        if self.swaps_ends if edge in ("west", "east") else self.swaps_sides:
            edge = opposite(edge)
        return ACROSS_THE_DIAGONAL[edge] if self.swaps_axes else edge
