"""Where the scripted team deploys."""

import math
from random import Random

from game.bots.gold.posts import nearest, posts, prospects
from game.rules.gold.deployment import Deploy, waiting, zone
from game.rules.gold.fort import is_inside, lure
from game.rules.gold.ground import walker
from game.rules.gold.state import BAND, Gold
from game.table.floors import floor_at
from game.table.geometry import Point

TRIED = 10


def deploy(state: Gold, seat: str, rng: Random) -> Deploy:
    """Behind cover and near his friends, and in the fort if there is one. The dig's guard stays near home."""
    man = waiting(state, seat)[0]
    region, _ = zone(state, man)
    mover, fort = walker(state, man), lure(state)
    cover = [post for post in posts(state.table.layout) if post in region and mover.has_room(post)]
    spots = [post for post in cover if not state.terms.fort or is_inside(state, post)]
    if len(spots) < TRIED:
        spots = cover + [spot for spot in region.samples() if mover.has_room(spot)]
    friends, threats = state.men(seat), state.men(BAND) or state.enemies(man)

    def score(spot: Point) -> float:
        shot, risk = prospects(state, man, spot, nearest(threats, spot, 3))
        together = -min((math.dist(spot, friend.at) for friend in friends), default=0) / 100
        homeward = -fort.inside.distance(spot) / 20 if fort and state.terms.fort else 0
        return shot - risk + together + homeward + floor_at(state.table.layout, spot) / 5

    tried = rng.sample(spots, min(len(spots), TRIED))
    return Deploy(man.id, max(tried, key=score) if tried else mover.room_in(region, man.at) or man.at)
