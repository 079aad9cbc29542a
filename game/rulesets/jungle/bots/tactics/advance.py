"""The tactician's train on the march: while anyone is hidden, flankers search both sides of the track."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from game.rulesets.jungle.bots import train
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import along, deciding, held
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Man
from game.rulesets.jungle.suggestions.escorts import escort, march_on_the_verges
from game.rulesets.jungle.suggestions.group_moves import move_of
from game.table.lanes import lane

ALARM = 26
"""An enemy within so many inches ends the march."""
FLANK = 6 * INCH
"""How far from the track a flanker walks, to see those who cannot be seen from it."""
STRIDE = 7 * INCH
BEHIND = 9 * INCH
"""How far the loads keep behind the middle of the scouts."""
END = 10 * INCH
"""The last stretch of the track, which is not searched."""
A_ROUND = 9 * INCH
"""How far a search can be counted on to get in a round."""
FEWEST = 6
"""The fewest men that a unit needs to spare flankers."""


def is_on_the_march(unit: ActiveUnit) -> bool:
    whole = bool(unit.state.on_table) and all(load.side == TRAIN for load in unit.state.on_table)
    return unit.card.seat == TRAIN and unit.danger > ALARM and whole


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    state, route = unit.state, lane(unit.state.terms.route)
    if unit.has_moved or (unit.fresh and unit.loaded < 0.7):
        return
    if not (scouts := searchers(state)):
        yield from train.attempts(unit)
        return
    front = median(along(state, man.at) for man in scouts)
    if scouts[0].unit != unit.record.id:
        loads = train.guarded_loads(state, unit.record.id)
        if not loads:
            yield partial(march_on_the_verges, state, unit.movers, front - BEHIND, "fast")
        elif max(along(state, load.at) for load in loads) < front - BEHIND - 2 * INCH:
            yield partial(escort, state, unit.movers, loads, route.point(front - BEHIND), "fast")
        return
    # The flankers go first, so that the rest can fall on anyone whom they find.
    fit = [man for man in unit.movers if not man.leader and not man.bad_leg]
    fit.sort(key=lambda man: route.place(man.at).aside)
    if unit.fresh and fit[1:]:
        flanks = (fit[0], -FLANK), (fit[-1], FLANK)
        paths = [(man, (man.at, route.point(front + 2 * STRIDE, aside))) for man, aside in flanks]
        yield partial(move_of, state, paths, "fast")
    yield partial(march_on_the_verges, state, unit.movers, front + STRIDE, "fast")


def searchers(state: Jungle) -> list[Man]:
    """The men of the unit that searches. There are none if there is no need, no time, or no unit to spare."""
    route, loads = lane(state.terms.route), deciding(state)
    to_go = route.length - min(along(state, load.at) for load in loads or held(state))
    is_late = to_go > A_ROUND * (state.last_round - state.round)
    if is_late or not any(unit.hidden and state.remaining(unit.id) for unit in state.units):
        return []
    spare = (
        unit.id
        for unit in state.units
        if unit.side == TRAIN and not state.troop_of(unit.id).escorts and unit.morale == "pass"
    )
    men = next((men for unit in spare if len(men := state.men_of(unit)) >= FEWEST), [])
    is_done = not men or median(along(state, man.at) for man in men) > route.length - END - STRIDE
    return [] if is_done or train.guarded_loads(state, men[0].unit) else men
