"""How a team with a task and a time limit fights its way through the band."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from game.rules.engine import Command
from game.rulesets.gold.bots import tactics, team
from game.rulesets.gold.bots.clock import rounds_left
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.movement import SHUT_GATE_COST, along
from game.rulesets.gold.bots.objectives import task_in_time, task_of
from game.rulesets.gold.bots.target_choice import best_attack, best_split, best_throw, clear_jams
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.state import ACTIONS, BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, gait, sight
from game.rulesets.gold.suggestions.attacks import best
from game.rulesets.objective_tasks import Task
from game.table.edges import EDGES, from_edge
from game.table.geometry import Point
from game.table.paths.distance_field import DistanceField, distance_field

MARGIN = 1.0
"""The rounds that a man keeps in hand, as a wound would slow him."""
TO_BURN, TO_HUNT = 2.0, 1.5
"""The rounds that setting a fire, and taking a man down, are expected to take."""
WORTH_STOPPING, CLOSE = 0.35, 30.0
"""A scripted man with time to spare fires before he moves at this worth, and stops for an enemy this near."""
HASTE = 0.6
"""What a move towards his goal is worth to a tactician with one round to spare, in wounds."""
STRAYING, BESIDE = 0.4, 15.0
"""What a tactician loses, in wounds, for each move by which he is beyond this distance from his friend."""


def scripted(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man's orders while he has time to spare: he fights whoever is near, or else moves on and fires."""
    if not _is_on_a_mission(state, man) or _is_hauling(state, man):
        return
    task, foes, active = _errand(state, man), state.men(BAND), activation(state, man.id)
    if (task and _spare_rounds(state, man, task) <= 0) or state.rounds_held:
        return
    others = () if active.shot else (best_split(state, man, foes), best_throw(state, man, foes))
    attack = best(filter(None, (best_attack(state, man, foes, aiming=False), *others)))
    if attack and (active.actions < ACTIONS or attack.worth >= WORTH_STOPPING):
        yield attack.command
    if not task:
        return
    way, near = _ways(state, man, task).of(man.at), state.others_near(man.side, man.at, CLOSE)
    # A zone counts only as the game ends, so he fights from outside it until then.
    is_early = task.verb == "hold" and attack and way and way.cost < allowance(state, man)
    if is_early or any(sight(state, man, foe).visible for foe in near):
        yield from team.candidates(state, man, rng)
    yield from clear_jams(state, man, only_if_unarmed=True)
    if way:
        yield from along(state, man, way.path)


def tactician(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man's best orders, with ground gained weighed the more heavily the less time he has to spare.

    One who has no task keeps near a friend who has.
    """
    if not _is_on_a_mission(state, man):
        return
    if task := _errand(state, man):
        if (spare := _spare_rounds(state, man, task)) > 0:
            yield from tactics.weighed(state, man, rng, _gain(state, man, task, HASTE * 2 / (1 + spare)))
    elif not task_in_time(state, man):
        busy = [friend for friend in state.men(man.side) if task_in_time(state, friend)]
        for friend in nearest(busy, man.at, 1):
            yield from tactics.weighed(state, man, rng, partial(_nearness, friend.at, allowance(state, man)))


def _nearness(wanted: Point, move: float, spot: Point) -> float:
    return -STRAYING * max(0.0, math.dist(wanted, spot) - BESIDE) / move


def _is_on_a_mission(state: Gold, man: Man) -> bool:
    return man.side != BAND and bool(state.goal.turns) and state.has_men(BAND)


def _is_hauling(state: Gold, man: Man) -> bool:
    """Whether a man has the cart to pull, which comes before any shot."""
    task = task_of(state, man)
    return bool(task and task.verb == "haul" and state.cart and state.cart.pulls < state.numbers.cart_pulls)


def _errand(state: Gold, man: Man) -> Task | None:
    """The task of a team figure who has the band to get past, and has yet to reach his place."""
    task = task_of(state, man) if _is_on_a_mission(state, man) else None
    return task if task and not task.is_there and task.verb != "haul" else None


def _ways(state: Gold, man: Man, task: Task) -> DistanceField:
    return distance_field(state.table, gait(state, man), task.spots, SHUT_GATE_COST)


def _spare_rounds(state: Gold, man: Man, task: Task) -> float:
    """The rounds for which a man could stop, and still do his task at a run."""
    far, move = _ways(state, man, task).cost(man.at), allowance(state, man)
    moves = far / move + ACTIONS - activation(state, man.id).actions
    afterwards = {"burn": TO_BURN, "hunt": TO_HUNT}.get(task.verb, 0.0)
    if task.verb == "escort":
        walk = min(from_edge(state.table.layout, task.spots[0], edge) for edge in EDGES)
        afterwards = walk / min(state.numbers.civilian_move, ACTIONS * move)
    return rounds_left(state) - moves / ACTIONS - afterwards - MARGIN


def _gain(state: Gold, man: Man, task: Task, worth_of_a_move: float) -> Callable[[Point], float]:
    ways = _ways(state, man, task)
    here = ways.cost(man.at)

    def gain(spot: Point) -> float:
        there = ways.cost(spot)
        return worth_of_a_move * (here - there) / allowance(state, man) if math.isfinite(there) else -math.inf

    return gain
