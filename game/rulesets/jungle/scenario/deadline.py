"""Whether the train can bring enough through by the last round, on the best dice and unopposed."""

from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import AT_THE_EDGE
from game.rulesets.jungle.rules.state import Jungle, Load
from game.rulesets.jungle.rules.terrain import gait, track
from game.table.edges import strip
from game.table.geometry import length
from game.table.paths.connections import enclosures
from game.table.paths.travel_estimate import least_cost
from game.table.regions import Region


def why_too_late(state: Jungle) -> str | None:
    """Why the train cannot win in time from a game's starting state, or None if it can."""
    # A load goes this far in a whole game if every die shows a six. Loads cannot run.
    dice = max(pace.dice for name, pace in state.numbers.paces.items() if name != "run")
    farthest = state.last_round * state.numbers.load_moves * 6 * dice
    if length(state.terms.route) <= farthest * INCH:
        return None
    inches = {kind: _least_inches(state, kind) for kind in {load.kind for load in state.loads}}
    in_time = sum(load.worth for load in state.loads if inches[load.kind] <= farthest)
    if 2 * in_time > sum(load.worth for load in state.loads):
        return None
    sums = f"its way is at least {int(max(inches.values()))} in, and the best dice give {farthest}"
    return f"the train cannot get to the far end in {state.last_round} rounds: {sums}. Shorten the track"


def _least_inches(state: Jungle, kind: str) -> float:
    """The shortest way out for any load of a kind. Carts keep to the track, and mules need not."""
    loads = [load for load in state.loads if load.kind == kind]
    ground = Region.union(enclosures(state.table, gait(state, loads[0])))
    if kind == "cart":
        ground &= track(state.table.layout)
    start = Region.union(Region.round(load.base) for load in loads)
    return least_cost(ground, start, _far_end(state, loads[0])) / INCH


def _far_end(state: Jungle, load: Load) -> Region:
    return strip(state.table.layout, state.far_edge, 0, load.radius + AT_THE_EDGE)
