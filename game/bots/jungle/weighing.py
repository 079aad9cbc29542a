"""The tactician's card: of the moves open to a unit, it takes the one that promises most."""

from collections.abc import Iterator
from functools import partial

from game.bots.jungle import column, lurking
from game.bots.jungle.firefight import Firefight, sample
from game.bots.jungle.manoeuvres import Manoeuvre, against_the_enemy
from game.bots.jungle.objectives import Objective
from game.bots.jungle.tactics import Unit, Wish
from game.bots.jungle.tempers import TEMPERS
from game.rules.jungle.plans.moving import move_of
from game.rules.jungle.plans.volleys import expected_hits
from game.rules.jungle.shooting import Fire
from game.rules.jungle.state import STAND

STANDING = Manoeuvre(STAND)
TOO_GOOD_TO_PASS = 0.3
"""Hits to expect for each man, at which a volley is fired with no more weighing."""


def wishes(unit: Unit) -> Iterator[Wish]:
    if unit.card.fired:
        return
    if column.is_on_the_march(unit):
        yield from column.wishes(unit)
        return
    yield from lurking.holds(unit)
    if lurking.waits(unit):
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
