"""Shares out a unit's fire, so that ten men do not all shoot at one."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.errors import Refusal
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.fire_table import Chances, Shot, chances, longest_shot
from game.rulesets.jungle.rules.shooting import Aim, shot_at, take_aim
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import opponents
from game.table.sight import seen_through

CHOICES = 8
"""A man weighs this many of the nearest enemies that he may see."""
SHARED = 0.7
"""What a target is still worth for each man who has chosen him, even one who will miss."""
WASTEFUL = 0.2
"""A man keeps his load if his chance is less than this share of the best in the volley."""


class Sighting(NamedTuple):
    """A shot that a man could take, and its chances."""

    aim: Aim
    shot: Shot
    chances: Chances


class TargetChooser:
    """Chooses targets for some men who could fire."""

    def __init__(self, state: Jungle, men: Sequence[Man]):
        self._state, self._men = state, men
        foes = state.enemies(men[0].side) if men else []
        places = [man.at for man in men], [foe.at for foe in foes]
        seen = seen_through(
            state.table.layout, *places, state.numbers.foliage, (longest_shot(state.rulebook) + 2) * INCH
        )
        free = {foe for foe in set().union(*seen) if not opponents(state, foes[foe])}
        self._glimpsed = {
            man.id: [foes[foe] for foe in his if foe in free] for man, his in zip(men, seen, strict=True)
        }

    @property
    def units_in_sight(self) -> list[int]:
        return sorted({foe.unit for foes in self._glimpsed.values() for foe in foes})

    def volley(self, unit: int | None = None) -> list[Sighting]:
        """The shots of a volley at one enemy unit, or at any.

        A target that a man has been given stands. The rest go where a hit is likeliest to be the first.
        """
        unhit: dict[int, float] = {}
        found = []
        # Those with the least choice choose first.
        for man in sorted(self._men, key=lambda man: (man.target is None, len(self._glimpsed[man.id]))):
            if sighting := self._best(man, unit, unhit):
                found.append(sighting)
                target = sighting.aim[1]
                unhit[target] = unhit.get(target, 1.0) * (1 - sighting.chances.kill) * SHARED
        least = WASTEFUL * max((sighting.chances.hit for sighting in found), default=0)
        figures = self._state.figures
        return sorted(s for s in found if s.chances.hit >= least or figures[s.aim[0]].target == s.aim[1])

    def _best(self, man: Man, unit: int | None, unhit: dict[int, float]) -> Sighting | None:
        state = self._state

        def worth(foe: Man, odds: Chances) -> float:
            harm = odds.hit if foe.wounded else odds.kill + odds.wound / 2
            return harm * unhit.get(foe.id, 1.0) + (foe.id == man.target) * odds.hit * 1e6

        wanted = (foe for foe in self._glimpsed[man.id] if unit in (None, foe.unit) or foe.id == man.target)
        near = sorted(wanted, key=lambda foe: foe.id != man.target)
        # Hard cover is costly to find and only makes a shot worse, so it is looked for last.
        bounds = [(worth(foe, chances(shot_at(state, man, foe, False))), foe.id) for foe in near[:CHOICES]]
        best, most = None, 0.0
        for bound, figure in sorted(bounds, reverse=True):
            if bound <= most:
                break
            with suppress(Refusal):
                shot = take_aim(state, man, figure)
                if (real := worth(state.figures[figure], chances(shot))) > most:
                    best, most = Sighting((man.id, figure), shot, chances(shot)), real
        return best


def expected_hits(volley: Sequence[Sighting]) -> float:
    return sum(sighting.chances.hit for sighting in volley)


def any_hit(volley: Sequence[Sighting]) -> float:
    return 1 - math.prod(1 - sighting.chances.hit for sighting in volley)
