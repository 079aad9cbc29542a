"""The tactician's volley."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from game.errors import Refusal
from game.rulesets.camisards.bots.tactics.casualty_value import powder, shot_worth
from game.rulesets.camisards.bots.tactics.situation import Field
from game.rulesets.camisards.rules.shooting import shooting_roll, take_aim
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting

CHOICES = 2
"""He takes aim at so many of the targets that look best."""
HOLD = 0.8
"""He keeps a shot that is worth less than this share of a loaded gun."""


def best_shots(state: Camisards, men: Sequence[Man]) -> list[Sighting]:
    """Each man's best shot, if it is worth his powder. If another fells his target first, he keeps it."""
    if not men or not state.enemies(men[0].side):
        return []
    field = Field(state, men[0].side)
    choices = (list(islice(_shots(field, man), CHOICES)) for man in men)
    return [max(shots, key=lambda shot: shot[0])[1] for shots in choices if shots]


def _shots(field: Field, man: Man) -> Iterator[tuple[float, Sighting]]:
    """With what each is worth by the rules' own roll."""
    least = HOLD * powder(man)
    looks = shot_worth(
        field.aim(man, np.array([field.row[man.id]]))[0] - (man.moved == "walked"), field.prizes
    )
    for column in np.argsort(-looks, kind="stable")[: np.count_nonzero(looks >= least)]:
        foe = field.foes[column]
        with suppress(Refusal):
            roll = shooting_roll(shot := take_aim(field.state, man, foe.id))
            if (worth := float(shot_worth(roll.bonus, field.stake[foe.id]))) >= least:
                yield worth, Sighting((man.id, foe.id), shot, float(roll.chance("wound")))
