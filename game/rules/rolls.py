"""One roll, two readings: play reads it with real faces, and a preview counts them all."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.dice import OPEN, Dice

T = TypeVar("T", bound=Hashable)
Faces = tuple[int, ...]


class Modifier(NamedTuple):
    reason: str
    effect: str


def signed(terms: Iterable[tuple[str, int]]) -> tuple[Modifier, ...]:
    """Labels numbers that are added to a roll."""
    return tuple(Modifier(reason, f"{number:+}") for reason, number in terms)


def percent(chance: float) -> str:
    """Never rounds a doubt to a certainty."""
    return ">99%" if 0.99 < chance < 1 else "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"


@dataclass(frozen=True)
class Roll(Generic[T]):
    dice: tuple[int, ...]
    """The sides of each die."""
    read: Callable[[Faces], T]
    """A pure function from faces to outcome."""
    modifiers: tuple[Modifier, ...] = ()

    def throw(self, dice: Dice, stream: str = OPEN) -> tuple[Faces, T]:
        faces = tuple(dice.roll(sides, stream) for sides in self.dice)
        return faces, self.read(faces)

    def mean(self, value: Callable[[T], int]) -> Fraction:
        """The exact average of a value over all faces. For a yes-or-no question, that is its chance."""
        total = sum(value(outcome) * ways for outcome, ways in self.outcomes().items())
        return Fraction(total, math.prod(self.dice))

    def chance(self, outcome: T) -> Fraction:
        return Fraction(self.outcomes()[outcome], math.prod(self.dice))

    def outcomes(self) -> Counter[T]:
        """In how many ways the dice give each outcome."""
        return _outcomes(self.dice, self.read)


@lru_cache(maxsize=1024)
def _outcomes(dice: tuple[int, ...], read: Callable[[Faces], Any]) -> Counter[Any]:
    return Counter(map(read, product(*(range(1, sides + 1) for sides in dice))))
