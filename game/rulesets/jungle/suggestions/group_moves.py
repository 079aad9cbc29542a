"""Moves men together: in line, in column on the track, or closing on something."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from game.errors import Refusal
from game.rulesets.jungle.rules.movement import Move, Route, check_pace, check_route
from game.rulesets.jungle.rules.state import Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import bases, most, track, walker
from game.table.bases import Bases
from game.table.edges import along_edges
from game.table.geometry import Disc, Path, Point, bearing, centre_of, snap, spiral, step
from game.table.lanes import LanePosition, lane
from game.table.paths.formations import assign_places, block, path_round_terrain, ranks

LINE = 10
"""The most men abreast."""
BY_THE_TRACK = 12.0
CROWDING = 4.0
"""How much farther a man will go to find an enemy whom no friend has chosen."""

MoverPath = tuple[Man | Load, Path]
"""A man or a load, and the path that he would like to take."""


def spacing(state: Jungle) -> float:
    """The centimetres between the centres of men who stand side by side."""
    return state.numbers.base + 0.7


def verge(state: Jungle) -> float:
    """How far to each side of the track's middle a column has a file, so that the loads can pass between."""
    return state.numbers.cart_radius + state.numbers.radius() + 0.6


def move_of(state: Jungle, paths: Iterable[MoverPath], pace: str, charge: bool = False) -> Move:
    """The move along some paths, without those who cannot go. Raises the first Refusal if nobody can."""
    check_pace(state, pace)
    routes, refusal = [], None
    for mover, path in paths:
        if math.dist(path[0], path[-1]) > 0.6:
            try:
                way = path_round_terrain(walker(state, mover), path)
                route = Route(mover.id, way, isinstance(mover, Load))
                check_route(state, route, pace)
                routes.append(route)
            except Refusal as why:
                refusal = refusal or why.copy()
    if not routes:
        raise refusal.copy() if refusal else Refusal("They are there already.")
    # Those in front go first, and so make room.
    start, end = (centre_of([route.path[index] for route in routes]) for index in (0, -1))
    ahead = step(start, bearing(start, end), 1000)
    return Move(pace, tuple(sorted(routes, key=lambda route: math.dist(route.path[0], ahead))), charge)


def with_room(state: Jungle, men: Sequence[Man], wanted: Sequence[Point], taken: Bases) -> list[Point]:
    """Shares out places, each moved to the nearest room that is not `taken`."""
    found, layout = [], state.table.layout
    for man, (x, y) in zip(men, assign_places([man.at for man in men], wanted), strict=True):
        within = (
            min(max(x, man.radius), layout.width - man.radius),
            min(max(y, man.radius), layout.depth - man.radius),
        )
        found.append(walker(state, man, taken).first_room(spiral(within, 8, 1.6)) or snap(within))
        taken = taken.plus([Disc(found[-1], man.radius)])
    return found


def by_the_track(state: Jungle, start: Point, end: Point) -> Path:
    """A path that follows the track's bends between two spots near it, and is otherwise straight."""
    route = lane(state.terms.route)
    places = route.place(start), route.place(end)
    if max(abs(place.aside) for place in places) > BY_THE_TRACK:
        return start, end
    within = (LanePosition(along, min(verge(state), max(-verge(state), aside))) for along, aside in places)
    return start, *route.bends(*within), end


def form_up(state: Jungle, men: Sequence[Man], to: Point, pace: str) -> Move:
    """Moves men to a spot: in column if they keep to the track, and otherwise in line."""
    if not state.table.layout.holds(to):
        raise Refusal("That is off the table.")
    route, road = lane(state.terms.route), track(state.table.layout)
    here = route.place(to)
    marching = to in road and most(men, lambda man: abs(route.place(man.at).aside) < BY_THE_TRACK)
    marching &= abs(here.aside) < BY_THE_TRACK
    if len(men) == 1:
        wanted = [snap(to)]
    elif marching:
        files = ranks(len(men), 2, spacing(state))
        wanted = [
            route.point(here.along + ahead, math.copysign(verge(state), right)) for ahead, right in files
        ]
    else:
        heading = bearing(centre_of([man.at for man in men]), to)
        abreast = math.ceil(len(men) / math.ceil(len(men) / LINE))
        wanted = block(to, heading, len(men), abreast, spacing(state))
    places = zip(men, with_room(state, men, wanted, bases(state, men)), strict=True)
    paths = ((man, by_the_track(state, man.at, end) if marching else (man.at, end)) for man, end in places)
    return move_of(state, paths, pace)


def make_for(
    state: Jungle, men: Sequence[Man], spots: Sequence[Point], pace: str, *, apart: bool = True
) -> Move:
    """Moves each man to the nearest of some spots. With `apart`, no two go to the same."""
    paths, taken = [], bases(state, men)
    for man in sorted(men, key=lambda man: min(math.dist(man.at, spot) for spot in spots)):
        near = sorted(spots, key=partial(math.dist, man.at))
        mover = walker(state, man, taken)
        end = mover.first_room(near) or mover.first_room(spiral(near[0], 8, 1.6)) or near[0]
        paths.append((man, (man.at, end)))
        taken = taken.plus([Disc(end, man.radius)] * apart)
    return move_of(state, paths, pace)


def head_off(state: Jungle, men: Sequence[Man], edges: Sequence[str], pace: str) -> Move:
    """Moves each man towards the nearest of some edges, where he leaves."""
    moves = []
    for radius in sorted({man.radius for man in men}):
        spots = along_edges(state.table.layout, edges, radius, 2)
        with suppress(Refusal):
            moves.append(
                make_for(state, [man for man in men if man.radius == radius], spots, pace, apart=False)
            )
    if not moves:
        raise Refusal("They find no way to that edge.")
    return Move(pace, tuple(route for move in moves for route in move.routes))


def close_on(
    state: Jungle, men: Sequence[Man], targets: Sequence[Man | Load], pace: str, charge: bool
) -> Move:
    """Moves each man to touch one of the targets, and spreads the men among them."""
    chosen, paths = Counter[Point](), []
    for man in sorted(men, key=lambda man: min(math.dist(man.at, each.at) for each in targets)):
        target = min(targets, key=lambda each: math.dist(man.at, each.at) + CROWDING * chosen[each.at])
        turn = (0, 65, -65, 130, -130, 180)[chosen[target.at] % 6]
        spots = (
            snap(step(target.at, bearing(target.at, man.at) + turn + more, target.radius + man.radius))
            for more in (0, 60, -60)
        )
        chosen[target.at] += 1
        if end := walker(state, man).first_room(spots):
            paths.append((man, (man.at, end)))
    return move_of(state, paths, pace, charge)
