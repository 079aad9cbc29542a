"""Plans for the time before the alarm: keeping watch, creeping up, and getting in to a prisoner."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from game.rules.objectives.arson import houses
from game.rulesets.camisards.bots.side_move import Plan, SideMove, stand
from game.rulesets.camisards.bots.sight_estimate import SightEstimate, lattice
from game.rulesets.camisards.bots.skirmishing import KEEN, charge, charge_with
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.terrain import opponents, steady, the_house
from game.table.arrays import distances, point_rows
from game.table.geometry import Point, centre_of
from game.words import in_a_sentence

RESCUERS = 3
ON_A_SENTINEL = 3
LAST_QUIET_ROUND = 2
"""After this round, men who have been creeping up attack."""
SURPRISE = 1 / 3
"""The share of a side that must be able to fall on the enemy, for it to stop creeping up."""


def keep_watch(state: Camisards, side: str) -> Iterator[Plan]:
    """Keeps the sentinels at their posts, from which they fire at whoever shows himself."""
    if is_on_watch(state, side):
        yield Plan("keep watch", _keep_posts)


def is_on_watch(state: Camisards, side: str) -> bool:
    """Whether a side has sentinels, and is waiting for the alarm."""
    return state.alarm is None and state.terms.find(Sentinels, side) is not None


def _keep_posts(moves: SideMove) -> None:
    for man in list(moves.free):
        moves.give(man, [stand])


def rescue(state: Camisards, side: str) -> Iterator[Plan]:
    """Runs for the house in which the side's ward is held."""
    ward, house = state.ward(side), the_house(state.table.layout)
    if ward and is_held(state, ward) and house is not None:
        yield Plan(f"make for the house where {in_a_sentence(ward.name)} is held", partial(_break_in, house))


def _break_in(house: int, moves: SideMove) -> None:
    room = moves.state.table.map.footprints[house].grown(-PACE)
    for number, man in enumerate(moves.nearest(centre_of(houses(moves.state.table.layout)[house].outline))):
        go_in = partial(moves.run_to, man, room.nearest(man.at))
        moves.give(man, [go_in] if number < RESCUERS else [partial(charge, moves, man), go_in])


def creep_up(state: Camisards, side: str) -> Iterator[Plan]:
    """Silences the sentinels in reach and closes in unseen, until enough men can fall on the rest."""
    foes, men = state.enemies(side), steady(state.men(side))
    meeting = [foe for foe in foes if not foe.sentinel]
    if is_on_watch(state, state.other(side)) and meeting and men and state.round <= LAST_QUIET_ROUND:
        sight = SightEstimate(state, point_rows([man.at for man in men]), meeting)
        is_near = (sight.apart <= state.numbers.foot_run) & (state.round > 1)
        if (sight.seen | is_near).any(axis=1).mean() < SURPRISE:
            yield Plan("creep up on the sentinels", partial(_creep, centre_of([foe.at for foe in meeting])))


def fall_on(state: Camisards, side: str) -> Iterator[Plan]:
    """Charges with every man who can, in the go after the enemy has raised the alarm."""
    is_first = state.order[0] == side
    if state.terms.find(Sentinels, state.other(side)) and state.alarm == state.round - is_first:
        yield Plan("fall on the enemy", _charge_home)


def _charge_home(moves: SideMove) -> None:
    for man in sorted(moves.free, key=lambda man: -man.fight):
        moves.give(man, [partial(charge, moves, man, KEEN)])


def _creep(goal: Point, moves: SideMove) -> None:
    for foe in moves.state.enemies(moves.side):
        trial = moves.copy()
        # One man alone would too often leave a sentinel alive, to raise the alarm.
        if foe.sentinel and charge_with(trial, foe, ON_A_SENTINEL) > 1:
            moves.adopt(trial)
    state = moves.state
    if not (watchers := [foe for foe in state.enemies(moves.side) if not opponents(state, foe)]):
        return
    spots = lattice(state.table.layout, state.numbers)
    unseen = spots[~SightEstimate(state, spots, watchers).seen.any(axis=1)]
    unseen = unseen[np.argsort(distances(unseen, goal), kind="stable")]
    for man in moves.nearest(goal):
        if SightEstimate(state, point_rows([man.at]), watchers).seen.any():
            moves.give(man, moves.straight_moves(man, unseen))
        else:
            nearer = unseen[distances(unseen, goal) < math.dist(man.at, goal) - PACE]
            moves.give(man, [*moves.straight_moves(man, nearer), stand])
