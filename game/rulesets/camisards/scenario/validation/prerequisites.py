"""Finds steps and clauses that need something which the scenario does not have."""

from collections.abc import Iterator, Sequence

from game.rules.goal import Clause
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Arson, ConvoyLeaves, Escape, Evacuation, HoldOut, HoldZone, Murder
from game.rules.values.fields import KeyPath, Problem
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.clause_kinds import Zone
from game.rulesets.camisards.rules.set_up import step_kinds
from game.table.layout import Layout


def zones_of(clause: Clause) -> list[Zone]:
    if isinstance(clause, step_kinds.PlaceScenery):
        return [allowance.zone for allowance in clause.allow]
    return [zone] if isinstance(zone := getattr(clause, "zone", None), Zone) else []


def needs(clauses: Sequence[tuple[KeyPath, Clause]], layout: Layout, has_limit: bool) -> Iterator[Problem]:
    every = [clause for _, clause in clauses]
    for where, clause in clauses:
        lacking = *_missing_ground(clause, every, layout), _missing_clause(clause, every, has_limit)
        yield from ((where, f"this needs {what}") for what in lacking if what)


def _missing_ground(clause: Clause, every: list[Clause], layout: Layout) -> Iterator[str]:
    zones, to_place = zones_of(clause), [] if layout.pieces else every
    allowances = (a for step in to_place if isinstance(step, step_kinds.PlaceScenery) for a in step.allow)
    has_house = houses(layout) or any(a.least and {*a.pieces} == {"house"} for a in allowances)
    needs_house = isinstance(clause, clause_kinds.Refuge | clause_kinds.Rescue | Arson)
    if not has_house and (needs_house or any(zone.is_by_house for zone in zones)):
        yield "a house: add one to the terrain, or make the players place one"
    if any(zone.outline and not any(map(layout.holds, zone.outline)) for zone in zones):
        yield f"an outline on the table, which is {layout.width:g} x {layout.depth:g} cm"


def _missing_clause(clause: Clause, every: list[Clause], has_limit: bool) -> str | None:
    side = getattr(clause, "side", "")
    own = [each for each in every if getattr(each, "side", None) == side]
    ward = next((each for each in own if isinstance(each, clause_kinds.Ward)), None)
    picks = [each for each in own if isinstance(each, step_kinds.DeployMen) and each.role == "ward"]

    def has(kind: type[Clause], among: list[Clause] = every) -> bool:
        return any(isinstance(each, kind) for each in among)

    match clause:
        case step_kinds.PlaceScenery() if any(allowance.least > allowance.most for allowance in clause.allow):
            return "a 'most' that is no less than its 'least'"
        case step_kinds.DeployMen(exactly=str(), at_most=str()):
            return "'exactly' or 'at_most', not both"
        case step_kinds.DeployMen(role="ward") if not ward or ward.free:
            return "a special rule of kind ward for this side, without 'free'"
        case step_kinds.DeployMen(only="ward") if not (ward and ward.free):
            return "a special rule of kind ward for this side, with 'free: true'"
        case clause_kinds.Ward(free=False) if [pick.exactly for pick in picks] != ["1"]:
            return "one deploy step with 'role: ward' and 'exactly: 1', or 'free: true'"
        case Escape(figure=None) | clause_kinds.Rescue() if not ward:
            return "a special rule of kind ward for this side"
        case Murder() if not any(
            has(kind, [e for e in every if e not in own]) for kind in (clause_kinds.Ward, Escape)
        ):
            return "a special rule of kind ward for the other side"
        case ConvoyLeaves() if not has(step_kinds.DeployConvoy, own):
            return "a convoy step for this side"
        case Evacuation(civilians=()) if not has(step_kinds.DeployCivilians):
            return "a civilians step"
        case clause_kinds.Reserves(rolls=()) if not (has(clause_kinds.Sentinels) or has(clause_kinds.Rescue)):
            return "'rolls', or an alarm to wait for"
        case HoldOut() | HoldZone() if not has_limit:
            return "'turns'"
    return None
