"""Bends a player's move round the enemies who would stop it."""

from dataclasses import replace

from game.rules.engine import passes
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.move_rolls import WARY, clear_way
from game.rulesets.jungle.rules.movement import Move, Route, check_route
from game.rulesets.jungle.rules.state import Jungle
from game.rulesets.jungle.rules.terrain import gait
from game.table.geometry import SLACK, Disc, length
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker

LONGEST_DETOUR = 16 * INCH
"""The most that a way round may add to a man's path."""


def round_enemies(state: Jungle, move: Move) -> Move:
    """A move of men in which each goes round the known enemies in his way, if he can."""
    return replace(move, routes=tuple(_detour(state, route, move.pace) for route in move.routes))


def _detour(state: Jungle, route: Route, pace: str) -> Route:
    man, straight = route.of(state), length(route.path)
    if length(clear_way(state, man, route.path)) > straight - SLACK:
        return route
    berth = (state.numbers.contact + WARY) * INCH + SLACK
    foes = [Disc(foe.at, foe.radius + berth) for foe in state.enemies(man.side) if not foe.hidden]
    reach = Reach(Walker(state.table, gait(state, man), foes), man.at, straight + LONGEST_DETOUR)
    if (path := reach.path_to(route.path[-1])) and length(path) <= reach.limit:
        detour = replace(route, path=path)
        return detour if passes(check_route, state, detour, pace) else route
    return route
