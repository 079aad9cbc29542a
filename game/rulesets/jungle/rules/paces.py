"""The movement table: each pace's dice, and how far they carry a man along his path."""

import math
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from game.rules.rolls import Faces, Roll
from game.rulesets.jungle.rules.state import INCH, Load, Man
from game.rulesets.jungle.rules.terrain import KINDS, OBSTACLE, ground_at
from game.table.geometry import SLACK, Path, length
from game.table.layout import Layout


class Loss(NamedTuple):
    """The die that some ground takes from a move."""

    die: int | None = None
    """The index of the die that is dropped, among the dice in rising order."""
    falls_on: int = 0
    """A man falls if the dropped die shows no more than this."""


class Pace(NamedTuple):
    """A row of the movement table."""

    name: str
    dice: int
    losses: tuple[Loss, Loss, Loss]
    """The die that is lost on the track, in brush, and in jungle."""
    times: int = 1


LOW, HIGH = 0, -1
PACES = {
    "crawl": Pace("Crawl", 1, (Loss(), Loss(), Loss())),
    "walk": Pace("Walk", 2, (Loss(), Loss(LOW), Loss(HIGH, 1))),
    "fast": Pace("Fast walk", 3, (Loss(), Loss(HIGH, 1), Loss(HIGH, 2))),
    "run": Pace("Run", 3, (Loss(), Loss(HIGH, 2), Loss(HIGH, 3)), times=2),
}
JUNGLE = 2
"""The index of jungle among the grounds."""
SHORT_OF = 0.05
"""How far outside bad ground a man stands when he stops at its edge."""


class Reading(NamedTuple):
    """What a roll for a move gives on one ground."""

    inches: int
    falls: bool


Readings = tuple[Reading, ...]
"""One roll, read for each ground."""


class PathGround(NamedTuple):
    """The length of a mover's path, the ground along it, and what else slows him."""

    length: float
    ground: int
    worse: tuple[tuple[float, int], ...] = ()
    """Each worse ground on the path, with the distance at which it begins."""
    gets_up: bool = False
    halved: bool = False
    never_falls: bool = False


class RolledMove(NamedTuple):
    """How far one roll takes a mover."""

    distance: float
    allowance: float
    """What the dice give. Obstacles may use it up before he has gone the distance."""
    falls: bool

    def covers(self, distance: float) -> bool:
        return self.distance >= distance - SLACK


@cache
def pace_roll(pace: str, mounted: bool = False) -> Roll[Readings]:
    """The roll for a move at a pace. A rider's extra die is the last."""
    return Roll((6,) * (PACES[pace].dice + mounted), partial(_readings, pace, mounted))


@cache
def _readings(pace: str, mounted: bool, faces: Faces) -> Readings:
    own = [_reading(PACES[pace], ground, faces) for ground in range(len(KINDS))]
    if not mounted:
        return tuple(own)
    walking = own[JUNGLE] if pace == "crawl" else _reading(PACES["walk"], JUNGLE, faces)
    return (*(Reading(inches + faces[-1], falls) for inches, falls in own[:JUNGLE]), walking)


def _reading(pace: Pace, ground: int, faces: Faces) -> Reading:
    kept, loss = sorted(faces[: pace.dice]), pace.losses[ground]
    falls = loss.die is not None and kept.pop(loss.die) <= loss.falls_on
    return Reading(sum(kept) * pace.times, falls)


def ground_along(layout: Layout, mover: Man | Load, pace: str, path: Path) -> PathGround:
    lame = isinstance(mover, Man) and mover.bad_leg
    ground = JUNGLE if lame else ground_at(layout, path[0])
    edges = [(_edge(layout, path, worse), worse) for worse in range(ground + 1, len(KINDS))]
    # Brush that lies beyond jungle is no worse than what he has met.
    worse = tuple((edge, g) for edge, g in edges if edge < math.inf and edge <= edges[-1][0])
    if isinstance(mover, Load):
        return PathGround(length(path), ground, worse, never_falls=True)
    halved = mover.busy == "loading" and mover.weapon == "pistol"
    return PathGround(length(path), ground, worse, mover.prone and pace != "crawl", halved)


def _edge(layout: Layout, path: Path, ground: int) -> float:
    gone = 0.0
    for a, b in pairwise(path):
        if (share := layout.map.entry(a, b, KINDS[ground])) is not None:
            return gone + share * math.dist(a, b)
        gone += math.dist(a, b)
    return math.inf


def rolled_move(readings: Readings, way: PathGround) -> RolledMove:
    """How far a roll takes a mover, read for the worst ground that he enters."""
    move = _move_for(readings[way.ground], way)
    for edge, worse in way.worse:
        if move.distance <= edge:
            break
        # Even a fall leaves him no farther back than the edge.
        if (beyond := _move_for(readings[worse], way, least=edge)).allowance <= edge:
            return RolledMove(max(0.0, edge - SHORT_OF), move.allowance, move.falls)
        move = beyond
    return move


def _move_for(reading: Reading, way: PathGround, least: float = 0.0) -> RolledMove:
    allowance = max(0.0, reading.inches * INCH / (1 + way.halved) - OBSTACLE * way.gets_up)
    falls = reading.falls and not way.never_falls
    return RolledMove(max(least, min(way.length, allowance) / (1 + falls)), allowance, falls)


class MoveOdds(NamedTuple):
    """The exact averages of a move."""

    distance: float
    fall: float
    arrival: float


@cache
def _told_apart(roll: Roll[Readings], grounds: tuple[int, ...]) -> list[tuple[Readings, int]]:
    """A roll's outcomes, with those that read alike on these grounds counted as one."""
    alike: dict[Readings, tuple[Readings, int]] = {}
    for readings, ways in roll.outcomes().items():
        key = tuple(readings[ground] for ground in grounds)
        alike[key] = readings, ways + alike.get(key, (readings, 0))[1]
    return list(alike.values())


@lru_cache(maxsize=512)
def move_odds(pace: str, mounted: bool, way: PathGround) -> MoveOdds:
    roll = pace_roll(pace, mounted)
    distance = falls = arrivals = 0.0
    for readings, ways in _told_apart(roll, (way.ground, *(ground for _, ground in way.worse))):
        move = rolled_move(readings, way)
        distance += ways * move.distance
        falls += ways * move.falls
        arrivals += ways * move.covers(way.length)
    count = math.prod(roll.dice)
    return MoveOdds(distance / count, falls / count, arrivals / count)
