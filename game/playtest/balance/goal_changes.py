"""Changes to a scenario's goal: a turn more or fewer, an objective's points, and how much it asks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.playtest.balance.version import Version
from game.presentation.objective_text import deed
from game.rules.goal import Objective
from game.rules.objectives.kinds import Counted, GetAway
from game.rules.scenario.variations import Change, Series
from game.rules.state import State
from game.rules.values import data_tree
from game.words import counted

STEPS = (1, 2, 3, 5, 8)
"""The amounts by which a number is raised or lowered."""


def goal_changes(version: Version, start: State[Any], best: str, worst: str) -> Iterator[Series]:
    """The changes that may move wins from one side to another. `start` is a game's first state."""
    scenario = version.scenario
    for direction in (1, -1) if scenario.turns else ():
        yield _turns(version, direction)
    for index, objective in enumerate(scenario.written_objectives):
        if objective not in scenario.goal(scenario.chosen({})).objectives:
            continue
        # Which side an objective for all is better for, only games can tell.
        for direction in {best: [-1], worst: [1], "": [1, -1]}.get(objective.side, []):
            if objective.points and not objective.is_decisive:
                yield _points(version, start, index, direction)
            yield _demands(version, start, index, -direction)


def _stepped(number: int, direction: int, least: int = 1) -> Iterator[tuple[int, int]]:
    """Each further value of a number, with the size of that change."""
    values = (number + direction * step for step in STEPS)
    return ((value, size) for size, value in enumerate(values, 1) if least <= value <= 100)


def _turns(version: Version, direction: int) -> Series:
    now = version.scenario.turns or 0
    return [
        Change(
            "turns",
            f"Play {counted(turns, 'turn')} in place of {now}.",
            version.data | {"turns": turns},
            size,
        )
        for turns, size in _stepped(now, direction, least=2)
    ]


def _called(start: State[Any], objective: Objective) -> str:
    whose = f" of {start.side(objective.side).spoken}" if objective.side else ""
    return f"the goal{whose} to {deed(start, objective)}"


def _points(version: Version, start: State[Any], index: int, direction: int) -> Series:
    objective = version.scenario.written_objectives[index]
    each = " each" * objective.is_counted
    return [
        Change(
            "goals",
            f"Make {_called(start, objective)} worth {vp} VP{each}, in place of {objective.points}.",
            data_tree.put(version.data, ("objectives", index, "vp"), vp),
            size,
        )
        for vp, size in _stepped(objective.points, direction)
    ]


def _demands(version: Version, start: State[Any], index: int, direction: int) -> Series:
    """Changes the number of men who must get away, or how often a thing must be done to win."""
    objective, series = version.scenario.written_objectives[index], []
    if not (isinstance(objective, GetAway) or (isinstance(objective, Counted) and objective.is_decisive)):
        return []
    key = "men" if isinstance(objective, GetAway) else "at_least"
    for number, size in _stepped(getattr(objective, key), direction):
        asked: dict[str, Any] = {key: number}
        words = f"Change {_called(start, objective)}: make it {deed(start, replace(objective, **asked))}."
        series.append(
            Change("goals", words, data_tree.put(version.data, ("objectives", index, key), number), size)
        )
    return series
