"""Who plays each side: a person, or a bot."""

from collections.abc import Iterable

from game.records import record
from game.rules.state import Side

HUMAN = "human"


@record("seat")
class Occupant:
    """Who plays a side."""

    player: str
    """`human`, or the name of a bot."""
    name: str = ""
    """What a person is called."""


def usual_seats(sides: Iterable[Side]) -> dict[str, Occupant]:
    """People play every side but one that is no player's own."""
    return {side.id: Occupant(HUMAN if side.colour >= 0 else "scripted") for side in sides}
