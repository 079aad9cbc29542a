"""Moves that nobody ordered: running from a fight, retiring and fleeing."""

import math
from typing import NamedTuple

from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.move_rolls import clear_way, march
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import nearest, walker
from game.table.geometry import Path, Point, bearing, centre_of, length, snap, step

CLEAR = 10 * INCH
"""A way that is open for this far is as good as any."""
TURNS = (0, 25, -25, 50, -50, 80, -80)


def threat_to(state: Jungle, men: list[Man]) -> Point | None:
    """The middle of the enemies who are nearest to each of some men."""
    foes = state.enemies(men[0].side)
    return centre_of([nearest(man.at, foes).at for man in men]) if foes else None


class FlightPath(NamedTuple):
    """A straight way to run, and whether it leaves the table."""

    path: Path
    off_the_table: bool


def run_away(play: JunglePlay, man: Man, heading: int, pace: str, *, leaves: bool = False) -> None:
    """Moves a man as straight and as far as he can. With `leaves`, the table's edge does not stop him."""
    best, gained = FlightPath((man.at, man.at), False), 0.0
    for turn in TURNS:
        way = _line(play.state, man, heading + turn, leaves)
        gain = (CLEAR if way.off_the_table else min(CLEAR, length(way.path))) * math.cos(math.radians(turn))
        if gain > gained:
            best, gained = way, gain
        if gain == CLEAR:
            break
    march(play, man, pace, best.path, leaves=best.off_the_table)


def _line(state: Jungle, man: Man, heading: int, leaves: bool) -> FlightPath:
    """The way along a bearing, as far as it is clear."""
    layout, mover = state.table.layout, walker(state, man)
    dx, dy = step((0, 0), heading, 1)
    runs = (
        ((size - man.radius if speed > 0 else man.radius) - place) / speed
        for place, speed, size in zip(man.at, (dx, dy), (layout.width, layout.depth), strict=True)
        if abs(speed) > 1e-6
    )
    to_edge = max(0.0, min(runs))
    run = state.numbers.paces["run"]
    # No forced move is longer than a rider's run on sixes.
    far = min(to_edge, 6 * (run.dice * run.times + 1) * INCH)
    while far > 0.5 and not mover.within((man.at, snap(step(man.at, heading, far))), math.inf):
        far = max(far * 0.8, far - 5)
    path = clear_way(state, man, (man.at, snap(step(man.at, heading, far if far > 0.5 else 0))))
    return FlightPath(path, leaves and length(path) >= to_edge - 0.51)


def away_from(threat: Point | None, men: list[Man]) -> int:
    middle = centre_of([man.at for man in men])
    return bearing(threat, middle) if threat else (men[0].facing + 180) % 360
