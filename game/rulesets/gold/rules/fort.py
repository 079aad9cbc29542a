"""The band's goal and the ways to it. The goal is the fort, or the cart where there is no fort."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.caching import cache_last_call
from game.rulesets.gold.rules.state import Fort, Gold, Man
from game.rulesets.gold.rules.terrain import gait
from game.table.geometry import SLACK, Disc, Point, circle
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.outline import Outline
from game.table.paths.distance_field import DistanceField, ShortestPath
from game.table.paths.walking import Walker
from game.table.regions import Region

DOORSTEP = 5.0
"""A man this near the walls counts as at the fort, so that he can work his way round them."""
ROUND_THE_CART = 10.0
RIM_SPACING = 4.0
THRESHOLD = 4.0
"""How far past an entrance the way in leads."""


@dataclass(frozen=True, eq=False)
class BandGoal:
    """The place that the band makes for."""

    name: str
    inside: Region
    rim: tuple[Point, ...]
    """The spots at which a base stands at the foot of the walls."""
    entrances: tuple[Point, ...]
    ground: Outline
    """The same as `inside`, for asking about points."""


def band_goal(state: Gold) -> BandGoal | None:
    if state.terms.fort:
        return _of_fort(state.terms.fort)
    return _of_cart(state.cart.base, state.numbers.riding.radius) if state.cart else None


def is_inside(state: Gold, spot: Point) -> bool:
    fort = state.terms.fort or band_goal(state)
    return fort is not None and spot in fort.ground


def distance_from_fort(state: Gold, man: Man, spot: Point) -> float:
    """How far a man would have to walk from a spot to the fort, if every gate were open."""
    fort = band_goal(state)
    return _distance(state.table.layout, fort, gait(state, man), spot) if fort else 0.0


@cached_per_layout(512)
def _distance(layout: Layout, fort: BandGoal, how: Gait, spot: Point) -> float:
    if (straight := fort.ground.distance(spot) - DOORSTEP) <= 0:
        return 0.0
    walk = _ways_to_the_rim(layout, fort, how).cost(spot)
    # The rim is only a row of points: a walk that the gaps between them account for is a straight one.
    return straight if walk <= math.hypot(straight, RIM_SPACING / 2) + SLACK else walk


@cache_last_call
def way_in(state: Gold, man: Man) -> ShortestPath | None:
    """A man's path to the nearest entrance and through it, even if it is shut."""
    if (fort := band_goal(state)) is None:
        return None
    return _ways_in(state.table.layout, fort, gait(state, man), bool(state.terms.fort)).of(man.at)


@cached_per_layout()
def _ways_in(layout: Layout, fort: BandGoal, how: Gait, has_doors: bool) -> DistanceField:
    table, goal = Table(layout), fort.entrances
    if has_doors:
        # A rider cannot stand in a door, but still makes for the nearest standing room.
        goal = tuple(filter(None, map(Walker(table, how).room_near, goal)))
    return DistanceField(table, how, goal, math.inf)


@cached_per_layout()
def _ways_to_the_rim(layout: Layout, fort: BandGoal, how: Gait) -> DistanceField:
    return DistanceField(Table(layout), how, fort.rim, math.inf)


@cache_last_call
@lru_cache(maxsize=16)
def _of_fort(fort: Fort) -> BandGoal:
    inside = Region.inside(fort.outline)
    core = inside.grown(-THRESHOLD)
    entrances = tuple(core.nearest(entrance) if core.area else entrance for entrance in fort.entrances)
    return BandGoal("the fort", inside, inside.grown(DOORSTEP).rim(RIM_SPACING), entrances, fort.ground)


@lru_cache(maxsize=16)
def _of_cart(cart: Disc, horse: float) -> BandGoal:
    inside = Region.round(Disc(cart.at, cart.radius + ROUND_THE_CART))
    beside = circle(cart.at, cart.radius + horse + 1, 8)
    rim = circle(cart.at, cart.radius + ROUND_THE_CART + DOORSTEP, 32)
    return BandGoal("the cart", inside, rim + beside, beside, Outline(inside.parts()[0][0]))
