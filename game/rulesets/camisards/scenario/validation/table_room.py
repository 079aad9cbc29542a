"""Finds zones and goals that a scenario's own terrain leaves with no room, or no way there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.rules.scenario.fields import KeyPath, Problem
from game.rules.scenario.terrain_checks import NeededGround, impassable_doors, sealed_houses
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.army_lists import ready_made
from game.rulesets.camisards.rules.clause_kinds import EDGES, Clause, Zone
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.rules.set_up.deployment import ROOM_FOR_A_MAN, placing_walker
from game.rulesets.camisards.rules.set_up.zones import ground_of, strip
from game.rulesets.camisards.rules.state import FOOT, PACE, WAGON, Camisards
from game.rulesets.camisards.rules.terrain import opposite, the_house
from game.table.paths.connections import common_ground
from game.table.regions import Region
from game.words import counted

WAY_OUT = "add a door, a gap or an open gate, as nobody climbs"

PlacingStep = step_kinds.DeployMen | step_kinds.DeployCivilians | clause_kinds.Reserves
StartZone = tuple[KeyPath, PlacingStep, list[Region]]
"""A step that places figures, and the room that it has from each edge that its side may have."""


def hemmed_in(state: Camisards, clauses: Sequence[tuple[KeyPath, Clause]]) -> Iterator[Problem]:
    """The problems of room and reach in a starting state. Choices yet to come are taken at their best."""
    every, starts = [clause for _, clause in clauses], _starts(state, clauses)
    field = _field(state, starts)
    for where, clause, rooms in starts:
        places, figures = max(map(_places, rooms)), _figures(state, clause, every)
        if places < figures:
            hint = f"it holds about {places}. Make it larger, or move it onto open table"
            yield (*where, "zone"), f"this zone has no room for {counted(figures, 'figure')}; {hint}"
        elif not any(room.is_within(field, 0) for room in rooms):
            why = f"whoever starts here is sealed in, and cannot reach the others; {WAY_OUT}"
            yield (*where, "zone"), why
    for where, goal in clauses:
        yield from ((where, reason) for reason in _out_of_reach(state, goal, every, field))


def doors_and_houses(state: Camisards, clauses: Sequence[tuple[KeyPath, Clause]]) -> Iterator[Problem]:
    """The warnings of doors that nobody can pass, and of zones in a house with no way in."""
    gait, starts = placing_walker(state, FOOT).gait, _starts(state, clauses)
    places = []
    for _, clause, rooms in starts:
        is_drawn = bool(clause.zone.outline) or clause.zone.is_by_house
        places.append(NeededGround(f"a zone of {clause.side!r}", Region.union(rooms), is_drawn))
    yield from impassable_doors(state.table.layout, gait)
    yield from sealed_houses(state.table, gait, _field(state, starts), places)


def _starts(state: Camisards, clauses: Sequence[tuple[KeyPath, Clause]]) -> list[StartZone]:
    ground = placing_walker(state, FOOT).open_ground()
    return [
        (where, clause, [zone & ground for zone in zones])
        for where, clause in clauses
        if isinstance(clause, PlacingStep)
        and (zones := possible_grounds(state, clause.side, clause.zone, FOOT))
    ]


def _field(state: Camisards, starts: list[StartZone]) -> Region:
    zones = [Region.union(rooms) for *_, rooms in starts]
    return common_ground(state.table, placing_walker(state, FOOT).gait, zones)


def possible_grounds(state: Camisards, side: str, zone: Zone, radius: float) -> list[Region]:
    """A zone's ground from each edge that a side may have; none if it needs a house yet to be placed."""
    if the_house(state.table.layout) is None and zone.is_by_house:
        return []
    one, other = state.groups
    edges = possible_edges(state, side) if zone.is_by_edge else EDGES[:1]
    seated = (replace(state, groups=(replace(one, edge=edge), other)) for edge in edges)
    return [ground_of(each, one.side, zone, radius) for each in seated]


def possible_edges(state: Camisards, side: str) -> Sequence[str]:
    is_picked = any(isinstance(step, step_kinds.PickEdge) for step in state.steps)
    return [g.edge for g in state.groups if g.side == side and g.edge and not is_picked] or EDGES


def _places(room: Region) -> int:
    return max(1, int(room.grown(FOOT).area / ROOM_FOR_A_MAN)) if room.area else 0


def _figures(state: Camisards, clause: Clause, every: list[Clause]) -> int:
    """How many a step is sure to place, with a ready-made force."""
    if not isinstance(clause, step_kinds.DeployMen) or clause.at_most or clause.only != "any":
        return 1
    groups = [group for group in state.groups if group.side == clause.side]
    force = min(sum(ready_made(g.lists[0], state.terms.points).values()) for g in groups or state.groups)
    earlier = (step for step in every[: every.index(clause)] if isinstance(step, step_kinds.DeployMen))
    if any(step.side == clause.side for step in earlier) or clause.share_of != "group":
        return 1
    if clause.exactly in step_kinds.SHARES:
        return force // step_kinds.SHARES[clause.exactly]
    return max(1, min(force, int(clause.exactly or force)))


def _out_of_reach(state: Camisards, clause: Clause, every: list[Clause], field: Region) -> Iterator[str]:
    layout = state.table.layout

    def is_by(ground: Region, edges: Sequence[str], radius: float) -> bool:
        return any(ground.is_within(strip(layout, edge, 0, radius + PACE), 0) for edge in edges)

    match clause:
        case clause_kinds.Rescue() | clause_kinds.Refuge() if (house := the_house(layout)) is not None:
            if not field.is_within(layout.map.footprints[house], 0):
                yield f"nobody can get into {layout.pieces[house].name}; {WAY_OUT}"
        case clause_kinds.Escape() | clause_kinds.Evacuation() if not is_by(field, EDGES, FOOT):
            yield f"nobody can reach an edge of the table; {WAY_OUT}"
        case clause_kinds.ConvoyLeaves():
            wagon = placing_walker(state, WAGON)
            far = [opposite(edge) for edge in possible_edges(state, clause.side)]
            steps = (step for step in every if isinstance(step, step_kinds.DeployConvoy))
            zones = [zone for step in steps for zone in possible_grounds(state, step.side, step.zone, WAGON)]
            ways = (common_ground(state.table, wagon.gait, [zone]) for zone in zones)
            if zones and not any(is_by(way, far, WAGON) for way in ways):
                yield f"the convoy cannot reach its edge; it needs a way that is {2 * WAGON:g} cm wide"
