"""What a man does when no plan needs him: charge at an advantage, stand to fire or load, or close in."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import numpy as np

from game.errors import Refusal
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots.side_move import Attempt, SideMove, stand
from game.rulesets.camisards.bots.sight_estimate import SightEstimate
from game.rulesets.camisards.rules.charts import DENSE, DRILLED, PACE, WARD
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.targets import sightings
from game.rulesets.camisards.rules.terrain import opponents
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.arrays import point_rows
from game.table.geometry import Point, bearing, centre_of, snap, step, towards

KEEN = 2
"""The keenness of a man whose plan wants an enemy held: he charges at so much less advantage."""
DUG_IN = 0.85
"""The share of a side that must have stayed put, for it to be dug in."""
FAIR_SHOT = 0.16
"""The chance to wound that is worth standing still for: a 10 or better on the dice."""


def attempts(moves: SideMove, man: Man) -> Iterator[Attempt]:
    state = moves.state
    foe = min(state.enemies(man.side), key=lambda foe: math.dist(man.at, foe.at))
    apart = IN_PACES.between(man.base, foe.base)
    yield partial(charge, moves, man)
    if not man.arms:
        yield partial(_follow, moves, man, foe)
    elif not (gun := state.gun_of(man)) or not is_a_marksman(state, man):
        yield partial(moves.send, man, foe.at, run(moves.state, man), carefully=False)
    elif not man.loaded and not (DRILLED in man.traits and apart > gun.ranges[0]):
        yield stand
    else:
        yield partial(stand_to_fire, state, man)
        far = man.loaded and apart > gun.ranges[1] + 2
        yield partial(_advance, moves, man, foe, run(moves.state, man) if far else walk(moves.state, man))
    if apart > run(state, man):
        yield partial(moves.go_round, man, foe.at)


def is_dug_in(state: Camisards, side: str, memory: Memory) -> bool:
    """Whether most of a side has chosen to keep to the same dense cover, for two rounds or all along."""
    men, earlier = state.men(side), memory.as_round_began(max(1, state.round - 2))
    was_free = not state.terms.find(Sentinels, side) or (state.alarm or state.round) < state.round - 2
    if state.round < 2 or not (earlier and men and was_free):
        return False
    still = [man for man in men if math.dist(man.at, earlier.figures[man.id].at) < 4 * PACE]
    if len(still) < DUG_IN * len(men):
        return False
    cover = SightEstimate(state, point_rows([foe.at for foe in state.enemies(side)][:1]), still).their_cover
    return bool(np.sum(cover <= state.numbers.dense_cover) >= len(men) / 2)


def charge(moves: GroupMove, man: Man, keenness: int = 0, is_wanted: Callable[[Man], bool] = bool) -> None:
    """Charges the wanted foe against whom a man has most advantage, if that is enough for his kind."""
    state = moves.state
    needed = (
        3 if not man.arms else 0 if not is_a_marksman(moves.state, man) else 2 if man.loaded else 1
    ) - keenness

    def advantage(foe: Man) -> int:
        helpers, braced = len(opponents(state, foe)), state.table.map.kind_at(foe.at) in DENSE
        prize = 4 * (foe.rank == WARD) - 9 * (helpers > 2)
        return man.fight + 1 + man.mounted + helpers - foe.fight - braced + 2 * foe.demoralised + prize

    foes = state.others_near(man.side, man.at, IN_PACES.reach(man.base, run(moves.state, man)))
    foes = list(filter(is_wanted, foes))
    odds = {foe.id: advantage(foe) for foe in foes}
    worthwhile = (foe for foe in foes if odds[foe.id] >= needed)
    ranked = sorted(worthwhile, key=lambda foe: IN_PACES.between(man.base, foe.base) / 4 - odds[foe.id])
    for foe in ranked[:3]:
        with suppress(Refusal):
            return moves.charge(man, foe)
    raise Refusal("No charge is worth it.")


def charge_with(moves: SideMove, foe: Man, count: int, *, spare_the_best: bool = False) -> int:
    """Charges a foe with up to so many free men, the best fighters first, and says how many went."""
    men = (man for man in moves.nearest(foe.at, 8) if man.arms)
    went = 0
    for man in sorted(men, key=lambda man: man.fight, reverse=not spare_the_best):
        if went < count:
            went += moves.give(man, [partial(moves.charge, man, foe)])
    return went


def stand_to_fire(state: Camisards, man: Man) -> None:
    if not man.loaded or all(shot.wound < FAIR_SHOT for shot in islice(sightings(state, man), 2)):
        raise Refusal("He has no fair shot from there.")


def _advance(moves: GroupMove, man: Man, foe: Man, allowance: float) -> None:
    """Moves a man towards a foe, by way of any cover that is nearly on the line."""
    layout, heading = moves.state.table.layout, bearing(man.at, foe.at)
    far = min(allowance, IN_PACES.between(man.base, foe.base) - 5) * PACE
    spots: Iterator[Point] = (snap(step(man.at, heading + turn, far * 0.9)) for turn in (0, 25, -25, 45, -45))
    cover = next(
        (
            at
            for at in spots
            if far > 2 * PACE and layout.map.kind_at(at) in moves.state.numbers.foliage.cover
        ),
        None,
    )
    moves.send(man, cover if cover and layout.holds(cover, 3) else foe.at, allowance, carefully=False)


def _follow(moves: GroupMove, man: Man, foe: Man) -> None:
    """Keeps a preacher just behind the middle of his nearest friends."""
    friends = sorted(moves.state.men(man.side), key=lambda friend: math.dist(friend.at, man.at))[1:7]
    goal = towards(centre_of([friend.at for friend in friends]), foe.at, -2 * PACE) if friends else foe.at
    moves.send(man, goal, run(moves.state, man), carefully=False)
