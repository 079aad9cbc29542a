"""Works out moves off the table. Whoever may leave does so by a click on or beyond the edge."""

from collections.abc import Iterable
from contextlib import suppress

from game.errors import Refusal
from game.rules.objectives.kinds import Escape, ward_of
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.movement import run, ways_out
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.table.edges import EDGES, from_edge, is_at_edge, nearest_edge, on_edge
from game.table.geometry import Point
from game.words import either

RIM = 1.5 * PACE
"""A click this near to an edge is on it."""


def edge_at(state: Camisards, at: Point, edges: Iterable[str] = EDGES, rim: float = RIM) -> str | None:
    """The one of some edges that a spot is on or beyond, if any."""
    layout = state.table.layout
    close = [edge for edge in edges if from_edge(layout, at, edge) < rim]
    return nearest_edge(layout, at, close) if close else None


def named(edges: Iterable[str]) -> str:
    return "any edge" if len(names := list(edges)) == len(EDGES) else f"the {either(names)} edge"


def escaping_ward(state: Camisards, men: Iterable[Man]) -> Man | None:
    """The ward among some men, if his leaving the table wins the game."""
    return next(
        (man for man in men if state.goal.find(Escape, man.side) and ward_of(state, man.side) == man), None
    )


def move_off(state: Camisards, man: Man, edge: str, by: Point) -> GroupMove | None:
    """A man's move off an edge, by a spot or else straight out. It is None if he cannot get there."""
    layout = state.table.layout
    if from_edge(layout, man.at, edge) <= (run(state, man) + 1) * PACE + man.radius:
        for spot in by, man.at:
            with suppress(Refusal):
                (moves := GroupMove(state)).leave(man, on_edge(layout, spot, edge, man.radius))
                if moves.routes[0].leaves:
                    return moves
    return None


def escapes(state: Camisards, men: Iterable[Man]) -> list[str]:
    """The edges by which a ward among some men can get away in this move."""
    ward = escaping_ward(state, men)
    return [edge for edge in EDGES if ward and move_off(state, ward, edge, ward.at)]


def edge_reached(moves: GroupMove, ward: Man) -> str | None:
    """The edge at which some moves leave a ward standing, if any."""
    layout, there = moves.state.table.layout, moves.state.figures[ward.id]
    return nearest_edge(layout, there.at) if is_at_edge(layout, there.base) else None


def heading_off(state: Camisards, men: list[Man], by: Point) -> GroupMove:
    """Moves each man who may leave towards his edge. He leaves if he gets there."""
    layout, moves, refusal = state.table.layout, GroupMove(state), None
    for man in men:
        if edges := ways_out(state, man):
            edge = nearest_edge(layout, by, edges)
            try:
                moves.leave(man, on_edge(layout, man.at if men[1:] else by, edge, man.radius))
            except Refusal as why:
                refusal = why
    if refusal and not moves.routes:
        raise refusal
    return moves
