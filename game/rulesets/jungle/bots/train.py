"""The scripted train: natives scout ahead, and Europeans keep with the loads until there is a fight."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import in_hand
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Load
from game.rulesets.jungle.suggestions.escorts import escort
from game.table.geometry import centre_of
from game.table.lanes import lane

LEAD = 18 * INCH
"""How far ahead of the first load the scouts keep."""
ALARM = 16
"""An enemy within so many inches is worth stopping to load for."""


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    state = unit.state
    guarded = guarded_loads(state, unit.record.id)
    if not unit.fresh:
        if unit.has_a_fair_shot:
            yield unit.fire
        return
    if unit.has_a_fair_shot and (not guarded or unit.loaded >= 0.5):
        yield unit.fire
    if not guarded:
        yield from unit.charges()
    if unit.loaded < 0.5 and (unit.danger < ALARM or not guarded or not in_hand(state, unit.men)):
        yield unit.reload
        return
    if (lost := unit.unguarded) and (not guarded or math.dist(lost[0].at, unit.centre) < 8 * INCH):
        yield partial(unit.seize, lost[:3])
    foe = unit.foe if unit.foe and state.units[unit.foe.unit].morale != "flee" else None
    # Guards deal with an ambush before they drive the loads into it.
    if foe and (unit.danger < 2 * ALARM or not _held(state)):
        yield partial(unit.approach, foe, 9)
    elif guarded:
        far_end = state.terms.route[-1]
        yield lambda: escort(state, unit.movers, guarded, far_end, "fast")
    else:
        yield from _scout(unit)
    if unit.has_a_fair_shot:
        yield unit.fire


def _held(state: Jungle) -> list[Load]:
    return [load for load in state.on_table if load.side == TRAIN]


def guarded_loads(state: Jungle, unit: int) -> list[Load]:
    """The loads that a unit guards. The Europeans share them, unless another unit is much better placed."""
    men = {each.id: state.men_of(each.id) for each in state.units if each.side == TRAIN}
    units = [each for each in state.units if men.get(each.id)]
    guards = [each for each in units if state.troop_of(each.id).escorts] or units
    middles = {each.id: centre_of([man.at for man in men[each.id]]) for each in units}

    def keeper(load: Load) -> int:
        own = guards[load.id * len(guards) // len(state.loads)]
        handicaps = {each.id: 18 * (each is not own) + 14 * (each.morale != "pass") for each in units}
        return min(middles, key=lambda each: math.dist(middles[each], load.at) + handicaps[each] * INCH)

    return [load for load in _held(state) if keeper(load) == unit]


def _scout(unit: ActiveUnit) -> Iterator[Attempt]:
    route = lane(unit.state.terms.route)
    head = max((route.place(load.at).along for load in unit.state.on_table), default=route.length)
    here, goal = route.place(unit.centre).along, min(head + LEAD, route.length - 8)
    if goal >= route.length - 8:
        # Out of the way, so that the loads can leave.
        yield partial(unit.go, route.point(goal - 8, 14), "fast")
    elif abs(goal - here) > 2 * INCH:
        yield partial(unit.go, route.point(goal), "walk" if abs(goal - here) < 7 * INCH else "fast")
