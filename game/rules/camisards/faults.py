"""What makes a scenario's set-up and clauses unplayable, though each is well formed."""

from collections.abc import Iterator, Mapping, Sequence

from game.errors import unknown
from game.rules.camisards import set_up, terms
from game.rules.camisards.ground import houses
from game.rules.camisards.terms import Clause, Zone
from game.rules.core.fields import Problem, Where
from game.table.terrain import Layout

ROLES = {set_up.RollOff: ("winner", "loser"), set_up.PickOrder: ("first", "second")}
"""The words that a step gives a meaning to."""

Located = list[tuple[Where, Clause]]


def faults(
    layout: Layout,
    edges: Mapping[str, str | None],
    parts: Mapping[str, Sequence[Clause]],
    variants: Mapping[str, bool],
    has_limit: bool,
) -> Iterator[Problem]:
    """For one choice of the variants."""
    everything: Located = [
        ((part, index), clause) for part in parts for index, clause in enumerate(parts[part])
    ]
    for where, clause in everything:
        for key in "when", "unless":
            if (name := getattr(clause, key)) and name not in variants:
                yield (*where, key), unknown("variant", name, variants)
    ids = list(edges)
    if len(ids) < 2 or {*ids} & {word for words in ROLES.values() for word in words}:
        yield ("sides",), "give the sides two different ids, and not winner, loser, first or second"
        return
    in_force = [(where, clause) for where, clause in everything if clause.holds(variants)]
    if misnamed := list(_misnamed(in_force, ids)):
        yield from misnamed
        return
    yield from _unfinished(in_force, ids)
    yield from _unfounded(in_force, layout, edges, has_limit)


def _misnamed(clauses: Located, ids: list[str]) -> Iterator[Problem]:
    words = list(ids)
    for where, clause in clauses:
        known = words if where[0] == "set_up" else ids
        if (side := getattr(clause, "side", ids[0])) not in known:
            yield (*where, "side"), unknown("side", side, known)
        words += ROLES.get(type(clause), ())


def _unfinished(clauses: Located, ids: list[str]) -> Iterator[Problem]:
    steps = [clause for _, clause in clauses]
    if not any(isinstance(step, set_up.Start) for step in steps):
        yield ("set_up",), "nobody starts; end the set-up with such as {kind: start, side: winner}"
    whole = {
        s.side
        for s in steps
        if isinstance(s, set_up.DeployMen) and s.only == "any" and not (s.exactly or s.at_most)
    }
    whole |= {step.side for step in steps if isinstance(step, terms.Reserves)}
    if not any({*words} <= whole for words in ROLES.values()):
        for side in (side for side in ids if side not in whole):
            yield (
                ("set_up",),
                f"some of {side!r} never come on; add a step {{kind: deploy, side: {side}}}, or reserves",
            )
    for kind in set_up.PlaceScenery, set_up.DeployConvoy, set_up.DeployCivilians:
        for where, _ in [(where, clause) for where, clause in clauses if isinstance(clause, kind)][1:]:
            yield where, "a scenario has at most one step of this kind"
    placed = False
    for where, clause in clauses:
        if isinstance(clause, set_up.PlaceScenery) and placed:
            yield where, "scenery must be placed before anything is deployed"
        placed |= isinstance(clause, set_up.DeployMen | set_up.DeployConvoy | set_up.DeployCivilians)


def _unfounded(
    clauses: Located, layout: Layout, edges: Mapping[str, str | None], has_limit: bool
) -> Iterator[Problem]:
    """Clauses that rest on something that the scenario does not have."""
    every = [clause for _, clause in clauses]

    def has(kind: type[Clause], side: str | None = None) -> bool:
        return any(isinstance(each, kind) and side in (None, getattr(each, "side", None)) for each in every)

    allowances = [
        a for s in every if isinstance(s, set_up.PlaceScenery) and not layout.pieces for a in s.allow
    ]
    has_house = bool(houses(layout)) or any(a.least and a.pieces == ("house",) for a in allowances)
    picks_ward = {
        s.side for s in every if isinstance(s, set_up.DeployMen) and s.role == "ward" and s.exactly == "1"
    }
    with_edges = {side for side, edge in edges.items() if edge}
    for where, clause in clauses:
        side, zone = getattr(clause, "side", ""), getattr(clause, "zone", Zone())
        other = next(each for each in edges if each != side)
        if isinstance(clause, set_up.PickEdge):
            with_edges |= (
                {*edges, *ROLES[set_up.RollOff], *ROLES[set_up.PickOrder]} if clause.opposite else {side}
            )
        by_edge = (
            zone.depth is not None
            or zone.from_other_edges is not None
            or (zone.part or "").startswith(("own", "far"))
        )
        needs = (
            (
                by_edge and side not in with_edges and not with_edges >= {*edges},
                "an edge: give the side one, or an edge step first",
            ),
            (
                (
                    zone.indoors
                    or zone.near_house is not None
                    or isinstance(clause, terms.Refuge | terms.Rescue | terms.Arson)
                )
                and not has_house,
                "a house: add one to the terrain, or make the players place one",
            ),
            (
                isinstance(clause, terms.Ward) and not clause.free and side not in picks_ward,
                "a deploy step with 'role: ward' and 'exactly: 1', or 'free: true'",
            ),
            (
                (isinstance(clause, terms.Escape | terms.Rescue) or getattr(clause, "role", "") == "ward")
                and not has(terms.Ward, side),
                "a special rule of kind ward for this side",
            ),
            (
                isinstance(clause, terms.Murder) and not has(terms.Ward, other),
                "a special rule of kind ward for the other side",
            ),
            (
                isinstance(clause, terms.ConvoyLeaves) and not has(set_up.DeployConvoy, side),
                "a convoy step for this side",
            ),
            (isinstance(clause, terms.Evacuation) and not has(set_up.DeployCivilians), "a civilians step"),
            (
                isinstance(clause, terms.Reserves)
                and not clause.rolls
                and not (has(terms.Sentinels) or has(terms.Rescue)),
                "'rolls', or an alarm to wait for",
            ),
            (isinstance(clause, terms.HoldOut) and not has_limit, "'turns'"),
        )
        yield from ((where, f"this needs {what}") for lacking, what in needs if lacking)
