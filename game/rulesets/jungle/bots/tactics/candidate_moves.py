"""The moves that the tactician chooses among, and where each would leave the men on average."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.tactics.shot_odds import Post, as_firer, as_target, odds
from game.rulesets.jungle.bots.tactics.weights import WEIGHTS
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.paces import JUNGLE, PathGround, move_odds
from game.rulesets.jungle.rules.state import IN_INCHES, Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import ground_at, nearest
from game.rulesets.jungle.suggestions.group_moves import MoverPath
from game.table.geometry import Disc, Path, Point, bearing, length, shorten, snap, step, towards

RUNS_TO = (5, 12)
"""The inches from the enemy at which a run towards him may stop."""
MOVING_BONUS = 0.1
"""The chance to hit that a man gives up in order to be a moving target."""


class CandidateMove(NamedTuple):
    """A move that a unit could make. A man who has no path stands, and fires or loads."""

    pace: str
    paths: tuple[MoverPath, ...] = ()

    @classmethod
    def of(cls, state: Jungle, move: Move) -> "CandidateMove":
        return cls(move.pace, tuple((route.of(state), route.path) for route in move.routes))

    def posts(self, state: Jungle, men: Iterable[Man]) -> list[Post]:
        paths = {mover.id: path for mover, path in self.paths if isinstance(mover, Man)}
        return [
            Post(man, reached(state, man, self.pace, paths[man.id]), self.pace)
            if man.id in paths
            else Post(man, man.at, man.pace)
            for man in men
        ]


def reached(state: Jungle, mover: Man | Load, pace: str, path: Path) -> Point:
    """Where a mover's average roll takes him, to the centimetre."""
    layout, man = state.table.layout, mover if isinstance(mover, Man) else None
    ground = JUNGLE if man and man.bad_leg else ground_at(layout, path[0])
    way = PathGround(round(length(path) / INCH) * INCH, max(ground, ground_at(layout, _rough(path[-1]))))
    return _rough(shorten(path, move_odds(state.rulebook, pace, bool(man and man.mounted), way).distance)[-1])


def _rough(at: Point) -> Point:
    return round(at[0]), round(at[1])


def to_fire(unit: ActiveUnit) -> Iterator[CandidateMove]:
    """The moves that close on one of the two nearest enemy units, to fire at it."""
    near = sorted(unit.steady_foes or unit.foes, key=lambda foe: math.dist(foe.at, unit.centre))
    targets = list(dict.fromkeys(foe.unit for foe in near))[:2] if unit.record.morale == "pass" else []
    moves = (
        _closing(unit, unit.state.men_of(target), pace) for target in targets for pace in ("walk", "fast")
    )
    return (move for move in moves if move.paths)


def manoeuvres(unit: ActiveUnit) -> Iterator[CandidateMove]:
    """The moves that run in, edge forward or fall back. Men with empty weapons stay, unless all run."""
    if not unit.foe:
        return
    ahead, steady = bearing(unit.centre, unit.foe.at), unit.record.morale == "pass"
    goals = [(man, nearest(man.at, unit.steady_foes or unit.foes).at) for man in unit.movers]
    for until in RUNS_TO if steady else ():
        far = ((man, at) for man, at in goals if math.dist(man.at, at) > (until + 3) * INCH)
        yield straight(unit, "run", ((man, towards(at, man.at, until * INCH)) for man, at in far))
    for pace, turn, inches in WEIGHTS[unit.card.seat].shifts:
        if steady or turn == 180:
            men = (man for man in unit.movers if man.loaded or pace == "run")
            yield straight(unit, pace, ((man, step(man.at, ahead + turn, inches * INCH)) for man in men))


def _closing(unit: ActiveUnit, foes: list[Man], pace: str) -> CandidateMove:
    """The move of those loaded men who would have a better shot for closing on some enemies."""
    state, ends = unit.state, []
    standing = {shot.aim[0]: shot.chances.hit for shot in unit.volley}
    for man in (man for man in unit.movers if man.loaded):
        foe = nearest(man.at, foes)
        end = towards(foe.at, man.at, man.radius + foe.radius + 1.2 * INCH)
        post = Post(man, reached(state, man, pace, (man.at, end)), pace)
        inches = max(2, math.ceil(IN_INCHES.between(Disc(post.at, man.radius), foe.base)))
        closer = odds(as_firer(state, post), pace, as_target(state, Post(foe, foe.at, foe.pace)), inches)
        if closer.hit + MOVING_BONUS > standing.get(man.id, 0):
            ends.append((man, end))
    return straight(unit, pace, ends)


def straight(unit: ActiveUnit, pace: str, ends: Iterable[tuple[Man, Point]]) -> CandidateMove:
    layout = unit.state.table.layout
    paths = ((man, (man.at, snap(end))) for man, end in ends if layout.holds(end, man.radius))
    return CandidateMove(pace, tuple(paths))
