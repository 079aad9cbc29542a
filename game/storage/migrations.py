"""Brings a save of an earlier format up to date, one format at a time."""

from collections.abc import Callable
from typing import Any

FORMAT = 2

STEPS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    # Format 2 only added `secret`, which is opened before any step runs.
    1: lambda game: game,
}
"""For each earlier format, what turns its `game` into that of the next."""


def migrate(game: dict[str, Any], written: int) -> dict[str, Any]:
    for old in range(written, FORMAT):
        game = STEPS[old](game)
    return game
