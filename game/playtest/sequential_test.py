"""Wald's sequential test of shares of wins. It holds its error rates however often it is asked."""

import math
from collections.abc import Sequence

from scipy.special import rel_entr

FALSE_ALARMS = 0.01
"""The most often that shares which are just as they should be are called different."""
MISSES = 0.05
"""The most often that a share which is off by the whole margin is passed."""


def evidence(wins: int, games: int, usual: float, other: float) -> float:
    """The log of how many times likelier some wins are at the `other` share than at the `usual` one."""
    seen = wins, games - wins
    misfit = [rel_entr(seen, (games * share, games * (1 - share))).sum() for share in (usual, other)]
    return float(misfit[0] - misfit[1])


def differs(evidences: Sequence[float]) -> bool | None:
    """Whether the evidence shows that one of several alternatives holds, or that none does, or neither yet.

    The chance that a likelihood ratio ever passes 1/p is at most p, however often it is looked at.
    """
    if max(evidences) >= math.log(len(evidences) / FALSE_ALARMS):
        return True
    return False if max(evidences) <= math.log(MISSES) else None
