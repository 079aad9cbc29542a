"""How the dice treated each side."""

import math
from collections import Counter
from typing import NamedTuple

from game.match import Match
from game.rules.core.events import Attacked, singly
from game.rules.core.state import Side


class Luck(NamedTuple):
    side: Side
    attacks: int
    hits: int
    expected: float
    standing: int
    lost: int
    fortune: int
    """By how many whole standard deviations the hits beat the promise, from -2 to 2."""


def luck(match: Match) -> list[Luck]:
    """Each side's hits, beside what the odds promised."""
    state = match.state.view(None)
    attacks = [
        event for entry in match.entries for event in singly(entry.events) if isinstance(event, Attacked)
    ]
    found = []
    for side in state.sides:
        own = [attack for attack in attacks if state.figures[attack.figure].side == side.id]
        fates = Counter(figure.status for figure in state.figures if figure.side == side.id)
        hits, expected = sum(attack.hits for attack in own), sum(attack.expected for attack in own)
        # An attack of several dice is taken as one, so this is rough.
        spread = math.sqrt(sum(a.expected * (1 - a.expected if a.expected < 1 else 0.5) for a in own))
        fortune = max(-2, min(2, int((hits - expected) / max(1, spread))))
        found.append(Luck(side, len(own), hits, expected, fates["standing"], fates["down"], fortune))
    return found
