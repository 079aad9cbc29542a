"""The shares of the wins that a scenario should give, and how far its games are from them."""

import math
from dataclasses import dataclass

from game.playtest.sequential_test import differs, evidence
from game.playtest.totals import Totals
from game.rules.scenario.model import Scenario

MARGIN = 0.08
"""A scenario is even while every side's share of the wins is within this of its target."""
USUAL_WIN_RATE = 0.5


@dataclass(frozen=True)
class Target:
    """Equal shares of the players' wins or, in a solo game, a share of all games for the player."""

    shares: dict[str, float]
    solo_side: str | None = None

    @classmethod
    def of(cls, scenario: Scenario, win_rate: float = USUAL_WIN_RATE) -> "Target":
        sides = scenario.sides_in_play({})
        players = [side.id for side in sides if side.is_player_side]
        if len(players) > 1:
            return cls(dict.fromkeys(players, 1 / len(players)))
        return cls({side.id: win_rate if side.is_player_side else 1 - win_rate for side in sides}, players[0])

    def wins(self, totals: Totals) -> dict[str, int]:
        """Each side's wins. Every game that a solo player does not win counts against him."""
        if self.solo_side:
            won = totals.winners[self.solo_side]
            return {side: won if side == self.solo_side else totals.games - won for side in self.shares}
        return {side: totals.winners[side] for side in self.shares}

    def excess(self, totals: Totals) -> dict[str, float]:
        """Each side's share of the wins, less the share that it should have."""
        wins = self.wins(totals)
        games = sum(wins.values())
        return {side: wins[side] / games - share if games else 0.0 for side, share in self.shares.items()}

    def best_and_worst(self, totals: Totals) -> tuple[str, str]:
        ranked = sorted(self.shares, key=self.excess(totals).__getitem__)
        return ranked[-1], ranked[0]

    def miss(self, totals: Totals) -> float:
        """How far off the side is that is furthest from its share."""
        return max(map(abs, self.excess(totals).values()))

    def error(self, totals: Totals) -> float:
        """The standard error of a share that is on target."""
        spread = max(share * (1 - share) for share in self.shares.values())
        return math.sqrt(spread / max(sum(self.wins(totals).values()), 1))

    def is_missed(self, totals: Totals) -> bool | None:
        """Whether the games show that a side is off its share, or all within the margin, or neither yet."""
        wins = self.wins(totals)
        # What one of two sides gains the other loses, so its tests would be the same.
        sides = list(self.shares)[: 1 if len(self.shares) == 2 else None]
        return differs(
            [
                evidence(wins[side], sum(wins.values()), self.shares[side], self.shares[side] + off)
                for side in sides
                for off in (MARGIN, -MARGIN)
            ]
        )
