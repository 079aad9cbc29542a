"""The plan for the objectives that need no ward, convoy, houses or civilians."""

import math
from collections.abc import Iterator
from functools import partial

from game.rules.objectives.civilians import way_off
from game.rules.objectives.kinds import Escape, GetAway, HoldZone, Kill
from game.rules.objectives.leaving import exits
from game.rulesets.camisards.bots.side_move import Attempt, Plan, SideMove, stand
from game.rulesets.camisards.bots.skirmishing import KEEN, charge, stand_to_fire
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.set_up.deployment import gait_of
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.terrain import steady
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.objective_tasks import Task, TaskPlanner
from game.words import in_a_sentence

INTENTS = {"hold": "go to hold the ground", "leave": "make for the edge"}


def pursue(state: Camisards, side: str) -> Iterator[Plan]:
    """Shares out the zones to hold, the men to kill and the men to get away."""
    goal = state.goal
    plain = [*goal.every(HoldZone), *goal.every(Kill), *goal.every(GetAway)]
    plain += (escape for escape in goal.every(Escape) if escape.figure)
    men = [man for man in steady(state.men(side)) if man.rank != WARD]
    if plain and (tasks := TaskPlanner(state, side, gait_of(state, "man"), men, plain).tasks):
        first = next(iter(tasks.values()))
        hunted = first.quarry is not None and f"go after {in_a_sentence(state.figures[first.quarry].name)}"
        yield Plan(hunted or INTENTS[first.verb], partial(_carry_out, tasks))


def _carry_out(tasks: dict[int, Task], moves: SideMove) -> None:
    for man in [man for man in moves.free if man.id in tasks]:
        moves.give(man, _attempts(moves, man, tasks[man.id]))


def _attempts(moves: SideMove, man: Man, task: Task) -> Iterator[Attempt]:
    state, finder = moves.state, Pathfinder(moves.state, man)
    spots = sorted(task.spots, key=partial(math.dist, man.at))
    paces = math.dist(man.at, spots[0]) / PACE
    if task.quarry is not None:
        yield partial(moves.charge, man, state.figures[task.quarry])
        yield partial(charge, moves, man, KEEN if paces < 12 else 0)
        if paces < 8:
            yield partial(stand_to_fire, state, man)
        yield partial(moves.run_to, man, spots[0])
    elif task.verb == "leave":
        if edges := exits(state, man):
            way = way_off(state.table, finder.gait, man.at, edges)
            yield partial(moves.leave, man, way[-1] if way else spots[0])
    elif task.is_there:
        yield stand
    else:
        if paces < run(state, man):
            yield partial(charge, moves, man, 1)
        # A zone that can wait is approached as any enemy is, firing on the way.
        elif (last_turn(state) or 0) - state.round > 1 + paces / walk(state, man):
            yield partial(stand_to_fire, state, man)
        yield partial(moves.send, man, next(filter(finder.has_room, spots), spots[0]), run(state, man))
