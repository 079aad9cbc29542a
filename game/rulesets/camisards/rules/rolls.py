"""The rolls of the core: dice, and labelled numbers that are added to them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from game.rules.events import Die
from game.rules.rolls import Faces, Roll, signed

T = TypeVar("T", bound=Hashable)
Bonuses = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Total(Roll[T]):
    """A roll whose dice are added up, with a bonus."""

    bonus: int = 0
    """The sum of the roll's modifiers."""
    needs: int = 0
    """What the dice must show, to pass a test."""


def bonuses(stat: tuple[str, int], *modifiers: tuple[str, int]) -> Bonuses:
    """The rows that are added to a roll. A stat is always listed, and a modifier only if it is not 0."""
    return stat, *(modifier for modifier in modifiers if modifier[1])


def sum_of(rows: Bonuses) -> int:
    return sum(number for _, number in rows)


@cache
def stat_roll(rows: Bonuses, passes_on: int) -> Total[bool]:
    """The roll for a test: 2D6, a stat and modifiers."""
    bonus = sum_of(rows)
    return Total(
        (6, 6), lambda faces: sum(faces) + bonus >= passes_on, signed(rows), bonus, passes_on - bonus
    )


def shown(faces: Faces, tone: str = "plain") -> tuple[Die, ...]:
    return tuple(Die(6, face, tone) for face in faces)
