"""Estimates what the enemy could do in his next go."""

import numpy as np

from game.rulesets.camisards.bots.sight_estimate import Rows
from game.rulesets.camisards.bots.tactics.casualty_value import NO_SHOT, fight_worth, shot_worth
from game.rulesets.camisards.bots.tactics.situation import Situation
from game.rulesets.camisards.rules.charts import WARD
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.state import Man
from game.table.arrays import Floats

RELOADING, BUSY = 0.5, 0.3
"""How much of a threat an enemy is with an empty gun, and while he is engaged."""
CHARGE = 0.7
"""How much a charge is feared. Whoever makes one lays himself open to the next."""
SALLY = 0.5
"""The share of his run from which a besieged man is expected to charge."""
FAR_OFF = 0.4
"""How much less likely a charge is from the end of an enemy's reach."""
STRAY = 0.04
"""The share of the enemy's fire that comes a man's way, whatever better targets there are."""


class Threats:
    """The danger on each spot. Each enemy attacks once, so hiding may only send the blow to a friend."""

    def __init__(self, situation: Situation):
        self._situation, sight, foes = situation, situation.sight, situation.foes
        self._state = state = situation.state
        short, long = np.array([gun.ranges if gun else (-99, -99) for gun in map(state.gun_of, foes)]).T
        aim, stride, reach = np.array([(foe.aim, walk(state, foe), run(state, foe)) for foe in foes]).T
        if situation.is_a_siege:
            stride, reach = 0 * stride, SALLY * reach
        # One who is out of range can walk into it, and then fire.
        for_range = state.numbers.long_range * (sight.apart > short)
        bonus = aim + sight.cover + for_range + state.numbers.walked * (sight.apart > long)
        self._aim = np.where(sight.seen & (sight.apart <= long + stride), bonus, NO_SHOT)
        self._ready = np.array([1.0 if foe.loaded else RELOADING for foe in foes])
        # A man who rallies cannot move in that go.
        able = [not foe.demoralised and foe.rank != WARD for foe in foes]
        in_reach = sight.seen & (sight.apart <= reach) & able
        self._can_charge = in_reach * (1 - FAR_OFF * sight.apart / reach)
        self._onset = situation.fight + [1 + foe.mounted for foe in foes]
        self._exposure: dict[int, Floats] = {}
        for man in situation.men:
            self.place(man, situation.row[man.id])

    def place(self, man: Man, row: int) -> None:
        self._exposure[man.id] = self._harm(man, np.array([row]))[:, 0] ** 2

    def danger(self, man: Man, rows: Rows) -> Floats:
        """How much more a man's side can expect to lose, for his being on each of some spots."""
        harm = self._harm(man, rows)
        others = (sum(self._exposure.values()) - self._exposure[man.id]).clip(0)[:, None]
        # The root of the sum of squares is near to the best target's worth, but the others count a little.
        added = np.sqrt(others + harm**2) - np.sqrt(others)
        by_enemy = self._situation.patience * (added.sum(axis=0) + STRAY * harm[0])
        return np.asarray(by_enemy @ np.where(self._situation.free, 1.0, BUSY))

    def _harm(self, man: Man, rows: Rows) -> Floats:
        """The harm to a man by fire and by a charge, on each spot, from each enemy."""
        situation, risk = self._situation, self._situation.stake[man.id]
        numbers = self._state.numbers
        braced = numbers.charged_in_cover * (situation.sight.ground[rows, None] == numbers.dense_cover)
        blows = fight_worth(self._onset - man.fight - braced, situation.prizes, risk).clip(0)
        shots = shot_worth(self._state, self._aim[rows], risk)
        return np.array([shots * self._ready, CHARGE * blows * self._can_charge[rows]])
