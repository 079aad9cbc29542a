"""Plays events out in time. The match runs ahead; the stage shows how it got there."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.rules.core.events import (
    Announced,
    Attacked,
    Event,
    Exploded,
    Moved,
    Note,
    Placed,
    RoundBegan,
    Wounded,
)
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import State
from game.table.geometry import Point, bearing, between, length, shorten
from game.ui.table.cast import Actor, Cast, cast_of

SPEEDS = (1.0, 2.0, 4.0, 0.5)
LINGER = 1.5
"""Seconds for which a result stays over the table after its moment."""
STAGGER = 0.05
"""Seconds between the starts of moves that go together."""


class Beat(NamedTuple):
    event: Event
    note: Note | None
    start: float
    end: float

    def progress(self, now: float) -> float:
        return (
            min(1.0, max(0.0, (now - self.start) / (self.end - self.start))) if self.end > self.start else 1.0
        )


@dataclass
class Scene:
    """One command's worth of beats."""

    view: State[Any]
    start: float
    beats: list[Beat] = field(default_factory=list)
    before: Cast | None = None

    @property
    def end(self) -> float:
        return max((beat.end for beat in self.beats), default=self.start)


class Stage:
    def __init__(self, rules: RuleSet, view: State[Any], log: list[Note]):
        self._rules = rules
        self.speed = SPEEDS[0]
        self.now = 0.0
        self.cut_to(view, log)

    def cut_to(self, view: State[Any], log: list[Note]) -> None:
        """Shows a position at once, with nothing left over."""
        self.view, self.log = view, log
        self._cast = cast_of(self._rules, view)
        self._coming: deque[Scene] = deque()
        self._running: list[Scene] = []
        self._unheard: deque[Beat] = deque()
        self._last: Beat | None = None
        self._free_at = self.now

    @property
    def backlog(self) -> float:
        """Seconds until all that has happened has been shown."""
        return max(0.0, self._free_at - self.now) / self.speed

    @property
    def caught_up(self) -> bool:
        return not self._coming and self._free_at <= self.now

    def add(self, events: tuple[Event, ...], view: State[Any]) -> None:
        scene = Scene(view, max(self.now, self._free_at))
        for event in events:
            start = max(self.now, self._free_at)
            if self._last and _go_together(self._last.event, event) and not self._is_moving(event):
                start = max(self.now, self._last.start + STAGGER)
            note = event.note(view)
            self._last = Beat(event, note, start, start + _seconds(event, note))
            self._free_at = max(self._free_at, self._last.end)
            scene.start = min(scene.start, start)
            scene.beats.append(self._last)
            self._unheard.append(self._last)
        self._coming.append(scene)
        self.update(0)

    def skip(self) -> None:
        self.now = max(self.now, self._free_at)
        self.update(0)

    def update(self, seconds: float) -> Point | None:
        """Returns where the action has moved to, if it has."""
        self.now += seconds * self.speed
        while self._coming and self._coming[0].start <= self.now:
            scene = self._coming.popleft()
            scene.before, self.view, self._cast = self._cast, scene.view, cast_of(self._rules, scene.view)
            self._running.append(scene)
        self._running = [scene for scene in self._running if self.now < scene.end + LINGER * self.speed]
        while self._unheard and self._unheard[0].end <= self.now:
            if note := self._unheard.popleft().note:
                self.log.append(note)
        return next(
            (
                _focus(b.event, self.view)
                for b in self.beats()
                if self.now < b.end and _focus(b.event, self.view)
            ),
            None,
        )

    def beats(self) -> list[Beat]:
        """Those under way, or lately over."""
        return [beat for scene in self._running for beat in scene.beats if beat.start <= self.now]

    def cast(self) -> Cast:
        """The latest position, with all that has yet to be seen held back."""
        if all(scene.end <= self.now for scene in self._running):
            return self._cast
        actors, props = dict(self._cast.actors), self._cast.props
        for scene in reversed(self._running):
            if scene.before is None or self.now >= scene.end:
                continue
            for beat in reversed(scene.beats):
                if self.now < beat.end:
                    _hold_back(actors, scene.before, beat, self.now)
            if [prop.kind for prop in scene.before.props] == [prop.kind for prop in props]:
                share = (self.now - scene.start) / (scene.end - scene.start)
                pairs = zip(scene.before.props, props, strict=True)
                props = tuple(replace(now, at=between(was.at, now.at, share)) for was, now in pairs)
            else:
                props = scene.before.props
        return Cast(self._cast.table, actors, props)

    def _is_moving(self, event: Event) -> bool:
        earlier = (beat.event for beat in self._unheard)
        return isinstance(event, Moved) and any(
            isinstance(e, Moved) and e.figure == event.figure for e in earlier
        )


def _go_together(first: Event, second: Event) -> bool:
    return any(isinstance(first, kind) and isinstance(second, kind) for kind in (Moved, Placed))


def _seconds(event: Event, note: Note | None) -> float:
    match event:
        case Moved():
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


def _focus(event: Event, view: State[Any]) -> Point | None:
    match event:
        case Moved() | Exploded():
            return event.path[-1]
        case Attacked():
            return between(view.figures[event.figure].at, view.figures[event.targets[0]].at, 0.5)
    return None


def _hold_back(actors: dict[int, Actor], before: Cast, beat: Beat, now: float) -> None:
    match event := beat.event:
        case Moved() if event.figure in actors:
            path = shorten(event.path, length(event.path) * beat.progress(now) + 0.001)
            actor = actors[event.figure]
            # To the nearest 15 degrees, so that a walk needs few sprites.
            figure = replace(actor.figure, at=path[-1], facing=bearing(*path[-2:]) // 15 * 15)
            actors[event.figure] = Actor(figure, actor.sheet._replace(acted=False), actor.colour)
        case Placed() | Wounded():
            actors.pop(event.figure, None)
            if event.figure in before.actors:
                actors[event.figure] = before.actors[event.figure]
        case Attacked():
            actors.update({man: before.actors[man] for man in event.targets if man in before.actors})
