"""Plays the objectives other than the loads. A unit takes the task that most of its men are given."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.caching import cache_by_identity
from game.errors import Refusal
from game.rules.engine import Command
from game.rules.objectives.kinds import ConvoyLeaves, Demoralised, HoldOut, Hunt, Kills, Rout
from game.rules.objectives.leaving import exits
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt, pace_for
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Man
from game.rulesets.jungle.suggestions.group_moves import head_off, make_for
from game.rulesets.objective_tasks import Task, TaskPlanner

DANGER = 10
"""The inches within which an enemy is dealt with before a task that can wait."""


def attempts(unit: ActiveUnit, *, is_wary: bool = True) -> Iterator[Attempt]:
    """The drawn unit's orders for its task, best first. There are none if it is free to fight.

    A unit that `is_wary` deals with a near enemy first.
    """
    state = unit.state
    if not unit.fresh:
        return
    if not (own := own_tasks(unit)):
        return
    if leaving := [man for man, task in own.items() if task.verb == "leave"]:
        # Those who are not wanted at the edge go too, unless only one man is to escape.
        men = [man for man in unit.movers if exits(state, man)] or leaving
        yield partial(head_off, state, men, exits(state, leaving[0]), _pace(unit, own[leaving[0]]))
        return
    must_load = unit.loaded < 0.5 and unit.danger < 2 * DANGER
    if is_wary and (must_load or (unit.has_a_fair_shot and unit.danger < DANGER)):
        return
    task = Counter(own.values()).most_common(1)[0][0]
    if task.quarry is not None:
        if not unit.has_a_fair_shot:
            yield partial(unit.approach, state.figures[task.quarry], 6)
    elif going := [man for man in unit.movers if not (man in own and own[man].is_there)]:
        yield partial(
            _go, unit, {man: own.get(man, task) for man in going if man in own or task.verb == "hold"}
        )
    if all(each.is_there for each in own.values()):
        yield unit.fire if unit.has_a_fair_shot else EndCard


def own_tasks(unit: ActiveUnit) -> dict[Man, Task]:
    """The tasks of the drawn unit's men who can move, other than hauling."""
    tasks = {man: task for man, task in _tasks(unit.state, unit.card.seat).items() if task.verb != "haul"}
    return {man: tasks[man.id] for man in unit.movers if man.id in tasks} if tasks else {}


def train_must_hunt(state: Jungle) -> bool:
    """Whether the train must find and harm the ambushers, as it gains nothing by its loads or by lasting."""
    own = [each for each in state.goal.objectives if each.is_for(state, TRAIN)]
    is_after_men = any(isinstance(each, Hunt | Kills | Demoralised | Rout) for each in own)
    return is_after_men and not any(isinstance(each, ConvoyLeaves | HoldOut) for each in own)


def cannot_wait(state: Jungle, unit: int) -> bool:
    """Whether a hidden unit has a task that it must go out for. Loads bring the train's men to it."""
    tasks, may_wait = _tasks(state, state.units[unit].side), bool(state.goal.find(ConvoyLeaves))
    own = (tasks[man.id] for man in state.men_of(unit) if man.id in tasks)
    return any(task.quarry is None or not may_wait for task in own)


@cache_by_identity
def _tasks(state: Jungle, side: str) -> dict[int, Task]:
    if all(isinstance(each, ConvoyLeaves) for each in state.goal.objectives):
        return {}
    return TaskPlanner(state, side, state.numbers.walking).tasks


def _go(unit: ActiveUnit, tasks: dict[Man, Task]) -> Command:
    """One move that takes each man towards his own task."""
    routes: list[Route] = []
    pace = _pace(unit, next(iter(tasks.values()))) if tasks else "walk"
    for task in dict.fromkeys(tasks.values()):
        with suppress(Refusal):
            routes += make_for(
                unit.state, [man for man in tasks if tasks[man] == task], task.spots, pace
            ).routes
    if not routes:
        raise Refusal("They can get no nearer.")
    return Move(pace, tuple(routes))


def _pace(unit: ActiveUnit, task: Task) -> str:
    return pace_for(min(math.dist(unit.centre, spot) for spot in task.spots))
