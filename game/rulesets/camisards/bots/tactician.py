"""The tactician."""

import math
from functools import partial

from game.rulesets.bot import Memory
from game.rulesets.camisards.bots.plans.sentinels import is_on_watch
from game.rulesets.camisards.bots.scripted import Scripted, Tactics
from game.rulesets.camisards.bots.side_move import SideMove
from game.rulesets.camisards.bots.tactics.movement import MoveChooser
from game.rulesets.camisards.bots.tactics.stance import Stance, can_wait
from game.rulesets.camisards.rules.state import Camisards, Man


class Tactician(Scripted):
    """Musters, lays scenery and plans as `scripted` does, and weighs every other move and shot."""

    at_once: int | None = 8
    one_body = math.inf
    least_wait = 8

    def stance(self, state: Camisards, side: str, memory: Memory) -> Stance:
        """Unlike the script, it stays careful for as long as it is winning."""
        stance = super().stance(state, side, memory)
        return stance._replace(patience=1.0) if can_wait(state, side) else stance

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        state = moves.state
        # Speed is everything while the enemy cannot stir, and the script runs straight at him.
        if is_on_watch(state, state.other(moves.side)) or not state.enemies(moves.side):
            return super().tactics(moves, men)
        return partial(MoveChooser(state, men, self.stance(state, moves.side, moves.memory)).attempts, moves)
