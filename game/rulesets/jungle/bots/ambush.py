"""The scripted ambush: it picks its ground, waits, springs, and goes for the loads."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from game.rules.engine import Command
from game.rulesets.jungle.bots.active_unit import ActiveUnit, Attempt
from game.rulesets.jungle.bots.objectives import cannot_wait
from game.rulesets.jungle.rules.charts import FOREST, INCH
from game.rulesets.jungle.rules.deployment import LieInWait, unplaced, zone
from game.rulesets.jungle.rules.hiding import USUAL_WATCH, Hold
from game.rulesets.jungle.rules.loads import escorts
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Jungle
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.table.geometry import Path, Point, centre_of
from game.table.lanes import lane
from game.table.layout import Layout, cached_per_layout
from game.table.sight import Foliage, sees_through

FROM_THE_TRACK = (5, 6, 7)
"""The inches from the track at which to hide: too far for the bonus to spot, yet within sight."""
APART = 11 * INCH
"""The distance between the middles of two units, at which they can help each other."""
JOINS_IN = 18 * INCH


def deploy(state: Jungle, rng: Random, stretch: tuple[float, float] = (0.5, 0.85)) -> Command:
    """Places the next unit. The first lies by some stretch of the track, and the others near it."""
    if not (waiting := unplaced(state)):
        busy = (unit.id for unit in state.units if unit.watch and cannot_wait(state, unit.id))
        return next((Hold(unit, None) for unit in busy), LieInWait())
    men = [man for man in waiting if man.unit == waiting[0].unit]
    others = (state.men_of(unit.id) for unit in state.units if unit.side == AMBUSH)
    placed = [centre_of([man.at for man in other]) for other in others if other]
    hidden, route = zone(state), lane(state.terms.route)
    views = _views_of_the_track(state.table.layout, state.terms.route, state.numbers.foliage)
    sites = [site for site in views if site in hidden]
    wanted = route.length * rng.uniform(*stretch)

    def merit(site: Point) -> float:
        along, merit_of_view = views[site]
        astray = abs(along - wanted)
        if placed:
            astray = abs(min(math.dist(site, other) for other in placed) - APART)
        return merit_of_view - astray / INCH + rng.random()

    best = max(sites, key=merit, default=None) or hidden.grown(-0.1).nearest(route.point(wanted))
    return line_the_track(state, men, best)


@cached_per_layout()
def _views_of_the_track(layout: Layout, line: Path, foliage: Foliage) -> dict[Point, tuple[float, int]]:
    """For each spot by the track: how far along it that is, and how good a place for an ambush."""
    route, views = lane(line), {}
    for start, side, far in product(range(0, int(route.length), 6), (1, -1), FROM_THE_TRACK):
        if layout.holds(site := route.point(start, side * far * INCH), 5):
            along = route.place(site).along
            marks = [route.point(along + ahead * INCH) for ahead in range(-10, 11, 2)]
            field = sum(sees_through(layout, [site] * len(marks), marks, foliage))
            views[site] = along, field - 4 * (layout.map.kind_at(site) in FOREST)
    return views


def attempts(unit: ActiveUnit) -> Iterator[Attempt]:
    state = unit.state
    for other in state.units:
        if other.side == AMBUSH and other.watch and is_needed(state, other.id):
            yield partial(Hold, other.id, None)
    if unit.has_a_fair_shot:
        yield unit.fire
    if not unit.fresh:
        return
    if unit.record.hidden and not is_needed(state, unit.record.id):
        if not unit.record.watch:
            yield partial(Hold, unit.record.id, USUAL_WATCH)
        return
    loose = [load for load in unit.unguarded if math.dist(load.at, unit.centre) < 16 * INCH]
    if loose and (unit.danger > 8 or unit.loaded < 0.5):
        yield partial(unit.seize, loose[:4])
    yield from unit.charges()
    if unit.loaded < 0.5:
        yield unit.reload
        return
    yield from _hunt(unit)


def is_needed(state: Jungle, unit: int) -> bool:
    """Whether a hidden unit should come out: for a task, a fight nearby, or loads that stop or go by."""
    if cannot_wait(state, unit):
        return True
    route, middle = lane(state.terms.route), centre_of([man.at for man in state.men_of(unit)])
    if all(route.place(load.at).along > route.place(middle).along for load in state.on_table):
        return True
    if all(each.hidden for each in state.units if each.side == AMBUSH):
        return False
    near = any(math.dist(foe.at, middle) < JOINS_IN for foe in state.enemies(AMBUSH))
    return near or all(not escorts(state, load) for load in state.on_table if load.side == TRAIN)


def _hunt(unit: ActiveUnit) -> Iterator[Attempt]:
    """Orders that go after the loads, by way of whoever guards them."""
    state = unit.state
    loads = [load for load in state.on_table if load.side == TRAIN]
    if loose := unit.unguarded:
        yield partial(unit.seize, loose[:4])
    if not loads or not unit.foe:
        return
    prize = min(loads, key=lambda load: math.dist(load.at, unit.centre))
    guard = min(unit.foes, key=lambda foe: math.dist(foe.at, prize.at))
    yield partial(unit.approach, unit.foe if unit.danger < 14 else guard, 8)
