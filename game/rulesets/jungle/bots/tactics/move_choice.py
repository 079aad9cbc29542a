"""The tactician's card: of the moves open to a unit, it takes the one that promises most."""

from collections.abc import Iterator
from functools import partial

from game.rulesets.jungle.bots.situation import Unit, Wish
from game.rulesets.jungle.bots.tactics import advance, hidden_units
from game.rulesets.jungle.bots.tactics.candidate_moves import Manoeuvre, against_the_enemy
from game.rulesets.jungle.bots.tactics.firefight import Firefight, sample
from game.rulesets.jungle.bots.tactics.load_value import Objective
from game.rulesets.jungle.bots.tactics.weights import TEMPERS
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import STAND
from game.rulesets.jungle.suggestions.group_moves import move_of
from game.rulesets.jungle.suggestions.volleys import expected_hits

STANDING = Manoeuvre(STAND)
TOO_GOOD_TO_PASS = 0.3
"""Hits to expect for each man, at which a volley is fired with no more weighing."""


def wishes(unit: Unit) -> Iterator[Wish]:
    if unit.card.fired:
        return
    if advance.is_on_the_march(unit):
        yield from advance.wishes(unit)
        return
    yield from hidden_units.holds(unit)
    if hidden_units.waits(unit):
        return
    if expected_hits(unit.volley) >= TOO_GOOD_TO_PASS * len(unit.men):
        yield unit.fire
    fight = Firefight(unit)
    if not unit.has_moved:
        for manoeuvre in _ranked(unit, fight):
            if manoeuvre is STANDING:
                break
            yield partial(move_of, unit.state, manoeuvre.paths, manoeuvre.pace)
    least = TEMPERS[unit.card.seat].worth_a_shot
    if fight.weigh(STANDING.posts(unit.state, unit.men)).fires and (
        aims := tuple(shot.aim for shot in unit.volley if shot.chances.hit >= least)
    ):
        yield partial(Fire, aims)


def _ranked(unit: Unit, fight: Firefight) -> list[Manoeuvre]:
    objective = Objective(unit)

    def worth(manoeuvre: Manoeuvre) -> float:
        posts = manoeuvre.posts(unit.state, sample(unit.men))
        return fight.weigh(posts).worth + objective.worth(manoeuvre, posts)

    moves = (*against_the_enemy(unit), *objective.manoeuvres()) if unit.movers else ()
    allowed = (move for move in moves if move.paths and unit.card.pace in (None, move.pace))
    return sorted((STANDING, *allowed), key=worth, reverse=True)
