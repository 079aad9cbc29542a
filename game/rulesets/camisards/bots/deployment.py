"""The scripted deployment: each party goes where its part in the scenario wants it."""

import math
from random import Random

from game.errors import Refusal
from game.rules.engine import Command
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Arson
from game.rulesets.camisards.bots.escape_routes import ways_out
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploying,
    PutDown,
    Ready,
    eligible,
    gait_of,
    placing_walker,
    zone_for,
)
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.suggestions.group_deployment import draw_up
from game.table.edges import from_edge, nearest_edge, on_edge
from game.table.geometry import Point, between, centre_of, step, towards

PARTY = 6
IN_COVER = 4 * PACE
"""How much farther from its goal a party goes, to stand in cover."""
PICKET = 13 * PACE


def deploy(state: Camisards, now: Deploying, rng: Random) -> Command:
    left = now.most - len(now.placed)
    if left and now.of_props:
        return _put_down(state, now, rng)
    men = _chosen(state, now, eligible(state, now.seat, now.only))[:left]
    if not men:
        return Ready()
    party = men[:1] if now.role else men[: math.ceil(len(men) / math.ceil(len(men) / PARTY))]
    zone, goal, layout = zone_for(state, state.numbers.radius()), _goal(state, now, rng), state.table.layout

    def demerit(at: Point) -> float:
        friends = (man for man in state.near(at, 4 * PACE) if man.side == now.seat)
        crowding = sum(math.dist(at, man.at) < 4 * PACE for man in friends)
        ground = layout.map.kind_at(at)
        awkward = ground == "river" or (ground == "floor" and not now.zone.indoors)
        return (
            math.dist(at, goal)
            + IN_COVER * (awkward - (ground in state.numbers.foliage.cover))
            + 2 * crowding
        )

    spots = [*zone.samples(14), zone.nearest(goal)] if zone.area else [goal]
    best = math.inf, 0
    for apart, index in sorted([(math.dist(at, goal), index) for index, at in enumerate(spots)]):
        # Cover is the only merit, so no spot that is farther off than this can win.
        if apart - IN_COVER > best[0]:
            break
        best = min(best, (demerit(spots[index]), index))
    try:
        return draw_up(state, party, spots[best[1]])
    except Refusal:
        return Ready()


def _chosen(state: Camisards, now: Deploying, men: list[Man]) -> list[Man]:
    """Men in the order to place them. The cheapest is the ward, guns are sentinels, and fighters go first."""
    if now.role == "ward":
        return sorted(men, key=lambda man: man.points)
    if now.role == "sentinel":
        return sorted(men, key=lambda man: (not state.gun_of(man), man.points))
    if now.most - len(now.placed) < len(men):
        return sorted(men, key=lambda man: (man.rank != WARD, -man.fight))
    # Every so many, so that each party has some of every kind.
    parties = math.ceil(len(men) / PARTY)
    return [man for first in range(parties) for man in men[first::parties]]


def _goal(state: Camisards, now: Deploying, rng: Random) -> Point:
    """The spot that the next party would like to be nearest to."""
    layout, side = state.table.layout, now.seat
    middle, foes = (layout.width / 2, layout.depth / 2), state.enemies(side)
    ward, their_ward, convoy = state.ward(side), state.ward(state.other(side)), state.convoy
    if now.role == "ward" and (house := next(iter(houses(layout).values()), None)) and house.doors:
        return towards(house.doors[0].at, centre_of(house.outline), PACE)
    if now.role == "sentinel":
        return step(middle, 45 + 360 * len(now.placed) / now.most, PICKET)
    if convoy and not convoy.through:
        edge = nearest_edge(layout, convoy.at, convoy_edges(state, convoy))
        far_side = on_edge(layout, convoy.at, edge, state.numbers.convoy_radius)
        return between(convoy.at, far_side, 0.1 if convoy.side == side else 0.6)
    if their_ward and their_ward.status == "standing":
        # The parties surround the enemy's ward, as he may break out on any side.
        degrees = 360 * len(now.placed) / now.most + 360 * rng.random() * (not now.placed)
        return step(their_ward.at, degrees, 8 * PACE)
    if ward and ward.status == "standing":
        return ward.at
    if state.goal.find(Arson, side) and houses(layout):
        return centre_of(rng.choice(list(houses(layout).values())).outline)
    goal = centre_of([foe.at for foe in foes]) if foes else middle
    return step(goal, rng.uniform(0, 360), 3 * PACE)


def _put_down(state: Camisards, now: Deploying, rng: Random) -> Command:
    """Places the convoy as near as it may be to its way out, or a civilian as far as he may be from any."""
    gait, layout = gait_of(state, now.only), state.table.layout
    zone, room = zone_for(state, gait.radius), placing_walker(state, gait)
    edge = state.group(now.seat).edge or "south"

    def merit(at: Point) -> float:
        away_from = edge if now.only == "convoy" else nearest_edge(layout, at)
        return from_edge(layout, at, away_from) + 6 * rng.random()

    def danger(at: Point) -> float:
        convoy = Convoy(now.seat, at, gait.radius)
        return ways_out(state, convoy, convoy_edges(state, convoy))[0].danger

    spots = sorted(filter(room.has_room, zone.samples(16) if zone.area else ()), key=merit, reverse=True)
    at = min(spots[:6], key=danger, default=None) if now.only == "convoy" else next(iter(spots), None)
    at = at or room.room_in(zone, (0, 0))
    return PutDown(at) if at else Ready()
