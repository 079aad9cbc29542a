"""The pieces on a table, as plain data. Heights are in men: a standing man is 1."""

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


@record("fence")
class Fence(Piece):
    """Rails that are crossed as a low wall is, by horses too, and that hide nothing."""

    line: Path
    thickness: float = 0.5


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
    wooden: bool = False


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
