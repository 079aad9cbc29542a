"""Draws men up in a deployment zone."""

from collections.abc import Sequence

from game.errors import Refusal
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploy,
    deploying,
    facing_at,
    gait_once_placed,
    placing_walker,
    zone_for,
)
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.geometry import Disc, Point, spiral
from game.table.paths.formations import block

ABREAST = 8
SPACING = 3.6


def draw_up(state: Camisards, men: Sequence[Man], at: Point) -> Deploy:
    """Places men in ranks round a spot, guns in front. Any who find no room in the zone stay off."""
    now, lifted = deploying(state), tuple(man.at for man in men)
    ranked = sorted(men, key=lambda man: (not is_a_marksman(state, man), man.is_hero))
    spots = block(at, facing_at(state, now.seat, at), len(men), ABREAST, SPACING)
    layout = state.table.layout
    # They stay on the same side of a house's walls as the spot, if they can.
    house = layout.map.house_at(at)
    places, taken = [], list[Disc]()
    for man, wanted in zip(ranked, spots, strict=True):
        gait = gait_once_placed(state, man)
        zone, room = zone_for(state, gait.radius), placing_walker(state, gait, lifted)
        room = room.beside(*taken)
        start = wanted if wanted in zone or not zone.area else zone.nearest(wanted)
        near = (spot for spot in spiral(start, 9, 1.5) if spot in zone and layout.map.house_at(spot) == house)
        if spot := room.first_room(near) or room.room_in(zone, wanted):
            places.append((man.id, spot))
            taken.append(Disc(spot, gait.radius))
    if not places:
        raise Refusal("The zone is full. Click Ready, and it is widened for the rest.")
    return Deploy(tuple(places))
