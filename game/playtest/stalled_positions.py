"""Where the figures stood in the games that a limit stopped."""

import math
from collections import Counter, defaultdict
from typing import Any

from game.playtest.result import SQUARE
from game.playtest.totals import Totals
from game.rules.scenario.model import Scenario
from game.table.geometry import Point, nearest_along
from game.table.layout import Layout
from game.table.pieces import Piece

BLOCK = 20.0
"""Men within one square of this many cm count as standing in one place."""
MOST_PLACES = 3
LANDMARK_RANGE = 10.0


def stalled_positions(scenario: Scenario, totals: Totals) -> list[dict[str, Any]]:
    """The places where most men stood when a limit stopped a game, as the report lists them."""
    blocks = defaultdict[tuple[str, float, float], Counter[Point]](Counter)
    for (side, (column, row)), men in totals.stuck.items():
        x, y = (column + 0.5) * SQUARE, (row + 0.5) * SQUARE
        blocks[side, x // BLOCK, y // BLOCK][x, y] = men
    places = []
    for (side, *_), spots in sorted(blocks.items(), key=lambda block: -block[1].total())[:MOST_PLACES]:
        ((at, _),) = spots.most_common(1)
        places.append(
            {
                "side": side,
                "at": [round(at[0]), round(at[1])],
                "near": None if scenario.is_laid_in_play else _landmark(scenario.starting_table.layout, at),
                "figures": round(spots.total() / totals.hit_limit, 2),
            }
        )
    return places


def _landmark(layout: Layout, at: Point) -> str | None:
    if beneath := list(layout.map.pieces_under(at)):
        return layout.pieces[beneath[-1]].name
    away, name = min(((_distance(piece, at), piece.name) for piece in layout.pieces), default=(math.inf, ""))
    return name if away <= LANDMARK_RANGE else None


def _distance(piece: Piece, at: Point) -> float:
    outline = getattr(piece, "outline", ())
    edge = getattr(piece, "line", (*outline, *outline[:1]))
    return math.dist(at, nearest_along(edge, at))
