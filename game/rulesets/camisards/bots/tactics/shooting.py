"""The tactician's volley."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from game.errors import Refusal
from game.rulesets.camisards.bots.tactics.casualty_value import powder, shot_worth
from game.rulesets.camisards.bots.tactics.situation import Situation
from game.rulesets.camisards.rules.shooting import shooting_roll, take_aim
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting

CHOICES = 2
"""A man takes aim at so many of the targets that look best."""
HOLD = 0.8
"""A man keeps a shot that is worth less than this share of a loaded gun."""


def best_shots(state: Camisards, men: Sequence[Man]) -> list[Sighting]:
    """Each man's best shot, if it is worth his powder. If another fells his target first, he keeps it."""
    if not men or not state.enemies(men[0].side):
        return []
    situation = Situation(state, men[0].side)
    choices = (list(islice(_shots(situation, man), CHOICES)) for man in men)
    return [max(shots, key=lambda shot: shot[0])[1] for shots in choices if shots]


def _shots(situation: Situation, man: Man) -> Iterator[tuple[float, Sighting]]:
    """A man's shots that are worth taking, each with its worth by the rules' own roll."""
    least = HOLD * powder(situation.state, man)
    bonus = situation.aim(man, np.array([situation.row[man.id]]))[0] - (man.moved == "walked")
    looks = shot_worth(situation.state, bonus, situation.prizes)
    for column in np.argsort(-looks, kind="stable")[: np.count_nonzero(looks >= least)]:
        foe = situation.foes[column]
        with suppress(Refusal):
            roll = shooting_roll(shot := take_aim(situation.state, man, foe.id))
            if (worth := float(shot_worth(situation.state, roll.bonus, situation.stake[foe.id]))) >= least:
                yield worth, Sighting((man.id, foe.id), shot, float(roll.chance("wound")))
