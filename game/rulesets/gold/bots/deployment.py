"""Where the scripted team deploys."""

import math
from itertools import islice
from random import Random

from game.rules.objectives.kinds import ConvoyLeaves
from game.rulesets.gold.bots.firing_positions import nearest, posts_in
from game.rulesets.gold.bots.weapon_value import prospects
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.deployment import Deploy, waiting, zone
from game.rulesets.gold.rules.fort import band_goal
from game.rulesets.gold.rules.state import BAND, Gold
from game.rulesets.gold.rules.terrain import walker
from game.table.geometry import Path, Point, centre_of
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.connections import common_ground
from game.table.regions import Region

TRIED = 16


def deploy(state: Gold, seat: str, rng: Random) -> Deploy:
    """Places a man in cover, near friends and apart from rivals; in the fort if possible, or else near it.

    The first man of a team that must get the cart away goes as near to it as he can.
    """
    man = waiting(state, seat)[0]
    region, _ = zone(state, man)
    mover, fort = walker(state, man), band_goal(state)
    layout, walking = state.table.layout, state.numbers.walking
    field = _field(layout, state.numbers, state.terms.zones)
    spots = _places(layout, walking, region, field, fort.inside if fort and state.terms.fort else None)
    is_to_pull = state.goal.find(ConvoyLeaves, seat) and not state.men(seat)
    if is_to_pull and state.cart and (spot := mover.room_in(region & field, state.cart.at)):
        return Deploy(man.id, spot)
    tried = list(islice(filter(mover.has_room, rng.sample(spots, min(len(spots), 4 * TRIED))), TRIED))
    if not tried:
        return Deploy(
            man.id, mover.room_in(region & field, man.at) or mover.room_in(region, man.at) or man.at
        )
    friends, threats = state.men(seat), state.men(BAND) or state.enemies(man.side)
    rivals = [enemy for enemy in state.enemies(man.side) if enemy.side != BAND]

    # Rivals in a siege take their stretch of wall by chance. Otherwise the first would always meet the band.
    is_by_chance = not friends and len(state.order) > 1 and state.men(BAND)
    shots, risks = prospects(state, man, tried, nearest(threats, centre_of(tried), 0 if is_by_chance else 4))

    def score(spot: Point, shot: float, risk: float) -> float:
        from_friends = min([math.dist(spot, friend.at) for friend in friends], default=0)
        from_rivals = min([math.dist(spot, rival.at) for rival in rivals], default=0)
        from_fort = fort.ground.distance(spot) if fort and state.terms.fort else 0
        from_gold = math.dist(spot, state.cart.at) if state.cart and state.terms.band_has_turn else 0
        company = -from_gold / 60 + min(from_rivals, 25) / 40 - from_friends / 80 - from_fort / 20
        return shot / 2 - risk + company + state.table.map.floor_at(spot) / 5

    return Deploy(man.id, max(zip(tried, shots, risks, strict=True), key=lambda place: score(*place))[0])


@cached_per_layout()
def _field(layout: Layout, numbers: GoldNumbers, zones: tuple[tuple[str, Path], ...]) -> Region:
    """The ground on which the teams can get at each other, which leaves out any sealed pocket of a zone."""
    return common_ground(Table(layout), numbers.walking, [Region.inside(outline) for _, outline in zones])


@cached_per_layout()
def _places(layout: Layout, walking: Gait, zone: Region, field: Region, fort: Region | None) -> list[Point]:
    """The posts of a zone that are in the fort, if there are enough, and otherwise spots all over it."""
    cover = posts_in(layout, walking, zone)
    spots = list(fort.among(cover) if fort else cover)
    return list(field.among(spots if len(spots) >= 2 * TRIED else [*cover, *zone.samples()]))
