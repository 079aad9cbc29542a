"""Tries the trick bots in the players' seats, to see whether a cheap trick wins a scenario."""

from collections.abc import Sequence

from game.playtest.balance.target import Target
from game.playtest.balance.trial import Plan, Trial
from game.playtest.sequential_test import differs, evidence
from game.rulesets.bots import TRICKS

STEP, MOST_GAMES = 8, 96
ADVANTAGE = 0.25
"""The test tells a trick that wins this much more than the scripted bot from one that wins no more."""


class TrickTrial:
    """The games in which one side tries one trick against scripted bots."""

    def __init__(self, original: Trial, target: Target, side: str, bot: str):
        self.side, self.bot, self.trial = side, bot, Trial(original.version, original.seed, {side: bot})
        self.usual = original.totals.winners[side] / original.games
        """The side's share of the games when the scripted bot plays it."""
        self._fair = min(max(self.usual, target.shares[side]), 0.95 - ADVANTAGE)

    @property
    def wins(self) -> int:
        return self.trial.totals.winners[self.side]

    @property
    def works(self) -> bool | None:
        """Whether the trick wins more than its share, or None while that is not clear."""
        return differs([evidence(self.wins, self.trial.games, self._fair, self._fair + ADVANTAGE)])

    def plan(self) -> Plan:
        while self.works is None and self.trial.games < MOST_GAMES:
            yield {self.trial: self.trial.games + STEP}


def trick_trials(original: Trial, target: Target) -> Sequence[TrickTrial]:
    """Each trick for a solo player, or else for the sides that win most and least."""
    sides = [target.solo_side] if target.solo_side else target.best_and_worst(original.totals)
    return [TrickTrial(original, target, side, bot) for side in sides for bot in TRICKS]
