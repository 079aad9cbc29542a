"""Plays events out in time. The match runs ahead; the stage shows how it got there."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from game.presentation.log import Note
from game.presentation.log import note as note_of
from game.rules.events import Event, Moved
from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.storage import settings
from game.table.geometry import Point
from game.ui.board.animation.clips import STAGGER, TURN, Beat, focus, go_together, seconds_for, staggered
from game.ui.board.animation.cues import Cue, cues_of
from game.ui.board.animation.poses import enliven, hold_back, props_at
from game.ui.board.scene import Cast, cast_of

SPEEDS = (1.0, 2.0, 4.0, 0.5)
LINGER = 1.5
"""Seconds for which a result stays over the table after its moment."""
AFTERMATH = 5.0
"""Seconds by which the last smoke and dust have cleared."""


@dataclass
class Scene:
    """One command's worth of beats."""

    view: State[Any]
    start: float
    beats: list[Beat] = field(default_factory=list)
    before: Cast | None = None
    view_before: State[Any] | None = None

    @property
    def end(self) -> float:
        return max((beat.end for beat in self.beats), default=self.start)


class Stage:
    def __init__(self, rules: RuleSet, view: State[Any], log: list[Note]):
        self._rules, self._settings = rules, settings.current()
        self.now = 0.0
        self.cut_to(view, log)

    def cut_to(self, view: State[Any], log: list[Note]) -> None:
        """Shows a position at once, with nothing left over."""
        self.view, self.log = view, log
        self._cast = cast_of(self._rules, view)
        self.cues: list[Cue] = []
        """Of the scenes that have begun. Some are still to come, and some are fading."""
        self._posed: tuple[float, Cast] | None = None
        self._coming: deque[Scene] = deque()
        self._running: list[Scene] = []
        self._unheard: deque[Beat] = deque()
        self._last: Beat | None = None
        self._free_at = self.now

    @property
    def speed(self) -> float:
        return self._settings.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._settings.speed = speed

    @property
    def calm(self) -> bool:
        """Nothing is to move that need not."""
        return self._settings.reduced_motion

    @property
    def backlog(self) -> float:
        """Seconds until all that has happened has been shown."""
        return max(0.0, self._free_at - self.now) / self.speed

    @property
    def caught_up(self) -> bool:
        return not self._coming and self._free_at <= self.now

    @property
    def rested(self) -> bool:
        """The last result has had its time over the table."""
        return self.caught_up and not self._running

    @property
    def told(self) -> State[Any]:
        """The position that the log has got to: `view` already holds the results of what is under way."""
        return next((s.view_before for s in self._running if s.view_before and self.now < s.end), self.view)

    def add(self, events: tuple[Event, ...], view: State[Any]) -> None:
        scene = Scene(view, max(self.now, self._free_at))
        for event in events:
            start = max(self.now, self._free_at)
            if self._last and go_together(self._last.event, event) and not self._is_moving(event):
                start = max(self.now, self._last.start + STAGGER)
            note, parts = note_of(event, view), staggered(event, start)
            end = max((part.end for part in parts), default=start + seconds_for(event, note))
            self._last = Beat(event, note, start, end)
            self._free_at = max(self._free_at, end)
            scene.start = min(scene.start, start)
            scene.beats += (*parts, self._last)
            self._unheard.append(self._last)
        self._coming.append(scene)
        self.update(0)

    def skip(self) -> None:
        self.now = max(self.now, self._free_at)
        self.update(0)
        self.cues.clear()

    def update(self, seconds: float) -> Point | None:
        """Returns where the action has moved to, if it has."""
        self.now += seconds * self.speed
        self._posed = None
        while self._coming and self._coming[0].start <= self.now:
            scene = self._coming.popleft()
            scene.before, scene.view_before = self._cast, self.view
            self.view, self._cast = scene.view, cast_of(self._rules, scene.view)
            self._running.append(scene)
            self.cues += cues_of(scene.beats, scene.before, self._cast)
        self.cues = [cue for cue in self.cues if self.now < cue.when + AFTERMATH]
        forgotten = self.now - LINGER * self.speed
        self._running = [scene for scene in self._running if scene.end > forgotten]
        while self._unheard and self._unheard[0].end <= self.now:
            if note := self._unheard.popleft().note:
                self.log.append(note)
        return next(filter(None, (focus(b.event, self.view) for b in self.beats() if self.now < b.end)), None)

    def beats(self) -> list[Beat]:
        """Those under way, or lately over."""
        return [beat for scene in self._running for beat in scene.beats if beat.start <= self.now]

    def cast(self) -> Cast:
        """The latest position, with all that has yet to be seen held back."""
        if not self._posed or self._posed[0] != self.now:
            self._posed = self.now, self._pose()
        return self._posed[1]

    def _pose(self) -> Cast:
        # A man may turn with no event to tell of it.
        live = [scene for scene in self._running if self.now < max(scene.end, scene.start + TURN)]
        if not live:
            return self._cast
        table, actors, props, banners, signs = self._cast._replace(actors=dict(self._cast.actors))
        for scene in reversed(live):
            assert scene.before
            for beat in reversed(scene.beats):
                if self.now < beat.end:
                    hold_back(actors, scene.before, beat, self.now)
            if not self.calm:
                enliven(actors, scene.before, scene.beats, scene.start, self.now)
            if self.now < scene.end:
                props = props_at(self.now, scene.beats, scene.before.props, props)
                banners, signs = scene.before.banners, scene.before.signs
                # Gates and fires wait for their dice. New scenery is already being painted.
                table = scene.before.table if scene.before.table.layout == table.layout else table
        return Cast(table, actors, props, banners, signs)

    def _is_moving(self, event: Event) -> bool:
        earlier = (beat.event for beat in self._unheard)
        return isinstance(event, Moved) and any(
            isinstance(e, Moved) and e.figure == event.figure for e in earlier
        )
