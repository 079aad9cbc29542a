"""The scripted deployment: each party goes where its part in the scenario wants it."""

import math
from itertools import zip_longest
from random import Random

from game.errors import Refusal
from game.rules.engine import Command
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Arson, Murder
from game.rules.objectives.leaving import exits
from game.rulesets.camisards.bots.doorways import IN_THE_DOORWAY, door_posts, outside
from game.rulesets.camisards.bots.plans.escape_routes import beside, escape_routes
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploy,
    Deploying,
    PutDown,
    Ready,
    eligible,
    gait_of,
    gait_once_placed,
    placing_walker,
    zone_for,
)
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import the_house
from game.rulesets.camisards.rules.victory import last_turn
from game.rulesets.camisards.suggestions.group_deployment import draw_up
from game.table.edges import from_edge, nearest_edge, on_edge
from game.table.geometry import Disc, Point, between, centre_of, spiral, step
from game.table.layout import Layout

PARTY = 6
IN_COVER = 4 * PACE
"""How much farther from its goal a party goes, to stand in cover."""
HALF_A_RANK = 3 * PACE
PICKET = 13 * PACE


def deploy(state: Camisards, now: Deploying, rng: Random, goal: Point | None = None) -> Command:
    """Places the next party as near as it may be to a goal, or else to where its part wants it."""
    left = now.most - len(now.placed)
    if left and now.of_props:
        return _put_down(state, now, rng)
    men = _chosen(state, now, eligible(state, now.seat, now.only))[:left]
    if not men:
        return Ready()
    posts = [] if goal else _posts(state, now)
    if posts and (order := _at_posts(state, men, posts)):
        return order
    party = men[:1] if now.role else men[: math.ceil(len(men) / math.ceil(len(men) / PARTY))]
    zone, goal, layout = (
        zone_for(state, state.numbers.radius()),
        goal or _goal(state, now, rng),
        state.table.layout,
    )

    def demerit(at: Point) -> float:
        friends = (man for man in state.near(at, 4 * PACE) if man.side == now.seat)
        crowding = sum(math.dist(at, man.at) < 4 * PACE for man in friends)
        ground = layout.map.kind_at(at)
        awkward = ground == "floor" and not now.zone.indoors
        return (
            math.dist(at, goal)
            + IN_COVER * (awkward + 2 * _is_by_water(layout, at) - (ground in state.numbers.foliage.cover))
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


def _is_by_water(layout: Layout, at: Point) -> bool:
    """Whether some of a party that is drawn up round a spot would stand in a river."""
    if "river" not in layout.map.patches:
        return False
    return any(layout.map.kind_at(spot) == "river" for spot in spiral(at, HALF_A_RANK, 1.5 * PACE))


def best_door(state: Camisards) -> Point | None:
    """The spot just inside the house's door that is nearest to an edge, if there is a house with a door."""
    layout, house = state.table.layout, the_house(state.table.layout)
    doors = () if house is None else houses(layout)[house].doors
    spots = (outside(layout, door, -0.2) for door in doors)
    return min(spots, key=lambda at: from_edge(layout, at, nearest_edge(layout, at)), default=None)


def _posts(state: Camisards, now: Deploying) -> list[Point]:
    """The places at the doors of a ward's house: inside for his garrison, and outside for his enemies."""
    layout = state.table.layout
    ward = next((man for man in state.standing if man.rank == WARD), None)
    house = layout.map.house_at(ward.at) if ward else None
    if not ward or house is None or now.placed or now.role or not now.zone.is_by_house:
        return []
    doors = houses(layout)[house].doors
    if ward.side == now.seat:
        return [outside(layout, door, IN_THE_DOORWAY) for door in doors] if now.zone.indoors else []
    likely = next((way.door for way in escape_routes(state, ward) if way.door), None)
    posts = (door_posts(state, now.seat, door)[: 4 if door == likely else 2] for door in doors)
    # The best fighters are placed first, so each door gets one of them.
    return [at for rank in zip_longest(*posts) for at in rank if at]


def _at_posts(state: Camisards, men: list[Man], posts: list[Point]) -> Command | None:
    """Places a man at each of some posts that is in the zone. It is None if there is room at none."""
    places, taken = [], list[Disc]()
    for man, post in zip(men, posts, strict=False):
        zone, room = zone_for(state, man.radius), placing_walker(state, gait_once_placed(state, man))
        if spot := room.beside(*taken).first_room(at for at in spiral(post, PACE) if at in zone):
            places.append((man.id, spot))
            taken.append(Disc(spot, man.radius))
    return Deploy(tuple(places)) if places else None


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
    if "ward" in (now.role, now.only) and (house := the_house(layout)) is not None:
        # With time to spare, he waits in the middle of the house.
        return (state.goal.turns and best_door(state)) or centre_of(houses(layout)[house].outline)
    if now.role == "sentinel":
        return step(middle, 45 + 360 * len(now.placed) / now.most, PICKET)
    if convoy and not convoy.through:
        edge = nearest_edge(layout, convoy.at, convoy_edges(state, convoy))
        far_side = on_edge(layout, convoy.at, edge, state.numbers.convoy_radius)
        return between(convoy.at, far_side, 0.1 if convoy.side == side else 0.6)
    if their_ward and their_ward.status == "standing":
        ways = [] if state.goal.find(Murder, side) else escape_routes(state, their_ward)
        return (
            beside(layout, ways[0].path, 16, 6 * (-1) ** (len(now.placed) // PARTY))
            if ways
            else their_ward.at
        )
    if ward and ward.status == "standing":
        ways = escape_routes(state, ward) if exits(state, ward) else []
        is_away = ways and (last_turn(state) or state.round)
        return beside(layout, ways[0].path, 8, 4 * (-1) ** (len(now.placed) // PARTY)) if is_away else ward.at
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
        return min((way.danger for way in escape_routes(state, convoy)), default=math.inf)

    spots = sorted(filter(room.has_room, zone.samples(16) if zone.area else ()), key=merit, reverse=True)
    at = min(spots[:12], key=danger, default=None) if now.only == "convoy" else next(iter(spots), None)
    at = at or room.room_in(zone, (0, 0))
    return PutDown(at) if at else Ready()
