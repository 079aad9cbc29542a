"""The tactician's picture of one go: the spots in reach, who stands where, and who is engaged."""

from collections.abc import Sequence

import numpy as np

from game.rulesets.camisards.bots.sight_estimate import Rows, SightEstimate, lattice
from game.rulesets.camisards.bots.tactics.casualty_value import NO_SHOT, powder, stake
from game.rulesets.camisards.bots.tactics.stance import Stance
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.terrain import opponents
from game.table.arrays import Floats, distances

SPARE_POWDER = 0.2
"""The share of its worth that a loaded gun keeps in a siege."""


class Situation:
    """One side's go. Its spots are where each man stands, and then those that the movers could reach."""

    def __init__(
        self,
        state: Camisards,
        side: str,
        stance: Stance,
        movers: Sequence[Man] = (),
        foes: Sequence[Man] = (),
    ):
        """Takes in all the enemy, unless only some `foes` matter."""
        self.state, self.men, self.foes = state, state.men(side), foes or state.enemies(side)
        everyone = [*self.men, *self.foes]
        grid, places = (
            lattice(state.table.layout, state.numbers),
            np.array([man.at for man in movers]).reshape(-1, 2),
        )
        in_reach = distances(grid[:, None], places[None]) <= [run(state, man) * PACE for man in movers]
        self.spots = np.concatenate([[man.at for man in everyone], grid[in_reach.any(axis=1)]])
        self.row = {man.id: row for row, man in enumerate(everyone)}
        self.column = {foe.id: column for column, foe in enumerate(self.foes)}
        self.sight = SightEstimate(state, self.spots, self.foes)
        self.stake = {man.id: stake(state, man) for man in (everyone if movers else self.foes)}
        self.prizes = np.array([self.stake[foe.id] for foe in self.foes]).T
        self.fight = np.array([foe.fight - 2 * foe.demoralised for foe in self.foes])
        self.patience, self.is_a_siege = stance
        self.free = np.array([not opponents(state, foe) for foe in self.foes])

    def powder(self, man: Man) -> float:
        """What it is worth in this go to have a man's gun loaded."""
        return powder(self.state, man) * (SPARE_POWDER if self.is_a_siege else 1)

    def aim(self, man: Man, rows: Rows) -> Floats:
        """A man's bonus to hit each enemy, if he stood on each of some spots."""
        gun, apart = self.state.gun_of(man), self.sight.apart[rows]
        short, long = gun.ranges if gun else (-1, -1)
        for_range = np.where(apart > short, self.state.numbers.long_range, gun.close_bonus if gun else 0)
        bonus = man.aim + self.sight.their_cover[rows] + for_range
        return np.where(self.sight.seen[rows] & (apart <= long), bonus, NO_SHOT)
