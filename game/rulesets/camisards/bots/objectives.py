"""Plays the objectives: running the ward, escorting the convoy, burning, evacuating and keeping watch."""

import math
from collections.abc import Iterator
from functools import partial

from game.errors import Refusal
from game.rules.engine import Command, passes
from game.rules.objectives.arson import houses
from game.rules.objectives.civilians import way_off
from game.rules.objectives.kinds import Arson, Escape, Evacuation, GetAway, HoldZone, Kill
from game.rules.objectives.leaving import exits
from game.rulesets.camisards.bots.escape_routes import ways_out
from game.rulesets.camisards.bots.skirmishing import Attempt, charge, stand, stand_to_fire
from game.rulesets.camisards.rules import escorting
from game.rulesets.camisards.rules.arson import house_touched
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.clause_kinds import Rescue, Sentinels
from game.rulesets.camisards.rules.doors import DOORWAY
from game.rulesets.camisards.rules.movement import Route, check_can_move, run, walk
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.set_up.deployment import gait_of
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import steady, the_house, touches
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.rulesets.objective_tasks import Task, TaskPlanner
from game.table.edges import EDGES, from_edge, is_at_edge, nearest_edge, on_edge
from game.table.geometry import Disc, Path, Point, between, centre_of, shorten, snap, towards

GUARDS = 3
AHEAD = 12 * PACE
SIEGE = 10
"""The paces within which an enemy keeps a ward indoors."""


def haul(state: Camisards) -> Command:
    convoy = escorting.check_can_haul(state)
    finder, best = (
        Pathfinder(state, convoy),
        ways_out(state, convoy, escorting.convoy_edges(state, convoy))[0].path,
    )
    for wanted in best, finder.way_to(best[-1]):
        if path := finder.as_far_as(wanted, state.numbers.slow_move):
            return escorting.Haul(path)
    raise Refusal("The convoy is blocked.")


def lead(state: Camisards, side: str) -> Command:
    layout = state.table.layout
    for index, civilian in enumerate(state.civilians if state.goal.find(Evacuation, side) else ()):
        for man in IN_PACES.within(civilian.base, state.men(side), 1):
            if passes(escorting.check_can_lead, state, man.id, index):
                finder = Pathfinder(escorting.without(state, index), man)
                goal = on_edge(layout, man.at, nearest_edge(layout, man.at), man.radius)
                path = finder.as_far_as(finder.way_towards(goal), state.numbers.slow_move)
                if path and passes((order := escorting.Lead(man.id, index, path)).check, state):
                    return order
    raise Refusal("Nobody can lead.")


def _flee(moves: GroupMove, ward: Man, way: Path) -> None:
    """Moves the ward along a way. Raises a Refusal if something stops him short on it."""
    finder = Pathfinder(moves.state, ward)
    path = finder.as_far_as(way, walk(moves.state, ward))
    if not path or (path[-1] != way[-1] and finder.cost(path) < walk(moves.state, ward) - 1.5):
        raise Refusal("That way is blocked.")
    moves.take(Route(ward.id, path, leaves=is_at_edge(finder.layout, Disc(path[-1], ward.radius))))


class ObjectiveTasks:
    """Hands out this go's tasks, each to the nearest men who are free."""

    def __init__(self, state: Camisards, side: str, men: list[Man]):
        self.state, self.side, self.layout = state, side, state.table.layout
        self._free = [man for man in men if man.rank != WARD]
        ward, convoy = state.ward(side), state.convoy
        self.ward = ward if ward and ward.status == "standing" else None
        self.convoy = convoy if convoy and not convoy.through else None
        self.civilians = {
            man: civilian
            for civilian in state.civilians
            if state.goal.find(Evacuation, side) and not civilian.evacuated and not civilian.led
            for man in self._nearest(civilian.at, 1)
        }
        standing = (index for index in houses(self.layout) if index not in state.table.burning)
        self.houses = {
            man: index
            for index in (standing if state.goal.find(Arson, side) else ())
            for man in self._nearest(centre_of(houses(self.layout)[index].outline), 2)
        }
        self._ways = self._ways_out(self.ward) if self.ward else []
        self._way = self._ways[0] if self._ways else ()
        halt = shorten(self._way, state.numbers.foot_move * PACE)[-1] if self._way else None
        self.in_the_way = [man.id for man in self._free if halt and math.dist(man.at, halt) < 2 * PACE]
        """The men who stand where the ward would stop, and so go ahead of him."""
        self._shared = self._shared_tasks()
        kept = self.ward or self.convoy
        self.guards = self._nearest(kept.at, GUARDS) if kept else []
        self.are_shared_out = bool(kept or self.civilians or self.houses or self._shared)

    def attempts(self, moves: GroupMove, man: Man) -> Iterator[Attempt]:
        state, house = self.state, the_house(self.layout)
        their_ward = state.ward(state.other(self.side))
        if man.rank == WARD:
            yield from (partial(_flee, moves, man, way) for way in self._ways[:4])
            yield partial(moves.leave, man, self._way[-1]) if self._way else stand
        elif man.id in self.in_the_way:
            yield partial(charge, moves, man, 1)
            yield partial(moves.send, man, shorten(self._way, AHEAD)[-1], run(self.state, man))
        elif state.alarm is None and state.terms.find(Sentinels, self.side):
            yield partial(self._keep_watch, moves, man)
        elif moves.state.entered is None and state.terms.find(Rescue, self.side) and house is not None:
            if man.id not in self.guards:
                yield partial(charge, moves, man)
            yield partial(moves.send, man, self._inside(house, man), run(self.state, man))
        elif man.id in self._shared:
            yield from self._do(moves, man, self._shared[man.id])
        elif man.id in self.civilians:
            base = self.civilians[man.id].base
            yield stand if touches(state, man.base, base) else partial(moves.touch, man, base)
        elif man.id in self.houses:
            yield stand if house_touched(state, man) is not None else partial(self._to_the_wall, moves, man)
        elif man.id in self.guards:
            yield from self._guard(moves, man)
        elif their_ward and their_ward.status == "standing":
            yield from self._hunt(moves, man, their_ward.at)
        elif self.convoy and self.convoy.side != self.side:
            yield from self._hunt(moves, man, self.convoy.at)

    def _shared_tasks(self) -> dict[int, Task]:
        """The tasks for the objectives that need no ward, convoy, houses or civilians."""
        goal = self.state.goal
        plain = [*goal.every(HoldZone), *goal.every(Kill), *goal.every(GetAway)]
        plain += (escape for escape in goal.every(Escape) if escape.figure)
        if not plain:
            return {}
        tasks = TaskPlanner(self.state, self.side, gait_of(self.state, "man"), self._free, plain).tasks
        self._free = [man for man in self._free if man.id not in tasks]
        return tasks

    def _do(self, moves: GroupMove, man: Man, task: Task) -> Iterator[Attempt]:
        state, finder = self.state, Pathfinder(moves.state, man)
        spots = sorted(task.spots, key=partial(math.dist, man.at))
        if task.quarry is not None:
            yield partial(moves.charge, man, state.figures[task.quarry])
            yield from self._hunt(moves, man, spots[0])
        elif task.verb == "leave":
            if exits(moves.state, man):
                way = way_off(state.table, finder.gait, man.at, exits(moves.state, man))
                yield partial(moves.leave, man, way[-1] if way else spots[0])
        elif task.is_there:
            yield stand
        else:
            if math.dist(man.at, spots[0]) < run(state, man) * PACE:
                yield partial(charge, moves, man, 1)
            # A zone that can wait is approached as any enemy is, firing on the way.
            elif (last_turn(state) or 0) - state.round > 1 + math.dist(man.at, spots[0]) / (
                walk(state, man) * PACE
            ):
                yield partial(stand_to_fire, state, man)
            yield partial(moves.send, man, next(filter(finder.has_room, spots), spots[0]), run(state, man))

    def _nearest(self, at: Point, count: int) -> list[int]:
        chosen = sorted(self._free, key=lambda man: math.dist(man.at, at) + 10 * (not man.arms))[:count]
        self._free = [man for man in self._free if man not in chosen]
        return [man.id for man in chosen]

    def _ways_out(self, ward: Man) -> list[Path]:
        """The ward's ways off the table. With no hurry he takes none, while he is indoors and besieged."""
        state = self.state
        indoors = self.layout.map.house_at(ward.at) is not None
        besieged = indoors and IN_PACES.within(ward.base, steady(state.enemies(self.side)), SIEGE)
        goes = state.goal.find(Escape, self.side) and passes(check_can_move, state, ward.id)
        if goes and (last_turn(state) or not besieged):
            return [way.path for way in ways_out(state, ward, EDGES)]
        return []

    def _guard(self, moves: GroupMove, man: Man) -> Iterator[Attempt]:
        ward = moves.state.ward(self.side) if self.ward else None
        if ward and ward.status != "standing":
            return
        at = ward.at if ward else self.convoy.at if self.convoy else man.at
        foes = self.state.enemies(self.side)
        if not ward and IN_PACES.within(man.base, foes, 3):
            yield partial(charge, moves, man, 2)
        house = self.layout.map.house_at(at)
        if house is not None and ward and not ward.moved:
            yield from self._bar_a_door(moves, man, house)
        threat = min((foe.at for foe in foes), key=partial(math.dist, at), default=man.at)
        yield partial(
            moves.send,
            man,
            towards(at, threat, 1.4 * PACE + self.state.numbers.convoy_radius * (not ward)),
            run(self.state, man),
        )
        yield stand

    def _bar_a_door(self, moves: GroupMove, man: Man, house: int) -> Iterator[Attempt]:
        friends = [friend for friend in steady(moves.state.men(self.side)) if friend.rank != WARD]
        for door in houses(self.layout)[house].doors:
            if math.dist(man.at, door.at) <= DOORWAY:
                yield stand
            elif all(math.dist(friend.at, door.at) > DOORWAY for friend in friends):
                inside = towards(door.at, centre_of(houses(self.layout)[house].outline), 1)
                yield partial(moves.send, man, inside, run(self.state, man))
        yield stand

    def _hunt(self, moves: GroupMove, man: Man, target: Point) -> Iterator[Attempt]:
        """Moves that charge whoever is round a target, or else make for a spot on its way out."""
        apart = math.dist(man.at, target) / PACE
        yield partial(charge, moves, man, 2 if apart < 12 else 0)
        if apart < 8:
            yield partial(stand_to_fire, self.state, man)
        edges = escorting.convoy_edges(self.state, self.convoy) if self.convoy else EDGES
        edge = nearest_edge(self.layout, target, edges)
        in_the_open = self.layout.map.house_at(target) is None
        can_cut_off = in_the_open and from_edge(self.layout, target, edge) > 2 * PACE
        lead_by = min(0.5, math.dist(man.at, target) / (40 * PACE)) * can_cut_off
        goal = between(target, on_edge(self.layout, target, edge, man.radius), lead_by)
        yield partial(moves.send, man, goal, run(self.state, man), carefully=False)

    def _keep_watch(self, moves: GroupMove, man: Man) -> None:
        """Walks a sentinel towards the enemy, to see him or to get a shot."""
        if foes := self.state.enemies(self.side):
            nearest = min(foes, key=lambda foe: math.dist(foe.at, man.at))
            moves.send(man, nearest.at, walk(self.state, man) / 2, carefully=False)

    def _inside(self, house: int, man: Man) -> Point:
        return self.layout.map.footprints[house].grown(-2.5).nearest(man.at)

    def _to_the_wall(self, moves: GroupMove, man: Man) -> None:
        house = houses(self.layout)[self.houses[man.id]]
        wall = self.layout.map.footprints[self.houses[man.id]].grown(house.thickness / 2 + man.radius + 0.1)
        finder = Pathfinder(moves.state, man)
        spots = sorted(wall.rim(3), key=partial(math.dist, man.at))
        goal = next((snap(at) for at in spots if finder.has_room(at)), spots[0])
        moves.send(man, goal, run(self.state, man), carefully=False)
