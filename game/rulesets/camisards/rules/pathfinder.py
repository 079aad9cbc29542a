"""How one base gets about: what a path costs, what stops it, and the best way somewhere."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from game.caching import cache_by_identity
from game.errors import Refusal
from game.rules.engine import passes
from game.rules.objectives.arson import check_not_burning
from game.rulesets.camisards.rules import doors
from game.rulesets.camisards.rules.charts import DENSE, HILLFOLK, PACE, CamisardsRulebook
from game.rulesets.camisards.rules.doors import DOORWAY
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.table.bases import Bases
from game.table.geometry import (
    SLACK,
    Disc,
    Path,
    Point,
    bearing,
    gap,
    length,
    run_before,
    shorten,
    snap,
    step,
    tenths,
)
from game.table.layout import Layout, cached_per_layout
from game.table.map.clearance import Gait
from game.table.map.ground_types import WET, Weights
from game.table.paths.distance_field import distance_field
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker
from game.table.regions import Region

KEEP_OFF = PACE - 0.05
TOO_NEAR = "Keep 1 pace from enemies, unless you charge."
SHUT = "That door is barred, or the house is on fire."


@lru_cache(maxsize=16)
def longest_move(rulebook: CamisardsRulebook, on_foot: bool = False) -> int:
    """The most paces that anyone goes in a move, or anyone on foot."""
    numbers = rulebook.numbers
    walk = max(numbers.foot_move, *(profile.move or 0 for profile in rulebook.ranks))
    run = max(walk + max(0, numbers.foot_run - numbers.foot_move), numbers.flees, numbers.falls_back)
    return run if on_foot else max(run, numbers.horse_run, numbers.horse_move, numbers.slow_move)


class Pathfinder:
    """Measures, checks and finds paths for one man or the convoy, among everyone else."""

    def __init__(self, state: Camisards, mover: Man | Convoy, *, charging: bool = False):
        self.state, self.mover, self.charging = state, mover, charging
        self.layout = state.table.layout
        is_man = isinstance(mover, Man)
        slow = (*WET, *(() if isinstance(mover, Man) and HILLFOLK in mover.traits else DENSE))
        self.slow: Weights = tuple((kind, 1.0) for kind in slow if kind in self.layout.map.patches)
        """The ground that costs double."""
        on_foot = isinstance(mover, Man) and not mover.mounted
        self.gait = Gait(mover.radius, on_foot, state.numbers.wall_cost * PACE if is_man else None)
        reach = longest_move(state.rulebook) * PACE + 8
        self._foes = state.others_near(mover.side, mover.at, reach - state.numbers.radius())
        men = state.roster.bases.without(mover.id) if isinstance(mover, Man) else state.roster.bases
        others = men.plus([base for base in state.props if base.at != mover.at])
        self._barred = doors.barred(state, mover, reach)
        self._shut = doors.on_fire(state.table, mover.base) + ([] if charging else self._barred)
        self.walker = Walker(state.table, self.gait, self._obstacles(), others)

    def cost(self, path: Path) -> float:
        """The paces that a path costs. Raises a Refusal if the way is barred."""
        try:
            stride = self.walker.measure(path)
        except Refusal as refusal:
            raise self._reworded(refusal) from None
        # A charge may enter a barred doorway, to get at the man who bars it, but goes no farther.
        for at, radius in self._barred if self.charging else ():
            enters = run_before(path, [Disc(at, radius + self.mover.radius)]) < length(path) - SLACK
            if enters and math.dist(at, path[-1]) > DOORWAY:
                raise Refusal(SHUT, spot=at)
        return tenths((stride.cost(self.gait) + self._extra(path)) / PACE)

    def check_end(self, at: Point) -> None:
        self.walker.check_room(at)
        base, table = Disc(at, self.mover.radius), self.state.table
        check_not_burning(table, at)
        if self.charging:
            return
        for foe in self.state.others_near(self.mover.side, at, base.radius + KEEP_OFF):
            if gap(base, foe.base) < KEEP_OFF - SLACK and not table.first_high(at, foe.at):
                raise Refusal(TOO_NEAR, spot=foe.at)

    def has_room(self, at: Point) -> bool:
        return self.walker.has_room(at) and passes(self.check_end, at)

    def as_far_as(self, path: Path, allowance: float) -> Path | None:
        """As much of a path as so many paces allow, ending where there is room; None if that is nothing."""
        near = self.walker.enemies.near(path[0], allowance * PACE + self.mover.radius + SLACK)
        stops = [Disc(at, radius + self.mover.radius) for at, radius in near]
        distance, width = min(run_before(path, stops), allowance * PACE), 2 * self.mover.radius + 0.1
        # Where a queue of friends fills the whole way, he draws up beside it.
        tries = (self._cut_short(path, distance, allowance, aside) for aside in (0, width, -width))
        return next(filter(None, tries), None)

    def way_to(self, goal: Point) -> Path:
        """The cheapest path that is found round terrain and enemies, or else the straight line."""
        straight = self.mover.at, goal
        if self._is_open(self.walker, straight):
            return self._skirting(self.walker, straight)
        return self._skirting(self.walker, self._reach.path_to(goal) or self.way_towards(goal))

    def way_towards(self, goal: Point) -> Path:
        """A path to a goal that may be far off. Unlike `way_to`, it takes no account of enemies."""
        straight, bare = (self.mover.at, goal), Walker(self.state.table, self.gait)
        if self._is_open(bare, straight):
            return self._skirting(bare, straight)
        way = distance_field(self.state.table, self.gait, (goal,)).of(self.mover.at)
        return self._skirting(bare, way.path if way else straight)

    def area(self, allowance: float) -> Region:
        """The ground that the mover can reach, for drawing. Slow ground is measured along straight lines."""
        whole, (x, y) = self._reach.area(allowance * PACE), self.mover.at
        if not self.slow:
            return whole
        angles, stride = np.radians(np.arange(0, 360, 3)), allowance * PACE / 2
        rays, far = np.column_stack([np.cos(angles), np.sin(angles)]), np.full(len(angles), stride)
        while (stride := stride / 2) > 0.05:
            ends = [(x + dx, y + dy) for dx, dy in rays * (far + stride)[:, None]]
            costs = far + stride + self.layout.map.depths([(x, y)] * len(ends), ends, self.slow)
            far += stride * (costs <= allowance * PACE)
        return whole & Region.inside([(x + dx, y + dy) for dx, dy in rays * (far + 0.1)[:, None]])

    @cached_property
    def _reach(self) -> Reach:
        rulebook = self.state.rulebook
        paces = longest_move(rulebook, on_foot=True) + 1 if self.gait.on_foot else longest_move(rulebook)
        return Reach(self.walker, self.mover.at, paces * PACE)

    def _cut_short(self, path: Path, distance: float, allowance: float, aside: float) -> Path | None:
        while distance > 0.5:
            *legs, tip = shorten(path, distance)
            walked = (*legs, snap(step(tip, bearing(legs[-1], tip) + 90, aside) if aside else tip))
            try:
                self.check_end(walked[-1])
                if (excess := self.cost(walked) - allowance) <= 0:
                    return walked
                distance -= max(0.2, excess * PACE / 2)
            except Refusal:
                distance -= 0.9
        return None

    def _extra(self, path: Path) -> float:
        """What slow ground adds, in centimetres."""
        return sum(self.layout.map.depth(a, b, self.slow) for a, b in pairwise(path)) if self.slow else 0.0

    def _is_open(self, walker: Walker, path: Path) -> bool:
        return walker.within(path, length(path) + 1)

    def _skirting(self, walker: Walker, path: Path) -> Path:
        """The path, or else a dog-leg round slow ground that costs less."""
        if (extra := self._extra(path)) < PACE:
            return path
        start, goal, budget = path[0], path[-1], length(path) + extra
        corners = _corners(self.layout, self.slow)
        turns = [at for at in corners if math.dist(start, at) + math.dist(at, goal) < budget]
        ends = [start] * len(turns) + [goal] * len(turns)
        slowed = self.layout.map.depths(ends, turns * 2, self.slow).reshape(2, -1).sum(0)
        costs = [
            (math.dist(start, at) + math.dist(at, goal) + more, at)
            for at, more in zip(turns, slowed, strict=True)
        ]
        detours = [(start, at, goal) for cost, at in sorted(costs) if cost < budget - 0.5]
        return next((detour for detour in detours[:4] if self._is_open(walker, detour)), path)

    def _obstacles(self) -> Bases:
        """What the mover must go round: enemies and the gap kept from them, their convoy, and shut doors."""
        mover, convoy = self.mover, self.state.convoy
        props = [convoy.base] if convoy and convoy.side != mover.side and not convoy.through else []
        if self.charging:
            return self.state.roster.enemy_bases(mover.side).plus([*props, *self._shut])
        house_at, discs = self.layout.map.house_at, []
        open_to_him = None, house_at(mover.at)
        for foe in self._foes:
            berth = min(KEEP_OFF, gap(mover.base, foe.base) - 0.05) if house_at(foe.at) in open_to_him else 0
            discs.append(Disc(foe.at, foe.radius + berth) if berth > 0 else foe.base)
        return Bases.of([*discs, *props, *self._shut])

    def _reworded(self, refusal: Refusal) -> Refusal:
        spot = refusal.spot if refusal.piece is None else None
        if any(foe.at == spot for foe in self._foes):
            return Refusal("An enemy is in the way." if self.charging else TOO_NEAR, spot=spot)
        return Refusal(SHUT, spot=spot) if any(door.at == spot for door in self._shut) else refusal


@cache_by_identity
def pathfinder(state: Camisards, man: Man, charging: bool) -> Pathfinder:
    """A man's Pathfinder, which the search for his route and the check of it share."""
    return Pathfinder(state, man, charging=charging)


@cached_per_layout()
def _corners(layout: Layout, slow: Weights) -> tuple[Point, ...]:
    return Region.union(layout.map.patches[kind] for kind, _ in slow).grown(0.3).simplified(1.0).rim(15)
