"""Checks the path of a move. A move carries its path, so the rules never search for one."""

from game.errors import Refusal
from game.rules.values.fields import LONGEST
from game.table.geometry import Path, Point, snap


def check_path(start: Point, path: Path) -> Path:
    """Returns the path rounded and with no point repeated, or raises a Refusal."""
    walked: list[Point] = []
    for point in path:
        if not (abs(point[0]) <= LONGEST and abs(point[1]) <= LONGEST):
            raise Refusal("That is off the table.")
        if [spot := snap(point)] != walked[-1:]:
            walked.append(spot)
    if len(walked) < 2 or path[0] != start:
        raise Refusal("A move starts where the figure stands, and goes somewhere.")
    return tuple(walked)
