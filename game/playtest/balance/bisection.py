"""The search along one series of changes, for the step at which the worst side overtakes the best."""

from game.playtest.balance.target import Target
from game.playtest.balance.trial import Trial
from game.rules.scenario.variations import Series


class Bisection:
    """The steps of a series that have been tried. If more games overturn a result, it goes back on it."""

    def __init__(self, base: Trial, series: Series, target: Target, most_warnings: int):
        self._base, self._series, self._target, self._most_warnings = base, series, target, most_warnings
        self._best, self._worst = target.best_and_worst(base.totals)
        self.trials: dict[int, Trial] = {}

    def next_trial(self) -> Trial | None:
        """Begins the trial of a further step, unless two tried ones lie on either side of even."""
        high = min((step for step in self.trials if self._goes_too_far(step)), default=len(self._series))
        low = max((step for step in self.trials if step < high), default=-1)
        if high - low < 2:
            return None
        step, base = (low + high + 1) // 2, self._base
        self.trials[step] = Trial(
            base.version.changed(self._series[step]), base.seed, {}, self._most_warnings
        )
        return self.trials[step]

    def _goes_too_far(self, step: int) -> bool:
        excess = self._target.excess(self.trials[step].totals)
        return excess[self._best] <= excess[self._worst]
