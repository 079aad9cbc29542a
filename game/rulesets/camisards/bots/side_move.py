"""The men whom a bot has yet to order in this movement phase, and the plans that order them."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from game.errors import Refusal
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots.sight_estimate import lattice
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.movement import Route, run
from game.rulesets.camisards.rules.pathfinder import Pathfinder, pathfinder
from game.rulesets.camisards.rules.state import Camisards, Man
from game.rulesets.camisards.rules.turn import movers
from game.rulesets.camisards.suggestions.group_moves import GroupMove
from game.rulesets.camisards.suggestions.volleys import is_a_marksman
from game.table.arrays import Floats, distances
from game.table.geometry import Path, Point, bearing, length, shorten, snap, step

TRIES = 12
FILES = (0, 1.5, -1.5, 3, -3)
"""The paces to the right of his way at which an advancing man looks for a place."""
IN_FILE = 0.9 * PACE
"""A man is in file if another's base is this near to the spot a pace ahead of him."""
FIREPOWER = 1 / 3
"""The share of a side that must be marksmen, for the rest to keep to their pace."""
CLOSE_UP = 2
"""The paces from their goal within which men no longer fan out."""

Attempt = Callable[[], None]
"""A function that moves a man, or raises a Refusal. One that adds no route leaves him standing."""


def stand() -> None:
    """The attempt that leaves a man where he is."""


class SideMove(GroupMove):
    """A side's move while it is being built. No man is sent back to where he has just come from."""

    def __init__(self, state: Camisards, side: str, memory: Memory):
        super().__init__(state)
        self.side, self.memory = side, memory
        self.free = [state.figures[figure] for figure in movers(state)]
        """The men who can move, and have no order yet."""
        self.standing: list[int] = []
        self.main_body = _main_body(state, side)

    def take(self, route: Route) -> None:
        is_plain = route.charges is None and not route.leaves
        if is_plain and self.memory.is_a_return(self.state, route.figure, route.path[-1]):
            raise Refusal("He has just come from there.")
        super().take(route)

    def nearest(self, at: Point, count: int | None = None) -> list[Man]:
        """The free fighters who are nearest to a spot. The unarmed count as farther off."""
        men = (man for man in self.free if man.rank != WARD)
        return sorted(men, key=lambda man: math.dist(man.at, at) + 4 * PACE * (not man.arms))[:count]

    def give(self, man: Man, attempts: Iterable[Attempt]) -> bool:
        """Gives a man the first of some attempts that is legal. If none is, he stays free."""
        before = len(self.routes)
        for attempt in attempts:
            with suppress(Refusal):
                attempt()
                self.free.remove(man)
                self.standing += [man.id] * (len(self.routes) == before)
                return True
        return False

    def copy(self) -> Self:
        """A copy on which moves can be tried, and then adopted or dropped."""
        trial = copy(self)
        trial.routes, trial.free, trial.standing = list(self.routes), list(self.free), list(self.standing)
        return trial

    def adopt(self, trial: Self) -> None:
        """Takes over the moves that were made on a copy."""
        vars(self).update(vars(trial))

    def straight_moves(self, man: Man, spots: Floats) -> Iterator[Attempt]:
        """Attempts to go straight to each of the first few of some spots that are free and in reach."""
        finder, reach = pathfinder(self.state, man, False), run(self.state, man) * PACE
        walker, in_reach = finder.walker, spots[distances(spots, man.at) <= reach]
        if len(in_reach):
            slowed = finder.layout.map.depths([man.at] * len(in_reach), in_reach.tolist(), finder.slow)
            in_reach = in_reach[walker.costs_from(man.at, in_reach) + slowed <= reach]
        for spot in islice(filter(walker.has_room, map(snap, in_reach.tolist())), TRIES):
            yield partial(self.take, Route(man.id, (man.at, spot)))

    def run_to(self, man: Man, goal: Point) -> None:
        """Moves a man to a spot, or towards it. If enemies are in his way, he goes round them."""
        reach, finder = run(self.state, man), pathfinder(self.state, man, False)
        is_in_reach = math.dist(man.at, goal) < reach * PACE
        way = () if is_in_reach else shorten(finder.way_towards(snap(goal)), reach * PACE)
        if way and finder.walker.enemy_on(way):
            with suppress(Refusal):
                return self.go_round(man, goal)
        return self.send(man, goal, reach) if is_in_reach else self.advance(man, goal, reach)

    def advance(self, man: Man, goal: Point, allowance: float) -> None:
        """Moves a man towards a spot. He fans out from the friends ahead of him, so as not to go in file."""
        finder = pathfinder(self.state, man, False)
        way = finder.way_towards(snap(goal))
        if length(way) > (allowance + CLOSE_UP) * PACE:
            way = self._fanned_out(finder, shorten(way, allowance * PACE)) or way
        if not (path := finder.as_far_as(way, allowance)):
            raise Refusal("He can get no nearer to there.")
        self.take(Route(man.id, path))

    def _fanned_out(self, finder: Pathfinder, way: Path) -> Path | None:
        """A way with its last leg turned to end behind nobody. It is None if there is no room for that."""
        *legs, tip = way
        heading, far = bearing(legs[-1], tip), math.dist(legs[-1], tip)
        for aside in (paces * PACE for paces in FILES if abs(paces) * PACE < far / 2):
            spot = snap(step(legs[-1], heading + math.degrees(math.asin(aside / far)), far))
            is_in_file = self.state.near(step(spot, heading, PACE), IN_FILE)
            if not is_in_file and finder.has_room(spot) and finder.walker.within((legs[-1], spot), far + 0.1):
                return *legs, spot
        return None

    def go_round(self, man: Man, goal: Point) -> None:
        """Runs a man to the spot in his reach that is nearest to a goal, round enemies and shut doors."""
        finder, reach = pathfinder(self.state, man, False), run(self.state, man)
        spots = lattice(finder.layout, self.state.numbers)
        spots = spots[distances(spots, man.at) < (reach - 1) * PACE]
        to_go = distances(spots, goal)
        nearer = spots[np.argsort(to_go, kind="stable")[: np.sum(to_go < math.dist(man.at, goal) - PACE)]]
        for spot in islice(filter(finder.has_room, map(snap, nearer.tolist())), 2 * TRIES):
            with suppress(Refusal):
                return self.take(Route(man.id, finder.way_to(spot)))
        raise Refusal("He finds no way round.")

    def take_post(self, man: Man, post: Point) -> None:
        """Moves a man to a post. If he is near enough to it, he stands, and so can fire or load."""
        if math.dist(man.at, post) > PACE / 2:
            self.run_to(man, post)


def _main_body(state: Camisards, side: str) -> frozenset[int]:
    """The men who set a side's pace: its marksmen if it has enough, or else its armed henchmen."""
    men = state.men(side)
    marksmen = frozenset(man.id for man in men if is_a_marksman(state, man))
    if len(marksmen) > FIREPOWER * len(men):
        return marksmen
    return frozenset(man.id for man in men if man.arms and not man.is_hero)


class Plan(NamedTuple):
    """One thing that a side means to do in this go."""

    intent: str
    """What that is, as the words that follow the side's name."""
    carry_out: Callable[[SideMove], None]
    """Orders the men whom the plan needs. The others stay free for the next plan, or to fight."""
