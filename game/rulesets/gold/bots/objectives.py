"""Plays the objectives: the orders by which a man does his task, or stays where it wants him."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from game.caching import cache_last_call
from game.rules.engine import Command
from game.rules.objectives.kinds import ConvoyLeaves
from game.rules.objectives.leaving import exits
from game.rulesets.gold.bots.clock import can_wait, is_getting_away, rounds_left, rounds_needed
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.movement import SHUT_GATE_COST, along, haul, march, to_the_cart
from game.rulesets.gold.bots.target_choice import best_attack, clear_jams
from game.rulesets.gold.rules.activation import EndActivation, Face, activation
from game.rulesets.gold.rules.horses import Dismount
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.state import ACTIONS, BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, gait, walker
from game.rulesets.gold.suggestions.attacks import Attack
from game.rulesets.objective_tasks import Task, TaskPlanner, quarries
from game.table.edges import along_edges
from game.table.geometry import Path, Point, nearest_on
from game.table.paths.distance_field import ShortestPath, distance_field

GOOD_ATTACK = 0.35
"""The worth of an attack for which a man with a task that can wait gives up a move."""
IN_RANGE = 25.0
"""The centimetres from his quarry at which a hunter stops closing, and fights as he would anyway."""
IN_THE_WAY = 18.0
"""The centimetres within which another enemy is too near for a hunter to ignore."""


def task_of(state: Gold, man: Man) -> Task | None:
    return None if state.goal.is_a_plain_fight else _tasks(state, man.side).get(man.id)


@cache_last_call
def _tasks(state: Gold, side: str) -> dict[int, Task]:
    men = [man for man in state.men(side) if man.rank != JEFE or not can_wait(state, BAND)]
    return TaskPlanner(state, side, state.numbers.walking, men).tasks


def candidates(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man's candidate orders for his task, best first. There are none if he is free to fight."""
    if not (task := task_in_time(state, man)):
        return
    foes = foes_of(state, man)
    attack = best_attack(state, man, foes, aiming=task.is_there)
    if task.verb == "haul":
        yield from _haul(state, man)
    if task.is_there or (task.verb == "haul" and touches_the_cart(state, man)):
        yield from [attack.command] if attack else clear_jams(state, man, only_if_unarmed=False)
        yield Face(man.id, nearest(foes, man.at, 1)[0].at) if foes else EndActivation(man.id)
    elif task.quarry is not None:
        yield from _hunt(state, man, state.figures[task.quarry], attack)
    elif task.verb != "haul":
        way = _way(state, man, task)
        if attack and not (way and _is_urgent(state, man, task, way.cost)):
            # A zone counts only as the game ends, so there is time to fight first.
            if task.verb == "hold":
                return
            if attack.worth >= GOOD_ATTACK:
                yield attack.command
        if man.mounted and task.verb != "leave" and (not way or way.cost < allowance(state, man)):
            yield Dismount(man.id)
        if way:
            yield from along(state, man, way.path)
        yield from march(state, man, min(task.spots, key=partial(math.dist, man.at)))


def task_in_time(state: Gold, man: Man) -> Task | None:
    """A man's task, but the cart goes to whoever would get it away soonest, if anyone can in time."""
    task = task_of(state, man)
    if not (state.cart and (convoy := state.goal.find(ConvoyLeaves, man.side))):
        return task
    needed = partial(rounds_needed, state, objective=convoy)
    if min(state.men(man.side), key=needed) is man and needed(man) <= rounds_left(state):
        return task if task and task.verb == "leave" else Task("haul", (state.cart.at,))
    return None if task and task.verb == "haul" else task


def _hunt(state: Gold, man: Man, quarry: Man, attack: Attack | None) -> Iterator[Command]:
    """Orders to go after one enemy, until there is anyone to fight.

    If that enemy is getting away, a hunter runs rather than fire at others who are not in his way. One whose
    own fall would score takes no such risk.
    """
    is_near, is_last = math.dist(man.at, quarry.at) < IN_RANGE, activation(state, man.id).actions == 1
    is_hunted = any(man.id in quarries(state, side) for side in state.rivals(man.side))
    if is_getting_away(state, quarry.side) and not is_hunted:
        in_the_way = nearest(foes_of(state, man), man.at, 1)
        targets = [quarry, *(foe for foe in in_the_way if math.dist(foe.at, man.at) < IN_THE_WAY)]
        attack = best_attack(state, man, targets, aiming=False)
    elif attack:
        return
    if attack and (attack.worth >= GOOD_ATTACK or is_near or is_last):
        yield attack.command
    if not (attack and is_near):
        yield from clear_jams(state, man, only_if_unarmed=True)
        yield from march(state, man, quarry.at, short=man.radius + quarry.radius + 2)


def rush(state: Gold, man: Man, task: Task, foes: Sequence[Man]) -> Iterator[Command]:
    """A man's orders for his task if he ignores the enemy, but for taking the least guarded way."""

    def danger(spot: Point) -> float:
        gaps = (math.dist(foe.at, nearest_on(man.at, spot, foe.at)) for foe in foes)
        return math.dist(man.at, spot) + sum(max(0.0, IN_RANGE - gap) for gap in gaps)

    if task.verb == "haul":
        yield from _haul(state, man)
    elif not task.is_there:
        free = task.spots if task.quarry is not None else _free_spots(state, man, task) or task.spots
        for spot in sorted(free, key=danger)[:2]:
            yield from march(state, man, spot)


def _way(state: Gold, man: Man, task: Task) -> ShortestPath | None:
    """A man's path to the nearest of a task's spots that has room for him."""
    free = _free_spots(state, man, task)
    return distance_field(state.table, gait(state, man), free, SHUT_GATE_COST).of(man.at)


def _free_spots(state: Gold, man: Man, task: Task) -> Path:
    spots = task.spots
    if task.verb == "leave":
        spots = along_edges(state.table.layout, exits(state, man), man.radius)
    return tuple(filter(walker(state, man).has_room, spots))


def _is_urgent(state: Gold, man: Man, task: Task, far: float) -> bool:
    """Whether a man has no move to spare. One who is leaving never has."""
    moves_left = ACTIONS * rounds_left(state)
    return task.verb == "leave" or far / allowance(state, man) > moves_left / 2


def _haul(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to get hold of the cart, and to pull it towards its edge."""
    if state.cart and touches_the_cart(state, man):
        edges = state.convoy_of(man.side).edges
        yield from haul(state, man, along_edges(state.table.layout, edges, state.cart.radius))
    else:
        yield from to_the_cart(state, man)
