"""A seat: what one side may know of a match, and its right to give commands.

Screens and bots reach a match only through a seat.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, overload

from game.errors import Refusal
from game.rules.corrections import REFEREE
from game.rules.engine import Command
from game.rules.events import Event
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.record import Entry, in_force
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
    return KnownEntry(
        entry.seat, entry.command if entry.giver == side else None, events, entry.state.view(side)
    )


class History(Sequence[KnownEntry]):
    """The record as one side knows it. It follows the match as that goes on.

    It leaves out each command of which the side knows nothing, since their number would tell it something.
    """

    def __init__(self, match: Match, side: str | None):
        self._match, self._side = match, side
        self._read: list[Entry] = []
        """The entries of the record that have been looked at."""
        self._known: list[int] = []

    @property
    def places(self) -> Sequence[int]:
        """The place in the whole record of each entry of this history."""
        return range(len(self._match.entries)) if self._match.state.outcome else self._places_in_play()

    def in_play(self) -> list[Entry]:
        """The whole entries of which the side learnt something as the game went on, for `known_part`."""
        return [self._match.entries[place] for place in self._places_in_play()]

    def _places_in_play(self) -> list[int]:
        entries, read = self._match.entries, self._read
        # An undo takes entries off the record.
        while read and (len(read) > len(entries) or read[-1] is not entries[len(read) - 1]):
            read.pop()
        del self._known[bisect_left(self._known, len(read)) :]
        for entry in entries[len(read) :]:
            if not (read and self._is_secret(entry, read[-1].state)):
                self._known.append(len(read))
            read.append(entry)
        return self._known

    def in_force(self) -> list[KnownEntry]:
        """The entries that the game master has not taken back, from which a game's story is told."""
        kept = set(in_force(self._match.entries))
        return [entry for place, entry in zip(self.places, self, strict=True) if place in kept]

    @property
    def latest(self) -> KnownEntry | None:
        """The last entry of the record, or None if the side knows nothing of it."""
        return self[-1] if self.places[-1] == len(self._match.entries) - 1 else None

    def __len__(self) -> int:
        return len(self.places)

    @overload
    def __getitem__(self, index: int) -> KnownEntry: ...
    @overload
    def __getitem__(self, index: slice) -> list[KnownEntry]: ...
    def __getitem__(self, index: int | slice) -> KnownEntry | list[KnownEntry]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        entry = self._match.entries[self.places[index]]
        return known_part(entry, self._side, self._match.state.outcome is not None)

    def _is_secret(self, entry: Entry, before: State[Any]) -> bool:
        side = self._side
        if entry.seat == side or not before.has_secrets or any(each.known_to(side) for each in entry.events):
            return False
        return entry.state.view(side) == before.view(side)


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
        return self._why_not_now() or self._match.why_no_undo(self.side)

    def why_no_redo(self) -> str | None:
        return self._why_not_now() or self._match.why_no_redo(self.side)

    def undo(self) -> None:
        if reason := self._why_not_now():
            raise Refusal(reason)
        self._match.undo(self.side)

    def redo(self) -> None:
        if reason := self._why_not_now():
            raise Refusal(reason)
        self._match.redo(self.side)

    def _why_not_now(self) -> str | None:
        return None if self.side in (self._match.deciding, REFEREE) else "It is not your turn."
