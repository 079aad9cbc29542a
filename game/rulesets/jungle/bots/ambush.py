"""The scripted ambush: it lets the scouts go by, falls on the escort, and takes the loads."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots import fighting, lying_in_wait
from game.rulesets.jungle.bots.active_unit import RUN, ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import held, is_captured
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.terrain import nearest

TOO_NEAR = 6
"""The inches within which any enemy is attacked before the escort."""


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    if unit.record.hidden and not lying_in_wait.is_time(unit):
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
    loose = unit.unguarded[:4]
    is_near = loose and math.dist(loose[0].at, unit.centre) < RUN * INCH
    if loose and (not unit.is_threatened or (is_near and unit.loaded < 0.5)):
        yield partial(unit.seize, loose)
    if foes := unit.steady_foes or unit.foes:
        prize = min(
            (load.at for load in held(state)), key=partial(math.dist, unit.centre), default=unit.centre
        )
        yield from fighting.attack(unit, nearest(unit.centre if unit.danger < TOO_NEAR else prize, foes))
