"""Takes a bot through the deployment, and places its ambushers in line."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from random import Random

from game.rules.engine import Command
from game.rulesets.jungle.rules.charts import FOREST, INCH
from game.rulesets.jungle.rules.deployment import LieInWait, unplaced, zone
from game.rulesets.jungle.rules.standing_orders import NEVER, Hold
from game.rulesets.jungle.rules.state import AMBUSH, Jungle, Man, Watch
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.table.geometry import Path, Point, centre_of
from game.table.lanes import lane
from game.table.layout import Layout, cached_per_layout
from game.table.sight import Foliage, sees_through

Placing = Callable[[Jungle, Sequence[Man]], Command]
"""A function that places one unit's men."""
Ordering = Callable[[Jungle, int], Watch]
"""A function that gives a unit's standing order, once all are placed."""


def deploy(state: Jungle, place: Placing, watch_for: Ordering = lambda *_: NEVER) -> Command:
    """The next command of the deployment: it places each unit, gives each its standing order, and ends."""
    if waiting := unplaced(state):
        return place(state, [man for man in waiting if man.unit == waiting[0].unit])
    holds = (Hold(unit.id, watch_for(state, unit.id)) for unit in state.units if unit.hidden)
    return next((hold for hold in holds if hold.watch != state.units[hold.unit].watch), LieInWait())


def overlooking_the_track(rng: Random, state: Jungle, men: Sequence[Man]) -> Command:
    """Places men where they see most of the track by which the train will come, near any friends."""
    friends, hidden = [man.at for man in state.men(AMBUSH)], zone(state)
    fields = _fields_of_fire(state.table.layout, state.terms.route, state.numbers.foliage)

    def merit(site: Point) -> float:
        astray = abs(math.dist(site, centre_of(friends)) / INCH - 8) if friends else 0
        return fields[site] - astray + 3 * rng.random()

    sites = (site for site in fields if site in hidden)
    return in_line(state, men, max(sites, key=merit, default=state.terms.route[-1]))


def far_from_the_track(state: Jungle, men: Sequence[Man]) -> Command:
    route, sites = lane(state.terms.route), zone(state).samples(12)
    return in_line(state, men, max(sites, key=lambda at: abs(route.place(at).aside), default=(0, 0)))


def next_to_the_loads(state: Jungle, men: Sequence[Man]) -> Command:
    return in_line(state, men, centre_of([load.at for load in state.loads]))


def in_line(state: Jungle, men: Sequence[Man], near: Point) -> Command:
    """Places men in ranks, as near to a spot as they may hide."""
    return line_the_track(state, men, zone(state).grown(-0.1).nearest(near))


@cached_per_layout()
def _fields_of_fire(layout: Layout, line: Path, foliage: Foliage) -> dict[Point, int]:
    """For each spot by the track, a count of the places on it that are in sight. Jungle spoils the aim."""
    route, fields = lane(line), {}
    for along, aside in product(range(0, int(route.length), 6), (-6, -4, 4, 6)):
        if layout.holds(site := route.point(along, aside * INCH), 5):
            marks = [route.point(along + ahead * INCH) for ahead in range(-20, 7, 2)]
            seen = sum(sees_through(layout, [site] * len(marks), marks, foliage))
            fields[site] = seen - 4 * (layout.map.kind_at(site) in FOREST)
    return fields
