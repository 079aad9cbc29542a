"""How careful a side is in this go, and how it besieges an enemy who keeps to dense cover."""

import math
from typing import NamedTuple

import numpy as np

from game.rules.objectives.scoring import leader_on_points
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots.sight_estimate import SightEstimate
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.victory import last_turn, share_lost
from game.table.arrays import point_rows

PATIENT = 3
"""The number of rounds for which a side is fully careful."""
SNIPING = 7
"""The same for a besieger who has a gun that outranges the enemy's."""
FADING, FADING_IN_A_SIEGE = 0.65, 0.55
"""The share of its patience that outlasts each later round. Without this, careful players never meet."""
TO_STORM = 3
"""The rounds that a besieger leaves himself for the assault."""
DUG_IN = 0.85
"""The share of a side that must have stayed put, for it to be dug in."""


class Stance(NamedTuple):
    """A side's outlook in one go."""

    patience: float
    """How much it heeds danger, from 1 down towards 0."""
    is_a_siege: bool = False
    """Whether the enemy is taken to stay where he is, which leaves time to reload after any shot."""


def in_the_field(state: Camisards) -> Stance:
    """The stance against an enemy who moves."""
    return Stance(min(1.0, FADING ** (state.round - PATIENT)))


def in_a_siege(state: Camisards, side: str, least_wait: int) -> Stance:
    """The stance against an enemy who is dug in, for a side that waits at least so many rounds.

    A side that would win if time ran out need not attack at all, so the enemy must come out or lose.
    """
    enemy = state.other(side)
    if _has_a_ward(state):
        return in_the_field(state)._replace(is_a_siege=True)
    if can_wait(state, side):
        return Stance(1.0, is_a_siege=True)
    waits = max(
        least_wait, SNIPING if _longest_range(state, side) > _longest_range(state, enemy) else PATIENT
    )
    waits = min(waits, (last_turn(state) or state.numbers.last_round) - TO_STORM)
    return Stance(min(1.0, FADING_IN_A_SIEGE ** (state.round - waits)), is_a_siege=True)


def is_dug_in(state: Camisards, side: str, memory: Memory) -> bool:
    """Whether most of a side chose to keep to the same dense cover in its last go."""
    last_go = state.round - (state.order[0] != side)
    men, earlier = state.men(side), memory.as_round_began(last_go) if last_go else None
    was_free = not state.terms.find(Sentinels, side) or (state.alarm or state.round) < last_go
    if not (earlier and men and was_free and state.men(state.other(side))):
        return False
    known = [man for man in men if man.id < len(earlier.figures)]
    still = [man for man in known if math.dist(man.at, earlier.figures[man.id].at) < 4 * PACE]
    if len(still) < DUG_IN * len(men):
        return False
    cover = SightEstimate(state, point_rows([foe.at for foe in state.enemies(side)][:1]), still).their_cover
    return bool(np.sum(cover <= state.numbers.dense_cover) >= len(men) / 2)


def can_wait(state: Camisards, side: str) -> bool:
    """Whether a side would win if time ran out now. No side can wait while there is a ward to fight for."""
    if _has_a_ward(state):
        return False
    if state.goal.is_scored:
        return leader_on_points(state) == side
    return share_lost(state, side) < share_lost(state, state.other(side))


def _has_a_ward(state: Camisards) -> bool:
    return any(state.ward(side.id) for side in state.sides)


def _longest_range(state: Camisards, side: str) -> float:
    return max((gun.ranges[1] for gun in map(state.gun_of, state.men(side)) if gun), default=0)
