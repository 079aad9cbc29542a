"""A side's plans for its objectives. Each reads only the state, so a resumed game plays on alike."""

from collections.abc import Iterator

from game.rulesets.camisards.bots.plans import (
    escorting,
    intercepting,
    sentinels,
    shared_objectives,
    village,
)
from game.rulesets.camisards.bots.side_move import Plan
from game.rulesets.camisards.rules.state import Camisards


def plans(state: Camisards, side: str, *, headlong: bool = False) -> Iterator[Plan]:
    """A side's plans, most pressing first. If it goes `headlong`, it spares no men for fighting."""
    yield from sentinels.keep_watch(state, side)
    yield from sentinels.rescue(state, side)
    yield from escorting.bring_out_ward(state, side, headlong)
    yield from escorting.bring_convoy(state, side, headlong)
    yield from shared_objectives.pursue(state, side)
    yield from village.clear(state, side)
    yield from intercepting.hunt_ward(state, side)
    if not headlong:
        yield from intercepting.halt_convoy(state, side)
        yield from village.defend(state, side)
        yield from sentinels.creep_up(state, side)
        yield from sentinels.fall_on(state, side)
