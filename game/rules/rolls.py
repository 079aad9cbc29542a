"""Dice rolls. Play reads a roll with real faces, and the odds count all its faces, so the two agree."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.dice import OPEN, Dice, Purpose
from game.rules.dice import Faces as Faces

T = TypeVar("T", bound=Hashable)


class Modifier(NamedTuple):
    """One line of a roll's explanation, such as "In cover" and "-1"."""

    reason: str
    effect: str


def signed(terms: Iterable[tuple[str, int]]) -> tuple[Modifier, ...]:
    """Makes modifiers from numbers that are added to a roll, each with its reason."""
    return tuple(Modifier(reason, f"{number:+}") for reason, number in terms)


def percent(chance: float) -> str:
    """A chance as a percentage. It is never rounded to 0% or 100%."""
    return ">99%" if 0.99 < chance < 1 else "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"


@dataclass(frozen=True)
class Roll(Generic[T]):
    """The dice of a test, and how their faces are read."""

    dice: tuple[int, ...]
    """The number of sides of each die."""
    read: Callable[[Faces], T]
    """A pure function from faces to outcome."""
    modifiers: tuple[Modifier, ...] = ()

    def throw(self, dice: Dice, purpose: Purpose, stream: str = OPEN) -> tuple[Faces, T]:
        faces = dice.throw(self.dice, purpose, stream)
        return faces, self.read(faces)

    def throw_opposed(self, dice: Dice, his: Purpose, theirs: Purpose) -> tuple[Faces, T]:
        """Throws a roll in which each of two men has half of the dice."""
        half = len(self.dice) // 2
        faces = dice.throw(self.dice[:half], his) + dice.throw(self.dice[half:], theirs)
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


@cache
def at_least(needs: int) -> Roll[bool]:
    """A D6 that succeeds on a face or any higher."""
    return Roll((6,), lambda faces: faces[0] >= needs)
