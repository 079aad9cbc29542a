"""The moves that the tactician chooses among, and where each would leave the men on average."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.tactics.shot_odds import Post
from game.rulesets.jungle.bots.tactics.weights import WEIGHTS
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.paces import JUNGLE, PathGround, move_odds
from game.rulesets.jungle.rules.state import Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import ground_at, nearest
from game.rulesets.jungle.suggestions.group_moves import MoverPath
from game.table.geometry import Path, Point, bearing, length, shorten, snap, step, towards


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


def against_the_enemy(unit: ActiveUnit) -> Iterator[CandidateMove]:
    """The moves that close, side-step or fall back. Men with empty weapons stay, unless all run."""
    if not unit.foe:
        return
    goals = {man.id: nearest(man.at, unit.foes).at for man in unit.movers}
    ahead = bearing(unit.centre, unit.foe.at)
    steady, weights = unit.record.morale == "pass", WEIGHTS[unit.card.seat]
    for pace, until in weights.closing if steady else ():
        runs = {man.id: math.dist(man.at, goals[man.id]) - (until + 1) * INCH for man in unit.movers}
        men = (man for man in unit.movers if pace == "run" or (man.loaded and runs[man.id] > INCH))
        ends = ((man, towards(man.at, goals[man.id], max(INCH, runs[man.id]))) for man in men)
        yield straight(unit, pace, ends)
    for pace, turn, inches in weights.shifts:
        if steady or turn == 180:
            men = (man for man in unit.movers if man.loaded or pace == "run")
            yield straight(unit, pace, ((man, step(man.at, ahead + turn, inches * INCH)) for man in men))


def straight(unit: ActiveUnit, pace: str, ends: Iterable[tuple[Man, Point]]) -> CandidateMove:
    layout = unit.state.table.layout
    paths = ((man, (man.at, snap(end))) for man, end in ends if layout.holds(end, man.radius))
    return CandidateMove(pace, tuple(paths))
