"""How a scripted unit of either side fights: it closes, fires, and then charges or loads."""

import math
from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots.active_unit import RUN, ActiveUnit, Attempt
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.morale import morale_roll, morale_test
from game.rulesets.jungle.rules.state import Man
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.group_moves import close_on

DARING = 0.6
"""The least chance of passing its morale test at which a unit tries to charge."""
WALK, FAST_WALK = 5, 14
"""The inches from which each pace brings men near enough to fire."""


def attack(unit: ActiveUnit, foe: Man) -> Iterator[Attempt]:
    """The orders that take a unit which has yet to act against the unit of some enemy."""
    if unit.has_a_good_shot:
        yield unit.fire
    if unit.loaded < 0.5:
        yield from charge(unit)
        yield unit.reload
        return
    inches = math.dist(nearest(foe.at, unit.men).at, foe.at) / INCH
    if inches > FAST_WALK:
        yield partial(unit.approach, foe, 7)
    else:
        # Men with empty weapons stay behind, and load.
        loaded, pace = [man for man in unit.movers if man.loaded], "walk" if inches < WALK else "fast"
        yield partial(close_on, unit.state, loaded, unit.state.men_of(foe.unit), pace, charge=False)


def charge(unit: ActiveUnit) -> Iterator[Attempt]:
    """A charge, if the men have fired, the enemy is within a run, and they would dare."""
    if not unit.foe or unit.loaded >= 0.5 or unit.danger > RUN or unit.record.morale != "pass":
        return
    if morale_roll(morale_test(unit.state, unit.record.id, charging=True)).chance("pass") >= DARING:
        yield partial(unit.close_on, unit.state.men_of(unit.foe.unit), "run", charge=True)
