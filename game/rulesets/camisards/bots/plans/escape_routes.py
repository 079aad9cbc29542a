"""Chooses a way off the table for a ward or a convoy, and one move along it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.objectives.arson import houses
from game.rulesets.camisards.bots.doorways import outside
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.movement import walk
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import steady
from game.rulesets.camisards.rules.victory import last_turn
from game.table.arrays import Floats, distances, point_rows
from game.table.edges import EDGES, along_edges, is_at_edge, nearest_edge, on_edge, on_table
from game.table.geometry import Disc, Path, Point, bearing, length, shorten, snap, spiral, step
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.map.ground_types import Weights
from game.table.paths.distance_field import ShortestPath, distance_field
from game.table.pieces import Opening

THREAT = 12 * PACE
"""An enemy this near to a way could cut it."""
LONGER = 9 * PACE
"""How much farther off than the nearest a place on an edge may be, and still be thought of."""
TURNING = 0.02
"""The danger that each degree of a change of course counts as."""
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
    finder, last = Pathfinder(state, mover), last_turn(state)
    # A side that goes first has had its move of this round, by the time that its enemy plans.
    has_gone = state.round > 0 and state.order[0] == mover.side != state.deciding
    moves_left = last - max(1, state.round) + 1 - has_gone if last else math.inf
    foes, found = point_rows([foe.at for foe in steady(state.enemies(mover.side))]), []
    for path, cost, marks, door in _ways(
        state.table, finder.gait, finder.slow, mover.at, _edges(state, mover)
    ):
        moves = cost / PACE / speed_of(state, mover)
        beset = (1 - distances(foes[:, None], marks[None]).min(axis=1) / THREAT).clip(0).sum()
        # Some of each move is lost to corners and crowds.
        late = max(0.0, moves - 0.9 * moves_left)
        turn = 0 if door else abs((bearing(mover.at, path[-1]) - mover.facing + 180) % 360 - 180)
        danger = float(beset) + 2 * moves + 30 * late + TURNING * turn
        found.append(EscapeRoute(danger, path, moves <= moves_left + 0.02, door))
    return sorted(found, key=lambda way: way.danger)


@cached_per_layout(64)
def _ways(
    table: Table, gait: Gait, slow: Weights, start: Point, edges: tuple[str, ...]
) -> list[tuple[Path, float, Floats, Opening | None]]:
    """The ways to some edges through terrain alone. Each has its cost, some spots along it, and its door."""
    layout, found = table.layout, []
    house = layout.map.house_at(start)
    for door in (None,) if house is None else houses(layout)[house].doors:
        at = outside(layout, door) if door else start
        if not (way_out := distance_field(table, gait, (at,)).of(start) if door else ShortestPath(0, (at,))):
            continue
        goals = {*along_edges(layout, edges, gait.radius, EXITS)}
        goals |= {on_edge(layout, at, edge, gait.radius) for edge in edges}
        nearest = sorted(goals, key=lambda goal: (math.dist(at, goal), goal))
        for goal in (goal for goal in nearest if math.dist(at, goal) <= math.dist(at, nearest[0]) + LONGER):
            if way := distance_field(table, gait, (goal,)).of(at):
                path = way_out.path[:-1] + way.path
                cost = way_out.cost + way.cost + float(layout.map.depths(path[:-1], path[1:], slow).sum())
                marks = [point_along(path, paces) for paces in range(3, int(length(path) / PACE) + 7, 4)]
                found.append((path, cost, point_rows(marks), door))
    return found


def point_along(path: Path, paces: float) -> Point:
    """The spot that is so many paces along a path, or else its end."""
    return shorten(path, paces * PACE)[-1]


def beside(layout: Layout, path: Path, paces: float, aside: float) -> Point:
    """The spot so many paces along a path, and so many to the right of it, or fewer if that is indoors."""
    *_, before, at = shorten(path, paces * PACE)
    heading = bearing(before, at) + 90
    spots = (snap(on_table(layout, step(at, heading, aside * share * PACE), PACE)) for share in (1, 0.5))
    return next((spot for spot in spots if layout.map.house_at(spot) is None), snap(at))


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


def _edges(state: Camisards, mover: Man | Convoy) -> tuple[str, ...]:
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
