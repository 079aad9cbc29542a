"""The rules' odds as tables, and what a wound or a fright is worth. The unit is one common man."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.rules.objectives.kinds import Kill
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.combat import edge_roll
from game.rulesets.camisards.rules.nerve import nerve_roll
from game.rulesets.camisards.rules.shooting import shot_roll
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.arrays import Floats

UTMOST = 7
"""No bonus is counted beyond this, either way."""
NO_SHOT = -UTMOST
BONUSES = range(-UTMOST, UTMOST + 1)
POINTS = 14
"""What a common man costs."""
FIRST_WOUND = 0.3
"""The share of a hero's worth that goes with his first wound."""
DEMORALISED = 0.35
"""The share of a man's worth that goes when his Nerve fails."""
WARD_WORTH = 5.0
"""The worth of a wound to a ward."""
LOADED = 0.14
"""The worth of a loaded musket, for a man with no Aim."""


class Stake(NamedTuple):
    """What his side loses if a man is wounded, and if he must test his Nerve."""

    wound: float
    test: float


def stake(state: Camisards, man: Man) -> Stake:
    if man.rank == WARD or _is_wanted(state, man):
        return Stake(WARD_WORTH, 0.0)
    # The rout test counts heads, so a dear man is worth less than his price.
    worth = 0.6 + 0.4 * man.points / POINTS + 0.3 * man.is_hero
    fails = nerve_roll(state, man).outcomes()[False] / 36
    test = fails * DEMORALISED * (0.3 if man.demoralised else worth)
    return Stake(worth if man.wounds + 1 >= man.lives else FIRST_WOUND * worth + test, test)


def _is_wanted(state: Camisards, man: Man) -> bool:
    return any(each.victim(state, state.other(man.side)) is man for each in state.goal.every(Kill))


def powder(state: Camisards, man: Man) -> float:
    """What it is worth to have a man's gun loaded."""
    return LOADED * (1 + man.aim / 2 if is_a_marksman(state, man) else 0.5 if state.gun_of(man) else 0)


def shot_worth(state: Camisards, bonus: Floats | int, prize: Floats | Stake) -> Floats:
    wound, close_call = _shots(state.numbers.passes_on, state.numbers.close_call)[:, _column(bonus)]
    return np.asarray(wound * prize[0] + close_call * prize[1])


def fight_worth(edge: Floats | int, risk: Floats | Stake, prize: Floats | Stake) -> Floats:
    """What one round gains, less what it costs, for the side that has the edge."""
    wounded, loses, wins, wounds = _fights()[:, _column(edge)]
    return np.asarray(wounds * prize[0] + wins * prize[1] - wounded * risk[0] - loses * risk[1])


def _column(bonus: Floats | int) -> np.typing.NDArray[np.intp]:
    return np.asarray(np.minimum(np.maximum(bonus, -UTMOST), UTMOST) + UTMOST, np.intp)


@cache
def _shots(passes_on: int, close_call: int) -> Floats:
    rolls = [shot_roll((("Aim", bonus),), passes_on, close_call) for bonus in BONUSES]
    return np.array([[roll.chance(result) for roll in rolls] for result in ("wound", "close_call")], float)


@cache
def _fights() -> Floats:
    rolls = [edge_roll((("Fight", edge),), ()) for edge in BONUSES]
    return np.array([[roll.chance(lead) for roll in rolls] for lead in (-2, -1, 1, 2)], float)
