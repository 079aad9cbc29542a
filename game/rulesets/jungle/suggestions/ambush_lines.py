"""Lays ambushers out in hiding."""

from collections.abc import Sequence

from game.errors import Refusal
from game.rulesets.jungle.rules.deployment import Deploy, check_cover, zone
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import bases, walker
from game.rulesets.jungle.suggestions.group_moves import spacing
from game.table.geometry import Disc, Point, bearing, snap, spiral
from game.table.lanes import lane
from game.table.paths.formations import block

ABREAST = 8


def line_the_track(state: Jungle, men: Sequence[Man], at: Point) -> Deploy:
    """Places men round a spot in ranks that face the track, each in the nearest spot that hides him."""
    if not state.table.layout.holds(at):
        raise Refusal("That is off the table.")
    check_cover(state, men[0], snap(at))
    route, hidden, taken = lane(state.terms.route), zone(state), bases(state, men)
    facing = bearing(at, route.point(route.place(at).along))
    places = []
    # The leader takes the middle of the rear rank.
    spots = block(at, facing, len(men), ABREAST, spacing(state))
    spots.insert(0, spots.pop(-1 - (len(men) - 1) % ABREAST // 2))
    for man, wanted in zip(men, spots, strict=True):
        mover = walker(state, man, taken)
        near = (spot for spot in spiral(wanted, 16, 1.6) if spot in hidden)
        if (spot := mover.first_room(near) or mover.room_in(hidden, wanted)) is None:
            raise Refusal("There is no room left in which to hide.")
        places.append((man.id, spot))
        taken = taken.plus([Disc(spot, man.radius)])
    return Deploy(tuple(places))
