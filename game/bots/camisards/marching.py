"""The scripted movement phase. Each man has a list of wishes; the first that the rules allow is his move."""

import math
from contextlib import suppress
from itertools import chain

from game.bots.camisards import errands, skirmishing
from game.errors import Refusal
from game.rules.camisards.lists import WARD
from game.rules.camisards.plans.marshal import Marshal
from game.rules.camisards.state import Camisards, Man
from game.rules.camisards.turn import EndPhase, movers
from game.rules.core.engine import Command


def order(state: Camisards, side: str) -> Command:
    for escort in errands.haul, errands.lead:
        with suppress(Refusal):
            return escort(state, side)
    foes, marshal = state.enemies(side), Marshal(state)
    men = [state.figures[figure] for figure in movers(state)]
    duties = errands.Duties(state, side, men)

    def precedence(man: Man) -> tuple[bool, bool, float]:
        """The ward goes as soon as he has room, for his guards to follow; then those nearest the enemy."""
        apart = min((math.dist(man.at, foe.at) for foe in foes), default=0)
        return man.id not in duties.outriders, man.rank != WARD, apart

    for man in sorted(men, key=precedence):
        for wish in chain(duties.wishes(marshal, man), skirmishing.wishes(marshal, man)):
            with suppress(Refusal):
                wish()
                break
    moved = {route.figure for route in marshal.routes}
    return marshal.order([man.id for man in men if man.id not in moved]) if men else EndPhase()
