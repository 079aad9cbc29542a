"""Reads the commands of a guest's order. The rules' checks assume what the window's own tools ensure."""

from typing import Any

from game.errors import Refusal
from game.network.messages import Malformed
from game.records import TAGS, field_names
from game.rules.engine import Command
from game.storage.codec import Mismatch, decode

LARGEST_NUMBER = 100_000
ANGLES = ("turn",)
"""The fields that hold whole numbers which are neither an index nor a count."""
NONSENSE = "The rules can make nothing of that order."


def commands_in(data: list[Any], rules: str) -> tuple[Command, ...]:
    """The commands of some JSON. Raises Malformed, or a Refusal unless a rule set's players have them."""
    try:
        commands: tuple[Command, ...] = decode(tuple[Command, ...], data)
    except Mismatch:
        raise Malformed("it holds something that is no command") from None
    # This leaves out the game master's corrections, too.
    are_a_players = all(TAGS[type(each)].startswith(f"{rules}.") for each in commands)
    if not (commands and are_a_players and _is_in_range(commands)):
        raise Refusal(NONSENSE)
    return commands


def _is_in_range(value: Any, field: str = "") -> bool:
    if (kind := value.__class__) in TAGS:
        return all(_is_in_range(getattr(value, name), name) for name in field_names(kind))
    if isinstance(value, tuple):
        return all(map(_is_in_range, value))
    # An index of -1 would give the last man a second name, and so a second turn.
    least = 0 if kind is int and field not in ANGLES else -LARGEST_NUMBER
    return kind not in (int, float) or least <= value <= LARGEST_NUMBER
