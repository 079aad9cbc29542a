"""Whether the train can bring enough through by the last round, on the best dice and unopposed."""

from game.rulesets.jungle.rules.loads import AT_THE_EDGE, MOVES_A_ROUND, from_the_far_end
from game.rulesets.jungle.rules.paces import PACES
from game.rulesets.jungle.rules.state import INCH, Jungle, Load
from game.rulesets.jungle.rules.terrain import gait, track
from game.rulesets.jungle.rules.victory import LAST_ROUND
from game.table.geometry import length
from game.table.paths.connections import enclosures
from game.table.paths.travel_estimate import least_cost
from game.table.regions import Region

FARTHEST = LAST_ROUND * MOVES_A_ROUND * 6 * PACES["fast"].dice
"""The inches that a load goes in a whole game if every die shows a six. Loads cannot run."""


def why_too_late(state: Jungle) -> str | None:
    """Why the train cannot win in time from a game's starting state, or None if it can."""
    if length(state.terms.route) <= FARTHEST * INCH:
        return None
    inches = {kind: _least_inches(state, kind) for kind in {load.kind for load in state.loads}}
    in_time = sum(load.worth for load in state.loads if inches[load.kind] <= FARTHEST)
    if 2 * in_time > sum(load.worth for load in state.loads):
        return None
    sums = f"its way is at least {int(max(inches.values()))} in, and the best dice give {FARTHEST}"
    return f"the train cannot get to the far end in {LAST_ROUND} rounds: {sums}. Shorten the track"


def _least_inches(state: Jungle, kind: str) -> float:
    """The shortest way out for any load of a kind. Carts keep to the track, and mules need not."""
    loads = [load for load in state.loads if load.kind == kind]
    ground = Region.union(enclosures(state.table, gait(loads[0])))
    if kind == "cart":
        ground &= track(state.table.layout)
    start = Region.union(Region.round(load.base) for load in loads)
    return least_cost(ground, start, _far_end(state, loads[0])) / INCH


def _far_end(state: Jungle, load: Load) -> Region:
    layout = state.table.layout
    corners = (0, 0), (layout.width, 0), (layout.width, layout.depth), (0, layout.depth)
    edge = tuple(corner for corner in corners if not from_the_far_end(state, corner))
    return Region.along(edge, 2 * (load.radius + AT_THE_EDGE))
