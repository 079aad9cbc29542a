"""The tactician's picture of one go: the spots in reach, who stands where, and who is engaged."""

from collections.abc import Sequence

import numpy as np

from game.bots.camisards.tactics.stakes import stake
from game.bots.camisards.tactics.survey import Survey, lattice
from game.rules.camisards.ground import opponents
from game.rules.camisards.movement import run
from game.rules.camisards.state import PACE, Camisards, Man
from game.table.graph import distances


class Field:
    """Its spots are where each man stands, and then those of the lattice that the movers could reach."""

    def __init__(self, state: Camisards, movers: Sequence[Man]):
        side = movers[0].side
        self.state, self.men, self.foes = state, state.men(side), state.enemies(side)
        everyone = [*self.men, *self.foes]
        grid, places = lattice(state.table.layout), np.array([man.at for man in movers])
        in_reach = distances(grid[:, None], places[None]) <= [run(man) * PACE for man in movers]
        self.spots = np.concatenate([[man.at for man in everyone], grid[in_reach.any(axis=1)]])
        self.row = {man.id: row for row, man in enumerate(everyone)}
        self.column = {foe.id: column for column, foe in enumerate(self.foes)}
        self.survey = Survey(state.table, self.spots, self.foes)
        self.stake = {man.id: stake(state, man) for man in everyone}
        self.prizes = np.array([self.stake[foe.id] for foe in self.foes]).T
        self.fight = np.array([foe.fight - 2 * foe.demoralised for foe in self.foes])
        self.free = np.array([not opponents(state, foe) for foe in self.foes])
