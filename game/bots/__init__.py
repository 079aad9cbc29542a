"""Bots. Each is a pure function from its seat's view and a seed to a command."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.bots import gold, jungle
from game.match import Match
from game.rules.core.engine import Command

Bot = Callable[[Any, Random], Command]

BOTS: dict[str, dict[str, Bot]] = {
    "scripted": {"gold": gold.scripted, "jungle": jungle.scripted},
    "random": {"gold": gold.random, "jungle": jungle.random},
}
"""By name, then by rule set."""


def decide(match: Match, bot: str) -> Command:
    """What a bot would do in the deciding seat."""
    return BOTS[bot][match.rules.id](match.state.view(match.seat), Random(match.bot_seed()))
