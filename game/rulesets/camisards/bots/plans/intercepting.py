"""Plans that stop the enemy's ward or convoy: men bar each way out, and the rest close in."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import ConvoyLeaves, Murder
from game.rules.objectives.leaving import exits
from game.rulesets.camisards.bots.doorways import door_posts, outside
from game.rulesets.camisards.bots.plans.escape_routes import (
    EscapeRoute,
    beside,
    escape_routes,
    point_along,
    speed_of,
)
from game.rulesets.camisards.bots.side_move import Plan, SideMove, stand
from game.rulesets.camisards.bots.skirmishing import KEEN, charge, charge_with
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.doors import is_in_a_doorway
from game.rulesets.camisards.rules.movement import run
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import guards, opponents, steady
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.geometry import Path, Point, length
from game.words import in_a_sentence

BLOCKERS, CONVOY_BLOCKERS = 4, 3
"""How many men bar a ward's way, and a convoy's."""
AT_ANOTHER_DOOR = 1
"""How many men watch each door of a besieged ward, other than the likeliest."""
BY_HIM = 5 * PACE
"""An enemy who is this near to the ward is charged even at poor odds."""
ABREAST = 3
"""The paces between men who bar a way, which is too few to pass between."""
IN_REACH = 10 * PACE
"""A man who is this near to the quarry's way is left to fight."""


def hunt_ward(state: Camisards, side: str) -> Iterator[Plan]:
    """Goes for the enemy's ward, for as long as he could escape or his death would count."""
    ward = state.ward(state.other(side))
    if not ward or ward.status != "standing" or is_held(state, ward):
        return
    ways = [way for way in (escape_routes(state, ward) if exits(state, ward) else ()) if way.is_in_time]
    name, is_wanted = in_a_sentence(ward.name), state.goal.find(Murder, side) is not None
    if ways or is_wanted:
        is_indoors = state.table.map.house_at(ward.at) is not None
        intent = (
            f"close in on {name} from every side" if is_indoors and is_wanted else f"move to cut {name} off"
        )
        yield Plan(intent, partial(_hunt, ward, ways, is_wanted))


def _hunt(ward: Man, ways: list[EscapeRoute], is_wanted: bool, moves: SideMove) -> None:
    _seize(moves, ward)
    if is_wanted:
        _force_the_doors(moves, ward)
    best_by_door = {way.door: way for way in reversed(ways)}
    for number, way in enumerate(sorted(best_by_door.values(), key=lambda way: way.danger)):
        _bar(ward, way, AT_ANOTHER_DOOR if number and is_wanted else BLOCKERS, moves)
    if is_wanted:
        _storm(moves, ward)
    elif ways:
        _close_in(moves, point_along(ways[0].path, 2 * speed_of(moves.state, ward)))


def _seize(moves: SideMove, ward: Man) -> None:
    """Engages each of the ward's guards who can be reached, and then charges him if none is left."""
    for guard in guards(moves.state, ward.base, ward.side):
        if not opponents(moves.state, guard):
            charge_with(moves, guard, 1, spare_the_best=True)
    charge_with(moves, ward, 3 - len(opponents(moves.state, ward)))


def _force_the_doors(moves: SideMove, ward: Man) -> None:
    """Charges the men who bar the doors of the ward's house."""
    layout = moves.state.table.layout
    for foe in steady(moves.state.men(ward.side)):
        if is_in_a_doorway(layout, foe.at) and math.dist(foe.at, ward.at) < IN_REACH and foe != ward:
            charge_with(moves, foe, 1 - len(opponents(moves.state, foe)))


def halt_convoy(state: Camisards, side: str) -> Iterator[Plan]:
    """Puts men in the way of the enemy's convoy, for as long as it could get through."""
    convoy = state.convoy
    if convoy and convoy.side != side and not convoy.through and state.goal.find(ConvoyLeaves, convoy.side):
        for way in [way for way in escape_routes(state, convoy) if way.is_in_time][:1]:
            yield Plan("bar the convoy's way", partial(_bar, convoy, way, CONVOY_BLOCKERS))


def _bar(quarry: Man | Convoy, way: EscapeRoute, count: int, moves: SideMove) -> None:
    """Lines men up across a way, each at the first place that he can get to before the quarry."""
    state, layout = moves.state, moves.state.table.layout
    first = outside(layout, way.door) if way.door else point_along(way.path, 6)
    for number, man in enumerate(moves.nearest(first, count)):
        place = (number + 1) // 2 * (-1) ** number
        if way.door and (not last_turn(state) or math.dist(man.at, first) <= run(state, man) * PACE):
            post = door_posts(state, moves.side, way.door)[number]
        else:
            post = beside(layout, way.path, _meeting(state, man, quarry, way.path), ABREAST * place)
        if not moves.give(man, [partial(moves.take_post, man, post)]) and math.dist(man.at, post) < 3 * PACE:
            moves.give(man, [stand])


def _meeting(state: Camisards, man: Man, quarry: Man | Convoy, way: Path) -> float:
    """The paces along a way at which a man can stand before the quarry gets there."""
    paces, speed, reach = quarry.radius / PACE + 2, speed_of(state, quarry), run(state, man) * PACE
    while paces * PACE < length(way):
        if math.dist(man.at, point_along(way, paces)) <= reach * (1 + (paces - 2) // speed):
            break
        paces += 1
    return paces


def _close_in(moves: SideMove, at: Point) -> None:
    """Charges the enemies round a spot, and brings up the men who are far from it."""
    for man in moves.nearest(at):
        moves.give(man, [partial(charge, moves, man, KEEN, lambda foe: math.dist(foe.at, at) < BY_HIM)])
        if man in moves.free and math.dist(man.at, at) > IN_REACH:
            moves.give(man, [partial(charge, moves, man), partial(moves.run_to, man, at)])


def _storm(moves: SideMove, ward: Man) -> None:
    """Charges those round the ward. While he is indoors, men with long guns go to the windows instead."""
    layout = moves.state.table.layout
    house = layout.map.house_at(ward.at)
    for window in () if house is None else houses(layout)[house].windows:
        for man in islice((man for man in moves.nearest(window.at) if is_a_marksman(moves.state, man)), 1):
            moves.give(man, [partial(moves.take_post, man, outside(layout, window))])
    for man in moves.nearest(ward.at):
        if man.arms and (house is None or not is_a_marksman(moves.state, man)):
            by_him = partial(charge, moves, man, KEEN, lambda foe: math.dist(foe.at, ward.at) < BY_HIM)
            moves.give(man, [by_him, partial(charge, moves, man), partial(moves.run_to, man, ward.at)])
    _close_in(moves, ward.at)
