"""The tactician."""

from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.camisards.bots.plans.sentinels import is_on_watch
from game.rulesets.camisards.bots.scripted import Scripted, Tactics
from game.rulesets.camisards.bots.side_move import SideMove
from game.rulesets.camisards.bots.tactics.deployment import massed
from game.rulesets.camisards.bots.tactics.movement import MoveChooser
from game.rulesets.camisards.bots.tactics.shooting import best_shots
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting


class Tactician(Scripted):
    """Musters, lays scenery and plans as `scripted` does, and weighs every other move and shot."""

    at_once: int | None = 8

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        state = moves.state
        # Speed is everything while the enemy cannot stir, and the script runs straight at him.
        if is_on_watch(state, state.other(moves.side)) or not state.enemies(moves.side):
            return super().tactics(moves, men)
        return partial(MoveChooser(state, men).attempts, moves)

    def shots(self, state: Camisards, men: list[Man]) -> list[Sighting]:
        return best_shots(state, men)

    def deploy(self, state: Camisards, now: Deploying, rng: Random) -> Command:
        order = None if is_on_watch(state, state.other(now.seat)) else massed(state, now)
        return order or super().deploy(state, now, rng)
