"""Who plays each side: a person, or a bot."""

from collections.abc import Iterable

from game.records import record
from game.rules.state import Side

HUMAN = "human"
REMOTE = "remote"
"""A person at another computer. In a save he is `human`, like any other."""
LONGEST_NAME = 24


@record("seat")
class Occupant:
    """The person or bot who plays a side."""

    player: str
    """Either `human` or the name of a bot."""
    name: str = ""
    """What a person is called."""
    has_real_dice: bool = False
    """Whether the side's dice are rolled on a real table, and typed in."""


def usual_seats(sides: Iterable[Side]) -> dict[str, Occupant]:
    """The default occupants: a person for each player's side, and the scripted bot for any other."""
    return {side.id: Occupant(HUMAN if side.is_player_side else "scripted") for side in sides}
