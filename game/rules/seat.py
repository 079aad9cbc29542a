"""A seat: what one side may know of a match, and its right to give commands.

Screens and bots reach a match only through a seat.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, overload

from game.errors import Refusal
from game.rules.conceding import Concede
from game.rules.engine import Command
from game.rules.events import Event
from game.rules.match import Entry, Match
from game.rules.occupants import Occupant
from game.rules.state import State


class KnownEntry(NamedTuple):
    """What a seat knows of one entry of the record."""

    seat: str | None
    """The side that had to decide. It is None for the set-up."""
    command: Command | None
    """The command. It is None unless it was the seat's own, or the game is over."""
    events: tuple[Event, ...]
    view: State[Any]


def known_part(entry: Entry, side: str | None, is_over: bool) -> KnownEntry:
    """Removes from an entry all that a side may not know. A finished game has no secrets."""
    if is_over:
        return KnownEntry(entry.seat, entry.command, entry.events, entry.state)
    events = tuple(event for event in entry.events if event.known_to(side))
    # A side may concede while another must decide.
    giver = entry.command.side if isinstance(entry.command, Concede) else entry.seat
    return KnownEntry(entry.seat, entry.command if giver == side else None, events, entry.state.view(side))


class History(Sequence[KnownEntry]):
    """The record as one side knows it. It follows the match as that goes on."""

    def __init__(self, match: Match, side: str | None):
        self._match, self._side = match, side

    def __len__(self) -> int:
        return len(self._match.entries)

    @overload
    def __getitem__(self, index: int) -> KnownEntry: ...
    @overload
    def __getitem__(self, index: slice) -> list[KnownEntry]: ...
    def __getitem__(self, index: int | slice) -> KnownEntry | list[KnownEntry]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return known_part(self._match.entries[index], self._side, self._match.state.outcome is not None)


class Seat:
    """One side's access to a match. An onlooker's side is None: he sees what all see, and gives no orders."""

    def __init__(self, match: Match, side: str | None = None):
        self._match, self.side = match, side
        self.scenario, self.options = match.scenario, match.options
        self.occupants: Mapping[str, Occupant] = match.seats
        self.history = History(match, side)

    @property
    def view(self) -> State[Any]:
        """The present state, without what is hidden from this side."""
        return self._match.state.view(self.side)

    def as_round_began(self, number: int) -> State[Any] | None:
        """The view at the first decision of a round, or None if that round has not begun."""
        entry = self._match.first_of_round(number)
        return entry.state.view(self.side) if entry else None

    @property
    def seed(self) -> int | None:
        """The seed of a finished game. It is None until then, as it gives away every roll to come."""
        return self._match.seed if self._match.state.outcome else None

    def submit(self, command: Command) -> None:
        """Gives a command as this side, or raises a Refusal."""
        self._match.submit(self.side, command)

    def why_no_undo(self) -> str | None:
        return self._why_not_now() or self._match.why_no_undo()

    def why_no_redo(self) -> str | None:
        return self._why_not_now() or self._match.why_no_redo()

    def undo(self) -> None:
        if reason := self._why_not_now():
            raise Refusal(reason)
        self._match.undo()

    def redo(self) -> None:
        if reason := self._why_not_now():
            raise Refusal(reason)
        self._match.redo()

    def _why_not_now(self) -> str | None:
        return None if self.side == self._match.deciding else "It is not your turn."
