"""The search for the smallest change that makes a scenario even.

Each series of changes is bisected with a few games a step. Further games always go to the most promising
version, until the sequential test passes one. If none is promising, the nearest is changed again.
"""

from collections.abc import Collection, Iterator
from typing import Any

from game.playtest.balance.bisection import Bisection
from game.playtest.balance.goal_changes import goal_changes
from game.playtest.balance.locks import Locks
from game.playtest.balance.table_changes import table_changes
from game.playtest.balance.target import MARGIN, Target
from game.playtest.balance.trial import Plan, Trial
from game.rules.scenario.variations import KINDS, Change, Series
from game.rules.state import State

PROBE, STEP = 16, 24
"""The games that a version is first given, and those that it is given at a time after that."""
FEWEST_TO_OFFER = 88
MOST_CHANGES, MOST_OFFERS = 3, 3
PROMISING = MARGIN / 4
"""A version is worth more games while it may well be this near to the target."""
HOPE = 1.5
"""The standard errors by which a version may be better than it has looked so far."""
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
        self._bisections: list[Bisection] = []
        self._bases: list[Trial] = []
        """The versions from which changes have been made."""

    @property
    def trials(self) -> list[Trial]:
        return [trial for each in self._bisections for trial in each.trials.values()]

    def plan(self, causes: Collection[str]) -> Plan:
        """Tries changes to the forces, and those that bear on some causes; or all, if no cause is known."""
        kinds = {kind for cause in ("forces", *causes) for kind in REMEDIES[cause]} if causes else KINDS
        self._vary(self._original, kinds)
        while not any(self._target.is_missed(trial.totals) is False for trial in self._promising()):
            if probes := [trial for each in self._bisections if (trial := each.next_trial())]:
                yield dict.fromkeys(probes, PROBE)
            elif promising := self._promising():
                yield {promising[0]: promising[0].games + STEP}
            elif not (nearest := self._nearest()):
                return
            elif nearest.games < FEWEST_TO_OFFER:
                yield {nearest: nearest.games + STEP}
            else:
                self._vary(nearest, kinds)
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
        return max(0, self._target.miss(trial.totals) - HOPE * self._target.error(trial.totals))

    def _hope(self, trial: Trial) -> float:
        return self._at_best(trial) + COST_OF_SIZE * trial.version.size

    def _at_worst(self, trial: Trial) -> float:
        target = self._target
        return target.miss(trial.totals) + target.error(trial.totals) + COST_OF_SIZE * trial.version.size

    def _promising(self) -> list[Trial]:
        near = (
            t for t in self._played if self._at_best(t) <= PROMISING and not self._target.is_missed(t.totals)
        )
        return sorted(near, key=self._hope)

    def _nearest(self) -> Trial | None:
        """The version that is best to change again."""
        free = (t for t in self._played if t not in self._bases and len(t.version.changes) < MOST_CHANGES)
        return min(free, key=self._hope, default=None)

    def _vary(self, base: Trial, kinds: Collection[str]) -> None:
        done = set(map(_kind_of, base.version.changes))
        every = (list(filter(self._locks.allow, series)) for series in self._series(base))
        allowed = [series for series in every if series and _kind_of(series[0]) not in done]
        likely = [series for series in allowed if series[0].kind in kinds] or allowed
        self._bisections += (Bisection(base, series, self._target, self._most_warnings) for series in likely)
        self._bases.append(base)

    def _series(self, base: Trial) -> Iterator[Series]:
        version, (best, worst) = base.version, self._target.best_and_worst(base.totals)
        yield from version.variations.stronger(worst)
        yield from version.variations.weaker(best)
        yield from table_changes(version, base.totals.routes, best, worst)
        yield from goal_changes(version, self._start, best, worst)


def _kind_of(change: Change) -> tuple[str, ...]:
    """A change's kind, and the side that it is for."""
    return change.kind, *change.touches[:1]


def _kinds_of(trial: Trial) -> frozenset[tuple[str, ...]]:
    return frozenset(map(_kind_of, trial.version.changes))
