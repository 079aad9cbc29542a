"""The tactician's train on the march: while anyone is hidden, one man goes ahead to draw their fire."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.train import guarded_loads
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Man
from game.rulesets.jungle.suggestions.escorts import escort
from game.rulesets.jungle.suggestions.group_moves import form_up
from game.table.lanes import lane

ALARM = 26
"""An enemy within so many inches ends the march."""
LEAD = 20 * INCH
"""How far the column keeps behind its point man, which puts it beyond a volley meant for him."""
END = 8 * INCH
"""The last stretch of the track, which men leave clear for the loads."""
HALF_A_COLUMN = 4 * INCH
FEWEST = 4
"""The fewest men that a unit needs to spare a point man."""


def is_on_the_march(unit: ActiveUnit) -> bool:
    whole = bool(unit.state.on_table) and all(load.side == TRAIN for load in unit.state.on_table)
    return unit.card.seat == TRAIN and unit.danger > ALARM and whole


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    state, route = unit.state, lane(unit.state.terms.route)
    if unit.has_moved or (unit.fresh and unit.loaded < 0.7):
        return
    men, limit, end = unit.movers, math.inf, route.length - END
    if (point := point_man(state)) and (along := route.place(point.at).along) < end - INCH:
        men, limit = [man for man in men if man.id != point.id], along - LEAD
        if unit.fresh and point.unit == unit.record.id:
            yield partial(form_up, state, [point], route.point(min(along + LEAD, end)), "fast")
            # If he cannot go on, the rest must.
            limit = math.inf
    if not men:
        return
    head = max(route.place(load.at).along for load in state.on_table)
    if guarded := guarded_loads(state, unit.record.id):
        yield partial(
            escort, state, men, guarded, route.point(min(max(limit, head + 1), route.length)), "fast"
        )
    else:
        station = max(HALF_A_COLUMN, min(head, limit - HALF_A_COLUMN, end - HALF_A_COLUMN))
        yield partial(form_up, state, men, route.point(station), "run")


def point_man(state: Jungle) -> Man | None:
    """The man who goes ahead: the foremost European. Natives are too likely to run when one falls."""
    if not any(unit.hidden and state.remaining(unit.id) for unit in state.units):
        return None
    route = lane(state.terms.route)
    steady = (
        u for u in state.units if u.side == TRAIN and state.troop_of(u.id).escorts and u.morale == "pass"
    )
    spare = (men for unit in steady if len(men := state.men_of(unit.id)) >= FEWEST)
    fit = (man for men in spare for man in men if not man.leader and not man.bad_leg)
    return max(fit, key=lambda man: route.place(man.at).along, default=None)
