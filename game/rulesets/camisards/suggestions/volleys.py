"""Shares out a group's fire, so that ten men do not all shoot at one."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting, sightings

CHOICES = 3
"""A man weighs this many of the nearest enemies that he can shoot at."""
SHARED = 0.6
"""What a target is still worth for each man who has chosen him."""


def volley(state: Camisards, men: Sequence[Man], round_about: Man | None = None) -> list[Sighting]:
    """A shot for each man who has one, at the enemies nearest to him or to `round_about`."""
    chosen, found = Counter[int](), []

    def worth(sighting: Sighting) -> float:
        foe = state.figures[sighting.aim[1]]
        prize = 3 if foe.rank == WARD else 2 if foe == round_about else 1
        return (sighting.wound + 0.02) * prize * SHARED ** chosen[foe.id]

    for man in men:
        if choices := list(islice(sightings(state, man, round_about), CHOICES)):
            found.append(max(choices, key=worth))
            chosen[found[-1].aim[1]] += 1
    return found


def is_a_marksman(state: Camisards, man: Man) -> bool:
    """Whether a man's gun reaches so far that he does better to shoot than to close."""
    return (gun := state.gun_of(man)) is not None and gun.ranges[1] > state.numbers.foot_run
