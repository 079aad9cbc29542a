"""Chooses what the tactician does on a card: of the moves open to a unit, the one that promises most."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from game.rulesets.jungle.bots import lying_in_wait
from game.rulesets.jungle.bots.active_unit import ALARM, ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import deciding
from game.rulesets.jungle.bots.objectives import cannot_wait
from game.rulesets.jungle.bots.tactics import advance
from game.rulesets.jungle.bots.tactics.aiming import fire
from game.rulesets.jungle.bots.tactics.candidate_moves import CandidateMove, manoeuvres, to_fire
from game.rulesets.jungle.bots.tactics.firefight import REACH, Firefight, sample
from game.rulesets.jungle.bots.tactics.load_value import LoadValue
from game.rulesets.jungle.bots.tactics.shot_odds import Post
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.state import STAND
from game.rulesets.jungle.suggestions.group_moves import move_of

STANDING = CandidateMove(STAND)
EARLY, TIMELY = 0.45, 0.25
"""The harm, as a share of its own strength, for which a hidden unit attacks before its moment, and at it."""
GIVING_GROUND = 0.8
"""What a move away from the enemy must be worth, in men, for a loaded unit to make it."""
SLIPPING_AWAY = 9 * INCH
"""How far past a hidden unit the loads may get, before it comes out whatever its volley would do."""


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    if unit.card.fired:
        return
    if advance.is_on_the_march(unit):
        yield from advance.attempts(unit)
        return
    if unit.record.hidden:
        yield from _spring(unit) if unit.danger < ALARM else ()
        if not _must_come_out(unit):
            return
    if not unit.has_moved:
        for move in _ranked(unit):
            if move is STANDING:
                break
            yield partial(move_of, unit.state, move.paths, move.pace)
    yield partial(fire, unit)


def _spring(unit: ActiveUnit) -> Iterator[Attempt]:
    """A hidden unit's best volley, or its move to fire it, if that would do enough harm."""
    fight, men = Firefight(unit), sample(unit.men)
    harms = {move: fight.harm(move.posts(unit.state, men)) for move in (STANDING, *to_fire(unit))}
    best = max(harms, key=harms.__getitem__)
    if harms[best] >= (TIMELY if lying_in_wait.is_time(unit) else EARLY):
        yield partial(move_of, unit.state, best.paths, best.pace) if best.paths else partial(fire, unit)


def _must_come_out(unit: ActiveUnit) -> bool:
    is_left_out = lying_in_wait.is_sprung(unit.state) and unit.danger >= ALARM
    return (
        is_left_out
        or lying_in_wait.loads_beyond(unit) > SLIPPING_AWAY
        or cannot_wait(unit.state, unit.record.id)
    )


def _gives_ground(unit: ActiveUnit, posts: Sequence[Post]) -> bool:
    if not unit.foe or unit.danger > REACH:
        return False
    return fmean(math.dist(p.at, unit.foe.at) - math.dist(p.man.at, unit.foe.at) for p in posts) > INCH


def _ranked(unit: ActiveUnit) -> list[CandidateMove]:
    fight, objective = Firefight(unit), LoadValue(unit) if deciding(unit.state) else None

    def worth(move: CandidateMove) -> float:
        posts = move.posts(unit.state, sample(unit.men))
        # Without this, loaded men would run in on one card and out on the next.
        is_timid = unit.loaded >= 0.5 and _gives_ground(unit, posts)
        return (
            fight.weigh(posts) - GIVING_GROUND * is_timid + (objective.worth(move, posts) if objective else 0)
        )

    moves = (
        *to_fire(unit),
        *manoeuvres(unit),
        *(objective.candidates() if objective and unit.movers else ()),
    )
    allowed = (move for move in moves if move.paths and unit.card.pace in (None, move.pace))
    return sorted((STANDING, *allowed), key=worth, reverse=True)
