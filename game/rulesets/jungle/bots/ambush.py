"""The scripted ambush: it lets the scouts go by, falls on the escort, and takes the loads."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots import fighting
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import along, held, is_captured
from game.rulesets.jungle.bots.objectives import cannot_wait
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.hiding import Hold
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Jungle
from game.rulesets.jungle.rules.terrain import nearest

LEVEL = 4 * INCH
"""How far short of a hidden unit the first load is, when that unit attacks."""
WITHIN_A_RUN = 14 * INCH
TOO_NEAR = 8
"""The inches within which a loaded unit deals with the enemy before it takes loads."""


def wake(unit: ActiveUnit) -> Iterator[Attempt]:
    """Orders that stop units from holding. They lie out of sight, so they need their cards to pick a moment."""
    holding = (each for each in unit.state.units if each.watch and each.side == unit.card.seat)
    return (partial(Hold, each.id, None) for each in holding)


def waits(unit: ActiveUnit) -> bool:
    """Whether a unit stays hidden: until the loads are level with it, the fight begins, or it is in view."""
    state = unit.state
    if not unit.record.hidden or cannot_wait(state, unit.record.id):
        return False
    if not _train_has_had_a_card(state):
        return True
    if not all(each.hidden for each in state.units if each.side == AMBUSH):
        return False
    if all(along(state, load.at) < along(state, unit.centre) - LEVEL for load in state.on_table):
        return unit.danger > state.numbers.spotting_range or not unit.has_a_good_shot
    return False


def _train_has_had_a_card(state: Jungle) -> bool:
    units = (unit for unit in state.units if unit.side == TRAIN)
    return state.round > 1 or any(state.deck.count(unit.id) < unit.rating for unit in units)


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    if waits(unit):
        return
    if unit.fresh:
        yield from _attack(unit)
    if unit.has_a_fair_shot:
        yield unit.fire


def _attack(unit: ActiveUnit) -> Iterator[Attempt]:
    state = unit.state
    if unit.has_a_good_shot:
        yield unit.fire
    if is_captured(state):
        # The loads need only be kept until the round ends.
        yield from fighting.charge(unit)
        return
    loose = [load for load in unit.unguarded if math.dist(load.at, unit.centre) < WITHIN_A_RUN]
    if loose and (unit.danger > TOO_NEAR or unit.loaded < 0.5):
        yield partial(unit.seize, loose[:4])
    if not (loads := held(state)) or not unit.foe:
        return
    prize = min(loads, key=lambda load: math.dist(load.at, unit.centre))
    if unit.danger > TOO_NEAR and unit.unguarded:
        yield partial(unit.seize, unit.unguarded[:4])
    is_beset = unit.danger < TOO_NEAR and not unit.record.hidden
    yield from fighting.attack(unit, unit.foe if is_beset else nearest(prize.at, unit.foes))
