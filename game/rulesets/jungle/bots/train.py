"""The scripted train: the escort pushes the loads through, and the other units scout and fight for it."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots import fighting
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt, pace_for
from game.rulesets.jungle.bots.convoy import along, deciding, held
from game.rulesets.jungle.bots.objectives import train_must_hunt
from game.rulesets.jungle.rules.charts import INCH, THICKETS
from game.rulesets.jungle.rules.loads import from_the_far_end, in_hand
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.escorts import march_on_the_verges
from game.rulesets.jungle.suggestions.group_moves import spacing
from game.table.geometry import centre_of
from game.table.lanes import lane
from game.table.regions import Region

PURSUIT = 14 * INCH
"""How far from the loads an enemy is left alone."""
LEAD = 19 * INCH
"""How far ahead of the first load the scouts keep."""
LAST_STRETCH = 40 * INCH
"""The distance from the far end within which an escort hauls its loads on rather than stop to fight."""


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    if unit.fresh:
        guarded = [] if train_must_hunt(unit.state) else guarded_loads(unit.state, unit.record.id)
        yield from _guard(unit, guarded) if guarded else _support(unit)
    if unit.has_a_fair_shot:
        yield unit.fire


def _guard(unit: ActiveUnit, loads: list[Load]) -> Iterator[Attempt]:
    """The orders of a unit that has loads. It fires as it goes, and stops only if its way is barred."""
    state, wanted = unit.state, deciding(unit.state)
    if any(load in wanted for load in loads):
        # Loads that lag, and are not needed to win, are left behind.
        wanted += in_hand(state, unit.men)
        loads = [load for load in loads if load in wanted]
    can_move = [load for load in loads if load.moves < state.numbers.load_moves]
    if any(from_the_far_end(state, load.at) < LAST_STRETCH for load in can_move):
        yield partial(unit.haul, loads)
    lost = unit.unguarded
    if lost and any(load.side != TRAIN for load in deciding(state)):
        yield partial(unit.seize, lost[:3])
    foe = nearest(unit.centre, unit.steady_foes) if unit.is_threatened else None
    if foe and (not can_move or along(state, foe.at) > max(along(state, load.at) for load in loads)):
        yield from fighting.attack(unit, foe)
    if not foe and unit.loaded < 0.5:
        yield unit.reload
    elif can_move:
        yield partial(unit.haul, loads)


def _support(unit: ActiveUnit) -> Iterator[Attempt]:
    """The orders of a unit that has no loads. It scouts ahead, and keeps any enemy off them."""
    if (lost := unit.unguarded) and (not unit.is_threatened or unit.loaded < 0.5):
        yield partial(unit.seize, lost[:3])
    if foes := threats(unit):
        yield from fighting.attack(unit, nearest(unit.centre, foes))
    elif unit.loaded < 0.5:
        yield unit.reload
    else:
        yield from _search(unit) if train_must_hunt(unit.state) else _scout(unit)


def threats(unit: ActiveUnit) -> list[Man]:
    """The enemies worth fighting: those near a unit or the loads, or all if the train must hunt."""
    if train_must_hunt(unit.state):
        return unit.steady_foes
    places = [unit.centre, *(load.at for load in unit.state.on_table)]
    return [foe for foe in unit.steady_foes if any(math.dist(foe.at, at) < PURSUIT for at in places)]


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

    return [load for load in held(state) if keeper(load) == unit]


def _scout(unit: ActiveUnit) -> Iterator[Attempt]:
    state, end = unit.state, lane(unit.state.terms.route).length
    head = max((along(state, load.at) for load in state.on_table), default=end)
    here, goal = along(state, unit.centre), min(head + LEAD, end - (len(unit.men) / 4 + 2) * spacing(state))
    if goal - here > 3 * INCH:
        # Scouts who run cannot fire on what they find, so they run only to get ahead.
        pace = "run" if here < head + LEAD / 3 else "fast"
        yield partial(march_on_the_verges, state, unit.movers, goal, pace)


def _search(unit: ActiveUnit) -> Iterator[Attempt]:
    """Orders that look for hidden men, in another part of the brush and jungle on each round."""
    state, patches = unit.state, unit.state.table.map.patches
    if spots := Region.union(patches[kind] for kind in patches if kind in THICKETS).samples(3):
        spot = spots[(state.round + unit.record.id) % len(spots)]
        yield partial(unit.go, spot, pace_for(math.dist(spot, unit.centre)))
