"""How the loads stand, as both sides' bots read them."""

from game.rulesets.jungle.rules.state import TRAIN, Jungle, Load
from game.rulesets.jungle.rules.victory import score, turns_on_the_loads
from game.table.geometry import Point
from game.table.lanes import lane


def along(state: Jungle, at: Point) -> float:
    """The centimetres of track from the train's end to the place that is level with a spot."""
    return lane(state.terms.route).place(at).along


def held(state: Jungle) -> list[Load]:
    """The loads on the table that the train holds."""
    return [load for load in state.on_table if load.side == TRAIN]


def is_captured(state: Jungle) -> bool:
    """Whether the ambushers hold more than half of the loads, and so would win as the round ends."""
    total, _, captured = score(state)
    return 2 * captured > total and turns_on_the_loads(state)


def deciding(state: Jungle) -> list[Load]:
    """The loads that would win the game for the train soonest."""
    (total, through, _), found = score(state), []
    for load in sorted(state.on_table, key=lambda load: (load.side != TRAIN, -along(state, load.at))):
        if 2 * through <= total:
            found.append(load)
            through += load.worth
    return found
