"""Moving men together: in line, in column on the track, or closing on something."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from game.background_call import with_pauses
from game.errors import Refusal
from game.rulesets.jungle.rules.movement import Move, Route, check_pace, check_route
from game.rulesets.jungle.rules.state import CART, FOOT, Jungle, Load, Man
from game.rulesets.jungle.rules.terrain import bases, most, track, walker
from game.table.geometry import Disc, Path, Point, bearing, centre_of, snap, spiral, step
from game.table.lanes import LanePosition, lane
from game.table.paths.formations import assign_places, block, path_round_terrain, ranks

SPACING = 2 * FOOT + 0.7
LINE = 10
"""The most men abreast."""
VERGE = CART + FOOT + 0.6
"""A column is a file this far to each side of the track's middle, so that the loads can pass between."""
BY_THE_TRACK = 12.0
CROWDING = 4.0
"""How much farther a man will go to find an enemy whom no friend has chosen."""

Wish = tuple[Man | Load, Path]


def move_of(state: Jungle, wishes: Iterable[Wish], pace: str, charge: bool = False) -> Move:
    """Leaves out whoever cannot go. Raises the first one's Refusal if nobody can."""
    check_pace(state, pace)
    routes, refusal = [], None
    for mover, path in with_pauses(wishes):
        if math.dist(path[0], path[-1]) > 0.6:
            try:
                route = Route(
                    mover.id, path_round_terrain(walker(state, mover), path), isinstance(mover, Load)
                )
                check_route(state, route, pace)
                routes.append(route)
            except Refusal as why:
                refusal = refusal or why
    if not routes:
        raise refusal or Refusal("They are there already.")
    # Those in front go first, and so make room.
    start, end = (centre_of([route.path[index] for route in routes]) for index in (0, -1))
    ahead = step(start, bearing(start, end), 1000)
    return Move(pace, tuple(sorted(routes, key=lambda route: math.dist(route.path[0], ahead))), charge)


def with_room(state: Jungle, men: Sequence[Man], wished: Sequence[Point], taken: list[Disc]) -> list[Point]:
    """Shares out places, each moved to the nearest room that is not `taken`."""
    middle, found = centre_of(wished), []
    reach = 14 + max(math.dist(middle, place) for place in wished)
    taken = [base for base in taken if math.dist(base.at, middle) < reach]
    layout = state.table.layout
    for man, (x, y) in with_pauses(zip(men, assign_places([man.at for man in men], wished), strict=True)):
        within = (
            min(max(x, man.radius), layout.width - man.radius),
            min(max(y, man.radius), layout.depth - man.radius),
        )
        found.append(walker(state, man, taken).first_room(spiral(within, 8, 1.6)) or snap(within))
        taken.append(Disc(found[-1], man.radius))
    return found


def by_the_track(state: Jungle, start: Point, end: Point) -> Path:
    """Follows the track's bends between two spots that are near it, and otherwise goes straight."""
    route = lane(state.terms.route)
    places = route.place(start), route.place(end)
    if max(abs(place.aside) for place in places) > BY_THE_TRACK:
        return start, end
    within = (LanePosition(along, min(VERGE, max(-VERGE, aside))) for along, aside in places)
    return start, *route.bends(*within), end


def form_up(state: Jungle, men: Sequence[Man], to: Point, pace: str) -> Move:
    """In column if they are on the track and stay on it; otherwise in line, facing the way they go."""
    if not state.table.layout.holds(to):
        raise Refusal("That is off the table.")
    route, road = lane(state.terms.route), track(state.table.layout)
    here = route.place(to)
    marching = to in road and most(men, lambda man: abs(route.place(man.at).aside) < BY_THE_TRACK)
    marching &= abs(here.aside) < BY_THE_TRACK
    if len(men) == 1:
        wished = [snap(to)]
    elif marching:
        files = ranks(len(men), 2, SPACING)
        wished = [route.point(here.along + ahead, math.copysign(VERGE, right)) for ahead, right in files]
    else:
        wished = block(
            to, bearing(centre_of([man.at for man in men]), to), len(men), _abreast(len(men)), SPACING
        )
    places = zip(men, with_room(state, men, wished, bases(state, men)), strict=True)
    return move_of(
        state,
        ((man, by_the_track(state, man.at, end) if marching else (man.at, end)) for man, end in places),
        pace,
    )


def _abreast(count: int) -> int:
    return math.ceil(count / math.ceil(count / LINE))


def close_on(
    state: Jungle, men: Sequence[Man], quarry: Sequence[Man | Load], pace: str, charge: bool
) -> Move:
    """Each makes for a place that touches one of the quarry, and they spread themselves among them."""
    chosen, wishes = Counter[Point](), []
    for man in sorted(men, key=lambda man: min(math.dist(man.at, each.at) for each in quarry)):
        prey = min(quarry, key=lambda each: math.dist(man.at, each.at) + CROWDING * chosen[each.at])
        turn = (0, 65, -65, 130, -130, 180)[chosen[prey.at] % 6]
        spots = (
            snap(step(prey.at, bearing(prey.at, man.at) + turn + more, prey.radius + man.radius))
            for more in (0, 60, -60)
        )
        chosen[prey.at] += 1
        if end := walker(state, man).first_room(spots):
            wishes.append((man, (man.at, end)))
    return move_of(state, wishes, pace, charge)
