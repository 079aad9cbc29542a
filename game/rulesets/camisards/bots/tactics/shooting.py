"""Picks each man's target by what the shot is worth."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from game.errors import Refusal
from game.rulesets.camisards.bots.tactics.casualty_value import shot_worth
from game.rulesets.camisards.bots.tactics.situation import Situation
from game.rulesets.camisards.bots.tactics.stance import Stance
from game.rulesets.camisards.rules.shooting import shooting_roll, take_aim
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.targets import Sighting
from game.table.arrays import Floats

SHARED = 0.85
"""What a target still seems worth for each man who has chosen him."""
HOLD = 0.8
"""A man keeps a shot that is worth less than this share of a loaded gun."""


def best_shots(state: Camisards, men: Sequence[Man], stance: Stance) -> list[Sighting]:
    """Each man's best shot, if it is worth his powder. If another fells his target first, he keeps it."""
    guns = ((man, gun) for man in men if (gun := state.gun_of(man)))
    reaches = (
        state.others_near(man.side, man.at, IN_PACES.reach(man.base, gun.ranges[1])) for man, gun in guns
    )
    near = {foe.id: foe for foes in reaches for foe in foes}
    if not near:
        return []
    situation = Situation(state, men[0].side, stance, foes=list(near.values()))
    shares, shots = np.ones(len(situation.foes)), []
    for man in men:
        if shot := next(_shots(situation, man, shares), None):
            shots.append(shot)
            shares[situation.column[shot.aim[1]]] *= SHARED
    return shots


def _shots(situation: Situation, man: Man, shares: Floats) -> Iterator[Sighting]:
    """A man's shots that are worth taking by the rules' own roll. Those that look best come first."""
    least = HOLD * situation.powder(man)
    bonus = situation.aim(man, np.array([situation.row[man.id]]))[0]
    bonus += situation.state.numbers.walked * (man.moved == "walked")
    looks = shot_worth(situation.state, bonus, situation.prizes)
    fair = np.flatnonzero(looks >= least)
    for column in fair[np.argsort(-(looks * shares)[fair], kind="stable")]:
        foe = situation.foes[column]
        with suppress(Refusal):
            roll = shooting_roll(shot := take_aim(situation.state, man, foe.id))
            if (
                roll.bonus >= bonus[column]
                or shot_worth(situation.state, roll.bonus, situation.stake[foe.id]) >= least
            ):
                yield Sighting((man.id, foe.id), shot, float(roll.chance("wound")))
