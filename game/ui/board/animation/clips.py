"""One event on the stage: how long it takes, and where it happens."""

from typing import Any, NamedTuple

from game.presentation.log import Note
from game.rules.events import (
    Announced,
    Attacked,
    Carried,
    Event,
    Exploded,
    Moved,
    Placed,
    RoundBegan,
    Together,
    Wounded,
)
from game.rules.state import State
from game.table.geometry import Point, between, length

STAGGER = 0.05
"""Seconds between the starts of deeds that go together."""
LONGEST_STAGGER = 0.45
"""For a whole group, however large."""
TURN = 0.16
"""Seconds that a man takes to face about."""
STRIKE = 0.2
"""Seconds into an attack at which the gun goes off or the blow lands."""
TUMBLE = 0.42
FLIGHT, SKID, FIZZ = 0.65, 0.5, 0.2
"""Seconds that a stick spends in the air, on the move along the ground, and lying still."""


class Beat(NamedTuple):
    event: Event
    note: Note | None
    start: float
    end: float

    def progress(self, now: float) -> float:
        return (
            min(1.0, max(0.0, (now - self.start) / (self.end - self.start))) if self.end > self.start else 1.0
        )

    @property
    def thrown(self) -> float:
        """When its dice leave the hand. They come to rest just before it ends."""
        return max(self.start, self.end - TUMBLE - 0.05)


def go_together(first: Event, second: Event) -> bool:
    return any(isinstance(first, kind) and isinstance(second, kind) for kind in (Moved, Placed, Wounded))


def staggered(group: Event, start: float) -> list[Beat]:
    """A group's men act one just after another. What an attack does to its target follows it."""
    events, beats = group.events if isinstance(group, Together) else (), list[Beat]()
    fighting = any(isinstance(event, Attacked) for event in events)
    for index, event in enumerate(events):
        follows = fighting and beats and not isinstance(event, Attacked)
        begins = beats[-1].end if follows else start + index * min(STAGGER, LONGEST_STAGGER / len(events))
        beats.append(Beat(event, None, begins, begins + seconds_for(event, None)))
    return beats


def seconds_for(event: Event, note: Note | None) -> float:
    match event:
        case Moved() | Carried():
            return 0.2 + min(0.45, length(event.path) / 55)
        case Exploded():
            return STRIKE + fuse_of(event) + TUMBLE
        case Attacked():
            return 0.5
        case Announced():
            return 0.7
        case RoundBegan():
            return 0.5
        case Wounded():
            return 0.28 if event.down else 0.16
        case Placed():
            return 0.1
    return 0.0 if note is None else TUMBLE if note.dice else 0.3


def fuse_of(throw: Exploded) -> float:
    """Seconds from the hand to the blast."""
    return FLIGHT + SKID * (len(throw.path) > 2) + FIZZ


def focus(event: Event, view: State[Any]) -> Point | None:
    match event:
        case Moved() | Exploded():
            return event.path[-1]
        case Attacked():
            return between(view.figures[event.figure].at, view.figures[event.targets[0]].at, 0.5)
    return None
