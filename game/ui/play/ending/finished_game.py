"""What the end screen's panels know of a finished game."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.occupants import Occupant
from game.rules.state import State
from game.rulesets.ruleset import RuleSet


class FinishedGame(NamedTuple):
    """A finished game's rule set, its last position, and who sat in each seat."""

    rules: RuleSet
    state: State[Any]
    occupants: Mapping[str, Occupant]
