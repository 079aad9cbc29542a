"""Playing the objective: running the ward, escorting the convoy, burning, evacuating and keeping watch."""

import math
from collections.abc import Iterator
from functools import partial

from game.errors import Refusal
from game.rules.engine import Command, passes
from game.rulesets.camisards.bots.escape_routes import ways_out
from game.rulesets.camisards.bots.skirmishing import Wish, charge, stand, stand_to_fire
from game.rulesets.camisards.rules import escorting
from game.rulesets.camisards.rules.army_lists import WARD
from game.rulesets.camisards.rules.arson import house_touched
from game.rulesets.camisards.rules.clause_kinds import EDGES, Arson, Escape, Evacuation, Rescue, Sentinels
from game.rulesets.camisards.rules.doors import DOORWAY
from game.rulesets.camisards.rules.movement import Route, check_can_move, run, walk
from game.rulesets.camisards.rules.path_costs import Going
from game.rulesets.camisards.rules.state import IN_PACES, PACE, WAGON, Camisards, Man
from game.rulesets.camisards.rules.terrain import (
    from_edge,
    houses,
    is_at_edge,
    nearest_edge,
    on_edge,
    steady,
    the_house,
    touches,
)
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.group_moves import Marshal
from game.table.geometry import Disc, Path, Point, between, centre_of, shorten, snap, towards

GUARDS = 3
AHEAD = 12 * PACE
SIEGE = 10
"""Paces."""


def haul(state: Camisards, side: str) -> Command:
    convoy = escorting.check_can_haul(state)
    going, best = Going(state, convoy), ways_out(state, convoy, escorting.convoy_edges(state, convoy))[0].path
    for wished in best, going.way_to(best[-1]):
        if path := going.as_far_as(wished, escorting.PLODS):
            return escorting.Haul(path)
    raise Refusal("The convoy is blocked.")


def lead(state: Camisards, side: str) -> Command:
    layout = state.table.layout
    for index, civilian in enumerate(state.civilians if state.terms.find(Evacuation, side) else ()):
        for man in IN_PACES.within(civilian.base, state.men(side), 1):
            if passes(escorting.check_can_lead, state, man.id, index):
                going = Going(escorting.without(state, index), man)
                goal = on_edge(layout, man.at, nearest_edge(layout, man.at), man.radius)
                path = going.as_far_as(going.way_towards(goal), escorting.PLODS)
                if path and passes((order := escorting.Lead(man.id, index, path)).check, state):
                    return order
    raise Refusal("Nobody can lead.")


def _flee(marshal: Marshal, ward: Man, way: Path) -> None:
    """Along a way, unless something stops him short on it."""
    going = Going(marshal.state, ward)
    path = going.as_far_as(way, walk(ward))
    if not path or (path[-1] != way[-1] and going.cost(path) < walk(ward) - 1.5):
        raise Refusal("That way is blocked.")
    marshal.take(Route(ward.id, path, leaves=is_at_edge(going.layout, Disc(path[-1], ward.radius))))


class Duties:
    """Hands out this go's errands, each to the nearest men who are free."""

    def __init__(self, state: Camisards, side: str, men: list[Man]):
        self.state, self.side, self.layout = state, side, state.table.layout
        self._free = [man for man in men if man.rank != WARD]
        ward, convoy = state.ward(side), state.convoy
        self.ward = ward if ward and ward.status == "standing" else None
        self.convoy = convoy if convoy and not convoy.through else None
        self.civilians = {
            man: civilian
            for civilian in state.civilians
            if state.terms.find(Evacuation, side) and not civilian.evacuated and not civilian.led
            for man in self._nearest(civilian.at, 1)
        }
        standing = (index for index in houses(self.layout) if index not in state.table.burning)
        self.houses = {
            man: index
            for index in (standing if state.terms.find(Arson, side) else ())
            for man in self._nearest(centre_of(houses(self.layout)[index].outline), 2)
        }
        self._ways = self._ways_out(self.ward) if self.ward else []
        self._way = self._ways[0] if self._ways else ()
        halt = shorten(self._way, 6 * PACE)[-1] if self._way else None
        self.outriders = [man.id for man in self._free if halt and math.dist(man.at, halt) < 2 * PACE]
        """They stand where the ward would stop, and so go ahead of him."""
        kept = self.ward or self.convoy
        self.guards = self._nearest(kept.at, GUARDS) if kept else []
        self.are_shared_out = bool(kept or self.civilians or self.houses)

    def wishes(self, marshal: Marshal, man: Man) -> Iterator[Wish]:
        state, house = self.state, the_house(self.layout)
        quarry = state.ward(state.other(self.side))
        if man.rank == WARD:
            yield from (partial(_flee, marshal, man, way) for way in self._ways[:4])
            yield partial(marshal.leave, man, self._way[-1]) if self._way else stand
        elif man.id in self.outriders:
            yield partial(charge, marshal, man, 1)
            yield partial(marshal.send, man, shorten(self._way, AHEAD)[-1], run(man))
        elif state.alarm is None and state.terms.find(Sentinels, self.side):
            yield partial(self._keep_watch, marshal, man)
        elif marshal.state.entered is None and state.terms.find(Rescue, self.side) and house is not None:
            if man.id not in self.guards:
                yield partial(charge, marshal, man)
            yield partial(marshal.send, man, self._inside(house, man), run(man))
        elif man.id in self.civilians:
            base = self.civilians[man.id].base
            yield stand if touches(state, man.base, base) else partial(marshal.touch, man, base)
        elif man.id in self.houses:
            yield stand if house_touched(state, man) is not None else partial(self._to_the_wall, marshal, man)
        elif man.id in self.guards:
            yield from self._guard(marshal, man)
        elif quarry and quarry.status == "standing":
            yield from self._hunt(marshal, man, quarry.at)
        elif self.convoy and self.convoy.side != self.side:
            yield from self._hunt(marshal, man, self.convoy.at)

    def _nearest(self, at: Point, count: int) -> list[int]:
        chosen = sorted(self._free, key=lambda man: math.dist(man.at, at) + 10 * (not man.arms))[:count]
        self._free = [man for man in self._free if man not in chosen]
        return [man.id for man in chosen]

    def _ways_out(self, ward: Man) -> list[Path]:
        """Empty if he is to stay: with no hurry, he waits under a roof until no enemy is near."""
        state = self.state
        besieged = self.layout.map.house_at(ward.at) is not None and IN_PACES.within(
            ward.base, steady(state.enemies(self.side)), SIEGE
        )
        goes = state.terms.find(Escape, self.side) and passes(check_can_move, state, ward.id)
        return (
            [way.path for way in ways_out(state, ward, EDGES)]
            if goes and (last_turn(state) or not besieged)
            else []
        )

    def _guard(self, marshal: Marshal, man: Man) -> Iterator[Wish]:
        ward = marshal.state.ward(self.side) if self.ward else None
        if ward and ward.status != "standing":
            return
        at = ward.at if ward else self.convoy.at if self.convoy else man.at
        foes = self.state.enemies(self.side)
        if not ward and IN_PACES.within(man.base, foes, 3):
            yield partial(charge, marshal, man, 2)
        house = self.layout.map.house_at(at)
        if house is not None and ward and not ward.moved:
            yield from self._bar_a_door(marshal, man, house)
        threat = min((foe.at for foe in foes), key=partial(math.dist, at), default=man.at)
        yield partial(marshal.send, man, towards(at, threat, 1.4 * PACE + WAGON * (not ward)), run(man))
        yield stand

    def _bar_a_door(self, marshal: Marshal, man: Man, house: int) -> Iterator[Wish]:
        friends = [friend for friend in steady(marshal.state.men(self.side)) if friend.rank != WARD]
        for door in houses(self.layout)[house].doors:
            if math.dist(man.at, door.at) <= DOORWAY:
                yield stand
            elif all(math.dist(friend.at, door.at) > DOORWAY for friend in friends):
                yield partial(
                    marshal.send,
                    man,
                    towards(door.at, centre_of(houses(self.layout)[house].outline), 1),
                    run(man),
                )
        yield stand

    def _hunt(self, marshal: Marshal, man: Man, prey: Point) -> Iterator[Wish]:
        """He falls on whoever is round the prey, or else makes for a spot on its way out."""
        apart = math.dist(man.at, prey) / PACE
        yield partial(charge, marshal, man, 2 if apart < 12 else 0)
        if apart < 8:
            yield partial(stand_to_fire, self.state, man)
        edge = nearest_edge(
            self.layout, prey, escorting.convoy_edges(self.state, self.convoy) if self.convoy else EDGES
        )
        outdoors = self.layout.map.house_at(prey) is None and from_edge(self.layout, prey, edge) > 2 * PACE
        lead_by = min(0.5, math.dist(man.at, prey) / (40 * PACE)) * outdoors
        goal = between(prey, on_edge(self.layout, prey, edge, man.radius), lead_by)
        yield partial(marshal.send, man, goal, run(man), carefully=False)

    def _keep_watch(self, marshal: Marshal, man: Man) -> None:
        """He walks towards the enemy, to see him or to get a shot."""
        if foes := self.state.enemies(self.side):
            marshal.send(
                man, min(foes, key=lambda foe: math.dist(foe.at, man.at)).at, walk(man) / 2, carefully=False
            )

    def _inside(self, house: int, man: Man) -> Point:
        return self.layout.map.footprints[house].grown(-2.5).nearest(man.at)

    def _to_the_wall(self, marshal: Marshal, man: Man) -> None:
        house = houses(self.layout)[self.houses[man.id]]
        wall = self.layout.map.footprints[self.houses[man.id]].grown(house.thickness / 2 + man.radius + 0.1)
        going = Going(marshal.state, man)
        spots = sorted(wall.rim(3), key=partial(math.dist, man.at))
        marshal.send(
            man, next((snap(at) for at in spots if going.has_room(at)), spots[0]), run(man), carefully=False
        )
