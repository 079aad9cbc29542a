"""The experiments that find why a scenario is uneven. Each plays the same seeds with one cause taken away."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scipy.special import ndtri

from game.playtest.balance.trial import Order, Trial
from game.playtest.balance.version import Version
from game.rules.scenario.variations import Control, Data
from game.rules.values import data_tree

PAIRS = 150
"""The games of an experiment. Their number is fixed beforehand, so that its interval holds."""


class Effect(NamedTuple):
    """The share of all games that a cause wins for a side, with its 95% interval."""

    size: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return not self.low <= 0 <= self.high

    def __neg__(self) -> "Effect":
        return Effect(-self.size, -self.high, -self.low)


class Experiment:
    """The games that lack one cause, to be set beside those of the scenario as it is."""

    def __init__(self, cause: str, control: Control, original: Trial):
        self.cause, self.reference, self._original = cause, control.reference, original
        versions = (_with_its_own_figures(original.version, data) for data in control.versions)
        self.trials = [Trial(version, original.seed) for version in versions]

    @property
    def is_playable(self) -> bool:
        return all(trial.is_playable for trial in self.trials)

    def order(self) -> Order:
        return dict.fromkeys(self.trials, min(self._original.games, math.ceil(PAIRS / len(self.trials))))

    def effect(self, side: str) -> Effect | None:
        """What the cause gives a side, or None if that is not known."""
        games = min(self._original.games, *(trial.games for trial in self.trials))
        if not games:
            return None
        # For each seed: whether the side won as it is, less how often it won without the cause.
        gains = Counter(
            (self._original.winners[n] == side)
            - sum(t.winners[n] == side for t in self.trials) / len(self.trials)
            for n in range(games)
        )
        mean = sum(gain * count for gain, count in gains.items()) / games
        # Agresti and Min's extra pairs keep a clean sweep from looking certain.
        spread = (sum((gain - mean) ** 2 * count for gain, count in gains.items()) + 1) / games
        reach = float(ndtri(0.975)) * math.sqrt(spread / games)
        # Passing a thing round turns its effect against the side, so even lies between the versions.
        scale = 1 if self.reference else len(self.trials) / (len(self.trials) + 1)
        return Effect(scale * mean, scale * max(-1, mean - reach), scale * min(1, mean + reach))


def experiments_on(original: Trial) -> Iterator[Experiment]:
    """An experiment for each cause in which the sides differ."""
    variations = original.version.variations
    controls = {
        "forces": variations.other_forces(),
        "ground": variations.other_ground(),
        "going-first": variations.other_first_turn(),
        "goals": variations.other_goals(),
    }
    return (Experiment(cause, control, original) for cause, control in controls.items() if control)


def _with_its_own_figures(original: Version, data: Data) -> Version:
    """A version whose objectives name the men who have taken the places of those that they named."""
    objectives = enumerate(original.scenario.written_objectives if "objectives" in data else ())
    if not (named := {index: name for index, each in objectives if (name := getattr(each, "figure", None))}):
        return Version(data)
    before, after = original.scenario.figure_names(), Version(data).scenario.figure_names()
    for index, name in named.items():
        side = next(side for side, names in before.items() if name in names)
        if name not in after[side]:
            successor = after[side][min(before[side].index(name), len(after[side]) - 1)]
            data = data_tree.put(data, ("objectives", index, "figure"), successor)
    return Version(data)
