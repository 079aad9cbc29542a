"""Chooses which of the stage's cues are heard, and from which side."""

from game.storage import settings
from game.ui.board.animation.cues import GUNS
from game.ui.board.animation.timeline import Stage
from game.ui.board.camera import Camera
from game.ui.toolkit import speaker

RESTS = dict.fromkeys((*GUNS, "arrow", "blow", "jam"), 0.09) | {
    "steps": 0.35,
    "hooves": 0.35,
    "dice": 0.3,
    "fall": 0.12,
    "volley": 0.4,
    "fuse": 0.2,
    "blast": 0.2,
    "fire": 1.5,
}
"""Each sound, and the real seconds before it is played again, so that no crowd or speed makes a din."""
LATE = 0.15
"""Real seconds after which a cue that was missed is let go."""


class Soundtrack:
    def __init__(self) -> None:
        self._clock = self._heard_until = 0.0
        self._free_at: dict[str, float] = {}

    def update(self, stage: Stage, camera: Camera, seconds: float) -> None:
        self._clock += seconds
        since, self._heard_until = max(self._heard_until, stage.now - LATE * stage.speed), stage.now
        for cue in stage.cues:
            if since <= cue.when < stage.now and cue.name in RESTS:
                x = camera.pixel(cue.path[0])[0] if cue.path else camera.view.centerx
                self._play(cue.name, (x - camera.view.centerx) / camera.view.width, cue.lasts / stage.speed)
        # Renewed rather than looped, so that it dies away by itself when the table is paused or left.
        if stage.cast().table.burning and 0 < seconds < LATE:
            self._play("fire")

    def _play(self, name: str, side: float = 0.0, seconds: float = 0.0) -> None:
        if (volume := settings.current().volume) > 0 and self._clock >= self._free_at.get(name, 0):
            self._free_at[name] = self._clock + RESTS[name]
            speaker.play(name, volume, max(-0.6, min(0.6, side)), seconds)
