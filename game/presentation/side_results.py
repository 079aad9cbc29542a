"""How each side fared, and how the dice treated it."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.presentation.highlights import resolved_attacks
from game.rules.events import Attacked, ungrouped
from game.rules.seat import History
from game.rules.state import Figure, Side

FATES = {
    "standing": "standing",
    "down": "down",
    "trapped": "trapped",
    "away": "got away",
    "gone": "fled or left",
    "waiting": "yet to come on",
}


class SideResult(NamedTuple):
    """One side's attacks, hits and casualties over a game."""

    side: Side
    attacks: int
    misses: int
    """How many attacks came to nothing. The rest may have hit more than once."""
    hits: int
    expected: float
    in_defence: int
    """How many fights an enemy started and was wounded in. They are not counted among the hits."""
    fates: str
    """What became of the side's men, such as "3 standing, 1 down"."""
    fortune: int
    """By how many whole standard deviations the hits beat the expected number, from -2 to 2."""


def results_by_side(history: History) -> list[SideResult]:
    state = history[-1].view
    attacks = [
        each for entry in history.in_force() for each in ungrouped(entry.events) if isinstance(each, Attacked)
    ]
    defences = Counter(
        state.figures[attack.targets[0]].side
        for _, attack, _, wounds in resolved_attacks(history)
        if not attack.ranged and any(wound.figure == attack.figure for wound in wounds)
    )
    found = []
    for side in state.sides:
        own = [attack for attack in attacks if state.figures[attack.figure].side == side.id]
        fates = _fates(figure for figure in state.figures if figure.side == side.id)
        hits, expected = sum(attack.hits for attack in own), sum(attack.expected for attack in own)
        # An attack of several dice is taken as one, so this is rough.
        spread = math.sqrt(sum(a.expected * (1 - a.expected if a.expected < 1 else 0.5) for a in own))
        fortune = max(-2, min(2, int((hits - expected) / max(1, spread))))
        misses = sum(not attack.hits for attack in own)
        found.append(SideResult(side, len(own), misses, hits, expected, defences[side.id], fates, fortune))
    return found


def _fates(men: Iterable[Figure]) -> str:
    counts = Counter("trapped" if man.trapped else "away" if man.got_away else man.status for man in men)
    told = (fate for fate in FATES if counts[fate] or fate in ("standing", "down"))
    return ", ".join(f"{counts[fate]} {FATES[fate]}" for fate in told)
