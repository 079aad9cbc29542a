"""Drawing men up in a deployment zone."""

from collections.abc import Sequence
from dataclasses import replace

from game.errors import Refusal
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploy,
    deploying,
    facing_at,
    radius_of,
    stander,
    zone_for,
)
from game.rulesets.camisards.rules.state import Camisards, Man
from game.table.geometry import Disc, Point, spiral
from game.table.paths.formations import block

ABREAST = 8
SPACING = 3.6


def array(state: Camisards, men: Sequence[Man], at: Point) -> Deploy:
    """In ranks round a spot, guns in front, each in the zone's nearest room. Any who find none stay off."""
    now, lifted = deploying(state), tuple(man.at for man in men)
    ranked = sorted(men, key=lambda man: (man.gun not in ("musket", "fowling-piece"), man.is_hero))
    spots = block(at, facing_at(state, now.seat, at), len(men), ABREAST, SPACING)
    layout = state.table.layout
    # They stay on the same side of a house's walls as the spot, if they can.
    house = layout.map.house_at(at)
    places, taken = [], list[Disc]()
    for man, wished in zip(ranked, spots, strict=True):
        radius = radius_of(now, man)
        zone, room = zone_for(state, radius), stander(state, radius, lifted)
        room = replace(room, others=(*room.others, *taken))
        start = wished if wished in zone or not zone.area else zone.nearest(wished)
        if spot := room.first_room(
            s for s in spiral(start, 9, 1.5) if s in zone and layout.map.house_at(s) == house
        ) or room.room_in(zone, wished):
            places.append((man.id, spot))
            taken.append(Disc(spot, radius))
    if not places:
        raise Refusal("The zone is full. Click Ready, and it is widened for the rest.")
    return Deploy(tuple(places))
