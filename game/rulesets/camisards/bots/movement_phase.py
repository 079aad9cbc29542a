"""The movement phase. Each man has a list of wishes; the first that the rules allow is his move."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.camisards.bots import objectives, skirmishing
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.turn import EndPhase, movers
from game.rulesets.camisards.suggestions.group_moves import Marshal

Wishes = Callable[[Marshal, Man], Iterator[skirmishing.Wish]]


def order(
    state: Camisards, side: str, drill: Callable[[list[Man]], Wishes], at_once: int | None = None
) -> Command:
    """Errands come before the wishes that `drill` has for some men. With none, so many go `at_once`."""
    for escort in objectives.haul, objectives.lead:
        with suppress(Refusal):
            return escort(state, side)
    foes, marshal = state.enemies(side), Marshal(state)
    men = [state.figures[figure] for figure in movers(state)]
    if not men:
        return EndPhase()
    duties = objectives.Duties(state, side, men)

    def precedence(man: Man) -> tuple[bool, bool, float]:
        """The ward goes as soon as he has room, for his guards to follow; then those nearest the enemy."""
        apart = min((math.dist(man.at, foe.at) for foe in foes), default=0)
        return man.id not in duties.outriders, man.rank != WARD, apart

    # Errands are handed out among all who have yet to move, so a second order would hand them out again.
    party = sorted(men, key=precedence)[: None if duties.are_shared_out else at_once]
    wishes = drill(party)
    for man in party:
        for wish in chain(duties.wishes(marshal, man), wishes(marshal, man)):
            with suppress(Refusal):
                wish()
                break
    moved = {route.figure for route in marshal.routes}
    return marshal.order([man.id for man in men if man in party and man.id not in moved])
