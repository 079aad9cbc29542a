"""A bot's movement phase. Each man tries some moves, best first, and makes the first that is legal."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.camisards.bots import objectives, skirmishing
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.turn import EndPhase, movers
from game.rulesets.camisards.suggestions.group_moves import GroupMove

Attempts = Callable[[GroupMove, Man], Iterator[skirmishing.Attempt]]


def order(
    state: Camisards, side: str, tactics: Callable[[list[Man]], Attempts], at_once: int | None = None
) -> Command:
    """The next order of a side's movement phase. Objectives come before the moves that `tactics` gives.

    If no objective needs men, only so many move `at_once`.
    """
    with suppress(Refusal):
        return objectives.haul(state)
    with suppress(Refusal):
        return objectives.lead(state, side)
    foes, moves = state.enemies(side), GroupMove(state)
    men = [state.figures[figure] for figure in movers(state)]
    if not men:
        return EndPhase()
    tasks = objectives.ObjectiveTasks(state, side, men)

    def precedence(man: Man) -> tuple[bool, bool, float]:
        """The ward goes as soon as he has room, so that his guards can follow. Then the foremost go."""
        apart = min((math.dist(man.at, foe.at) for foe in foes), default=0)
        return man.id not in tasks.in_the_way, man.rank != WARD, apart

    # Tasks are handed out among all who have yet to move, so a second order would hand them out again.
    party = sorted(men, key=precedence)[: None if tasks.are_shared_out else at_once]
    attempts = tactics(party)
    for man in party:
        for attempt in chain(tasks.attempts(moves, man), attempts(moves, man)):
            with suppress(Refusal):
                attempt()
                break
    moved = {route.figure for route in moves.routes}
    return moves.order([man.id for man in men if man in party and man.id not in moved])
