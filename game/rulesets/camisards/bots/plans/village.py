"""Plans that burn houses and lead civilians away, and the plan that hinders them."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.errors import Refusal
from game.rules.engine import Command, passes
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Arson, Evacuation
from game.rules.state import Civilian
from game.rulesets.camisards.bots.side_move import Plan, SideMove, stand
from game.rulesets.camisards.bots.skirmishing import charge
from game.rulesets.camisards.rules.arson import house_touched
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.escorting import Lead, check_can_lead, without
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import touches
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.edges import from_edge, nearest_edge, on_edge
from game.table.geometry import centre_of, snap

TO_A_HOUSE = 2


def clear(state: Camisards, side: str) -> Iterator[Plan]:
    """Sends a man to each civilian and two to each house, for the objectives that ask it."""
    if state.goal.find(Evacuation, side) and (civilians := _still_here(state)):
        yield Plan("lead the villagers away", partial(_fetch, [each for each in civilians if not each.led]))
    unburnt = [index for index in houses(state.table.layout) if index not in state.table.burning]
    if state.goal.find(Arson, side) and unburnt:
        yield Plan("set fire to the houses", partial(_burn, unburnt))


def defend(state: Camisards, side: str) -> Iterator[Plan]:
    """Sends men to stand by the civilians, who cannot then be led away."""
    if state.goal.find(Evacuation, state.other(side)) and (civilians := _still_here(state)):
        yield Plan("hurry to the villagers", partial(_stand_by, civilians))


def lead(state: Camisards, side: str) -> Command:
    """The order for a man to lead a civilian towards an edge. Raises a Refusal if nobody can."""
    layout = state.table.layout
    for index, civilian in enumerate(state.civilians if state.goal.find(Evacuation, side) else ()):
        for man in IN_PACES.within(civilian.base, state.men(side), 1):
            if passes(check_can_lead, state, man.id, index):
                finder = Pathfinder(without(state, index), man)
                goal = on_edge(layout, man.at, nearest_edge(layout, man.at), man.radius)
                path = finder.as_far_as(finder.way_towards(goal), state.numbers.slow_move)
                if path and passes((order := Lead(man.id, index, path)).check, state):
                    return order
    raise Refusal("Nobody can lead.")


def _still_here(state: Camisards) -> list[Civilian]:
    """The civilians who could yet be led off the table in time."""
    layout, last = state.table.layout, last_turn(state)
    reach = (last - state.round + 1) * state.numbers.slow_move * PACE + 2 * PACE if last else math.inf
    return [
        each
        for each in state.civilians
        if not each.evacuated and from_edge(layout, each.at, nearest_edge(layout, each.at)) <= reach
    ]


def _fetch(civilians: list[Civilian], moves: SideMove) -> None:
    for civilian in civilians:
        for man in moves.nearest(civilian.at, 1):
            is_there = touches(moves.state, man.base, civilian.base)
            moves.give(man, [stand if is_there else partial(moves.touch, man, civilian.base)])


def _burn(unburnt: list[int], moves: SideMove) -> None:
    state = moves.state
    for index in unburnt:
        for man in moves.nearest(centre_of(houses(state.table.layout)[index].outline), TO_A_HOUSE):
            is_there = house_touched(state, man) is not None
            moves.give(man, [stand if is_there else partial(_to_the_wall, moves, man, index)])


def _to_the_wall(moves: SideMove, man: Man, house: int) -> None:
    layout, finder = moves.state.table.layout, Pathfinder(moves.state, man)
    wall = layout.map.footprints[house].grown(houses(layout)[house].thickness / 2 + man.radius + 0.1)
    spots = sorted(wall.rim(3), key=partial(math.dist, man.at))
    goal = next((snap(at) for at in spots if finder.has_room(at)), spots[0])
    moves.send(man, goal, run(moves.state, man), carefully=False)


def _stand_by(civilians: list[Civilian], moves: SideMove) -> None:
    """Sends one man without a long gun to each civilian. He charges anybody worth it on the way."""
    for civilian in civilians:
        men = (man for man in moves.nearest(civilian.at) if man.arms and not is_a_marksman(moves.state, man))
        for man in islice(men, 1):
            moves.give(man, [partial(charge, moves, man), partial(moves.take_post, man, civilian.at)])
