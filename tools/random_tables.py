"""Makes tables that are hard to find a way across: with doors, fords and dead ends."""

from random import Random
from typing import Any

Piece = dict[str, Any]
WIDTH, DEPTH = 150, 100
ENDS = [{"outline": [[x, 4], [x + 14, 4], [x + 14, DEPTH - 4], [x, DEPTH - 4]]} for x in (2, WIDTH - 16)]
"""A zone at each end of the table, which is left clear."""


def terrain(dice: Random, *, gates: bool) -> list[Piece]:
    """A wall and a river right across the table, and a house and two dead ends between and beside them."""
    wall, river, *plots = dice.sample(range(30, WIDTH - 25, 22), 5)
    return [
        *_wall(dice, wall, gates),
        *_river(dice, river),
        _house(dice, plots[0]),
        *(_dead_end(dice, x) for x in plots[1:]),
    ]


def _wall(dice: Random, x: int, gates: bool) -> list[Piece]:
    """A high wall with one or two doors, which have shut gates in them if the rules can open those."""
    doors = [
        (y, y + dice.choice((7, 9, 12))) for y in sorted(dice.sample(range(8, 85, 19), dice.randint(1, 2)))
    ]
    ends = [0, *(y for door in doors for y in door), DEPTH]
    stretches = zip(ends[::2], ends[1::2], strict=True)
    walls = [{"kind": "wall", "height": "high", "line": [[x, a], [x, b]]} for a, b in stretches]
    return walls + [{"kind": "gate", "line": [[x, a], [x, b]]} for a, b in doors if gates]


def _river(dice: Random, x: int) -> list[Piece]:
    ford = dice.randint(10, DEPTH - 10)
    return [
        {"kind": "river", "width": 8, "line": [[x, 0], [x + dice.randint(-3, 3), DEPTH / 2], [x, DEPTH]]},
        {"kind": "road", "width": 10, "line": [[x - 10, ford], [x + 10, ford]]},
    ]


def _house(dice: Random, x: int) -> Piece:
    y = dice.randint(10, DEPTH - 35)
    door = dice.choice(([x - 6, y + 11], [x + 6, y + 11], [x, y], [x, y + 22]))
    return {
        "kind": "house",
        "outline": [[x - 6, y], [x + 6, y], [x + 6, y + 22], [x - 6, y + 22]],
        "doors": [door],
    }


def _dead_end(dice: Random, x: int) -> Piece:
    y, depth, way = dice.randint(10, DEPTH - 50), dice.randint(18, 38), dice.choice((-6, 6))
    line = [[x - way, y], [x + way, y], [x + way, y + depth], [x - way, y + depth]]
    return {"kind": "wall", "height": "high", "line": line}
