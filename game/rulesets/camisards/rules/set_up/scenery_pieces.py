"""The pieces of scenery that players place: their shapes, and the room that they need."""

import math
from functools import lru_cache
from random import Random

from game.errors import Refusal
from game.records import record
from game.rulesets.camisards.rules.charts import PACE
from game.table import pieces
from game.table.geometry import Point, snap, step
from game.table.layout import Layout
from game.table.pieces import Piece
from game.table.regions import Region

SIZES = {
    "house": (14, 10),
    "wood": (26, 18),
    "scree": (17, 12),
    "brush": (22, 15),
    "hill": (28, 20),
    "wall": (20, 1),
    "road": (696, 6),
}
"""The length and breadth of each kind of piece. A path winds right across the largest table."""
NAMES = {
    "house": ("house", "houses"),
    "wood": ("wood", "woods"),
    "scree": ("patch of scree", "patches of scree"),
    "brush": ("patch of brush", "patches of brush"),
    "hill": ("hill", "hills"),
    "wall": ("low wall", "low walls"),
    "road": ("path", "paths"),
}
"""What refusals call one piece of each kind, and several."""
SOLID = ("house", "wall")
PASSAGE = 7.0
"""The gap kept between solid pieces and from the edges. The convoy fits, so no ground is shut off."""
FLAT = pieces.Area | pieces.Strip


@record("camisards.scenery")
class SceneryPiece:
    """A piece of scenery, as a player places it."""

    kind: str
    at: Point
    turn: int = 0
    """The degrees by which the piece is turned."""


def piece_of(scenery: SceneryPiece, number: int) -> Piece:
    """The terrain that a placed piece makes. Its number gives an area a ragged shape of its own."""
    kind, (long, broad) = scenery.kind, (size / 2 for size in SIZES[scenery.kind])

    def spot(along: float, across: float) -> Point:
        return snap(step(step(scenery.at, scenery.turn, along), scenery.turn + 90, across))

    if kind == "wall":
        return pieces.Wall("the low wall", (spot(-long, 0), spot(long, 0)), pieces.LOW)
    if kind == "road":
        line = tuple(spot(along, 5 * math.sin(along / 19)) for along in range(-int(long), int(long) + 1, 12))
        return pieces.Strip("the path", kind, line, 2 * broad)
    if kind == "house":
        outline = spot(-long, -broad), spot(long, -broad), spot(long, broad), spot(-long, broad)
        doors = pieces.Opening(spot(-2.5, broad), 6), pieces.Opening(spot(2.5, -broad), 6)
        windows = pieces.Opening(spot(-long, 0), 4), pieces.Opening(spot(long, 0), 4)
        return pieces.Building("the house", outline, True, pieces.HOUSE, doors, windows)
    draw = Random(number).random
    reaches = ((math.tau * corner / 10, 0.82 + 0.18 * draw()) for corner in range(10))
    ragged = tuple(spot(far * long * math.cos(turn), far * broad * math.sin(turn)) for turn, far in reaches)
    return pieces.Area(f"the {kind}", kind, ragged)


@lru_cache(maxsize=256)
def spread_of(piece: Piece) -> Region:
    if isinstance(piece, pieces.Strip):
        return Region.along(piece.line, piece.width)
    if isinstance(piece, pieces.Wall | pieces.Fence | pieces.Gate):
        return Region.along(piece.line, piece.thickness)
    spread = Region.inside(getattr(piece, "outline", ()))
    return spread.grown(piece.thickness / 2) if isinstance(piece, pieces.Building) else spread


def check_clear(layout: Layout, piece: Piece) -> None:
    """Raises a Refusal if a piece overlaps or crowds another. A path may cross flat ground."""
    spread, solid = spread_of(piece), not isinstance(piece, FLAT)
    left, top, right, bottom = spread.bounds
    passage = f"{PASSAGE / PACE:g} paces"
    if solid and not (layout.holds((left, top), PASSAGE) and layout.holds((right, bottom), PASSAGE)):
        raise Refusal(f"Houses and walls keep {passage} from the table's edge, to leave a way round.")
    for index, other in enumerate(layout.pieces):
        theirs, flat = spread_of(other), isinstance(other, FLAT)
        if not spread.may_be_within(theirs, PASSAGE * (solid and not flat)):
            continue
        if solid and not flat and spread.is_within(theirs, PASSAGE):
            raise Refusal(f"It must keep {passage} from {other.name}, to leave a way between.", index)
        may_cross = not solid and flat and pieces.Strip in (type(piece), type(other))
        if not may_cross and spread.is_within(theirs, 0):
            raise Refusal(f"It would overlap {other.name}.", index)
