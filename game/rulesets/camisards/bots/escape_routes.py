"""Chooses a way off the table, for a ward or a convoy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.movement import walk
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import steady
from game.rulesets.camisards.rules.victory import last_turn
from game.table.edges import on_edge
from game.table.geometry import Path, length, nearest_along
from game.table.paths.walking import Walker

THREAT = 10 * PACE
"""An enemy this near to a way could cut it."""
ASIDE = (0, 14, -14, 28, -28)
"""The centimetres along an edge, from straight out, at which ways are tried."""


class WayOut(NamedTuple):
    """A path to an edge, and how dangerous it is."""

    danger: float
    path: Path


def ways_out(state: Camisards, mover: Man | Convoy, edges: Sequence[str]) -> list[WayOut]:
    """A mover's ways to some edges, best first: the least threatened of those that there is time for."""
    finder, layout, (x, y) = Pathfinder(state, mover), state.table.layout, mover.at
    foes, last = steady(state.enemies(mover.side)), last_turn(state)
    # Some of each move is lost to corners and crowds.
    speed = walk(state, mover) if isinstance(mover, Man) else state.numbers.slow_move
    in_time = 0.9 * speed * PACE * (last - max(1, state.round) + 1) if last else math.inf

    def weighed(path: Path) -> WayOut:
        far = length(path) + float(layout.map.depths(path[:-1], path[1:], finder.slow).sum())
        beset = sum(max(0.0, 1 - math.dist(nearest_along(path, foe.at), foe.at) / THREAT) for foe in foes)
        barred = not Walker(state.table, finder.gait).within(path, math.inf)
        return WayOut(beset + far / (3 * PACE) + 10 * max(0.0, far - in_time) + 1000 * barred, path)

    goals = (on_edge(layout, (x + a, y + a), edge, mover.radius) for edge in edges for a in ASIDE)
    near = sorted(dict.fromkeys(goals), key=lambda goal: math.dist(goal, mover.at))[:8]
    return sorted(weighed(finder.way_towards(goal)) for goal in near)
