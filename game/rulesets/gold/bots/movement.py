"""Gets a bot's man to a goal: by gates, over walls, and on or off a horse."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

import numpy as np

from game.records import changed
from game.rules.engine import Command
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.horses import Dismount, Mount, Pull, beside
from game.rulesets.gold.rules.movement import Climb, Move, climb_actions
from game.rulesets.gold.rules.state import ACTIONS, BAND, IN_CM, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.table.arrays import Floats, point_rows
from game.table.geometry import Path, Point, bearing, length, shorten, spiral
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.climbs import Ledge, ledges
from game.table.paths.distance_field import ShortestPath, distance_field
from game.table.paths.reach import Reach, advance_along
from game.table.paths.walking import Walker

SHUT_GATE_COST = 45.0
"""What a shut gate is reckoned to cost, in centimetres of walking."""


FAIR_SHOT = 20.0
"""The range at which a bandolero stops to shoot. A team's men shoot better, and stop at three times that."""
WORTH_A_HORSE = 2.5
"""The moves that a man must have before him to look for a horse."""


def way_to(state: Gold, man: Man, goal: Point, start: Point | None = None) -> ShortestPath | None:
    """A man's shortest path to a goal. A rider makes for the nearest ground that a horse can stand on."""
    if man.mounted:
        near = Walker(Table(state.table.layout), state.numbers.riding).first_room(spiral(goal, 9, 3))
        return (
            distance_field(state.table, state.numbers.riding, (near,), SHUT_GATE_COST).of(man.at)
            if near
            else None
        )
    return distance_field(state.table, state.numbers.walking, (goal,), SHUT_GATE_COST).of(start or man.at)


def march(state: Gold, man: Man, goal: Point, short: float = 0.0) -> Iterator[Command]:
    """Orders that bring a man nearer to a goal, best first, stopping `short` of it."""
    way = way_to(state, man, goal)
    if way and not man.mounted and man.side != BAND and way.cost > WORTH_A_HORSE * allowance(state, man):
        yield from _take_a_horse(state, man, goal, way.cost)
    if not man.mounted and (not way or way.cost > math.dist(man.at, goal) + allowance(state, man)):
        yield from _short_cut(state, man, goal, way.cost if way else math.inf)
    if way:
        yield from along(state, man, way.path, short)
    if man.mounted and (not way or way.cost < 10):
        yield Dismount(man.id)


def along(state: Gold, man: Man, path: Path, short: float = 0.0) -> Iterator[Command]:
    """Orders that follow a path, and work any shut gate that the man has come up against."""
    if state.table.shut:
        for a, b in pairwise(shorten(path, 12)):
            yield from (
                WorkGate(man.id, c.solid.piece)
                for c in state.table.crossings(a, b)
                if c.solid.piece in state.table.shut
            )
    budget = min(stride(state, man), length(path) - short + 10 * (short == 0))
    if budget <= 1:
        return
    if steps := advance_along(walker(state, man), shorten(path, length(path) - short), budget):
        yield Move(man.id, steps)


def stride(state: Gold, man: Man) -> float:
    """How far a man goes in one order. He runs with both actions unless one move may give him a fair shot."""
    move = allowance(state, man)
    if activation(state, man.id).actions < ACTIONS:
        return move
    reach = FAIR_SHOT if man.side == BAND else 3 * FAIR_SHOT
    return move if state.others_near(man.side, man.at, move + reach) else ACTIONS * move


def over(state: Gold, man: Man, ledge: Ledge) -> Iterator[Command]:
    if math.dist(man.at, ledge.foot) < 2.5:
        yield Climb(man.id, ledge.landing)
    if man.at != ledge.foot and (way := way_to(state, man, ledge.foot)):
        yield from along(state, man, way.path)


def free_ledges(state: Gold, man: Man, among: Iterable[Ledge], count: int) -> list[Ledge]:
    mover = walker(state, man)
    free = (ledge for ledge in among if mover.has_room(ledge.foot) and mover.has_room(ledge.landing))
    return list(islice(free, count))


def _short_cut(state: Gold, man: Man, goal: Point, walk: float) -> Iterator[Command]:
    """Orders to climb or jump, where that is shorter than the `walk` round."""
    everywhere, feet, landings, climbs = _ledge_rows(state.table.layout, state.numbers.walking)
    beyond_each = np.hypot(*(landings - goal).T)
    estimates = np.hypot(*(feet - man.at).T) * 1.2 + climbs * allowance(state, man) + beyond_each
    onward = np.flatnonzero((beyond_each < np.hypot(*(feet - goal).T)) & (estimates < walk)).tolist()
    # Rounding keeps the order alike on every platform.
    onward.sort(key=estimates.round(3).tolist().__getitem__)
    best, least = None, walk
    for ledge in free_ledges(state, man, map(everywhere.__getitem__, onward), 3):
        there, beyond = way_to(state, man, ledge.foot), way_to(state, man, goal, ledge.landing)
        # Where there is no way round at all, any step over a wall towards the goal will do.
        rest = beyond.cost if beyond else 1000 + math.dist(ledge.landing, goal)
        if there and (cost := there.cost + climb_actions(ledge) * allowance(state, man) + rest) < least:
            best, least = ledge, cost
    if best:
        yield from over(state, man, best)


@cached_per_layout()
def _ledge_rows(layout: Layout, walking: Gait) -> tuple[tuple[Ledge, ...], Floats, Floats, Floats]:
    """Every ledge, and arrays of their feet, their landings and the actions that they take."""
    every = ledges(layout, walking)
    feet, landings = point_rows([e.foot for e in every]), point_rows([e.landing for e in every])
    return every, feet, landings, np.array([climb_actions(ledge) for ledge in every], float)


def straight_or_round(state: Gold, man: Man, spots: Iterable[Point], moves: int) -> Iterator[Move]:
    """A move to each of some spots that a man can reach in so many moves."""
    mover, far, reach = walker(state, man), moves * allowance(state, man), None
    for spot in spots:
        if mover.within((man.at, spot), far):
            yield Move(man.id, (man.at, spot))
            continue
        reach = reach or Reach(mover, man.at, far)
        if (path := reach.path_to(spot)) and mover.within(path, far):
            yield Move(man.id, path)


def to_the_cart(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to get a hand on the cart."""
    if not (cart := state.cart):
        return
    if man.mounted and IN_CM.between(man.base, cart.base) < allowance(state, man) / 2:
        yield Dismount(man.id)
    for spot in islice(beside(state, man, cart.base, bearing(cart.at, man.at)), 3):
        yield from march(state, man, spot)


def haul(state: Gold, man: Man, goal: Path) -> Iterator[Command]:
    """Orders for a man who touches the cart to pull it towards the nearest of some spots."""
    hauling, cart = state.numbers.hauling, state.cart
    if man.mounted:
        yield Dismount(man.id)
    field = distance_field(state.table, hauling, goal, SHUT_GATE_COST)
    if cart and (way := field.of(cart.at)):
        for share in (1, 0.7, 0.4):
            path = advance_along(walker(state, man, hauling), way.path, share * allowance(state, man))
            # A way round enemies may lead backwards at first.
            if path and field.cost(path[-1]) < way.cost:
                yield Pull(man.id, path)
        # The cart has stopped at a shut gate, or has no more moves in this round.
        yield from (order for order in along(state, man, way.path) if isinstance(order, WorkGate))
        if cart.pulls < state.numbers.cart_pulls and state.table.shut:
            yield from along(state, man, (man.at, *way.path[1:]))


def _take_a_horse(state: Gold, man: Man, goal: Point, walk: float) -> Iterator[Command]:
    """Orders to mount a loose horse, where that would bring a man to a goal sooner than the `walk`."""
    move, riding = allowance(state, man), state.numbers.riding
    near = [(math.dist(man.at, horse.at), index, horse) for index, horse in enumerate(state.horses)]
    if not near or min(near)[0] > move + riding.radius or state.table.map.floor_at(goal):
        return
    _, index, horse = min(near)
    rider = changed(man, at=horse.at, radius=horse.radius, mounted=True)
    ride = way_to(state, rider, goal)
    is_a_ride = ride is not None and not state.table.crossings(ride.path[-1], goal) and ride.cost > move
    if ride and is_a_ride and 2 + ride.cost / allowance(state, rider) <= walk / move + 0.5:
        yield Mount(man.id, index)
        yield from straight_or_round(
            state, man, islice(beside(state, man, horse.base, bearing(horse.at, man.at)), 2), 1
        )
