"""A table's terrain, as saved with a game, and the way to the geometry that is worked out from it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.caching import cached_property
from game.records import field_names, record
from game.table.arrays import Floats
from game.table.geometry import Point
from game.table.map.rays import Crossing
from game.table.map.table_map import TableMap
from game.table.pieces import HIGH, Gate, Piece

T = TypeVar("T")
P = ParamSpec("P")

KEPT_MAPS = 16
"""How many maps outlive their layouts, so that the next game on the same terrain can use them."""


@record("layout")
class Layout:
    """The size of a table, and the pieces of terrain that stay put on it."""

    width: float
    depth: float
    pieces: tuple[Piece, ...] = ()
    setting: str = "desert"
    """The country that it is painted as. No rule reads it."""

    @cached_property
    def map(self) -> TableMap:
        """The geometry of this terrain. Equal layouts share one."""
        return _map_of(self)

    @cached_property
    def gates(self) -> dict[int, Gate]:
        return {index: piece for index, piece in enumerate(self.pieces) if isinstance(piece, Gate)}

    @cached_property
    def _key(self) -> str:
        """Layouts are compared on every cache look-up, and text compares far faster than pieces do."""
        # A whole number reads alike whether it was built as 6 or loaded as 6.0.
        return re.sub(r"\.0(?=[,)])", "", repr(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the map behind when a layout is sent to another process."""
        return {name: getattr(self, name) for name in field_names(Layout)}

    def holds(self, point: Point, margin: float = 0.0) -> bool:
        """Whether a point is on the table, and at least `margin` from its edges."""
        return margin <= point[0] <= self.width - margin and margin <= point[1] <= self.depth - margin


@record("table")
class Table:
    """A layout, with the state of all in it that can change during a game."""

    layout: Layout
    shut: tuple[int, ...] = ()
    """The gates that are shut, as ascending indices of pieces."""
    burning: tuple[int, ...] = ()
    """The houses that are on fire."""
    night: bool = False

    @cached_property
    def map(self) -> TableMap:
        return self.layout.map

    @cached_property
    def tops(self) -> Floats:
        """The height of each solid, for the compiled loops."""
        return self.map.tops(self.shut)

    def crossings(self, start: Point, end: Point, margin: float = 0.0) -> list[Crossing]:
        """Every edge of a solid that a line crosses or comes within `margin` of, nearest first."""
        return self.map.rays.crossings(start, end, self.shut, margin)

    def first_high(self, start: Point, end: Point, margin: float = 0.0) -> Crossing | None:
        """The first high solid on a line, which stops a brawl, a blast or a skidding stick."""
        return next((met for met in self.crossings(start, end, margin) if met.solid.top >= HIGH), None)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """A table is part of the key of most cached results."""
        return hash((self.layout, self.shut, self.burning, self.night))

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the map behind, and the hash, as another process hashes text differently."""
        return {name: getattr(self, name) for name in field_names(Table)}

    def with_gate(self, gate: int, *, shut: bool) -> "Table":
        return replace(self, shut=tuple(sorted({*self.shut, gate} if shut else {*self.shut} - {gate})))


Where = TypeVar("Where", Layout, Table)


def cached_per_layout(
    size: int = 64,
) -> Callable[[Callable[Concatenate[Where, P], T]], Callable[Concatenate[Where, P], T]]:
    """As `lru_cache`, for a function of a layout or a table. The results go when the layout's map does."""

    def decorate(function: Callable[Concatenate[Where, P], T]) -> Callable[Concatenate[Where, P], T]:
        @wraps(function)
        def cached(where: Where, /, *args: P.args, **kwargs: P.kwargs) -> T:
            caches = where.map.caches
            if function not in caches:
                caches[function] = lru_cache(size)(function)
            result: T = caches[function](where, *args, **kwargs)
            return result

        return cached

    return decorate


@lru_cache(maxsize=KEPT_MAPS)
def _map_of(layout: Layout) -> TableMap:
    return TableMap(layout.width, layout.depth, layout.pieces)
