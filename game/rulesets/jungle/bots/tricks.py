"""The camper, the hider and the rusher: three cheap tricks that a scenario should not fall to."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.bot import Memory
from game.rulesets.jungle.bots import objectives, placing
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt, first_allowed
from game.rulesets.jungle.bots.convoy import deciding
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import escorts, in_hand
from game.rulesets.jungle.rules.shooting import LIGHT_COVER
from game.rulesets.jungle.rules.state import TRAIN, Deploying, Jungle, Watch
from game.rulesets.jungle.rules.terrain import bases, nearest, walker
from game.rulesets.jungle.suggestions.group_moves import MoverPath, move_of
from game.table.geometry import Disc, circle, spiral

CAMPER_WATCH = 18
"""The inches at which a hidden camper springs: before he can be spotted, and within a musket's reach."""
NEAR_HIS_START = 4 * INCH
SAFE = 24
"""The inches from the enemy at which a hider stops running."""


def camper(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Takes cover where he starts, and fires from there. As the ambush, he starts with a field of fire."""
    if isinstance(state.decision, Deploying):
        watch = Watch(min(CAMPER_WATCH, state.numbers.farthest_watch))
        return placing.deploy(state, partial(placing.overlooking_the_track, rng), lambda *_: watch)
    unit = ActiveUnit(state)
    if unit.has_a_fair_shot:
        return unit.fire()
    return first_allowed([partial(_take_cover, unit)] if unit.fresh and state.round == 1 else [])


def _take_cover(unit: ActiveUnit) -> Command:
    state, paths = unit.state, list[MoverPath]()
    taken, kind_at = bases(state), state.table.map.kind_at
    for man in (man for man in unit.movers if not man.hidden and kind_at(man.at) not in LIGHT_COVER):
        cover = (spot for spot in spiral(man.at, NEAR_HIS_START) if kind_at(spot) in LIGHT_COVER)
        if spot := walker(state, man, taken).first_room(cover):
            paths.append((man, (man.at, spot)))
            taken = taken.plus([Disc(spot, man.radius)])
    return move_of(state, paths, "fast")


def hider(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Keeps as far from the enemy as he can, and never attacks."""
    if isinstance(state.decision, Deploying):
        return placing.deploy(state, placing.far_from_the_track)
    unit = ActiveUnit(state)
    if unit.danger > (state.numbers.spotting_close if unit.record.hidden else SAFE):
        return EndCard()
    spots = (spot for spot in circle(unit.centre, 10 * INCH) if state.table.layout.holds(spot, 2 * INCH))
    safety = {spot: math.dist(spot, nearest(spot, unit.foes).at) for spot in (unit.centre, *spots)}
    safer = (spot for spot in safety if safety[spot] > safety[unit.centre])
    return first_allowed(partial(unit.go, spot, "run") for spot in sorted(safer, key=lambda s: -safety[s]))


def rusher(state: Jungle, rng: Random, memory: Memory) -> Command:
    """Goes straight for the objective. He fires as he goes, but never stops or turns aside for the enemy."""
    if isinstance(state.decision, Deploying):
        return placing.deploy(state, placing.next_to_the_loads)
    return first_allowed(_rush(ActiveUnit(state)))


def _rush(unit: ActiveUnit) -> Iterator[Attempt]:
    state = unit.state
    yield from objectives.attempts(unit, is_wary=False)
    wanted = deciding(state) if unit.card.seat == TRAIN else state.on_table
    if theirs := [load for load in wanted if load.side != unit.card.seat]:
        theirs.sort(key=lambda load: (len(escorts(state, load)), math.dist(load.at, unit.centre)))
        yield partial(unit.seize, theirs[:4])
    if unit.card.seat == TRAIN:
        free = in_hand(state, unit.men)
        if own := [load for load in state.on_table if load.side == TRAIN and load in (*wanted, *free)]:
            yield partial(unit.haul, own)
    if unit.has_a_fair_shot:
        yield unit.fire
