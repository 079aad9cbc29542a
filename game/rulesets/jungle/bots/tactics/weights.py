"""How the tactician weighs things on each side."""

from typing import NamedTuple

from game.rulesets.jungle.rules.state import AMBUSH, TRAIN


class SideWeights(NamedTuple):
    """The tactician's weights for one side."""

    worth_a_shot: float
    powder: float
    """The worth, in men, of a loaded weapon. It is doubled before a man's first shot."""
    later: float
    """What a volley to come is worth beside one now."""
    dread: float
    """What the enemy's volley weighs beside ours. At full weight, men run about with their guns loaded."""
    outdrawn: float
    """What is left of a volley when the other side fires first."""
    pull: float
    """The worth of an inch nearer the goal, for each round gone, so that nobody waits for ever."""
    shifts: tuple[tuple[str, int, int], ...]
    """The moves to try that do not close: each a pace, the degrees off the enemy, and the inches."""


_SHIFTS = ("walk", 0, 1), ("walk", 180, 5)

WEIGHTS = {
    TRAIN: SideWeights(
        worth_a_shot=0.04,
        powder=0.03,
        later=0.65,
        dread=0.6,
        outdrawn=0.6,
        pull=0.012,
        shifts=(*_SHIFTS, ("fast", 180, 7)),
    ),
    AMBUSH: SideWeights(
        worth_a_shot=0.08,
        powder=0.04,
        later=0.6,
        dread=0.6,
        outdrawn=0.5,
        pull=0.012,
        shifts=(*_SHIFTS, ("run", 180, 2), ("run", 180, 9)),
    ),
}
