"""The pieces on a table, as plain data. Heights are in men: a standing man is 1."""

import re
from dataclasses import replace
from functools import cached_property

from game.records import record
from game.table.geometry import Path, Point

LOW = 0.5
STAIRS = 0.5
PLATFORM = 1.0
HIGH = 1.5
HOUSE = 2.0

SETTINGS = ("desert", "jungle", "cevennes")


@record("piece")
class Piece:
    name: str
    """As a sentence would name it: "the chapel"."""


@record("wall")
class Wall(Piece):
    line: Path
    top: float
    thickness: float = 1.0


@record("gate")
class Gate(Piece):
    line: tuple[Point, Point]
    thickness: float = 1.0


@record("opening")
class Opening:
    at: Point
    width: float


@record("building")
class Building(Piece):
    """A house, which has a roof, or a ruin. The inside of either is one room."""

    outline: Path
    roofed: bool
    top: float
    doors: tuple[Opening, ...] = ()
    windows: tuple[Opening, ...] = ()
    thickness: float = 1.0


@record("rock")
class Rock(Piece):
    outline: Path
    top: float


@record("platform")
class Platform(Piece):
    outline: Path


@record("stairs")
class Stairs(Piece):
    outline: Path


@record("area")
class Area(Piece):
    """Flat ground of a kind: brush, jungle, swamp, wood, scree, hill or dig."""

    kind: str
    outline: Path


@record("strip")
class Strip(Piece):
    """A road, river or bridge."""

    kind: str
    line: Path
    width: float


@record("layout")
class Layout:
    """What stays put. Everything costly that depends on terrain is cached by layout."""

    width: float
    depth: float
    pieces: tuple[Piece, ...] = ()
    setting: str = "desert"
    """The country that it is painted as. No rule reads it."""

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

    def holds(self, point: Point, margin: float = 0.0) -> bool:
        return margin <= point[0] <= self.width - margin and margin <= point[1] <= self.depth - margin


@record("table")
class Table:
    layout: Layout
    shut: tuple[int, ...] = ()
    """The gates that are shut, as ascending indices of pieces."""
    burning: tuple[int, ...] = ()
    """The houses that are on fire."""
    night: bool = False

    def with_gate(self, gate: int, *, shut: bool) -> "Table":
        return replace(self, shut=tuple(sorted({*self.shut, gate} if shut else {*self.shut} - {gate})))
