"""The record of a game: an entry for each command, and which of them still stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.records import agrees
from game.rules.corrections import TakeBack
from game.rules.dice import TypedFace
from game.rules.engine import Command
from game.rules.events import Event
from game.rules.state import State


@dataclass(frozen=True)
class Entry:
    """A command, and what came of it. The first entry of a record is the set-up, which has no command."""

    seat: str | None
    """The side that had to decide."""
    command: Command | None
    events: tuple[Event, ...]
    state: State[Any]
    rolled: Mapping[str, int]
    """How many dice each stream has given so far."""
    typed: tuple[TypedFace, ...] = ()
    """The faces of any real dice."""

    @property
    def giver(self) -> str | None:
        """The seat that gave the command."""
        return self.command.giver(self.seat) if self.command else None

    def agrees_with(self, replayed: "Entry") -> bool:
        """Whether playing the command again gave what this entry records."""
        return all(agrees(value, vars(replayed)[name]) for name, value in vars(self).items())


def in_force(entries: Sequence[Entry]) -> list[int]:
    """The places of the entries that the game master has not taken back."""
    kept: list[int] = []
    for at, entry in enumerate(entries):
        if isinstance(entry.command, TakeBack):
            while kept[1:] and not _has_a_roll(entries, kept.pop()):
                pass
        kept.append(at)
    return kept


def last_roll(entries: Sequence[Entry]) -> int:
    """The place of the last command in force that rolled any die, or 0 if there is none."""
    return next((at for at in reversed(in_force(entries)[1:]) if _has_a_roll(entries, at)), 0)


def reveals(before: State[Any], after: State[Any]) -> bool:
    """Whether any figure who was hidden in one state is not in a later one."""
    return any(was.hidden and not now.hidden for was, now in zip(before.figures, after.figures, strict=False))


def _has_a_roll(entries: Sequence[Entry], at: int) -> bool:
    return entries[at].rolled != entries[at - 1].rolled
