"""The tactician's movement: each man makes the charge, or takes the spot, that is worth most."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from game.errors import Refusal
from game.rulesets.camisards.bots.skirmishing import Wish, stand
from game.rulesets.camisards.bots.tactics.casualty_value import fight_worth, powder
from game.rulesets.camisards.bots.tactics.position_value import prospects
from game.rulesets.camisards.bots.tactics.situation import Field
from game.rulesets.camisards.bots.tactics.threats import Threats
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.combat import Fight, combat_roll
from game.rulesets.camisards.rules.movement import Route, check_can_charge, run
from game.rulesets.camisards.rules.path_costs import Going
from game.rulesets.camisards.rules.state import IN_PACES, PACE, Camisards, Man
from game.rulesets.camisards.rules.terrain import OVER_A_WALL, opponents, touches
from game.rulesets.camisards.suggestions.group_moves import ROUND_HIM, Marshal
from game.table.geometry import Disc, bearing, snap, step, towards
from game.table.map.visibility_graph import distances

TARGETS, TRIES = 8, 6
"""How many of the nearest enemies a man thinks of charging, and how many of the best spots he tries for."""
ROUNDS = 1.2
"""How long a fight is reckoned to last."""
AFTERMATH = 0.8
"""How much of the danger at a spot remains for one who is fighting there."""
ZEAL, RASH = 0.22, 0.15
"""What it is worth to pin an enemy down for friends to join in; and how much more once patience is gone."""

Option = tuple[float, Wish]


class Manoeuvre:
    """Plans for some men in turn, each in the light of where the others have gone."""

    def __init__(self, state: Camisards, movers: Sequence[Man]):
        self._field = Field(state, movers[0].side, movers)
        self._threats = Threats(self._field)

    def wishes(self, marshal: Marshal, man: Man) -> Iterator[Wish]:
        """Best first."""
        options = [] if man.rank == WARD else [*self._charges(marshal, man), *self._moves(marshal, man)]
        return (wish for _, wish in sorted(options, key=lambda option: -option[0]))

    def _moves(self, marshal: Marshal, man: Man) -> Iterator[Option]:
        field, going = self._field, Going(marshal.state, man)
        spans = distances(field.spots, np.array(man.at))
        rows = np.flatnonzero((spans > 1) & (spans < run(man) * PACE))
        taken = np.array([base.at for base in going.walker.others]).reshape(-1, 2)
        rows = rows[(distances(field.spots[rows, None], taken[None]) > 2 * man.radius).all(axis=1)]
        spots = field.spots[rows]
        costs = going.walker.costs(man.at, spots)
        if going.slow and len(rows):
            costs += going.layout.map.depths([man.at] * len(rows), spots.tolist(), going.slow)
        in_reach = costs <= run(man) * PACE
        rows, costs = np.append(field.row[man.id], rows[in_reach]), np.append(0, costs[in_reach] / PACE)
        worth = prospects(field, marshal.state, man, rows, costs) - self._threats.danger(man, rows)
        yield worth[0], stand
        for best in 1 + np.argsort(-worth[1:], kind="stable")[:TRIES]:
            yield worth[best], partial(self._go, marshal, man, rows[best])

    def _charges(self, marshal: Marshal, man: Man) -> Iterator[Option]:
        field, state = self._field, marshal.state
        seen = field.survey.seen[field.row[man.id]]
        foes = [foe for foe in IN_PACES.within(man.base, field.foes, run(man)) if seen[field.column[foe.id]]]
        foes = sorted(foes, key=lambda foe: math.dist(foe.at, man.at))[:TARGETS]
        dangers = self._threats.danger(man, np.array([field.row[foe.id] for foe in foes], np.intp))
        zeal = ZEAL + RASH * (1 - field.patience)
        for foe, danger in zip(foes, dangers, strict=True):
            helpers = opponents(state, foe)
            charger = replace(man, moved="charged", at=towards(foe.at, man.at, foe.radius + man.radius))
            gain = self._fight([*helpers, charger], foe) - self._fight(helpers, foe)
            worth = ROUNDS * gain + powder(man) * man.loaded + zeal - AFTERMATH * danger
            yield worth, partial(self._charge, marshal, man, foe)

    def _fight(self, men: Sequence[Man], foe: Man) -> float:
        if not men:
            return 0.0
        field, ranked = self._field, tuple(sorted(men, key=lambda man: (-man.fight, man.is_hero)))
        edge = combat_roll(field.state, Fight(ranked, (foe,))).bonus
        return float(fight_worth(edge, field.stake[ranked[0].id], field.stake[foe.id]))

    def _go(self, marshal: Marshal, man: Man, row: int) -> None:
        x, y = self._field.spots[row].tolist()
        marshal.take(Route(man.id, (man.at, (x, y))))
        self._threats.place(man, row)

    def _charge(self, marshal: Marshal, man: Man, foe: Man) -> None:
        charge(marshal, man, foe)
        self._field.free[self._field.column[foe.id]] = False
        self._threats.place(man, self._field.row[foe.id])


def charge(marshal: Marshal, man: Man, foe: Man) -> None:
    """In a straight line only. To search for ways round, for each target that he weighs, takes too long."""
    state = marshal.state
    check_can_charge(state, man, foe.id)
    going, side = Going(state, man, charging=True), bearing(foe.at, man.at)
    for apart in 0.1, OVER_A_WALL - 0.1:
        for turn in ROUND_HIM[:5]:
            spot = snap(step(foe.at, side + turn, foe.radius + man.radius + apart))
            with suppress(Refusal):
                in_contact = touches(state, Disc(spot, man.radius), foe.base) and going.has_room(spot)
                if in_contact and going.cost((man.at, spot)) <= run(man):
                    return marshal.take(Route(man.id, (man.at, spot), foe.id))
    raise Refusal("He has no straight way there.")
