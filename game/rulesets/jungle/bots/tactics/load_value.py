"""The tactician's moves that bring loads on or take them, and what that is worth in men."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from statistics import fmean

from game.errors import Refusal
from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.convoy import deciding
from game.rulesets.jungle.bots.tactics.candidate_moves import CandidateMove, reached, straight
from game.rulesets.jungle.bots.tactics.shot_odds import Post
from game.rulesets.jungle.bots.tactics.weights import WEIGHTS
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.loads import escorts, in_hand
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.state import TRAIN, Jungle, Load
from game.rulesets.jungle.rules.victory import score
from game.rulesets.jungle.suggestions.escorts import escort
from game.rulesets.jungle.suggestions.group_moves import close_on
from game.table.geometry import Point, bearing, step
from game.table.lanes import lane

PRIZE = 5.0
"""The worth, in men, of taking all the loads, or of bringing them the rest of the way."""
ESCORT = 1.5
"""How many times harm counts, if it is done to a unit that has a deciding load."""
NEAR = 3 * INCH


def importance(state: Jungle, unit: int) -> float:
    """How many times harm to an enemy unit counts."""
    guards = (man.unit for load in deciding(state) for man in escorts(state, load))
    return ESCORT if unit in guards else 1.0


class LoadValue:
    """Proposes and values the drawn unit's moves towards the loads that decide the game."""

    def __init__(self, unit: ActiveUnit):
        self._unit, state = unit, unit.state
        self._route, self._loose = lane(state.terms.route), unit.unguarded[:4]
        self._deciding = deciding(state)
        wanted = [load for load in self._deciding if load.side != unit.card.seat] or self._deciding
        if unit.card.seat == TRAIN:
            self._goal = min(wanted, key=lambda load: self._route.place(load.at).along).at
        else:
            self._goal = min(wanted, key=lambda load: math.dist(load.at, unit.centre)).at

    def candidates(self) -> Iterator[CandidateMove]:
        unit, state = self._unit, self._unit.state
        moves: list[Callable[[], Move]] = []
        if self._loose:
            moves.append(partial(close_on, state, unit.movers, self._loose, "run", charge=False))
        if unit.card.seat == TRAIN and (guarded := in_hand(state, unit.men)):
            moves.append(partial(escort, state, unit.movers, guarded, state.terms.route[-1], "fast"))
        if (far := math.dist(unit.centre, self._goal)) > 2 * NEAR:
            heading = bearing(unit.centre, self._goal)
            yield straight(unit, "run", ((man, step(man.at, heading, far - NEAR)) for man in unit.movers))
        for move in moves:
            with suppress(Refusal):
                yield CandidateMove.of(state, move())

    def worth(self, move: CandidateMove, posts: Sequence[Post]) -> float:
        state = self._unit.state
        hauled = {
            load.id: reached(state, load, move.pace, path)
            for load, path in move.paths
            if isinstance(load, Load)
        }
        before = sum(self._to_go(load.at) for load in self._deciding)
        gained = before - sum(self._to_go(hauled.get(load.id, load.at)) for load in self._deciding)
        taken = sum(
            load.worth
            for load in self._loose
            if any(math.dist(post.at, load.at) < load.radius + post.man.radius + INCH for post in posts)
        )
        remote = fmean(max(NEAR, math.dist(post.man.at if gained else post.at, self._goal)) for post in posts)
        nearer = gained / len(self._deciding) - remote
        pull = WEIGHTS[self._unit.card.seat].pull
        progress = (gained / before) ** 2 + taken / score(state).total
        return PRIZE * progress + pull * state.round * nearer / INCH

    def _to_go(self, at: Point) -> float:
        return max(1.0, self._route.length - self._route.place(at).along)
