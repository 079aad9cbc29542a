"""Says where a spot is, so that a person can find it on a real table."""

import math
from collections import Counter

from game.rules.distance import LengthUnit
from game.table.edges import from_edge, nearest_edge
from game.table.geometry import Path, Point, bearing, nearest_along
from game.table.layout import Layout
from game.table.pieces import Area, Building, Piece, Platform, Strip
from game.table.regions import Region
from game.words import capital

BESIDE = 4.0
"""The centimetres within which a spot is at a piece, and needs no direction."""
VAGUE = 15.0
"""The centimetres by which a landmark that says little must be nearer than a better one."""
DIRECTIONS = "E", "SE", "S", "SW", "W", "NW", "N", "NE"


def landmark(layout: Layout, at: Point) -> str:
    """A spot's place by the nearest piece of terrain, such as "In the Cantina" or "NE of the well"."""
    rims = [(piece, nearest_along(_rim(piece), at)) for piece in layout.pieces]
    if not rims:
        return "In the open"
    for piece, _ in sorted(rims, key=lambda pair: isinstance(pair[0], Area)):
        if isinstance(piece, Building | Area | Platform) and at in Region.inside(piece.outline):
            is_raised = isinstance(piece, Platform) or (isinstance(piece, Area) and piece.kind == "hill")
            return f"{'On' if is_raised else 'In'} {piece.name}"
    names = Counter(piece.name for piece in layout.pieces)

    def vagueness(pair: tuple[Piece, Point]) -> float:
        # A road runs too far to say much of where a spot is, and "the brush" could be any of several.
        return math.dist(pair[1], at) + VAGUE * (isinstance(pair[0], Strip) + (names[pair[0].name] > 1))

    piece, spot = min(rims, key=vagueness)
    if isinstance(piece, Strip) and math.dist(spot, at) <= piece.width / 2:
        return f"{'In' if piece.kind == 'river' else 'On'} {piece.name}"
    way = DIRECTIONS[round(bearing(spot, at) / 45) % 8]
    return capital(
        f"{way} side of {piece.name}" if math.dist(spot, at) <= BESIDE else f"{way} of {piece.name}"
    )


def from_two_edges(layout: Layout, at: Point, unit: LengthUnit) -> str:
    """A spot's distances from its nearer side and its nearer end of the table, such as "W 62  N 31"."""
    # Half an inch is as fine as a hand places a figure, and about the same as a centimetre.
    fineness = 2 if unit.centimetres > 1 else 1
    edges = (nearest_edge(layout, at, pair) for pair in (("west", "east"), ("north", "south")))
    far = (
        (edge, round(fineness * from_edge(layout, at, edge) / unit.centimetres) / fineness) for edge in edges
    )
    return ", ".join(f"{edge[0].upper()} {length:g}" for edge, length in far)


def _rim(piece: Piece) -> Path:
    outline: Path = getattr(piece, "outline", ())
    return (*outline, outline[0]) if outline else tuple(getattr(piece, "line", ()))
