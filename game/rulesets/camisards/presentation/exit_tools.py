"""Plans for leaving the table. Whoever may leave does so by a click on or beyond the edge."""

from collections.abc import Iterable
from contextlib import suppress

from game.errors import Refusal
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.clause_kinds import EDGES, Escape
from game.rulesets.camisards.rules.movement import run, ways_out
from game.rulesets.camisards.rules.state import PACE, Camisards, Man
from game.rulesets.camisards.rules.terrain import from_edge, is_at_edge, nearest_edge, on_edge
from game.rulesets.camisards.suggestions.group_moves import Marshal
from game.table.geometry import Point
from game.words import either

RIM = 1.5 * PACE
"""A click this near to an edge is on it."""


def edge_at(state: Camisards, at: Point, edges: Iterable[str] = EDGES, rim: float = RIM) -> str | None:
    """Which of some edges a spot is on or beyond."""
    layout = state.table.layout
    close = [edge for edge in edges if from_edge(layout, at, edge) < rim]
    return nearest_edge(layout, at, close) if close else None


def named(edges: Iterable[str]) -> str:
    return "any edge" if len(names := list(edges)) == len(EDGES) else f"the {either(names)} edge"


def runaway(state: Camisards, men: Iterable[Man]) -> Man | None:
    """The one who wins the game by leaving."""
    return next((man for man in men if man.rank == WARD and state.terms.find(Escape, man.side)), None)


def getaway(state: Camisards, man: Man, edge: str, by: Point) -> Marshal | None:
    """His move off an edge: by a spot, or else straight out. None if he cannot get there."""
    layout = state.table.layout
    if from_edge(layout, man.at, edge) <= (run(man) + 1) * PACE + man.radius:
        for spot in by, man.at:
            with suppress(Refusal):
                (marshal := Marshal(state)).leave(man, on_edge(layout, spot, edge, man.radius))
                if marshal.routes[0].leaves:
                    return marshal
    return None


def escapes(state: Camisards, men: Iterable[Man]) -> list[str]:
    """The edges by which a ward among them can get away in this move."""
    ward = runaway(state, men)
    return [edge for edge in EDGES if ward and getaway(state, ward, edge, ward.at)]


def brink(marshal: Marshal, ward: Man) -> str | None:
    """The edge at which some moves leave him standing."""
    layout, there = marshal.state.table.layout, marshal.state.figures[ward.id]
    return nearest_edge(layout, there.at) if is_at_edge(layout, there.base) else None


def heading_off(state: Camisards, men: list[Man], by: Point) -> Marshal:
    """Each who may leave makes for the edge that he may leave by, and leaves if he gets there."""
    layout, marshal, refusal = state.table.layout, Marshal(state), None
    for man in men:
        if edges := ways_out(state, man):
            edge = nearest_edge(layout, by, edges)
            try:
                marshal.leave(man, on_edge(layout, man.at if men[1:] else by, edge, man.radius))
            except Refusal as why:
                refusal = why
    if refusal and not marshal.routes:
        raise refusal
    return marshal
