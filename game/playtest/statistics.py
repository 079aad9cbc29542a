"""What a batch of games adds up to."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.playtest.batch import Result


def summary(sides: Sequence[str], results: Sequence[Result]) -> dict[str, Any]:
    winners = Counter(result.outcome.winner for result in results)
    rounds = [result.rounds for result in results]
    return {
        "wins": {side: winners[side] for side in sides},
        "draws": winners[None],
        "hit_limit": sum(result.outcome.hit_limit for result in results),
        "rounds": {"mean": round(sum(rounds) / len(rounds), 2), "min": min(rounds), "max": max(rounds)},
        "events": dict(sorted(sum((result.tallies for result in results), Counter[str]()).items())),
    }


def interval(count: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    z, share = 1.96, count / games
    middle = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return max(0.0, (middle - spread) / (1 + z * z / games)), min(
        1.0, (middle + spread) / (1 + z * z / games)
    )
