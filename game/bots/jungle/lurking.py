"""The tactician's hidden units: where they lie, and when they come out."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.bots.jungle import ambush
from game.bots.jungle.tactics import Unit, Wish
from game.rules.core.engine import Command
from game.rules.jungle.deployment import unplaced
from game.rules.jungle.hiding import Hold
from game.rules.jungle.plans.volleys import expected_hits
from game.rules.jungle.state import AMBUSH, Jungle, Watch

WATCH = Watch(12)
RIPE = 0.15


def deploy(state: Jungle, rng: Random) -> Command:
    if not unplaced(state):
        for unit in state.units:
            if unit.hidden and unit.watch != WATCH:
                return Hold(unit.id, WATCH)
    return ambush.deploy(state, rng)


def calls(unit: Unit) -> Iterator[Wish]:
    for other in unit.state.units:
        if other.side == AMBUSH and other.watch and ambush.is_needed(unit.state, other.id):
            yield partial(Hold, other.id, None)


def must_come_out(unit: Unit) -> bool:
    return ambush.is_needed(unit.state, unit.record.id)


def is_ripe(unit: Unit) -> bool:
    return not unit.record.watch and expected_hits(unit.volley) >= RIPE * len(unit.men)


def wishes(unit: Unit) -> Iterator[Wish]:
    if not unit.record.watch:
        yield partial(Hold, unit.record.id, WATCH)
