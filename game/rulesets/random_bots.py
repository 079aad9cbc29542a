"""What the random bots of all rule sets share. Each rule set supplies only its guesses."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

from game.rules.engine import Command, why_not
from game.rulesets.bot import Bot
from game.table.geometry import Point, snap


def random_bot(guesses: Callable[[Any, Random], Iterator[Command]]) -> Bot:
    """A bot that gives the first of some blind guesses that the rules allow."""
    return Bot(
        lambda state, rng, _: next(guess for guess in guesses(state, rng) if not why_not(state, guess))
    )


def weighted_choice(weights: Mapping[Command, float], rng: Random) -> Command:
    return rng.choices(list(weights), list(weights.values()))[0]


def random_spot(rng: Random, right: float, bottom: float, left: float = 0, top: float = 0) -> Point:
    """A spot anywhere in a rectangle, such as the table."""
    return snap((rng.uniform(left, right), rng.uniform(top, bottom)))
