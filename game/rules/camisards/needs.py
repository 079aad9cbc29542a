"""Steps and clauses that rest on something that the scenario does not have."""

from collections.abc import Iterator, Sequence

from game.rules.camisards import set_up, terms
from game.rules.camisards.ground import houses
from game.rules.camisards.terms import Clause, Zone
from game.rules.core.fields import Problem, Where
from game.table.terrain import Layout


def zones_of(clause: Clause) -> list[Zone]:
    if isinstance(clause, set_up.PlaceScenery):
        return [allowance.zone for allowance in clause.allow]
    return [zone] if (zone := getattr(clause, "zone", None)) else []


def needs(clauses: Sequence[tuple[Where, Clause]], layout: Layout, has_limit: bool) -> Iterator[Problem]:
    every = [clause for _, clause in clauses]
    for where, clause in clauses:
        lacking = *_ground(clause, every, layout), _company(clause, every, has_limit)
        yield from ((where, f"this needs {what}") for what in lacking if what)


def _ground(clause: Clause, every: list[Clause], layout: Layout) -> Iterator[str]:
    zones, to_place = zones_of(clause), [] if layout.pieces else every
    allowances = (a for step in to_place if isinstance(step, set_up.PlaceScenery) for a in step.allow)
    has_house = houses(layout) or any(a.least and {*a.pieces} == {"house"} for a in allowances)
    by_house = any(zone.indoors or zone.near_house is not None for zone in zones)
    if not has_house and (by_house or isinstance(clause, terms.Refuge | terms.Rescue | terms.Arson)):
        yield "a house: add one to the terrain, or make the players place one"
    if any(zone.outline and not any(map(layout.holds, zone.outline)) for zone in zones):
        yield f"an outline on the table, which is {layout.width:g} x {layout.depth:g} cm"


def _company(clause: Clause, every: list[Clause], has_limit: bool) -> str | None:
    side = getattr(clause, "side", "")
    own = [each for each in every if getattr(each, "side", None) == side]
    ward = next((each for each in own if isinstance(each, terms.Ward)), None)
    picks = [each for each in own if isinstance(each, set_up.DeployMen) and each.role == "ward"]

    def has(kind: type[Clause], among: list[Clause] = every) -> bool:
        return any(isinstance(each, kind) for each in among)

    match clause:
        case set_up.PlaceScenery() if any(allowance.least > allowance.most for allowance in clause.allow):
            return "a 'most' that is no less than its 'least'"
        case set_up.DeployMen(exactly=str(), at_most=str()):
            return "'exactly' or 'at_most', not both"
        case set_up.DeployMen(role="ward") if not ward or ward.free:
            return "a special rule of kind ward for this side, without 'free'"
        case set_up.DeployMen(only="ward") if not (ward and ward.free):
            return "a special rule of kind ward for this side, with 'free: true'"
        case terms.Ward(free=False) if [pick.exactly for pick in picks] != ["1"]:
            return "one deploy step with 'role: ward' and 'exactly: 1', or 'free: true'"
        case terms.Escape() | terms.Rescue() if not ward:
            return "a special rule of kind ward for this side"
        case terms.Murder() if not has(terms.Ward, [each for each in every if each not in own]):
            return "a special rule of kind ward for the other side"
        case terms.ConvoyLeaves() if not has(set_up.DeployConvoy, own):
            return "a convoy step for this side"
        case terms.Evacuation() if not has(set_up.DeployCivilians):
            return "a civilians step"
        case terms.Reserves(rolls=()) if not (has(terms.Sentinels) or has(terms.Rescue)):
            return "'rolls', or an alarm to wait for"
        case terms.HoldOut() if not has_limit:
            return "'turns'"
    return None
