"""Chooses which of the timeline's cues are heard, and from which side."""

from game.storage import settings
from game.ui.board.animation.cues import GUNS
from game.ui.board.animation.timeline import Timeline
from game.ui.board.camera import Camera
from game.ui.toolkit import speaker

MIN_INTERVALS = dict.fromkeys((*GUNS, "arrow", "blow", "jam"), 0.09) | {
    "steps": 0.35,
    "hooves": 0.35,
    "dice": 0.3,
    "fall": 0.12,
    "volley": 0.4,
    "fuse": 0.2,
    "blast": 0.2,
    "fire": 1.5,
}
"""The real seconds before each sound may be played again, so that no crowd or speed makes a din."""
LATE = 0.15
"""Real seconds after which a cue that was missed is let go."""


class Soundtrack:
    """Plays each cue's sound as the timeline reaches it."""

    def __init__(self) -> None:
        self._clock = self._heard_until = 0.0
        self._free_at: dict[str, float] = {}

    def update(self, timeline: Timeline, camera: Camera, seconds: float) -> None:
        self._clock += seconds
        since, self._heard_until = max(self._heard_until, timeline.now - LATE * timeline.speed), timeline.now
        for cue in timeline.cues:
            if since <= cue.when < timeline.now and cue.name in MIN_INTERVALS:
                x = camera.pixel(cue.path[0])[0] if cue.path else camera.view.centerx
                side = (x - camera.view.centerx) / camera.view.width
                self._play(cue.name, side, cue.lasts / timeline.speed)
        # The sound is renewed, not looped, so that it dies away when the table is paused or left.
        if timeline.scene().table.burning and 0 < seconds < LATE:
            self._play("fire")

    def _play(self, name: str, side: float = 0.0, seconds: float = 0.0) -> None:
        if (volume := settings.current().volume) > 0 and self._clock >= self._free_at.get(name, 0):
            self._free_at[name] = self._clock + MIN_INTERVALS[name]
            speaker.play(name, volume, max(-0.6, min(0.6, side)), seconds)
