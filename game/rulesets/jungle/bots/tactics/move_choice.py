"""Chooses what the tactician does on a card: of the moves open to a unit, the one that promises most."""

from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots import ambush
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.convoy import deciding
from game.rulesets.jungle.bots.tactics import advance
from game.rulesets.jungle.bots.tactics.candidate_moves import CandidateMove, against_the_enemy
from game.rulesets.jungle.bots.tactics.firefight import Firefight, sample
from game.rulesets.jungle.bots.tactics.load_value import LoadValue
from game.rulesets.jungle.bots.tactics.weights import WEIGHTS
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import STAND
from game.rulesets.jungle.suggestions.group_moves import move_of
from game.rulesets.jungle.suggestions.volleys import expected_hits

STANDING = CandidateMove(STAND)
TOO_GOOD_TO_PASS = 0.3
"""The hits to expect for each man at which a volley is fired with no more weighing."""


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    if unit.card.fired:
        return
    if advance.is_on_the_march(unit):
        yield from advance.attempts(unit)
        return
    if ambush.waits(unit):
        return
    if expected_hits(unit.volley) >= TOO_GOOD_TO_PASS * len(unit.men):
        yield unit.fire
    fight = Firefight(unit)
    if not unit.has_moved:
        for move in _ranked(unit, fight):
            if move is STANDING:
                break
            yield partial(move_of, unit.state, move.paths, move.pace)
    least = WEIGHTS[unit.card.seat].worth_a_shot
    aims = tuple(shot.aim for shot in unit.volley if shot.chances.hit >= least)
    if aims and fight.weigh(STANDING.posts(unit.state, unit.men)).fires:
        yield partial(Fire, aims)


def _ranked(unit: ActiveUnit, fight: Firefight) -> list[CandidateMove]:
    objective = LoadValue(unit) if deciding(unit.state) else None

    def worth(move: CandidateMove) -> float:
        posts = move.posts(unit.state, sample(unit.men))
        return fight.weigh(posts).worth + (objective.worth(move, posts) if objective else 0)

    moves = (*against_the_enemy(unit), *(objective.candidates() if objective else ())) if unit.movers else ()
    allowed = (move for move in moves if move.paths and unit.card.pace in (None, move.pace))
    return sorted((STANDING, *allowed), key=worth, reverse=True)
