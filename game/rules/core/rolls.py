"""One roll, two readings: play reads it with real faces, and a preview counts them all."""

import math
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.core.dice import Dice

T = TypeVar("T", bound=Hashable)
Faces = tuple[int, ...]


class Modifier(NamedTuple):
    reason: str
    effect: str


@dataclass(frozen=True)
class Roll(Generic[T]):
    dice: tuple[int, ...]
    """The sides of each die."""
    read: Callable[[Faces], T]
    """A pure function from faces to outcome."""
    modifiers: tuple[Modifier, ...] = ()

    def throw(self, dice: Dice) -> tuple[Faces, T]:
        faces = tuple(dice.roll(sides) for sides in self.dice)
        return faces, self.read(faces)

    def mean(self, value: Callable[[T], int]) -> Fraction:
        """The exact average of a value over all faces. For a yes-or-no question, that is its chance."""
        total = sum(value(outcome) * ways for outcome, ways in _outcomes(self.dice, self.read).items())
        return Fraction(total, math.prod(self.dice))


@lru_cache(maxsize=1024)
def _outcomes(dice: tuple[int, ...], read: Callable[[Faces], Any]) -> Counter[Any]:
    return Counter(map(read, product(*(range(1, sides + 1) for sides in dice))))
