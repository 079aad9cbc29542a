"""How far counts from a batch can be trusted."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import NormalDist

Z = 1.96
LEEWAY = 0.2
"""Sides are even while each wins within a fifth of an equal share: for two, 40% to 60%."""


def interval(count: int, games: int, z: float = Z) -> tuple[float, float]:
    """The Wilson interval of a share. By default it is the 95% interval."""
    share, weight = count / games, 1 + z * z / games
    middle = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return max(0.0, (middle - spread) / weight), min(1.0, (middle + spread) / weight)


def difference(
    count: int, games: int, other_count: int, other_games: int, z: float = Z
) -> tuple[float, float]:
    """Newcombe's interval of one share less another."""
    one, other = count / games, other_count / other_games
    (low, high), (other_low, other_high) = interval(count, games, z), interval(other_count, other_games, z)
    return (
        one - other - math.hypot(one - low, other_high - other),
        one - other + math.hypot(high - one, other - other_low),
    )


def z_among(sides: int) -> float:
    """The z value for each of several sides. It grows with their number, as one of many will look lucky."""
    return Z if sides <= 2 else NormalDist().inv_cdf(1 - 0.025 / sides)


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value with this share of the counts at or below it."""
    values, wanted = sorted(counts), share * sum(counts.values())
    so_far = accumulate(counts[value] for value in values)
    return next(value for value, reached in zip(values, so_far, strict=True) if reached >= wanted)


def evenness(wins: Sequence[int]) -> str:
    """Judges the sides' wins as `even`, `leaning` (a little off), `uneven` (far off) or `unclear`."""
    if not (won := sum(wins)):
        return "unclear"
    spans, equal = [interval(count, won, z_among(len(wins))) for count in wins], 1 / len(wins)
    least, most = equal * (1 - LEEWAY), equal * (1 + LEEWAY)
    if all(least <= low and high <= most for low, high in spans):
        return "even"
    clear = [count / won for count, (low, high) in zip(wins, spans, strict=True) if not low <= equal <= high]
    if not clear:
        return "unclear"
    return "leaning" if all(least <= share <= most for share in clear) else "uneven"


def gap(wins: Sequence[int]) -> tuple[float, float]:
    """The best side's share of these wins less the worst's, and its standard error."""
    # One more win for each keeps a clean sweep of a few games from looking certain.
    padded = sum(wins) + len(wins)
    best, worst = (max(wins) + 1) / padded, (min(wins) + 1) / padded
    error = math.sqrt((best + worst - (best - worst) ** 2) / padded)
    return (max(wins) - min(wins)) / (sum(wins) or 1), error
