"""Shares a side's objectives out among its men, for the bots of every rule set."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from game.caching import cache_by_identity
from game.rules.goal import Objective, Progress
from game.rules.objectives.arson import houses, houses_touched
from game.rules.objectives.kinds import (
    Arson,
    ConvoyLeaves,
    Escape,
    Evacuation,
    GetAway,
    HoldZone,
    Hunt,
    ZoneToHold,
    ward_of,
)
from game.rules.state import Figure, State
from game.table.edges import EDGES, along_edges
from game.table.geometry import Disc, Path, Point, centre_of, circle, gap, snap
from game.table.layout import Layout, Table, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.regions import Region

BRISK = 20.0
"""The centimetres that an enemy is expected to gain in a round, under fire."""
BESIDE = 1.0
"""The centimetres that a man leaves between his base and one that he makes for."""


class Task(NamedTuple):
    """What one man is to do for an objective."""

    verb: Literal["hold", "leave", "haul", "burn", "escort", "hunt"]
    spots: Path
    """He makes for the nearest of these."""
    is_there: bool = False
    """Whether he is where the task wants him, and should stay."""
    quarry: int | None = None
    """The enemy whom he is after."""


@cache_by_identity
def quarries(state: State[Any], side: str) -> set[int]:
    """The enemies whose fall would meet one of a side's objectives, or do most to spoil one of theirs."""
    hunted = (hunt.victim(state, side) for hunt in state.goal.every(Hunt, side))
    theirs = (_key_man(state, each) for each in state.goal.objectives if each.side not in ("", side))
    return {man.id for man in (*hunted, *theirs) if man}


def _key_man(state: State[Any], objective: Objective) -> Figure | None:
    """The man who is nearest to meeting a side's objective, where that turns on one."""
    if isinstance(objective, Escape):
        return ward_of(state, objective.side)
    wanted: Path = ()
    if isinstance(objective, GetAway):
        wanted = along_edges(state.table.layout, objective.edges, 0, 20)
    elif isinstance(objective, ConvoyLeaves):
        wanted = tuple(cart.at for cart in state.convoy_of(objective.side).bases)
    if not wanted or objective.is_met(state, objective.side):
        return None
    men = (man for man in state.men(objective.side) if not man.hidden)
    return min(men, key=partial(_remoteness, wanted), default=None)


class TaskPlanner:
    """Gives each of a side's objectives, most important first, to the nearest men who are still free.

    It reads only the state, so the same men keep the same tasks for as long as they stay nearest.
    """

    def __init__(
        self,
        state: State[Any],
        side: str,
        gait: Gait,
        men: Sequence[Figure] | None = None,
        objectives: Sequence[Objective] = (),
    ):
        """Plans for all of a side's men and objectives, unless only some are given."""
        self._state, self._side, self._gait, self._layout = state, side, gait, state.table.layout
        self._free = list(state.men(side) if men is None else men)
        self._strength = len(self._free)
        self.tasks: dict[int, Task] = {}
        self._kept_back = {
            hunt.victim(state, rival)
            for rival in state.rivals(side)
            for hunt in state.goal.every(Hunt, rival)
        }
        for objective in sorted(objectives or state.goal.objectives, key=self._urgency):
            if not objective.is_for(state, side):
                self._oppose(objective)
                continue
            progress = objective.progress(state, side)
            if not progress.is_lost and (objective.is_counted or not objective.is_met(state, side)):
                self._plan(objective, progress)

    def _urgency(self, objective: Objective) -> tuple[bool, bool, bool, int]:
        """One man's escape comes first, as nobody else can do it. Then come the objectives that win.

        An enemy who has too far to go in the time is left to it.
        """
        state, is_own = self._state, objective.is_for(self._state, self._side)
        to_go = None if is_own or not objective.side else objective.to_go(state, objective.side)
        is_too_far = (to_go or 0) > (state.last_round - state.round + 1) * BRISK
        may_win = objective.is_decisive and not is_too_far
        return not (is_own and isinstance(objective, Escape)), not may_win, not is_own, -objective.points

    def _plan(self, objective: Objective, progress: Progress) -> None:
        state, side, radius = self._state, self._side, self._gait.radius
        match objective:
            case Escape() if (ward := ward_of(state, side)) and ward in self._free:
                self._give(Task("leave", along_edges(self._layout, EDGES, radius)), [ward])
            case GetAway():
                leave = Task("leave", along_edges(self._layout, objective.edges, radius))
                self._give(leave, self._nearest(leave.spots, objective.men - progress.done + 1))
            case HoldZone():
                self._hold(objective, progress.needed + 1)
            case ConvoyLeaves():
                for cart in state.convoy_of(side).bases:
                    self._give(Task("haul", (cart.at,)), self._nearest([cart.at], 1))
            case Arson():
                self._burn()
            case Evacuation():
                for civilian in (each for each in state.civilians if not each.evacuated):
                    for man in self._nearest([civilian.at], 1):
                        is_there = gap(man.base, civilian.base) <= 2 * BESIDE
                        self._give(Task("escort", _round(civilian.base, man.radius), is_there), [man])
            case Hunt():
                self._hunt(objective.victim(state, side), math.ceil(self._strength / 2))

    def _oppose(self, objective: Objective) -> None:
        """Sends men to spoil another side's objective."""
        if isinstance(objective, HoldZone):
            self._hold(objective, objective.holders(self._state)[objective.side] + 1)
        else:
            self._hunt(_key_man(self._state, objective), self._strength)

    def _hold(self, hold: HoldZone, wanted: int) -> None:
        spots = _standing_room(self._layout, self._gait, hold.zone)
        is_all_there_is = hold.is_decisive or len(self._state.goal.objectives) == 1
        count = self._strength if is_all_there_is else max(wanted, self._strength // 2)
        for man in self._nearest(spots, count) if spots else ():
            self._give(Task("hold", spots, man.at in hold.zone.ground), [man])

    def _burn(self) -> None:
        unburnt = [house for house in houses(self._layout) if house not in self._state.table.burning]
        walls = {house: _at_the_walls(self._layout, self._gait, house) for house in unburnt}
        for man in self._nearest([at for spots in walls.values() for at in spots], 2 * len(walls)):
            taken = [task.spots for task in self.tasks.values()]
            spots = min(filter(None, walls.values()), key=lambda s: (taken.count(s), _remoteness(s, man)))
            is_there = any(houses_touched(self._state, man))
            self._give(Task("burn", spots, is_there), [man])

    def _hunt(self, quarry: Figure | None, count: int) -> None:
        if quarry and quarry.status == "standing" and not quarry.hidden:
            self._give(Task("hunt", (quarry.at,), quarry=quarry.id), self._nearest([quarry.at], count))

    def _nearest(self, spots: Sequence[Point], count: int) -> list[Figure]:
        """The free men who are nearest to some spots. One whom the enemy is after goes last."""
        ranked = sorted(
            self._free if spots else (), key=lambda m: (m in self._kept_back, _remoteness(spots, m))
        )
        return ranked[:count]

    def _give(self, task: Task, men: Sequence[Figure]) -> None:
        for man in men:
            self.tasks[man.id] = task
            self._free.remove(man)


def _remoteness(spots: Sequence[Point], man: Figure) -> float:
    return min(math.dist(man.at, spot) for spot in spots)


def _round(base: Disc, radius: float) -> Path:
    return circle(base.at, base.radius + radius + BESIDE, 8)


@cached_per_layout()
def _standing_room(layout: Layout, gait: Gait, zone: ZoneToHold) -> Path:
    """Spots in a zone at which men can stand, side by side."""
    room = (Region.inside(zone.outline) & Walker(Table(layout), gait).open_ground()).grown(-0.1)
    if not room.area:
        return ()
    left, top, right, bottom = room.bounds
    across = min(12, max(2, round(max(right - left, bottom - top) / (3 * gait.radius))))
    return (*room.samples(across), room.nearest(centre_of(zone.outline)))


@cached_per_layout()
def _at_the_walls(layout: Layout, gait: Gait, house: int) -> Path:
    """Spots at which a man touches a house from outside."""
    outside = layout.map.footprints[house].grown(houses(layout)[house].thickness / 2 + gait.radius + 0.1)
    return tuple(filter(Walker(Table(layout), gait).has_room, map(snap, outside.rim(4))))
