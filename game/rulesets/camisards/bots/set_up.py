"""The scripted set-up: the ready-made force, a varied table, and an edge with cover."""

import math
from contextlib import suppress
from random import Random

from game.errors import Refusal
from game.rules.engine import Command
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import Escape
from game.rulesets.camisards.rules.army_lists import ready_made
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.muster import Muster, Mustering
from game.rulesets.camisards.rules.set_up.scenery_pieces import SOLID, SceneryPiece, spread_of
from game.rulesets.camisards.rules.set_up.step_kinds import ChoosingEdge, TakeEdge, TakeOrder
from game.rulesets.camisards.rules.set_up.zones import ground_of
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.random_bots import random_spot
from game.table.edges import EDGES, nearest_edge, on_edge, strip
from game.table.geometry import Point, centre_of
from game.table.regions import Region

FULLNESS = 0.7
"""How much of each allowance the bot uses, between its least and its most."""
TRIES, CANDIDATES = 6, 5


def order(state: Camisards, rng: Random) -> Command:
    match now := state.decision:
        case Mustering():
            force = ready_made(state.rulebook, state.group(now.seat).lists[0], state.points_for(now.seat))
            return Muster(tuple((key, count) for key, count in force.items() if count))
        case scenery.Laying():
            return _lay(state, now, rng)
        case ChoosingEdge():
            merits = {edge: _cover(state, edge) * rng.uniform(0.7, 1.3) + rng.random() for edge in EDGES}
            return TakeEdge(max(merits, key=merits.__getitem__))
    return TakeOrder(first=False)


def _cover(state: Camisards, edge: str) -> float:
    """The area of cover where a side that took an edge would first stand and fight."""
    layout = state.table.layout
    ground = strip(layout, edge, 6 * PACE, 20 * PACE)
    return sum(
        (patch & ground).area
        for kind, patch in layout.map.patches.items()
        if kind in state.numbers.foliage.cover
    )


def _lay(state: Camisards, now: scenery.Laying, rng: Random) -> Command:
    pieces = list[SceneryPiece]()
    middles = [_middle(spread_of(piece).bounds) for piece in state.table.layout.pieces]
    for index in (*scenery.owed(state), *range(len(now.allowances))):
        allowance = now.allowances[index]
        wanted = allowance.least + round(FULLNESS * (allowance.most - allowance.least))
        while scenery.used(state, index) < wanted and (found := _one_more(state, index, middles, rng)):
            piece, state = found
            pieces.append(piece)
            middles.append(piece.at)
            if now.in_turn:
                return scenery.Lay((piece,))
    return scenery.Lay(tuple(pieces)) if pieces else scenery.Pass()


def _one_more(
    state: Camisards, index: int, middles: list[Point], rng: Random
) -> tuple[SceneryPiece, Camisards] | None:
    """One more piece and the state with it. Of a few random spots, the emptiest is tried first."""
    now = scenery.laying(state)
    allowance, layout = now.allowances[index], state.table.layout
    left, top, right, bottom = ground_of(state, now.seat, allowance.zone).bounds
    tries, lane = [], _lane(state, now.seat)

    def room(at: Point) -> float:
        to_an_edge = min(*at, layout.width - at[0], layout.depth - at[1])
        return min([2 * to_an_edge, *(math.dist(at, middle) for middle in middles)])

    for _ in range(TRIES * (right > left)):
        kind = rng.choice(allowance.pieces)
        turn = rng.choice((0, 90)) + rng.randint(-12, 12) if kind in SOLID else rng.randrange(180)
        spots = dict.fromkeys(random_spot(rng, right, bottom, left, top) for _ in range(CANDIDATES))
        tries += [SceneryPiece(kind, at, turn) for at in sorted(spots, key=room, reverse=True)]
    for piece in (*tries, *(scenery.spots_for(state, index) if index in scenery.owed(state) else ())):
        with suppress(Refusal):
            after = scenery.with_piece(state, piece)
            if not (lane and lane.is_within(spread_of(after.table.layout.pieces[-1]), 0)):
                return piece, after
    return None


def _lane(state: Camisards, side: str) -> Region | None:
    """The ground to keep clear from the house's door to an edge, for a side that must get a ward away."""
    layout = state.table.layout
    house = next(iter(houses(layout).values()), None) if state.goal.find(Escape, side) else None
    if not (house and house.doors):
        return None
    door, (x, y) = house.doors[0].at, centre_of(house.outline)
    edge = nearest_edge(layout, (x + 3 * (door[0] - x), y + 3 * (door[1] - y)))
    return Region.along((door, on_edge(layout, door, edge, 0)), 10)


def _middle(bounds: tuple[float, float, float, float]) -> Point:
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2
