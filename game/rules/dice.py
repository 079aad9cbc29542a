"""Repeatable dice, made from a seed and a counter for each stream of rolls."""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from game.table.geometry import Point

T = TypeVar("T")

OPEN, DECK = "open", "deck"
"""The streams of the dice that everybody sees, and of the cards."""
Faces = tuple[int, ...]


class Purpose(NamedTuple):
    """What some dice are rolled for, so that a person can be asked to roll them."""

    kind: str
    """The name of the roll's wording, such as `shot` or `brawl/defence`."""
    side: str | None
    """The side that rolls. A deck of cards is no side's."""
    figures: tuple[int, ...] = ()
    """The man who rolls, and then any whom he rolls against."""
    numbers: tuple[int, ...] = ()
    """The numbers that the wording gives, such as the face that each die needs."""
    name: str = ""
    """The name of a unit or a thing that the roll is for."""
    choices: tuple[str, ...] = ()
    """What each face is called, where they are not numbers."""
    at: Point | None = None
    """For a direction, the spot from which it is taken."""

    @property
    def group(self) -> str:
        """Rolls of one group are asked for together."""
        return self.kind.partition("/")[0]


class TypedFace(NamedTuple):
    """The face of a real die, and the place in a stream of the program's die that it stands in for."""

    stream: str
    place: int
    face: int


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
        self.typed: list[TypedFace] = []
        """The faces of any real dice that have been used."""

    def roll(self, sides: int, stream: str = OPEN) -> int:
        count = self.counts[stream] = self.counts.get(stream, 0) + 1
        return _digest(f"{self.seed}/{stream}/{count}") % sides + 1

    def throw(self, dice: tuple[int, ...], purpose: Purpose, stream: str = OPEN) -> Faces:
        """The faces of a roll that a person could make, unlike a lot, for which `roll` will do."""
        return tuple([self.roll(sides, stream) for sides in dice])

    def end_step(self) -> None:
        """Is told that a command or a procedure has finished, which is where real dice are asked for."""

    def draw(self, choices: Sequence[T], count: int, stream: str = OPEN) -> list[T]:
        """Up to `count` of the choices, at random and without repeats."""
        left = list(choices)
        return [left.pop(self.roll(len(left), stream) - 1) for _ in range(min(count, len(left)))]
