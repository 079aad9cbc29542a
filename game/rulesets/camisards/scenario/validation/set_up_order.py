"""What makes a scenario's set-up and clauses unplayable, though each is well formed."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import product

from game.errors import unknown
from game.rules.goal import Clause, Objective
from game.rules.objectives.kinds import (
    Demoralised,
    Escape,
    GetAway,
    HoldOut,
    HoldZone,
    Kill,
    Kills,
    Murder,
    Rout,
)
from game.rules.values.fields import KeyPath, Problem
from game.rules.values.spelling import folded
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.scenario.validation.prerequisites import needs, zones_of
from game.table.layout import Layout

ROLES = {step_kinds.RollOff: ("winner", "loser"), step_kinds.PickOrder: ("first", "second")}
"""The words that a step gives a meaning to."""
DEPLOYING = step_kinds.DeployMen | step_kinds.DeployConvoy | step_kinds.DeployCivilians
REPEATABLE = (
    step_kinds.RollOff
    | step_kinds.PickEdge
    | step_kinds.PickOrder
    | step_kinds.DeployMen
    | step_kinds.FirstGo
    | HoldZone
    | Kill
    | GetAway
    | Kills
    | Demoralised
    | Rout
)
ONE_A_SIDE = (
    clause_kinds.Reserves
    | clause_kinds.Leaving
    | clause_kinds.Refuge
    | clause_kinds.Ward
    | Escape
    | Murder
    | HoldOut
)

Located = list[tuple[KeyPath, Clause]]


def faults(
    layout: Layout,
    edges: Mapping[str, str | None],
    every: Located,
    variants: Collection[str],
    has_limit: bool,
) -> Iterator[Problem]:
    """The problems of the set-up and clauses under every choice of the variants, each given once."""
    for (where, clause), key in product(every, ("when", "unless")):
        if (name := getattr(clause, key)) and name not in variants:
            yield (*where, key), unknown("variant", name, variants)
    ids = set(map(folded, edges))
    if len(ids) < 2 or ids & {word for words in ROLES.values() for word in words}:
        yield ("sides",), "give the sides two different ids, and not winner, loser, first or second"
        return
    found: list[Problem] = []
    for flags in product((False, True), repeat=len(variants)):
        chosen = dict(zip(variants, flags, strict=True))
        clauses = [(where, clause) for where, clause in every if clause.holds(chosen)]
        found += list(_misnamed(clauses, list(edges))) or [
            *_out_of_place(clauses),
            *_unfinished(clauses, edges),
            *needs(clauses, layout, has_limit),
        ]
    yield from dict.fromkeys(found)


def _misnamed(clauses: Located, ids: list[str]) -> Iterator[Problem]:
    words = list(ids)
    for where, clause in clauses:
        known = words if where[0] == "set_up" else ids
        is_for_all = isinstance(clause, Objective) and not clause.side
        if not is_for_all and (side := getattr(clause, "side", ids[0])) not in known:
            yield (*where, "side"), unknown("side", side, dict.fromkeys(known))
        words += ROLES.get(type(clause), ())


def _out_of_place(clauses: Located) -> Iterator[Problem]:
    seen, deployed = Counter[object](), False
    for where, clause in clauses:
        side = clause.side if isinstance(clause, ONE_A_SIDE) else None
        seen[type(clause), side] += 1
        if seen[type(clause), side] > 1 and not isinstance(clause, REPEATABLE):
            yield where, f"a {'side' if side else 'scenario'} has at most one of this kind; remove one"
        if isinstance(clause, step_kinds.PlaceScenery) and deployed:
            yield where, "scenery must be placed before anything is deployed; move this step up"
        deployed |= isinstance(clause, DEPLOYING)


class _Sides:
    """The sides of which something is sure to be true, however the roll-offs and choices go."""

    def __init__(self, ids: Collection[str], words: set[str]):
        self._ids, self.words = {*ids}, words

    def __contains__(self, word: str) -> bool:
        return word in self.words or any({*pair} <= self.words for pair in (self._ids, *ROLES.values()))

    def reassign(self, roles: tuple[str, ...]) -> None:
        self.words = self.words - {*roles} | {side for side in self._ids if side in self}


def _unfinished(clauses: Located, edges: Mapping[str, str | None]) -> Iterator[Problem]:
    """Goes through the set-up in order, to see who has an edge and who has come on."""
    edged, on = _Sides(edges, {side for side in edges if edges[side]}), _Sides(edges, set())
    for where, clause in clauses:
        side = getattr(clause, "side", "")
        for sides in edged, on:
            sides.reassign(ROLES.get(type(clause), ()))
        match clause:
            case step_kinds.PickEdge():
                edged.words |= {*edges} if clause.opposite else {side}
            case step_kinds.DeployMen(only="any", exactly=None, at_most=None) | clause_kinds.Reserves():
                on.words.add(side)
            case step_kinds.DeployCivilians(free=str()):
                on.words &= {side}
        by_edge = any(zone.is_by_edge for zone in zones_of(clause)) or getattr(clause, "edges", "") == "far"
        users = edges if getattr(clause, "in_turn", False) else (side,)
        if by_edge and not all(user in edged for user in users):
            yield where, "this needs an edge: give the side one, or an edge step first"
    for side in (side for side in edges if side not in on):
        hint = f"add a step {{kind: deploy, side: {side}}}, or reserves"
        yield ("set_up",), f"some of {side!r} never come on; {hint}"
    if not any(isinstance(clause, step_kinds.FirstGo) for _, clause in clauses):
        yield ("set_up",), "nobody starts; end the set-up with such as {kind: start, side: winner}"
