"""Plays events out in time. The match runs ahead, and the timeline shows how it got there."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from game.presentation.log import Moment, Note, placed_note
from game.rules.events import Event, Moved
from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.storage import settings
from game.table.geometry import Point
from game.ui.board.animation.clips import STAGGER, TURN, Clip, focus, go_together, seconds_for, staggered
from game.ui.board.animation.cues import Cue, cues_of
from game.ui.board.animation.poses import add_motion, props_at, rewind
from game.ui.board.scene import Scene, scene_of

SPEEDS = (1.0, 2.0, 4.0, 0.5)
LINGER = 1.5
"""Seconds for which a result stays over the table after its moment."""
PAUSE = 0.8
"""Seconds for which a moment that is played again stays, before the table returns to the present."""
SMOKE_LIFE = 5.0
"""Seconds by which the last smoke and dust have cleared."""


@dataclass
class _Command:
    """The clips of one command, with the position after it and, once it has begun, the one before."""

    view: State[Any]
    scene: Scene
    start: float
    clips: list[Clip] = field(default_factory=list)
    before: Scene | None = None
    view_before: State[Any] | None = None

    @property
    def end(self) -> float:
        return max((clip.end for clip in self.clips), default=self.start)


class Timeline:
    """The clock of the animation, the events that are queued on it, and the log so far."""

    def __init__(self, rules: RuleSet, view: State[Any], log: list[Note]):
        self._rules, self._settings = rules, settings.current()
        self.now = 0.0
        self.jump_to(view, log)

    def jump_to(self, view: State[Any], log: list[Note]) -> None:
        """Shows a position at once, with nothing left over."""
        self.view, self.log = view, log
        self._scene = scene_of(self._rules, view)
        self.cues: list[Cue] = []
        """The cues of the commands that have begun. Some are still to come, and some are fading."""
        self._posed: tuple[float, Scene] | None = None
        self._coming: deque[_Command] = deque()
        self._running: list[_Command] = []
        self._unlogged: deque[Clip] = deque()
        self._last: Clip | None = None
        self._free_at = self.now

    @property
    def speed(self) -> float:
        return self._settings.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._settings.speed = speed

    @property
    def reduced_motion(self) -> bool:
        return self._settings.reduced_motion

    @property
    def pulse(self) -> float:
        """The points by which a highlight swells or shrinks at this moment."""
        return 0.0 if self.reduced_motion else 2 * math.sin(5 * self.now)

    @property
    def backlog(self) -> float:
        """Seconds until all that has happened has been shown."""
        return max(0.0, self._free_at - self.now) / self.speed

    @property
    def caught_up(self) -> bool:
        return not self._coming and self._free_at <= self.now

    @property
    def is_idle(self) -> bool:
        """Whether everything has been shown, and the last result has had its time over the table."""
        return self.caught_up and not self._running

    @property
    def logged_view(self) -> State[Any]:
        """The position that the log has reached. `view` already holds the results of what is under way."""
        return next((c.view_before for c in self._running if c.view_before and self.now < c.end), self.view)

    def add(self, events: tuple[Event, ...], view: State[Any], *, logged: bool = True) -> None:
        """Queues the events of one command, which lead to `view`."""
        # A scene may query the table's geometry, which cannot be done later, while a bot thinks.
        command = _Command(view, scene_of(self._rules, view), max(self.now, self._free_at))
        moment = Moment(self._coming[-1].view if self._coming else self.view, events, view)
        for event in events:
            start = max(self.now, self._free_at)
            if self._last and go_together(self._last.event, event) and not self._is_moving(event):
                start = max(self.now, self._last.start + STAGGER)
            note, parts = placed_note(event, moment), staggered(event, start)
            end = max((part.end for part in parts), default=start + seconds_for(event, note))
            self._last = Clip(event, note, start, end)
            self._free_at = max(self._free_at, end)
            command.start = min(command.start, start)
            command.clips += (*parts, self._last)
            self._unlogged += [self._last] * logged
        self._coming.append(command)
        self.update(0)

    def play_again(self, moment: Moment) -> None:
        """Shows an earlier command again without logging it, and then the present position."""
        present = self.view
        self.jump_to(moment.before, self.log)
        self.add(moment.events, moment.after, logged=False)
        self._free_at += PAUSE
        self.add((), present)

    def skip(self) -> None:
        self.now = max(self.now, self._free_at)
        self.update(0)
        self.cues.clear()

    def update(self, seconds: float) -> Point | None:
        """Moves the clock on, and returns the point that the camera should follow, if there is one."""
        self.now += seconds * self.speed
        self._posed = None
        while self._coming and self._coming[0].start <= self.now:
            command = self._coming.popleft()
            command.before, command.view_before = self._scene, self.view
            self.view, self._scene = command.view, command.scene
            self._running.append(command)
            self.cues += cues_of(command.clips, command.before, self._scene)
        self.cues = [cue for cue in self.cues if self.now < cue.when + SMOKE_LIFE]
        forgotten = self.now - LINGER * self.speed
        self._running = [command for command in self._running if command.end > forgotten]
        while self._unlogged and self._unlogged[0].end <= self.now:
            if note := self._unlogged.popleft().note:
                self.log.append(note)
        return next(filter(None, (focus(c.event, self.view) for c in self.clips() if self.now < c.end)), None)

    def clips(self) -> list[Clip]:
        """The clips that are under way, or lately over."""
        return [clip for command in self._running for clip in command.clips if clip.start <= self.now]

    def scene(self) -> Scene:
        """The latest position, with all that has yet to be seen held back."""
        if not self._posed or self._posed[0] != self.now:
            self._posed = self.now, self._pose()
        return self._posed[1]

    def _pose(self) -> Scene:
        # A man may turn with no event to tell of it.
        live = [command for command in self._running if self.now < max(command.end, command.start + TURN)]
        if not live:
            return self._scene
        table, _, actors, props, banners, signs, marks = self._scene._replace(actors=dict(self._scene.actors))
        for command in reversed(live):
            assert command.before
            for clip in reversed(command.clips):
                if self.now < clip.end:
                    rewind(actors, command.before, clip, self.now)
            if not self.reduced_motion:
                add_motion(actors, command.before, command.clips, command.start, self.now)
            if self.now < command.end:
                props = props_at(self.now, command.clips, command.before.props, props)
                banners, signs, marks = command.before.banners, command.before.signs, command.before.marks
                # Gates and fires wait for their dice. New scenery is already being painted.
                table = command.before.table if command.before.table.layout == table.layout else table
        return Scene(table, self._scene.rulebook, actors, props, banners, signs, marks)

    def _is_moving(self, event: Event) -> bool:
        moving = (clip.event.figure for clip in self._unlogged if isinstance(clip.event, Moved))
        return isinstance(event, Moved) and event.figure in moving
