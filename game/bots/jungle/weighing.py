"""The tactician's card: of the moves open to a unit, it takes the one that promises most."""

from collections.abc import Iterator
from functools import partial

from game.bots.jungle import column, lurking
from game.bots.jungle.firefight import WORTH_A_SHOT, Firefight, sample
from game.bots.jungle.manoeuvres import Manoeuvre, against_the_enemy
from game.bots.jungle.objectives import Objective
from game.bots.jungle.tactics import Unit, Wish
from game.rules.jungle.plans.moving import move_of
from game.rules.jungle.shooting import Fire
from game.rules.jungle.state import STAND

STANDING = Manoeuvre(STAND)


def wishes(unit: Unit) -> Iterator[Wish]:
    if unit.card.fired:
        return
    if column.is_on_the_march(unit):
        yield from column.wishes(unit)
        return
    yield from lurking.holds(unit)
    if lurking.waits(unit):
        return
    fight = Firefight(unit)
    if not unit.has_moved:
        for manoeuvre in _ranked(unit, fight):
            if manoeuvre is STANDING:
                break
            yield partial(move_of, unit.state, manoeuvre.paths, manoeuvre.pace)
    if fight.weigh(STANDING.posts(unit.state, unit.men)).fires and (
        aims := tuple(shot.aim for shot in unit.volley if shot.chances.hit >= WORTH_A_SHOT)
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
