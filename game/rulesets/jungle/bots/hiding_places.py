"""Finds places for an ambush that cannot be spotted from the track."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules.engine import Command
from game.rulesets.jungle.bots.placing import in_line
from game.rulesets.jungle.rules.charts import INCH, JungleNumbers
from game.rulesets.jungle.rules.deployment import Deploy, zone
from game.rulesets.jungle.rules.state import AMBUSH, Jungle, Man
from game.rulesets.jungle.rules.terrain import bases, walker
from game.table.geometry import Disc, Path, Point, centre_of
from game.table.lanes import lane
from game.table.layout import Table, cached_per_layout
from game.table.paths.walking import Walker
from game.table.sight import seen_through

STRETCH = (16, 32)
"""The least and most inches from the far end at which an ambush is laid."""
LEEWAY = 16 * INCH
"""How far along the track from the wanted place a unit may lie."""
RANKS = 3


class Place(NamedTuple):
    """A spot beside the track: so far along it, and so far to its right."""

    at: Point
    along: float
    aside: float


def out_of_sight(rng: Random, state: Jungle, men: Sequence[Man]) -> Command:
    """Places men as near to the track as they can lie unseen from it.

    The first unit takes some part of the track's `STRETCH`, and the others lie near it.
    """
    route, hidden, friends = lane(state.terms.route), zone(state), state.men(AMBUSH)
    wanted = route.length - rng.uniform(*STRETCH) * INCH
    if friends:
        wanted = route.place(centre_of([man.at for man in friends])).along
    mover, places = walker(state, men[0], bases(state)), list[Point]()
    unseen = _unseen_places(state.table, state.terms.route, state.numbers)
    free = [place for place in unseen if abs(place.along - wanted) < LEEWAY]
    free = [place for place in free if place.at in hidden and mover.has_room(place.at)]

    def remoteness(site: Place, place: Place) -> float:
        return abs(place.aside) + math.dist(place.at, site.at) / 2

    def drawback(site: Place) -> float:
        """How far from the track the men would be, how scattered, and how far from the wanted stretch."""
        return fmean(sorted(remoteness(site, p) for p in free)[: len(men)]) + abs(site.along - wanted) / 6

    for place in sorted(free, key=partial(remoteness, min(free[::5], key=drawback))) if free else ():
        if len(places) < len(men) and mover.has_room(place.at):
            places.append(place.at)
            mover = mover.beside(Disc(place.at, men[0].radius))
    if len(places) < len(men):
        return in_line(state, men, route.point(wanted, state.numbers.spotting_range * INCH))
    # The leader takes the middle.
    places.sort(key=partial(math.dist, centre_of(places)))
    return Deploy(tuple((man.id, at) for man, at in zip(men, places, strict=True)))


@cached_per_layout()
def _unseen_places(table: Table, line: Path, numbers: JungleNumbers) -> list[Place]:
    """The first ranks of spots, on each side of the track, that nobody who marches on it could spot."""
    route, apart = lane(line), numbers.base + 0.7
    verge, reach = numbers.cart_radius + 1.5 * numbers.base, numbers.spotting_range * INCH + numbers.base
    steps = [apart * step for step in range(int(route.length / apart))]
    marchers = [route.point(along, side * verge) for along in steps[::2] for side in (1, -1)]
    mover, found = Walker(table, numbers.walking), list[Place]()
    for along, side in product(steps, (1, -1)):
        asides = (side * (verge + apart * rank) for rank in range(1, int(reach / apart) + RANKS + 2))
        file = [Place(route.point(along, aside), along, aside) for aside in asides]
        near = [at for at in marchers if math.dist(at, file[0].at) < 3 * reach]
        seen = seen_through(table.layout, [place.at for place in file], near, numbers.foliage, reach)
        unseen = (place for place, by in zip(file, seen, strict=True) if not by)
        found += islice((p for p in unseen if mover.within((p.at, route.point(along)), math.inf)), RANKS)
    return found
