"""Checks the path of a move. A move carries its path, so the rules never search for one."""

from itertools import groupby

from game.errors import Refusal
from game.rules.scenario.fields import LONGEST
from game.table.geometry import Path, Point, snap


def check_path(start: Point, path: Path) -> Path:
    """Returns the path rounded and with no point repeated, or raises a Refusal."""
    if not all(abs(x) <= LONGEST and abs(y) <= LONGEST for x, y in path):
        raise Refusal("That is off the table.")
    walked = tuple(point for point, _ in groupby(map(snap, path)))
    if len(walked) < 2 or path[0] != start:
        raise Refusal("A move starts where the figure stands, and goes somewhere.")
    return walked
