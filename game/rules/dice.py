"""Repeatable dice, made from a seed and a counter for each stream of rolls."""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

OPEN = "open"


def random_seed() -> int:
    """A seed for a game in play. It has 128 bits, so that the rolls so far cannot give away those to come."""
    return secrets.randbits(128)


def derive(*parts: object) -> int:
    """A 128-bit number that depends on its parts alone, alike on every platform and Python."""
    return _digest("/".join(map(str, parts)))


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=16).digest())


class Dice:
    """A game's dice. Secret rolls and set-up have their own streams, so they never shift the open rolls."""

    def __init__(self, seed: int, counts: Mapping[str, int] | None = None):
        self.seed = seed
        self.counts = dict(counts or {})

    def roll(self, sides: int, stream: str = OPEN) -> int:
        count = self.counts[stream] = self.counts.get(stream, 0) + 1
        return _digest(f"{self.seed}/{stream}/{count}") % sides + 1

    def draw(self, choices: Sequence[T], count: int, stream: str = OPEN) -> list[T]:
        """Up to `count` of the choices, at random and without repeats."""
        left = list(choices)
        return [left.pop(self.roll(len(left), stream) - 1) for _ in range(min(count, len(left)))]
