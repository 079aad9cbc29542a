"""Moves loads, with their escort keeping its places beside them."""

import math
from collections.abc import Sequence
from statistics import fmean

from game.errors import Refusal
from game.rulesets.jungle.rules.blocked_loads import foreseen
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import in_hand
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.paces import PathGround, move_odds
from game.rulesets.jungle.rules.state import Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import bases, ground_at, track
from game.rulesets.jungle.suggestions.group_moves import BY_THE_TRACK, MoverPath, move_of, spacing, with_room
from game.table.geometry import Disc, Path, Point, snap, step, towards
from game.table.lanes import LanePosition, lane

STRAY = 12 * INCH
"""A unit goes back this far for a load that has no nearer friend."""
GAP = 0.6
STRETCH = 1.15
"""An escort is sent this many times its average roll, which keeps it together without dawdling."""


def flank(state: Jungle) -> float:
    """How far from a load's centre its escort marches."""
    return state.numbers.cart_radius + state.numbers.radius(mounted=True) + 0.1


def loads_near(state: Jungle, men: Sequence[Man]) -> list[Load]:
    """The loads that these men look after: those that have no nearer unit."""
    units = [state.men_of(unit.id) for unit in state.units if unit.side == men[0].side]

    def remoteness(load: Load, unit: Sequence[Man]) -> float:
        """Of its nearest three, so that a straggler does not take a load from its own escort."""
        return fmean(sorted(math.dist(man.at, load.at) for man in unit)[:3])

    return [
        load
        for load in state.on_table
        if load.side == men[0].side
        and remoteness(load, men) <= min(STRAY, *(remoteness(load, unit) for unit in units if unit))
    ]


def along_the_track(state: Jungle, load: Load, along: float) -> Path:
    """A load's path to so far along the track, or to the table's edge if that comes first."""
    route = lane(state.terms.route)
    here, along = route.place(load.at), min(max(along, 0.0), route.length + load.radius)
    back = math.copysign(0.2, along - route.length / 2)
    for _ in range(200):
        if state.table.layout.holds(route.point(along), load.radius):
            break
        along -= back
    return load.at, *route.bends(LanePosition(here.along), LanePosition(along)), route.point(along)


def to_the_far_end(state: Jungle, load: Load) -> Path:
    return along_the_track(state, load, math.inf)


def escort(state: Jungle, men: Sequence[Man], guarded: Sequence[Load], to: Point, pace: str) -> Move:
    """The move that takes loads towards a spot, with men beside them. Only mules leave the track."""
    if pace == "run":
        raise Refusal("Carts and mules cannot run.")
    layout, route = state.table.layout, lane(state.terms.route)
    free = in_hand(state, state.men_of(state.card.unit))
    ground = min(ground_at(layout, load.at) for load in guarded)
    stride = STRETCH * move_odds(state.rulebook, pace, False, PathGround(math.inf, ground)).distance
    movers = [load for load in guarded if load in free]
    if to in track(layout):
        hauls = _in_file(state, movers, route.place(to).along, stride)
    elif mules := [load for load in movers if load.kind == "mule"]:
        hauls = _across_country(mules, to, stride)
    else:
        hint = "Point at the track, or click Move to leave them."
        raise Refusal(f"Carts keep to the track and the ford. {hint}")
    ends = {haul.load.id: haul.path[-1] for haul in foreseen(state, hauls, men)}
    stations = [Disc(ends.get(load.id, load.at), load.radius) for load in guarded]
    return move_of(state, (*hauls, *_beside(state, men, guarded, stations)), pace)


def march_on_the_verges(state: Jungle, men: Sequence[Man], along: float, pace: str) -> Move:
    """Moves men in two files to so far along the track. Each keeps to his side, out of the loads' way."""
    route, paths = lane(state.terms.route), list[MoverPath]()
    for side in -1, 1:
        file = [man for man in men if (route.place(man.at).aside > 0) == (side > 0)]
        for place, man in enumerate(sorted(file, key=lambda man: route.place(man.at).along)):
            end = route.point(along + (place - len(file) / 2) * spacing(state), side * flank(state))
            paths.append((man, _by_the_verge(state, man.at, end)))
    return move_of(state, paths, pace)


def _in_file(state: Jungle, loads: list[Load], goal: float, stride: float) -> list[tuple[Load, Path]]:
    """Paths that keep loads nose to tail. Those behind are sent a little farther, to close up."""
    route, paths = lane(state.terms.route), list[tuple[Load, Path]]()
    places = {load.id: route.place(load.at).along for load in loads}
    way = -1 if loads and goal < min(places.values()) else 1
    # At the far end they leave one after another, and need no places.
    limit = math.inf if goal > route.length - 2 * state.numbers.cart_radius and way > 0 else way * goal
    for load in sorted(loads, key=lambda load: -way * places[load.id]):
        here = way * places[load.id]
        end = min(limit - load.radius * bool(paths), here + stride * (1.3 if paths else 1))
        if end > here + GAP:
            paths.append((load, along_the_track(state, load, way * end)))
        if way < 0 or end < route.length - load.radius:
            limit = max(end, here) - load.radius - GAP
    return paths


def _across_country(mules: list[Load], to: Point, stride: float) -> list[tuple[Load, Path]]:
    paths = list[tuple[Load, Path]]()
    for place, mule in enumerate(sorted(mules, key=lambda mule: math.dist(mule.at, to))):
        far = min(stride, math.dist(mule.at, to) - place * (2 * mule.radius + GAP))
        paths.append((mule, (mule.at, snap(towards(mule.at, to, max(0.0, far))))))
    return paths


def _beside(
    state: Jungle, men: Sequence[Man], guarded: Sequence[Load], stations: list[Disc]
) -> list[MoverPath]:
    """The escort's paths. Each man keeps to his side, as one who crossed could stop in the loads' way."""
    route, paths = lane(state.terms.route), list[MoverPath]()
    taken = bases(state, [*men, *guarded]).plus(stations)
    # Nobody is given a place in the carts' lane.
    places = [route.place(station.at).along for station in stations]
    span = range(
        round(min(places) - 4 * state.numbers.cart_radius),
        round(max(places) + 4 * state.numbers.cart_radius),
        2,
    )
    taken = taken.plus([Disc(route.point(along), state.numbers.cart_radius) for along in span])
    middle = fmean(route.place(station.at).aside for station in stations)
    for side in -1, 1:
        if file := [man for man in men if (route.place(man.at).aside > middle) == (side > 0)]:
            ends = with_room(state, file, _flank(state, stations[::side], side, len(file)), taken)
            for man, end in zip(file, ends, strict=True):
                taken = taken.plus([Disc(end, man.radius)])
                paths.append((man, _by_the_verge(state, man.at, end)))
    return paths


def _flank(state: Jungle, stations: list[Disc], side: int, count: int) -> list[Point]:
    """Places on one side of the loads. Each load gets a man before any gets two."""
    route, places = lane(state.terms.route), []
    for number in range(count):
        lap, index = divmod(number, len(stations))
        at = stations[index].at
        heading = route.heading(route.place(at).along)
        ahead = (0, -1, 1)[lap % 3] * spacing(state)
        places.append(
            snap(
                step(step(at, heading + 90 * side, flank(state) + lap // 3 * spacing(state)), heading, ahead)
            )
        )
    return places


def _by_the_verge(state: Jungle, start: Point, end: Point) -> Path:
    """A man's path beside the track. If he is in the carts' lane, he steps out of it first."""
    route = lane(state.terms.route)
    here, there = route.place(start), route.place(end)
    if max(abs(here.aside), abs(there.aside)) > BY_THE_TRACK or abs(there.along - here.along) < 2 * spacing(
        state
    ):
        return start, end
    aside = math.copysign(flank(state) + 0.2, there.aside)
    out = LanePosition(here.along + math.copysign(spacing(state), there.along - here.along), aside)
    steps_out = [route.point(*out)] * (abs(here.aside) < state.numbers.cart_radius + state.numbers.radius())
    return start, *steps_out, *route.bends(out, LanePosition(there.along, aside)), end
