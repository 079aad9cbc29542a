"""The bots that try a cheap trick, to show whether a scenario falls to it."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

import numpy as np

from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots.deployment import best_door, deploy
from game.rulesets.camisards.bots.plans import plans
from game.rulesets.camisards.bots.scripted import Scripted, Tactics
from game.rulesets.camisards.bots.side_move import Attempt, Plan, SideMove
from game.rulesets.camisards.bots.sight_estimate import SightEstimate, lattice
from game.rulesets.camisards.bots.skirmishing import charge
from game.rulesets.camisards.bots.tactician import Tactician
from game.rulesets.camisards.bots.tactics.stance import Stance, in_the_field
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.set_up.deployment import Deploying, zone_for
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.turn import EndPhase
from game.table.arrays import Floats, distances

SALLY = 3
"""The paces within which a camper charges an enemy who comes up to his post."""
OUT_OF_SIGHT = 8
"""The paces that a hider gives up, to be where nobody sees him."""


class Camper(Tactician):
    """Takes the best cover within a run of where he starts, and fights from it."""

    at_once = None

    def usual_intent(self, state: Camisards, side: str, memory: Memory) -> str:
        return "hold their posts"

    def stance(self, state: Camisards, side: str, memory: Memory) -> Stance:
        return in_the_field(state)

    def plans(self, state: Camisards, side: str) -> Iterable[Plan]:
        return ()

    def escort(self, state: Camisards, side: str) -> Command:
        raise Refusal("He stays at his post.")

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        return partial(self._camp, moves)

    def _camp(self, moves: SideMove, man: Man) -> Iterator[Attempt]:
        state, spots = moves.state, _spots_in_reach(moves.state, man)
        yield partial(charge, moves, man, 0, lambda foe: IN_PACES.between(man.base, foe.base) <= SALLY)
        if state.round in (1, state.arrived) or moves.memory.spot_in(1, man.id) == man.at:
            cover = SightEstimate(state, spots, state.enemies(man.side)).cover.mean(axis=1)
            demerit = cover + distances(spots, man.at) / (40 * PACE)
            better = np.flatnonzero(demerit < demerit[0] - 0.25)
            yield from moves.straight_moves(man, spots[better[np.argsort(demerit[better], kind="stable")]])


class Hider(Camper):
    """Keeps as far from the enemy as he can, and out of sight. He never fires or charges."""

    def usual_intent(self, state: Camisards, side: str, memory: Memory) -> str:
        return "keep away from the enemy"

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        return partial(self._hide, moves)

    def shoot(self, state: Camisards, side: str, memory: Memory) -> Command:
        return EndPhase()

    def deploy(self, state: Camisards, now: Deploying, rng: Random) -> Command:
        layout = state.table.layout
        threats = [foe.at for foe in state.enemies(now.seat)] or [(layout.width / 2, layout.depth / 2)]
        spots = zone_for(state, state.numbers.radius()).samples(8)
        goal = max(spots, key=lambda at: min(math.dist(at, threat) for threat in threats), default=None)
        return deploy(state, now, rng, goal)

    def _hide(self, moves: SideMove, man: Man) -> Iterator[Attempt]:
        state, spots = moves.state, _spots_in_reach(moves.state, man)
        sight = SightEstimate(state, spots, state.enemies(man.side))
        safety = (sight.apart + OUT_OF_SIGHT * ~sight.seen - 2 * sight.cover).min(axis=1)
        safer = np.flatnonzero(safety > safety[0] + 1)
        return moves.straight_moves(man, spots[safer[np.argsort(-safety[safer], kind="stable")]])


class Rusher(Scripted):
    """Goes straight for the objective by the least guarded way. He fights only those who are in it."""

    def usual_intent(self, state: Camisards, side: str, memory: Memory) -> str:
        return "rush straight in"

    def stance(self, state: Camisards, side: str, memory: Memory) -> Stance:
        return in_the_field(state)

    def plans(self, state: Camisards, side: str) -> Iterable[Plan]:
        return plans(state, side, headlong=True)

    def tactics(self, moves: SideMove, men: list[Man]) -> Tactics:
        return partial(self._rush, moves)

    def deploy(self, state: Camisards, now: Deploying, rng: Random) -> Command:
        is_the_ward = "ward" in (now.only, now.role)
        return deploy(state, now, rng, best_door(state) if is_the_ward else None)

    def _rush(self, moves: SideMove, man: Man) -> Iterator[Attempt]:
        """Moves at the enemy's ward or convoy, or else at the nearest man."""
        state = moves.state
        foes, convoy = state.enemies(man.side), state.convoy
        goals = [foe.at for foe in foes if foe.rank == WARD and not is_held(state, foe)]
        goals += [convoy.at] if convoy and convoy.side != man.side and not convoy.through else []
        goal = min(goals or [foe.at for foe in foes], key=partial(math.dist, man.at))
        yield partial(charge, moves, man, 3, lambda foe: math.dist(foe.at, goal) < 5 * PACE)
        yield partial(moves.run_to, man, goal)


def _spots_in_reach(state: Camisards, man: Man) -> Floats:
    """Where a man stands, and then the spots that he might get to in one move."""
    spots = lattice(state.table.layout, state.numbers)
    return np.concatenate([[man.at], spots[distances(spots, man.at) < run(state, man) * PACE]])
