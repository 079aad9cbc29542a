"""What a man stands to gain on each spot, in this go and the next."""

import numpy as np

from game.rulesets.camisards.bots.sight_estimate import Rows
from game.rulesets.camisards.bots.tactics.casualty_value import fight_worth, shot_worth
from game.rulesets.camisards.bots.tactics.situation import Situation
from game.rulesets.camisards.rules.charts import DRILLED, PACE
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.arrays import Floats, distances

NEXT_SHOT, NEXT_CHARGE = 0.5, 0.4
"""How much of next go's best chance is counted on."""
URGE = 0.005
"""What a pace nearer to the enemy is worth, while patience lasts."""
STAND_OFF, DETOUR, HALFWAY = 9, 4, 8
"""In paces: a range that is near enough, a way round to a hidden enemy, and an enemy's likely advance."""
COMPANY = 0.035


def prospects(situation: Situation, state: Camisards, man: Man, rows: Rows, costs: Floats) -> Floats:
    """What a man gains by going to each of some spots, at those costs in paces."""
    sight = situation.sight
    apart, seen = sight.apart[rows], sight.seen[rows]
    braced = state.numbers.charged_in_cover * (sight.their_ground == state.numbers.dense_cover)
    # However poor a fighter he is, he can add one to a friend's fight.
    edge = (man.fight + 1 + man.mounted - situation.fight - braced).clip(1)
    blows = fight_worth(edge, situation.stake[man.id], situation.prizes)
    nearness = ((run(state, man) + HALFWAY - apart) / HALFWAY).clip(0, 1) * np.where(seen, 1, 0.5)
    ahead = NEXT_CHARGE * (blows.clip(0) * nearness).max(axis=1)
    now: Floats = np.zeros(len(rows))
    if state.gun_of(man):
        bonus = situation.aim(man, rows)
        walked, ran = costs > 0, costs > walk(state, man)
        if man.loaded:
            shots = shot_worth(state, bonus + state.numbers.walked * walked[:, None], situation.prizes)
            now = ((shots * situation.free).max(axis=1) * ~ran).clip(situation.powder(man))
        else:
            now = np.where(ran if DRILLED in man.traits else walked, 0, situation.powder(man))
        if is_a_marksman(state, man):
            ahead = np.maximum(ahead, NEXT_SHOT * shot_worth(state, bonus, situation.prizes).max(axis=1))
    to_go = (apart + DETOUR * ~seen).min(axis=1) - STAND_OFF
    company = _company(state, man, situation.spots[rows])
    return np.asarray(now + ahead + company - URGE / situation.patience * to_go.clip(0))


def _company(state: Camisards, man: Man, spots: Floats) -> Floats:
    """The worth of having friends near each spot, who can help a man or be steadied by him."""
    friends = np.array([friend.at for friend in state.men(man.side) if friend.id != man.id]).reshape(-1, 2)
    close = (2 - distances(spots[:, None], friends[None]) / (state.numbers.hero_range * PACE)).clip(0, 1)
    return np.asarray(COMPANY * (1 + man.is_hero) * np.sqrt(close.sum(axis=1)))
