"""The movement table: each pace's dice, and how far they carry a man along his path."""

import math
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from game.rules.rolls import Faces, Roll
from game.rulesets.jungle.rules.charts import INCH, JungleRulebook, Pace
from game.rulesets.jungle.rules.state import Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import KINDS, ground_at
from game.table.geometry import SLACK, Path, length
from game.table.layout import Layout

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
    getting_up: float = 0.0
    """What it costs him to get up first."""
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
def pace_roll(rulebook: JungleRulebook, pace: str, mounted: bool = False) -> Roll[Readings]:
    """The roll for a move at a pace. A rider's extra die is the last."""
    paces, notes = (
        rulebook.numbers.paces,
        rulebook.notes([f"{pace}_{key}" for key in ("dice", "falls", "times")]),
    )
    # A rider who meets jungle only walks, unless he is crawling.
    in_jungle = paces["crawl" if pace == "crawl" else "walk"] if mounted else None
    return Roll((6,) * (paces[pace].dice + mounted), cache(partial(_readings, paces[pace], in_jungle)), notes)


def _readings(pace: Pace, riding_in_jungle: Pace | None, faces: Faces) -> Readings:
    own = [_reading(pace, ground, faces) for ground in range(len(KINDS))]
    if riding_in_jungle is None:
        return tuple(own)
    walking = _reading(riding_in_jungle, JUNGLE, faces)
    return (*(Reading(inches + faces[-1], falls) for inches, falls in own[:JUNGLE]), walking)


def _reading(pace: Pace, ground: int, faces: Faces) -> Reading:
    kept, loss = sorted(faces[: pace.dice]), pace.losses[ground]
    falls = loss.die is not None and kept.pop(loss.die) <= loss.falls_on
    return Reading(sum(kept) * pace.times, falls)


def ground_along(state: Jungle, mover: Man | Load, pace: str, path: Path) -> PathGround:
    layout, lame = state.table.layout, isinstance(mover, Man) and mover.bad_leg
    ground = JUNGLE if lame else ground_at(layout, path[0])
    edges = [(_edge(layout, path, worse), worse) for worse in range(ground + 1, len(KINDS))]
    # Brush that lies beyond jungle is no worse than what he has met.
    worse = tuple((edge, g) for edge, g in edges if edge < math.inf and edge <= edges[-1][0])
    if isinstance(mover, Load):
        return PathGround(length(path), ground, worse, never_falls=True)
    halved = mover.busy == "loading" and state.weapon_of(mover).quick
    getting_up = state.numbers.obstacle * INCH * (mover.prone and pace != "crawl")
    return PathGround(length(path), ground, worse, getting_up, halved)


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
    allowance = max(0.0, reading.inches * INCH / (1 + way.halved) - way.getting_up)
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
def move_odds(rulebook: JungleRulebook, pace: str, mounted: bool, way: PathGround) -> MoveOdds:
    roll = pace_roll(rulebook, pace, mounted)
    distance = falls = arrivals = 0.0
    for readings, ways in _told_apart(roll, (way.ground, *(ground for _, ground in way.worse))):
        move = rolled_move(readings, way)
        distance += ways * move.distance
        falls += ways * move.falls
        arrivals += ways * move.covers(way.length)
    count = math.prod(roll.dice)
    return MoveOdds(distance / count, falls / count, arrivals / count)
