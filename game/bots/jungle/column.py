"""The tactician's train on the march: one man goes ahead to draw the ambush's fire."""

from collections.abc import Iterator
from functools import partial

from game.bots.jungle.tactics import Unit, Wish
from game.bots.jungle.train import wards_of
from game.rules.jungle.plans.escorting import escort
from game.rules.jungle.plans.moving import form_up
from game.rules.jungle.state import INCH, STAND, TRAIN
from game.table.lanes import lane

ALARM = 26
POINT = "european"
LEAD = 22
STATION = 2


def is_quiet(unit: Unit) -> bool:
    return unit.danger > ALARM and all(load.side == TRAIN for load in unit.state.on_table)


def wishes(unit: Unit) -> Iterator[Wish]:
    state, route = unit.state, lane(unit.state.terms.route)
    if unit.loaded < 0.7 and unit.fresh:
        return
    head = max(route.place(load.at).along for load in state.on_table)
    men = unit.movers
    if any(each.hidden for each in state.units) and unit.record.troop == POINT and len(unit.men) > 3:
        point = max((m for m in unit.men if not m.leader), key=lambda man: route.place(man.at).along)
        men = [man for man in men if man is not point]
        if unit.fresh:
            yield partial(
                form_up, state, [point], route.point(min(head + LEAD * INCH, route.length - 8)), "fast"
            )
    if sum(man.pace != STAND for man in unit.men) > 1 or unit.card.hauled or not men:
        return
    if wards := wards_of(state, unit.record.id):
        yield partial(escort, state, men, wards, state.terms.route[-1], "fast")
    elif (goal := head + STATION * INCH) < route.length - 20:
        yield partial(form_up, state, men, route.point(goal), "fast")
