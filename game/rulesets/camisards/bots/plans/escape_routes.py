"""Chooses a way off the table for a ward or a convoy, and one move along it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.records import changed
from game.rules.objectives.arson import houses
from game.rulesets.camisards.bots.doorways import outside
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.movement import walk
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import steady
from game.rulesets.camisards.rules.victory import last_turn
from game.table.arrays import distances, point_rows
from game.table.edges import EDGES, along_edges, is_at_edge, nearest_edge, on_edge, on_table
from game.table.geometry import Disc, Path, Point, bearing, length, shorten, snap, spiral, step
from game.table.layout import Layout
from game.table.paths.distance_field import distance_field
from game.table.paths.walking import Walker
from game.table.pieces import Opening

THREAT = 12 * PACE
"""An enemy this near to a way could cut it."""
LONGER = 12 * PACE
"""How much farther off than the nearest a place on an edge may be, and still be thought of."""
EXITS = 12.0
"""The centimetres between the places on an edge that are thought of."""


class EscapeRoute(NamedTuple):
    """A path to an edge, and how dangerous it is."""

    danger: float
    path: Path
    is_in_time: bool
    door: Opening | None = None
    """The door by which it leaves a house, if it starts in one."""


def speed_of(state: Camisards, mover: Man | Convoy) -> int:
    """The paces that a ward or a convoy goes in a move."""
    return walk(state, mover) if isinstance(mover, Man) else state.numbers.slow_move


def escape_routes(state: Camisards, mover: Man | Convoy) -> list[EscapeRoute]:
    """A mover's ways off the table by each door, best first: the safest of those that there is time for."""
    layout, last = state.table.layout, last_turn(state)
    edges = _edges(state, mover)
    exits = along_edges(layout, edges, mover.radius, EXITS)
    exits += tuple(on_edge(layout, mover.at, edge, mover.radius) for edge in edges)
    # A side that goes second has had its move of this round, by the time that its enemy plans.
    has_gone = state.order[:1] == (mover.side,) != (state.deciding,) and state.round > 0
    moves_left = last - max(1, state.round) + 1 - has_gone if last else math.inf
    foes = [foe.at for foe in steady(state.enemies(mover.side))]
    house, found = layout.map.house_at(mover.at), []
    for door in houses(layout)[house].doors if house in houses(layout) else (None,):
        way_in = Pathfinder(state, mover).way_towards(outside(layout, door)) if door else (mover.at,)
        finder = Pathfinder(state, changed(mover, at=way_in[-1]))
        nearest = min(math.dist(way_in[-1], at) for at in exits)
        for goal in (at for at in exits if math.dist(way_in[-1], at) <= nearest + LONGER):
            path = way_in[:-1] + finder.way_towards(goal)
            if Walker(state.table, finder.gait).within(path, math.inf):
                far = length(path) + float(layout.map.depths(path[:-1], path[1:], finder.slow).sum())
                moves = far / PACE / speed_of(state, mover)
                # Some of each move is lost to corners and crowds.
                late = max(0.0, moves - 0.9 * moves_left)
                danger = _beset(path, foes) + 2 * moves + 30 * late
                found.append(EscapeRoute(danger, path, moves <= moves_left + 0.02, door))
    return sorted(found, key=lambda way: way.danger)


def _beset(path: Path, foes: Sequence[Point]) -> float:
    """How many enemies are by a path. Each counts for less, the farther off he is."""
    marks = np.array([point_along(path, paces) for paces in range(3, int(length(path) / PACE) + 5, 2)])
    apart = distances(point_rows(foes)[:, None], marks[None]).min(axis=1)
    return float((1 - apart / THREAT).clip(0).sum())


def point_along(path: Path, paces: float) -> Point:
    """The spot that is so many paces along a path, or else its end."""
    return shorten(path, paces * PACE)[-1]


def beside(layout: Layout, path: Path, paces: float, aside: float) -> Point:
    """The spot so many paces along a path, and so many to the right of it."""
    *_, before, at = shorten(path, paces * PACE)
    return snap(on_table(layout, step(at, bearing(before, at) + 90, aside * PACE), PACE))


def next_move(state: Camisards, mover: Man | Convoy, ways: Sequence[EscapeRoute]) -> Path | None:
    """The move that gains most along one of the best ways, going round enemies. None if none gains."""
    finder, speed = Pathfinder(state, mover), speed_of(state, mover)
    best: tuple[float, Path | None] = math.inf, None
    for way in ways[:4]:
        if way.danger >= best[0]:
            break
        field = distance_field(state.table, finder.gait, way.path[-1:])
        for wanted in _detours(finder, way.path, speed):
            if not (path := finder.as_far_as(wanted, speed)):
                continue
            if is_at_edge(finder.layout, Disc(path[-1], mover.radius), _edges(state, mover)):
                return path
            gain = (length(way.path) - field.cost(path[-1])) / PACE
            if gain > 1 and (danger := way.danger + max(0.0, speed - gain)) < best[0]:
                best = danger, path
            if gain > speed - 0.3:
                break
    return best[1]


def _edges(state: Camisards, mover: Man | Convoy) -> Sequence[str]:
    return convoy_edges(state, mover) if isinstance(mover, Convoy) else EDGES


def _detours(finder: Pathfinder, way: Path, speed: int) -> Iterator[Path]:
    """A way itself, and then paths round enemies to spots that lie about a move along it."""
    yield way
    for paces, aside in (speed + 2, 0), (speed, 1.5), (speed, -1.5), (speed - 1, 3), (speed - 1, -3):
        spot = beside(finder.layout, way, paces, aside)
        edge = nearest_edge(finder.layout, way[-1])
        if paces * PACE >= length(way):
            spot = on_edge(finder.layout, spot, edge, finder.mover.radius)
        if goal := next(filter(finder.has_room, spiral(spot, PACE, PACE)), None):
            yield finder.way_to(goal)
