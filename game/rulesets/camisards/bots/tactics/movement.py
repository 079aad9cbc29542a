"""The tactician's movement: each man makes the charge, or takes the spot, that is worth most."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from game.errors import Refusal
from game.rulesets.camisards.bots import skirmishing
from game.rulesets.camisards.bots.side_move import Attempt, SideMove, stand
from game.rulesets.camisards.bots.tactics.casualty_value import fight_worth
from game.rulesets.camisards.bots.tactics.position_value import prospects
from game.rulesets.camisards.bots.tactics.situation import Situation
from game.rulesets.camisards.bots.tactics.stance import Stance
from game.rulesets.camisards.bots.tactics.threats import Threats
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.combat import Fight, combat_roll
from game.rulesets.camisards.rules.movement import Route, check_can_charge, run
from game.rulesets.camisards.rules.pathfinder import Pathfinder, pathfinder
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import OVER_A_WALL, opponents, touches
from game.rulesets.camisards.suggestions.group_moves import CONTACT_ANGLES, GroupMove
from game.table.arrays import distances
from game.table.geometry import Disc, bearing, length, snap, step, towards

TARGETS, TRIES = 8, 6
"""How many of the nearest enemies a man thinks of charging, and how many of the best spots he tries for."""
ROUNDS = 1.2
"""How long a fight is reckoned to last."""
AFTERMATH = 0.8
"""How much of the danger at a spot remains for one who is fighting there."""
PINNING, RASH = 0.22, 0.15
"""What it is worth to pin an enemy down for friends to join in; and how much more once patience is gone."""

LONG_WAY = 6 * PACE
"""How much longer than the straight line a way may be, while patience lasts, before it is just followed."""

RatedAttempt = tuple[float, Attempt]


class MoveChooser:
    """Ranks the moves of some men in turn, each in the light of where the others have gone."""

    def __init__(self, state: Camisards, movers: Sequence[Man], stance: Stance):
        self._situation = Situation(state, movers[0].side, stance, movers)
        self._threats = Threats(self._situation)

    def attempts(self, moves: SideMove, man: Man) -> Iterator[Attempt]:
        """A man's charges and moves, best first."""
        if self._must_go_round(moves, man):
            return skirmishing.attempts(moves, man)
        options = [*self._charges(moves, man), *self._moves(moves, man)]
        return (attempt for _, attempt in sorted(options, key=lambda option: -option[0]))

    def _must_go_round(self, moves: GroupMove, man: Man) -> bool:
        """Whether a man sees no enemy, and the way to the nearest is far from straight."""
        situation = self._situation
        if situation.sight.seen[situation.row[man.id]].any():
            return False
        foe = min(situation.foes, key=lambda foe: math.dist(foe.at, man.at))
        way = pathfinder(moves.state, man, False).way_towards(foe.at)
        return length(way) - math.dist(man.at, foe.at) > LONG_WAY * situation.patience

    def _moves(self, moves: GroupMove, man: Man) -> Iterator[RatedAttempt]:
        situation, finder = self._situation, Pathfinder(moves.state, man)
        spans = distances(situation.spots, np.array(man.at))
        rows = np.flatnonzero((spans > 1) & (spans < run(self._situation.state, man) * PACE))
        taken = np.array([base.at for base in finder.walker.others]).reshape(-1, 2)
        rows = rows[(distances(situation.spots[rows, None], taken[None]) > 2 * man.radius).all(axis=1)]
        spots = situation.spots[rows]
        costs = finder.walker.costs_from(man.at, spots)
        if finder.slow and len(rows):
            costs += finder.layout.map.depths([man.at] * len(rows), spots.tolist(), finder.slow)
        in_reach = costs <= run(self._situation.state, man) * PACE
        rows, costs = np.append(situation.row[man.id], rows[in_reach]), np.append(0, costs[in_reach] / PACE)
        worth = prospects(situation, moves.state, man, rows, costs) - self._threats.danger(man, rows)
        yield worth[0], stand
        for best in 1 + np.argsort(-worth[1:], kind="stable")[:TRIES]:
            yield worth[best], partial(self._go, moves, man, rows[best])

    def _charges(self, moves: GroupMove, man: Man) -> Iterator[RatedAttempt]:
        situation, state = self._situation, moves.state
        seen = situation.sight.seen[situation.row[man.id]]
        foes = [
            foe
            for foe in IN_PACES.within(man.base, situation.foes, run(self._situation.state, man))
            if seen[situation.column[foe.id]]
        ]
        foes = sorted(foes, key=lambda foe: math.dist(foe.at, man.at))[:TARGETS]
        dangers = self._threats.danger(man, np.array([situation.row[foe.id] for foe in foes], np.intp))
        pinning = PINNING + RASH * (1 - situation.patience)
        for foe, danger in zip(foes, dangers, strict=True):
            helpers = opponents(state, foe)
            charger = replace(man, moved="charged", at=towards(foe.at, man.at, foe.radius + man.radius))
            gain = self._fight([*helpers, charger], foe) - self._fight(helpers, foe)
            worth = ROUNDS * gain + situation.powder(man) * man.loaded + pinning - AFTERMATH * danger
            yield worth, partial(self._charge, moves, man, foe)

    def _fight(self, men: Sequence[Man], foe: Man) -> float:
        if not men:
            return 0.0
        situation, ranked = self._situation, tuple(sorted(men, key=lambda man: (-man.fight, man.is_hero)))
        edge = combat_roll(situation.state, Fight(ranked, (foe,))).bonus
        return float(fight_worth(edge, situation.stake[ranked[0].id], situation.stake[foe.id]))

    def _go(self, moves: GroupMove, man: Man, row: int) -> None:
        x, y = self._situation.spots[row].tolist()
        moves.take(Route(man.id, (man.at, (x, y))))
        self._threats.place(man, row)

    def _charge(self, moves: GroupMove, man: Man, foe: Man) -> None:
        _charge_straight(moves, man, foe)
        self._situation.free[self._situation.column[foe.id]] = False
        self._threats.place(man, self._situation.row[foe.id])


def _charge_straight(moves: GroupMove, man: Man, foe: Man) -> None:
    """Charges in a straight line only, as searching for ways round to every target takes too long."""
    state = moves.state
    check_can_charge(state, man, foe.id)
    finder, side = Pathfinder(state, man, charging=True), bearing(foe.at, man.at)
    for apart in 0.1, OVER_A_WALL - 0.1:
        for turn in CONTACT_ANGLES[:5]:
            spot = snap(step(foe.at, side + turn, foe.radius + man.radius + apart))
            with suppress(Refusal):
                in_contact = touches(state, Disc(spot, man.radius), foe.base) and finder.has_room(spot)
                if in_contact and finder.cost((man.at, spot)) <= run(moves.state, man):
                    return moves.take(Route(man.id, (man.at, spot), foe.id))
    raise Refusal("He has no straight way there.")
