"""How a team creeps up on a sleeping band."""

import math
from collections.abc import Iterator
from random import Random

from game.rules.engine import Command
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.movement import way_to
from game.rulesets.gold.bots.objectives import task_of
from game.rulesets.gold.rules.activation import EndActivation, activation
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.sentries import watcher_of
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.table.paths.reach import advance_along

WORTH_CREEPING = 8.0
"""The centimetres that a man must gain unnoticed, or else he opens the fight."""


def candidates(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """Orders to get nearer to a man's goal unnoticed. There are none once he cannot, or the band is awake."""
    if state.alarm is not None or not state.men(BAND):
        return
    task, active = task_of(state, man), activation(state, man.id)
    if task and (task.is_there or task.verb == "haul"):
        yield from [EndActivation(man.id)] * (task.is_there and not watcher_of(state, man, man.at))
        return
    spots = task.spots if task else [nearest(state.men(BAND), man.at, 1)[0].at]
    way = way_to(state, man, min(spots, key=lambda spot: math.dist(spot, man.at)))
    if active.moved:
        yield EndActivation(man.id)
    for share in (1, 0.75, 0.5, 0.25) if way else ():
        assert way
        path = advance_along(walker(state, man), way.path, share * active.actions * allowance(state, man))
        is_worth_it = path and math.dist(man.at, path[-1]) >= min(WORTH_CREEPING, way.cost / 2)
        if path and is_worth_it and not watcher_of(state, man, path[-1]):
            yield Move(man.id, path)
