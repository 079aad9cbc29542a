"""Finds zones and goals that a scenario's own terrain leaves with no room, or no way there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from game.rules.goal import Clause
from game.rules.objectives.kinds import ConvoyLeaves, Escape, Evacuation
from game.rules.scenario.objective_checks import ObjectiveChecks, SideOnTable
from game.rules.scenario.terrain_checks import NeededGround, impassable_doors, sealed_houses
from game.rules.values.fields import KeyPath, Problem
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.army_lists import can_muster, ready_made
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.clause_kinds import Zone
from game.rulesets.camisards.rules.pathfinder import longest_move
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.rules.set_up.deployment import ROOM_FOR_A_MAN, gait_of, placing_walker
from game.rulesets.camisards.rules.set_up.zones import ground_of
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.terrain import the_house
from game.table.edges import EDGES, opposite, strip, whole_table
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
        places, figures = (
            max(_places(room, state.numbers.radius()) for room in rooms),
            _figures(state, clause, every),
        )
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
    gait, starts = gait_of(state, "man"), _starts(state, clauses)
    places = []
    for _, clause, rooms in starts:
        is_drawn = bool(clause.zone.outline) or clause.zone.is_by_house
        places.append(NeededGround(f"a zone of {clause.side!r}", Region.union(rooms), is_drawn))
    yield from impassable_doors(state.table.layout, gait)
    yield from sealed_houses(state.table, gait, _field(state, starts), places)


def unaffordable(state: Camisards) -> Iterator[Problem]:
    """The sides whose ready-made force breaks a limit, as the scenario's own ranks may make it do."""
    for index, group in enumerate(state.groups):
        points = state.points_for(group.side)
        if not can_muster(state.rulebook, group.lists[0], points):
            hint = "a leader and three henchmen at least. Allow more points, or make its ranks cheaper"
            yield ("sides", index), f"this side cannot buy a force for {points} points: it needs {hint}"


def objective_checks(
    state: Camisards, clauses: Sequence[tuple[KeyPath, Clause]], names: Mapping[str, Sequence[str]]
) -> ObjectiveChecks:
    starts, layout, pace = _starts(state, clauses), state.table.layout, longest_move(state.rulebook) * PACE

    def on_table(side: str) -> SideOnTable:
        rooms = [room for _, step, rooms in starts if step.side != state.other(side) for room in rooms]
        has_a_ward = any(isinstance(each, clause_kinds.Ward) and each.side == side for _, each in clauses)
        return SideOnTable(
            names[side], Region.union(rooms) if rooms else whole_table(layout), pace, has_a_ward
        )

    return ObjectiveChecks(
        layout, {side: on_table(side) for side in names}, _field(state, starts), state.numbers.radius()
    )


def _starts(state: Camisards, clauses: Sequence[tuple[KeyPath, Clause]]) -> list[StartZone]:
    ground = placing_walker(state, gait_of(state, "man")).open_ground()
    return [
        (where, clause, [zone & ground for zone in zones])
        for where, clause in clauses
        if isinstance(clause, PlacingStep)
        and (zones := possible_grounds(state, clause.side, clause.zone, state.numbers.radius()))
    ]


def _field(state: Camisards, starts: list[StartZone]) -> Region:
    zones = [Region.union(rooms) for *_, rooms in starts]
    return common_ground(state.table, gait_of(state, "man"), zones)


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


def _places(room: Region, radius: float) -> int:
    return (
        max(1, int(room.grown(radius).area / (ROOM_FOR_A_MAN * (2 * radius / PACE) ** 2))) if room.area else 0
    )


def _figures(state: Camisards, clause: Clause, every: list[Clause]) -> int:
    """How many a step is sure to place, with a ready-made force."""
    if not isinstance(clause, step_kinds.DeployMen) or clause.at_most or clause.only != "any":
        return 1
    groups = [group for group in state.groups if group.side == clause.side]
    force = min(
        sum(ready_made(state.rulebook, g.lists[0], state.points_for(g.side)).values())
        for g in groups or state.groups
    )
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
        case Escape(figure=None) | Evacuation() if not is_by(field, EDGES, state.numbers.radius()):
            yield f"nobody can reach an edge of the table; {WAY_OUT}"
        case ConvoyLeaves():
            wagon = placing_walker(state, gait_of(state, "convoy"))
            far = [clause.edge] if clause.edge else list(map(opposite, possible_edges(state, clause.side)))
            steps = (step for step in every if isinstance(step, step_kinds.DeployConvoy))
            zones = [
                zone
                for step in steps
                for zone in possible_grounds(state, step.side, step.zone, state.numbers.convoy_radius)
            ]
            ways = (common_ground(state.table, wagon.gait, [zone]) for zone in zones)
            if zones and not any(is_by(way, far, state.numbers.convoy_radius) for way in ways):
                yield (
                    "the convoy cannot reach its edge; it needs a way that is "
                    f"{2 * state.numbers.convoy_radius:g} cm wide"
                )
