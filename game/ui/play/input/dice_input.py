"""Takes the faces of real dice, one die after another."""

from collections.abc import Callable

from game.errors import Refusal
from game.host import Host
from game.rules.dice import Faces
from game.rules.real_dice import UNKNOWN, WantedRoll

Place = tuple[int, int]
"""A die, as the index of its roll and its index in that roll."""


class DiceInput:
    """The rolls of a pending command, and the die whose face comes next."""

    def __init__(self, host: Host, left_to_the_program: set[str], finish: Callable[[], None]):
        """`left_to_the_program` has the groups of rolls that are never asked for, and may be added to."""
        self._host, self._left, self.finish = host, left_to_the_program, finish
        self.typed = ""
        """The digits of a face that may have another."""
        self._refresh()
        self.is_a_review = self.is_complete and self.has_faces
        """Whether faces are being typed again, so that the last does not finish the roll."""

    @property
    def is_complete(self) -> bool:
        return all(roll.is_known for roll in self.rolls)

    @property
    def roll(self) -> WantedRoll:
        return self.rolls[self.cursor[0]]

    @property
    def sides(self) -> int:
        return self.roll.dice[self.cursor[1]]

    @property
    def has_faces(self) -> bool:
        return any(face != UNKNOWN for roll in self.rolls for face in roll.faces)

    def point_at(self, place: Place) -> None:
        self.cursor, self.typed = place, ""

    def type_digit(self, digit: str) -> None:
        """Takes a digit, and then the face as soon as no further digit could belong to it."""
        if choices := list(dict.fromkeys(self.roll.purpose.choices)):
            if not 1 <= int(digit) <= len(choices):
                raise Refusal(f"There are {len(choices)} choices.")
            self.choose(choices[int(digit) - 1])
            return
        # A D10 shows its ten as 0.
        face, self.typed = int(self.typed + digit) or 10 * (self.sides == 10), ""
        if face and 10 * face <= self.sides:
            self.typed = str(face)
        else:
            self.give(face)

    def confirm(self) -> None:
        """Takes the digits so far as a face, or else finishes a roll that has all its faces."""
        if self.typed:
            self.give(int(self.typed))
        elif self.is_complete:
            self.finish()
        else:
            raise Refusal("Type or click a face for each die.")

    def choose(self, choice: str) -> None:
        self.give(self.roll.purpose.choices.index(choice) + 1)

    def give(self, face: int) -> None:
        """Gives the die at the cursor its face. Raises a Refusal if it has none such."""
        if face == UNKNOWN:
            raise Refusal(f"A D{self.sides} has no 0.")
        was = self.cursor
        self._host.answer({self.roll.key: self._with(was, face)})
        self._go_on()
        if self.is_a_review and self.is_complete:
            self.point_at(next((place for place in self._places() if place > was), (0, 0)))

    def rub_out(self) -> None:
        """Takes back the digit or the face that was typed last before the cursor."""
        if self.typed:
            self.typed = ""
            return
        filled = [place for place in self._places() if self._face(place) != UNKNOWN]
        if not (earlier := [place for place in filled if place < self.cursor] or filled):
            raise Refusal("No face has been typed yet.")
        self._host.answer({self.rolls[earlier[-1][0]].key: self._with(earlier[-1], UNKNOWN)})
        self._refresh()

    def leave_to_the_program(self, *, always: bool = False) -> None:
        """Has the program make the rolls like that at the cursor which lack a face, now or from now on."""
        group = self.roll.purpose.group
        self._left |= {group} if always else set()
        self._host.answer({self.roll.key: ()})
        self._go_on(group)

    def _face(self, place: Place) -> int | None:
        """A die's face, which is None if its roll is left to the program."""
        faces = self.rolls[place[0]].faces
        return faces[place[1]] if faces else None

    def _with(self, place: Place, face: int) -> Faces:
        roll = self.rolls[place[0]]
        faces = roll.faces or (UNKNOWN,) * len(roll.dice)
        return *faces[: place[1]], face, *faces[place[1] + 1 :]

    def _places(self) -> list[Place]:
        return [(row, die) for row, roll in enumerate(self.rolls) for die in range(len(roll.dice))]

    def _go_on(self, *left: str) -> None:
        self._refresh(*left)
        if self.is_complete and not self.is_a_review:
            self.finish()

    def _refresh(self, *left: str) -> None:
        """Finds the rolls that are wanted, and puts the cursor on the first die that lacks a face."""
        self.rolls = self._host.rolls_wanted()
        while unasked := [
            r.key for r in self.rolls if not r.is_known and r.purpose.group in (*self._left, *left)
        ]:
            self._host.answer(dict.fromkeys(unasked, ()))
            self.rolls = self._host.rolls_wanted()
        self.point_at(next((place for place in self._places() if self._face(place) == UNKNOWN), (0, 0)))
