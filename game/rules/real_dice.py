"""Dice that people roll on a real table. A command is run again and again, until it has all their faces."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from game.errors import Refusal
from game.records import record
from game.rules.dice import DECK, OPEN, Dice, Faces, Purpose, TypedFace
from game.rules.engine import Command, Play
from game.rules.state import Decision, State

ASKED_FOR = OPEN, DECK
"""The streams that real dice can stand in for. Secret rolls and the lots of the set-up stay the program's."""
UNKNOWN = 0
"""The face of a die that has yet to be typed in."""


@record("answer")
class Answer:
    """The faces that have been typed in for one roll. With none at all, it is left to the program."""

    key: str
    faces: tuple[int, ...]


@record("pending")
class Pending:
    """A command that has been given, and that waits for real dice."""

    command: Command
    answers: tuple[Answer, ...] = ()


class WantedRoll(NamedTuple):
    """A roll of a pending command, with the faces that it has so far."""

    key: str
    """A name for the roll that stays the same, whatever the other dice of its command show."""
    purpose: Purpose
    dice: tuple[int, ...]
    faces: Faces

    @property
    def is_known(self) -> bool:
        return UNKNOWN not in self.faces

    def check(self, faces: Faces) -> None:
        """Raises a Refusal unless these dice could show some faces."""
        if faces and len(faces) != len(self.dice):
            raise Refusal(f"That roll has {len(self.dice)} dice, not {len(faces)}.")
        for sides, face in zip(self.dice, faces, strict=False):
            if not UNKNOWN <= face <= sides:
                raise Refusal(f"A D{sides} has no {face}.")


class DiceWanted(Exception):
    """A command cannot go on without real dice."""


class ReplayedDice(Dice):
    """The dice of a command in the record, some of which were real."""

    def __init__(self, seed: int, counts: Mapping[str, int], typed: Iterable[TypedFace]):
        super().__init__(seed, counts)
        self._recorded = {(each.stream, each.place): each.face for each in typed}

    def roll(self, sides: int, stream: str = OPEN) -> int:
        own = super().roll(sides, stream)
        face = self._recorded.get((stream, self.counts[stream]), UNKNOWN)
        if not UNKNOWN < face <= sides:
            return own
        self.typed.append(TypedFace(stream, self.counts[stream], face))
        return face


class RealDice(ReplayedDice):
    """Gives the faces that have been typed in, and finds which rolls are still wanted.

    A real die uses up the program's die too, so a roll that is left to the program is the one that the seed
    would have given. Where a face is missing, it makes one up and lets the step finish, so that a whole
    volley is found at once. That run is then thrown away.
    """

    def __init__(
        self,
        seed: int,
        counts: Mapping[str, int],
        sides: Collection[str],
        answers: Iterable[Answer] = (),
        typed: Iterable[TypedFace] = (),
    ):
        """`sides` have real dice. With `typed`, it finds the rolls of a command in the record."""
        super().__init__(seed, counts, typed)
        self._sides, self._answers = sides, {each.key: each.faces for each in answers}
        self._seen = Counter[str]()
        self._rolls = list[WantedRoll]()
        self._step_began = 0

    def throw(self, dice: tuple[int, ...], purpose: Purpose, stream: str = OPEN) -> Faces:
        used = len(self.typed)
        own = super().throw(dice, purpose, stream)
        is_real = purpose.side in self._sides or (purpose.side is None and self._sides)
        if stream not in ASKED_FOR or not dice or not (is_real or self._recorded):
            return own
        name = f"{purpose.kind}/{purpose.side}/{purpose.figures}/{purpose.name}/{dice}"
        self._seen[name] += 1
        key = f"{name}/{self._seen[name]}"
        if self._recorded:
            self._rolls.append(WantedRoll(key, purpose, dice, own if len(self.typed) > used else ()))
            return own
        roll = WantedRoll(key, purpose, dice, self._answers.get(key, (UNKNOWN,) * len(dice)))
        roll.check(roll.faces)
        self._rolls.append(roll)
        if not roll.is_known:
            # A miss, and then a test that is passed, lead to the fewest further rolls.
            return (1,) * len(dice) if purpose.group == self._rolls[self._step_began].purpose.group else dice
        first = self.counts[stream] - len(dice) + 1
        self.typed += (TypedFace(stream, count, face) for count, face in enumerate(roll.faces, first))
        return roll.faces or own

    def end_step(self) -> None:
        if not all(roll.is_known for roll in self._rolls[self._step_began :]):
            raise DiceWanted
        self._step_began = len(self._rolls)

    @property
    def rolls(self) -> list[WantedRoll]:
        """The rolls so far, group by group, as far as the first group that lacks a face."""
        found, last_step = self._rolls[: self._step_began], self._rolls[self._step_began :]
        for group in dict.fromkeys(roll.purpose.group for roll in last_step):
            found += (roll for roll in last_step if roll.purpose.group == group)
            if not all(roll.is_known for roll in found):
                break
        return found


@record("ready")
class Ready(Decision):
    """The game waits to begin, as its set-up has rolls that need a command to ask for them."""


@record("begin")
class Begin(Command):
    """Begins a game that was waiting for its first real dice."""

    def check(self, state: State[Any]) -> None:
        if not isinstance(state.decision, Ready):
            raise Refusal("The game has begun.")

    def resolve(self, play: Play[Any]) -> None:
        play.pop()
