"""The search for the smallest change that makes a scenario even.

Each series of changes is bisected with a few games a step. Further games always go to the most promising
version, until the sequential test passes one. If none is promising, the nearest is changed again.
"""

from collections.abc import Collection, Iterator
from typing import Any

from game.playtest.balance.goal_changes import goal_changes
from game.playtest.balance.locks import Locks
from game.playtest.balance.table_changes import table_changes
from game.playtest.balance.target import MARGIN, Target
from game.playtest.balance.trial import Plan, Trial, together
from game.rules.scenario.variations import KINDS, Series
from game.rules.state import State

PROBE, STEP = 16, 24
"""The games that a version is first given, and those that it is given at a time after that."""
FEWEST_TO_OFFER = 88
MOST_CHANGES, MOST_OFFERS = 3, 3
PROMISING = MARGIN / 3
"""A version is worth more games while it may well be this near to the target."""
COST_OF_SIZE = 0.005
"""The miss that is accepted to make a change smaller by one weapon."""
REMEDIES = {
    "forces": ("figures", "weapons"),
    "ground": ("zones", "terrain"),
    "going-first": ("going-first",),
    "goals": ("zones", "turns", "goals"),
}
"""The kinds of change that bear on each cause."""


class Search:
    """The versions that have been tried, and the plan for trying more."""

    def __init__(self, original: Trial, start: State[Any], target: Target, locks: Locks):
        self._original, self._start, self._target, self._locks = original, start, target, locks
        self._most_warnings = len(list(original.version.scenario.warnings()))
        self.trials: list[Trial] = []

    def plan(self, causes: Collection[str]) -> Plan:
        kinds = {kind for cause in ("forces", *causes) for kind in REMEDIES[cause]} if causes else KINDS
        changed_again = [self._original]
        yield from self._vary(self._original, kinds)
        while not any(self._target.is_missed(trial.totals) is False for trial in self._played):
            if promising := self._promising():
                yield {promising[0]: promising[0].games + STEP}
                continue
            open_ones = (
                t for t in self._played if t not in changed_again and len(t.version.changes) < MOST_CHANGES
            )
            if not (nearest := min(open_ones, key=self._at_worst, default=None)):
                return
            if nearest.games < PROBE + STEP:
                yield {nearest: PROBE + STEP}
            else:
                changed_again.append(nearest)
                yield from self._vary(nearest, kinds)
        while others := [t for t in self._promising()[: MOST_OFFERS + 1] if t.games < FEWEST_TO_OFFER]:
            yield {trial: trial.games + STEP for trial in others}

    def offers(self) -> list[Trial]:
        """The best versions so far, of different kinds. Each does better than the original."""
        target = self._target
        better = (t for t in self._played if self._at_worst(t) < target.miss(self._original.totals))
        ranked = sorted(better, key=lambda t: (target.is_missed(t.totals) is not False, self._at_worst(t)))
        offers = {_kinds_of(trial): trial for trial in ranked[:1]}
        for trial in ranked[1:]:
            if trial.games >= FEWEST_TO_OFFER and target.miss(trial.totals) <= MARGIN:
                offers.setdefault(_kinds_of(trial), trial)
        return list(offers.values())[:MOST_OFFERS]

    @property
    def _played(self) -> list[Trial]:
        # Games that only limits end, or that no player wins, are no mended game.
        return [t for t in self.trials if t.games and 2 * sum(self._target.wins(t.totals).values()) > t.games]

    def _at_best(self, trial: Trial) -> float:
        return max(0, self._target.miss(trial.totals) - self._target.error(trial.totals))

    def _at_worst(self, trial: Trial) -> float:
        target = self._target
        return target.miss(trial.totals) + target.error(trial.totals) + COST_OF_SIZE * trial.version.size

    def _promising(self) -> list[Trial]:
        near = (
            t for t in self._played if self._at_best(t) <= PROMISING and not self._target.is_missed(t.totals)
        )
        return sorted(near, key=lambda trial: self._at_best(trial) + COST_OF_SIZE * trial.version.size)

    def _vary(self, base: Trial, kinds: Collection[str]) -> Plan:
        best, worst = self._target.best_and_worst(base.totals)
        done = {(change.kind, change.touches[:1]) for change in base.version.changes}
        every = ([c for c in series if self._locks.allow(c)] for series in self._series(base, best, worst))
        allowed = [
            series for series in every if series and (series[0].kind, series[0].touches[:1]) not in done
        ]
        likely = [series for series in allowed if series[0].kind in kinds] or allowed
        return together(self._bisect(base, series, best, worst) for series in likely)

    def _series(self, base: Trial, best: str, worst: str) -> Iterator[Series]:
        version = base.version
        yield from version.variations.stronger(worst)
        yield from version.variations.weaker(best)
        yield from table_changes(version, base.totals.routes, best, worst)
        yield from goal_changes(version, self._start, best, worst)

    def _bisect(self, base: Trial, series: Series, best: str, worst: str) -> Plan:
        """Looks for the step of a series at which the worst side overtakes the best."""
        low, high = 0, len(series) - 1
        while low <= high:
            middle = (low + high + 1) // 2
            trial = Trial(base.version.changed(series[middle]), base.seed, most_warnings=self._most_warnings)
            self.trials.append(trial)
            yield {trial: PROBE}
            excess = self._target.excess(trial.totals)
            if trial.is_playable and excess[best] > excess[worst]:
                low = middle + 1
            else:
                high = middle - 1


def _kinds_of(trial: Trial) -> tuple[tuple[str, ...], ...]:
    return tuple((change.kind, *change.touches[:1]) for change in trial.version.changes)
