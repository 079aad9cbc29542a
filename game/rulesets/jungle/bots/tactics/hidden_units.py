"""The tactician's hidden units. They spring early, since a unit that is spotted standing still is lost."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.jungle.bots import ambush
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.objectives import cannot_wait
from game.rulesets.jungle.rules.deployment import unplaced
from game.rulesets.jungle.rules.hiding import Hold
from game.rulesets.jungle.rules.state import AMBUSH, Jungle, Watch

WATCH = Watch(24)
"""The watch of a hidden unit, which is a fast walk beyond the range at which it could be spotted."""
STRETCH = (0.52, 0.68)
"""The part of the track to lie by, which leaves room to fall back without leaving the table."""


def _watch(state: Jungle) -> Watch:
    return Watch(min(WATCH.inches, state.numbers.farthest_watch))


def deploy(state: Jungle, rng: Random) -> Command:
    for unit in () if unplaced(state) else state.units:
        if unit.hidden and unit.watch != _watch(state) and not cannot_wait(state, unit.id):
            return Hold(unit.id, _watch(state))
    return ambush.deploy(state, rng, STRETCH)


def waits(unit: ActiveUnit) -> bool:
    far = unit.record.watch is not None or unit.danger > WATCH.inches
    return unit.record.hidden and far and not ambush.is_needed(unit.state, unit.record.id)


def holds(unit: ActiveUnit) -> Iterator[Attempt]:
    """Orders that stop needed friends from holding, and make the drawn unit hold if it should wait."""
    for other in unit.state.units:
        if other.side == AMBUSH == unit.card.seat and other.watch and ambush.is_needed(unit.state, other.id):
            yield partial(Hold, other.id, None)
    if waits(unit) and not unit.record.watch:
        yield partial(Hold, unit.record.id, _watch(unit.state))
