"""The tactician's card: of the moves open to a unit, it takes the one that promises most."""

from collections.abc import Iterator
from functools import partial

from game.bots.jungle import column, lurking
from game.bots.jungle.firefight import WORTH_A_SHOT, Firefight
from game.bots.jungle.manoeuvres import Manoeuvre, against_the_enemy
from game.bots.jungle.objectives import Objective
from game.bots.jungle.tactics import Unit, Wish
from game.rules.jungle.plans.moving import move_of
from game.rules.jungle.shooting import Fire
from game.rules.jungle.state import STAND, TRAIN

STANDING = Manoeuvre(STAND)


def wishes(unit: Unit) -> Iterator[Wish]:
    if unit.card.fired:
        return
    if unit.card.seat == TRAIN and column.is_quiet(unit):
        yield from column.wishes(unit)
        return
    yield from lurking.calls(unit)
    fight = Firefight(unit.state)
    if unit.record.hidden and not lurking.must_come_out(unit) and not lurking.is_ripe(unit):
        yield from lurking.wishes(unit)
        return
    if sum(man.pace != STAND for man in unit.men) + len(unit.card.hauled) < min(2, len(unit.men)):
        for manoeuvre in _ranked(unit, fight):
            if manoeuvre is STANDING:
                break
            yield partial(move_of, unit.state, manoeuvre.paths, manoeuvre.pace)
    aims = tuple(shot.aim for shot in unit.volley if shot.chances.hit >= WORTH_A_SHOT)
    if aims and fight.weigh(STANDING.posts(unit)).fires:
        yield partial(Fire, aims)


def _ranked(unit: Unit, fight: Firefight) -> list[Manoeuvre]:
    objective = Objective(unit)

    def worth(manoeuvre: Manoeuvre) -> float:
        posts = manoeuvre.posts(unit)
        return fight.weigh(posts).worth + objective.worth(manoeuvre, posts)

    moves = (*against_the_enemy(unit), *objective.manoeuvres()) if unit.movers else ()
    allowed = (move for move in moves if move.paths and unit.card.pace in (None, move.pace))
    return sorted((STANDING, *allowed), key=worth, reverse=True)
