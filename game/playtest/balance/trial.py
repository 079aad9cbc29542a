"""A version's games so far, and the plans that ask for more of them."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.playtest.balance.version import Version
from game.playtest.batch import Batch
from game.playtest.result import GameResult
from game.playtest.totals import Totals
from game.rules.scenario.model import Scenario

USUAL_BOT = "scripted"


def batch_of(scenario: Scenario, bots: Mapping[str, str], seed: int) -> Batch:
    """The games of a scenario with its own options, in which sides without a bot get the usual one."""
    seats = {side.id: bots.get(side.id, USUAL_BOT) for side in scenario.sides_in_play({})}
    return Batch(scenario, scenario.chosen({}), seats, seed)


@dataclass(eq=False)
class Trial:
    """The games of one version with some bots. Trials of one seed play the same seeds in the same order."""

    version: Version
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)
    most_warnings: float = math.inf
    """A version for which `check` gives more warnings than this counts as unplayable."""
    is_playable: bool = True
    totals: Totals = field(default_factory=Totals)
    winners: list[str | None] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.totals.games

    @cached_property
    def batch(self) -> Batch:
        return batch_of(self.version.scenario, self.bots, self.seed)

    def add(self, result: GameResult) -> None:
        self.totals.add(result)
        self.winners.append(result.outcome.winner)


Order = dict[Trial, int]
"""The number of games that each of some trials should have."""
Plan = Iterator[Order]
"""A generator that goes on once the games of its last order are played."""


def together(plans: Iterable[Plan]) -> Plan:
    """Runs plans side by side, so that their orders keep many workers busy."""
    while orders := {plan: order for plan in plans if (order := next(plan, None)) is not None}:
        plans = list(orders)
        yield {trial: games for order in orders.values() for trial, games in order.items()}


def within(most_games: int, plan: Plan) -> Plan:
    """Runs a plan until it ends, or has had so many games. An order that is too large is shared out."""
    for order in plan:
        wanted = {trial: games - trial.games for trial, games in order.items() if games > trial.games}
        share, before = min(1, most_games / (sum(wanted.values()) or 1)), sum(trial.games for trial in wanted)
        yield {trial: trial.games + int(games * share) for trial, games in wanted.items()}
        most_games -= sum(trial.games for trial in wanted) - before
        if share < 1:
            return
