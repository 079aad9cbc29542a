"""One event on the stage: how long it takes, where it happens, and how things look until it is over."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.rules.core.events import (
    Announced,
    Attacked,
    Carried,
    Event,
    Exploded,
    Moved,
    Note,
    Placed,
    Revealed,
    RoundBegan,
    Together,
    Wounded,
)
from game.rules.core.looks import Prop
from game.rules.core.state import State
from game.table.geometry import Path, Point, bearing, between, length, shorten
from game.ui.table.cast import Actor, Cast

STAGGER = 0.05
"""Seconds between the starts of deeds that go together."""
LONGEST_STAGGER = 0.45
"""For a whole group, however large."""


class Beat(NamedTuple):
    event: Event
    note: Note | None
    start: float
    end: float

    def progress(self, now: float) -> float:
        return (
            min(1.0, max(0.0, (now - self.start) / (self.end - self.start))) if self.end > self.start else 1.0
        )


def go_together(first: Event, second: Event) -> bool:
    return any(isinstance(first, kind) and isinstance(second, kind) for kind in (Moved, Placed))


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
            return 0.15 + min(0.35, length(event.path) / 110)
        case Exploded():
            return 1.3
        case Attacked():
            return 0.45
        case Announced():
            return 0.7
        case RoundBegan():
            return 0.5
        case Placed() | Wounded():
            return 0.1
    return 0.3 if note else 0.0


def focus(event: Event, view: State[Any]) -> Point | None:
    match event:
        case Moved() | Exploded():
            return event.path[-1]
        case Attacked():
            return between(view.figures[event.figure].at, view.figures[event.targets[0]].at, 0.5)
    return None


def hold_back(actors: dict[int, Actor], before: Cast, beat: Beat, now: float) -> None:
    """Undoes as much of a beat as has yet to be seen."""
    match event := beat.event:
        case Moved() if actor := actors.get(event.figure) or before.actors.get(event.figure):
            at, facing = _along(event.path, beat.progress(now), actor.figure.facing)
            figure = replace(actor.figure, at=at, facing=facing)
            actors[event.figure] = Actor(figure, actor.sheet._replace(acted=False), actor.colour)
        case Placed() | Wounded():
            actors.pop(event.figure, None)
            if event.figure in before.actors:
                actors[event.figure] = before.actors[event.figure]
        case Attacked():
            actors.update({man: before.actors[man] for man in event.targets if man in before.actors})
        case Revealed() if now < beat.start:
            for man in set(event.figures) - set(before.actors):
                actors.pop(man, None)


def props_at(
    now: float, beats: list[Beat], before: tuple[Prop, ...], after: tuple[Prop, ...]
) -> tuple[Prop, ...]:
    """A prop follows its own path if it has one, and otherwise slides to its new place."""
    paths = {beat.event.prop: (beat.event.path, beat) for beat in beats if isinstance(beat.event, Carried)}

    def carried(prop: Prop) -> Prop:
        path, beat = paths[prop.name]
        at, facing = _along(path, beat.progress(now), prop.facing)
        return replace(prop, at=at, facing=facing)

    if paths or [prop.kind for prop in before] != [prop.kind for prop in after]:
        return tuple(carried(prop) if prop.name in paths else prop for prop in before)
    start, end = min(beat.start for beat in beats), max(beat.end for beat in beats)
    share = min(1.0, max(0.0, (now - start) / (end - start))) if end > start else 0.0
    return tuple(
        replace(was, at=between(was.at, to.at, share)) for was, to in zip(before, after, strict=True)
    )


def _along(path: Path, share: float, facing: int) -> tuple[Point, int]:
    gone = shorten(path, length(path) * share + 0.001)
    # To the nearest 15 degrees, so that a walk needs few sprites.
    return gone[-1], round(bearing(*gone[-2:]) / 15) * 15 % 360 if gone[-2] != gone[-1] else facing
