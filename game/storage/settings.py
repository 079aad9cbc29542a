"""What a player has chosen for the window."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.storage.files import home


@dataclass
class Settings:
    speed: float = 1.0
    volume: float = 0.7
    reduced_motion: bool = False
    seen: set[str] = field(default_factory=set)
    """The one-time hints that have been shown."""


def current() -> Settings:
    return _of(home())


@cache
def _of(folder: Path) -> Settings:
    return Settings()
