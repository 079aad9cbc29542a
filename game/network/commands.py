"""Reads the commands of a guest's order. The rules' checks assume what the window's own tools ensure."""

from collections.abc import Iterator
from typing import Any

from game.network.messages import Malformed
from game.records import TAGS, field_names
from game.rules.engine import Command
from game.storage.codec import Mismatch, decode

LARGEST_NUMBER = 100_000


def commands_in(data: list[Any], rules: str) -> tuple[Command, ...]:
    """The commands of some JSON, each of them one that a player of a rule set has. Raises Malformed."""
    try:
        commands: tuple[Command, ...] = decode(tuple[Command, ...], data)
    except Mismatch:
        raise Malformed("it holds something that is no command") from None
    # This leaves out the game master's corrections, too.
    if not (commands and all(TAGS[type(each)].startswith(f"{rules}.") for each in commands)):
        raise Malformed("it holds no command of these rules")
    # An index of -1 would give the last man a second name, and so a second turn.
    if any(abs(each) > LARGEST_NUMBER or (type(each) is int and each < 0) for each in _numbers(commands)):
        raise Malformed("it holds a number that is out of range")
    return commands


def _numbers(value: Any) -> Iterator[float]:
    if (kind := value.__class__) in TAGS:
        value = tuple(getattr(value, name) for name in field_names(kind))
    if isinstance(value, tuple):
        for part in value:
            yield from _numbers(part)
    elif isinstance(value, int | float):
        yield value
