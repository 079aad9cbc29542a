"""The timing of one event's animation, and where on the table it happens."""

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
"""Seconds between the starts of events that are shown together."""
LONGEST_STAGGER = 0.45
"""The most seconds between the first start and the last in a group, however large."""
TURN = 0.16
"""Seconds that a man takes to face about."""
STRIKE = 0.2
"""Seconds into an attack at which the gun goes off or the blow lands."""
TUMBLE = 0.42
FLIGHT, SKID, FIZZ = 0.65, 0.5, 0.2
"""Seconds that a stick of dynamite spends in the air, skidding along the ground, and lying still."""


class Clip(NamedTuple):
    """One event with its log note, and the times at which its animation starts and ends."""

    event: Event
    note: Note | None
    start: float
    end: float

    def progress(self, now: float) -> float:
        return clamped((now - self.start) / (self.end - self.start)) if self.end > self.start else 1.0

    @property
    def thrown(self) -> float:
        """When the clip's dice are thrown. They come to rest just before it ends."""
        return max(self.start, self.end - TUMBLE - 0.05)


def clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def go_together(first: Event, second: Event) -> bool:
    return any(isinstance(first, kind) and isinstance(second, kind) for kind in (Moved, Placed, Wounded))


def staggered(group: Event, start: float) -> list[Clip]:
    """The clips of a group's men, who act one just after another. An attack's effects follow it."""
    events, clips = group.events if isinstance(group, Together) else (), list[Clip]()
    fighting = any(isinstance(event, Attacked) for event in events)
    for index, event in enumerate(events):
        follows = fighting and clips and not isinstance(event, Attacked)
        begins = clips[-1].end if follows else start + index * min(STAGGER, LONGEST_STAGGER / len(events))
        clips.append(Clip(event, None, begins, begins + seconds_for(event, None)))
    return clips


def seconds_for(event: Event, note: Note | None) -> float:
    match event:
        case Moved() | Carried():
            return 0.2 + min(0.45, length(event.path) / 55)
        case Exploded():
            return STRIKE + fuse_seconds(event) + TUMBLE
        case Attacked() | RoundBegan():
            return 0.5
        case Announced():
            return 0.7
        case Wounded():
            return 0.28 if event.down else 0.16
        case Placed():
            return 0.1
    if note is None:
        return 0.0
    return TUMBLE if note.dice else 0.3


def fuse_seconds(throw: Exploded) -> float:
    """Seconds from the hand to the blast."""
    return FLIGHT + SKID * (len(throw.path) > 2) + FIZZ


def focus(event: Event, view: State[Any]) -> Point | None:
    """The point that the camera should keep in view during an event, if there is one."""
    match event:
        case Moved() | Exploded():
            return event.path[-1]
        case Attacked():
            return between(view.figures[event.figure].at, view.figures[event.targets[0]].at, 0.5)
    return None
