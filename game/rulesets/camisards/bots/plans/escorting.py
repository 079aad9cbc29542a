"""Plans that bring a side's ward or convoy away: guards keep by it, and a vanguard clears the way."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from game.errors import Refusal
from game.records import changed
from game.rules.engine import Command
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import ConvoyLeaves, Murder
from game.rules.objectives.leaving import exits
from game.rulesets.camisards.bots.doorways import IN_THE_DOORWAY, door_name, outside
from game.rulesets.camisards.bots.plans.escape_routes import (
    THREAT,
    EscapeRoute,
    beside,
    escape_routes,
    next_move,
    point_along,
    speed_of,
)
from game.rulesets.camisards.bots.side_move import Attempt, Plan, SideMove, stand
from game.rulesets.camisards.bots.skirmishing import KEEN, charge, charge_with
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.doors import DOORWAY
from game.rulesets.camisards.rules.escorting import Haul, check_can_haul, convoy_edges
from game.rulesets.camisards.rules.movement import Route
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import guards, opponents, steady
from game.rulesets.camisards.rules.turn import movers
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.edges import is_at_edge, nearest_edge
from game.table.geometry import Disc, Path, bearing, length, nearest_along, step
from game.words import in_a_sentence

GUARDS = 3
AHEAD, FLANK = 6, 4
"""The paces by which the vanguard keeps ahead of what it escorts, and to either side of the way."""
FILE = 4
"""How many men stand one behind another on each side of the way, two paces apart."""
LANE = 5 * PACE
"""The vanguard charges an enemy who is this near to the way."""
BOLD = 4
"""By how many men the enemy may outnumber his friends round a door, for a ward in no hurry to go out."""


def bring_out_ward(state: Camisards, side: str, headlong: bool) -> Iterator[Plan]:
    """Takes the ward off the table when that is his best chance, and otherwise guards him."""
    ward = state.ward(side)
    if not ward or ward.status != "standing" or is_held(state, ward):
        return
    name, ways = in_a_sentence(ward.name), escape_routes(state, ward) if exits(state, ward) else []
    if opponents(state, ward):
        yield Plan(f"fight to free {name}", partial(_stand_guard, ward, ways))
    elif ways and ways[0].is_in_time and (headlong or _should_go(state, ward, ways[0])):
        layout, (_, path, _, door) = state.table.layout, ways[0]
        to = f"out by {door_name(layout, door)}" if door else f"to the {nearest_edge(layout, path[-1])} edge"
        yield Plan(f"bring {name} {to}", partial(_bring_out, ward, ways))
    elif state.goal.find(Murder, state.other(side)) or not last_turn(state):
        yield Plan(f"stand guard over {name}", partial(_stand_guard, ward, ways))


def _should_go(state: Camisards, ward: Man, way: EscapeRoute) -> bool:
    """Whether a ward goes now. In no hurry he stays indoors, unless his friends can cover his way."""
    if last_turn(state) or not way.door:
        return True
    house_at = state.table.map.house_at
    if any(house_at(foe.at) == house_at(ward.at) for foe in state.enemies(ward.side)):
        return True
    door = way.door.at
    foes = [foe for foe in steady(state.enemies(ward.side)) if math.dist(foe.at, door) < THREAT]
    friends = [man for man in steady(state.men(ward.side)) if math.dist(man.at, door) < THREAT]
    return len(friends) - 1 >= len(foes) - BOLD


def _bring_out(ward: Man, ways: list[EscapeRoute], moves: SideMove) -> None:
    way = ways[0].path
    if ward in moves.free:
        _make_room(moves, way, ward)
        moves.give(ward, [partial(_flee, moves, ward, ways), stand])
    moved = moves.state.figures[ward.id]
    if moved.status == "standing":
        _surround(moves, moved.base, GUARDS)
        _send_vanguard(moves, way, math.dist(ward.at, moved.at) / PACE)


def _flee(moves: SideMove, ward: Man, ways: list[EscapeRoute]) -> None:
    if not (path := next_move(moves.state, ward, ways)):
        raise Refusal("Every way is blocked.")
    moves.take(Route(ward.id, path, leaves=is_at_edge(moves.state.table.layout, Disc(path[-1], ward.radius))))


def _stand_guard(ward: Man, ways: list[EscapeRoute], moves: SideMove) -> None:
    """Keeps a man in each door of the ward's house, and others beside him."""
    layout = moves.state.table.layout
    if ward in moves.free:
        moves.give(ward, [stand])
    for foe in opponents(moves.state, ward):
        charge_with(moves, foe, 2)
    house = layout.map.house_at(ward.at)
    for door in () if house is None else houses(layout)[house].doors:
        keepers = [man for man in steady(moves.state.men(ward.side)) if math.dist(man.at, door.at) <= DOORWAY]
        for man in moves.nearest(door.at, 1):
            if man in keepers or not keepers:
                moves.give(man, [partial(moves.take_post, man, outside(layout, door, IN_THE_DOORWAY))])
    if house is not None and ways:
        # Those who are outside clear his way.
        for man in [man for man in moves.free if layout.map.house_at(man.at) != house]:
            moves.give(man, _go_ahead(moves, man, ways[0].path, AHEAD))
    _surround(moves, ward.base, 2)


def bring_convoy(state: Camisards, side: str, headlong: bool) -> Iterator[Plan]:
    """Escorts the convoy, for as long as it can still get through."""
    convoy = state.convoy
    if convoy and convoy.side == side and not convoy.through and state.goal.find(ConvoyLeaves, side):
        # Once it has moved in this go, it has one move fewer to come.
        ways = escape_routes(changed(state, round=state.round + convoy.moved), convoy)
        if ways and (ways[0].is_in_time or headlong):
            edge = nearest_edge(state.table.layout, ways[0].path[-1])
            yield Plan(f"bring the convoy to the {edge} edge", partial(_escort, convoy, ways[0].path))


def haul(state: Camisards) -> Command:
    """The convoy's move. Raises a Refusal if it has none."""
    convoy = check_can_haul(state)
    if not (path := next_move(state, convoy, escape_routes(state, convoy))):
        raise Refusal("The convoy is blocked.")
    is_through = is_at_edge(state.table.layout, Disc(path[-1], convoy.radius), convoy_edges(state, convoy))
    if not is_through and length(path) < (state.numbers.slow_move - 1) * PACE and movers(state):
        raise Refusal("It may get farther once its escort has moved.")
    return Haul(path)


def _escort(convoy: Convoy, way: Path, moves: SideMove) -> None:
    for foe in guards(moves.state, convoy.base, moves.state.other(convoy.side), unengaged=False):
        charge_with(moves, foe, 2 - len(opponents(moves.state, foe)))
    if not convoy.moved:
        _make_room(moves, way, convoy)
    _surround(moves, convoy.base, 2)
    _send_vanguard(moves, way, 0)


def _make_room(moves: SideMove, way: Path, mover: Man | Convoy) -> None:
    """Sends ahead the men who stand where a ward or a convoy is to halt."""
    speed = speed_of(moves.state, mover)
    halt = point_along(way, speed)
    for man in moves.nearest(halt):
        if math.dist(man.at, halt) < mover.radius + PACE:
            moves.give(man, _go_ahead(moves, man, way, speed + AHEAD))


def _surround(moves: SideMove, base: Disc, count: int) -> None:
    """Puts guards between a base and the enemies who are nearest to it."""
    state = moves.state
    threats = sorted((foe.at for foe in state.enemies(moves.side)), key=partial(math.dist, base.at))
    for man, threat in zip(moves.nearest(base.at, count), cycle(threats or [base.at])):
        post = step(base.at, bearing(base.at, threat), base.radius + man.radius + PACE / 2)
        is_there = man in guards(state, base, moves.side)
        moves.give(man, [stand] if is_there else [partial(moves.run_to, man, post)])


def _send_vanguard(moves: SideMove, way: Path, gone: float) -> None:
    """Lines both sides of a way, of which so many paces are `gone`."""
    men = moves.nearest(point_along(way, gone + AHEAD))
    for number, man in enumerate(sorted(men, key=partial(is_a_marksman, moves.state))):
        moves.give(man, _go_ahead(moves, man, way, gone + AHEAD + 2 - number // 2 % FILE * 2))


def _go_ahead(moves: SideMove, man: Man, way: Path, paces: float) -> Iterator[Attempt]:
    """Moves that charge an enemy by the way, or else flank it so many paces along."""
    yield partial(charge, moves, man, KEEN, lambda foe: math.dist(nearest_along(way, foe.at), foe.at) < LANE)
    posts = (beside(moves.state.table.layout, way, paces, aside) for aside in (FLANK, -FLANK))
    yield partial(moves.take_post, man, min(posts, key=partial(math.dist, man.at)))
