"""What a player has chosen for the window, and the file that keeps it."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import BadInput
from game.storage.files import home, make_folder, read_bytes, write_bytes, write_new

FORMAT = 1
LARGEST = 1_000_000
UNITS = ("printed", "cm", "in")
NOT_KEPT = "Changes to the settings will last only until you quit: {}."


@dataclass
class Settings:
    """A player's settings for the window."""

    full_screen: bool = False
    scale: float | None = None
    """The size of the interface, where 1 is its size in the smallest window. None is as large as fits."""
    units: str = "printed"
    speed: float = 1.0
    volume: float = 0.7
    reduced_motion: bool = False
    keys: dict[str, str] = field(default_factory=dict)
    """The key for each action whose key the player has changed."""
    seen: set[str] = field(default_factory=set)
    """The one-time hints that have been shown."""
    last_scenario: str = ""
    """The name of the scenario that was last started from the New game screen."""
    last_seats: dict[str, list[str]] = field(default_factory=dict)
    """For each side of that game, who played it and what he was called."""


def _between(least: float, most: float) -> Callable[[Any], bool]:
    return lambda value: type(value) in (int, float) and least <= value <= most


def _texts(values: Any) -> bool:
    return all(isinstance(value, str) and value.isprintable() for value in values)


def _is_a_seat(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(isinstance(each, str) for each in value)


ALLOWED: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "full_screen": ("true or false", lambda value: isinstance(value, bool)),
    "scale": ("null or a number from 1 to 3", lambda value: value is None or _between(1, 3)(value)),
    "units": (f"one of {', '.join(UNITS)}", lambda value: value in UNITS),
    "speed": ("a number from 0.25 to 8", _between(0.25, 8)),
    "volume": ("a number from 0 to 1", _between(0, 1)),
    "reduced_motion": ("true or false", lambda value: isinstance(value, bool)),
    "keys": (
        "a key's name for each action",
        lambda value: isinstance(value, dict) and _texts(value.values()),
    ),
    "last_scenario": ("a name", lambda value: isinstance(value, str)),
    "last_seats": (
        "a player and a name for each side",
        lambda value: isinstance(value, dict) and all(map(_is_a_seat, value.values())),
    ),
    "seen": ("a list of names", lambda value: isinstance(value, list) and _texts(value)),
}


class SettingsFile:
    """The file that keeps the settings. It never raises, and never writes over what it could not read."""

    def __init__(self, path: Path):
        self.path, self.settings = path, Settings()
        self.trouble: str | None = None
        """What the player should be told about the file."""
        self._data: dict[str, Any] = {}
        self._may_write = True
        try:
            self._read()
        except BadInput as error:
            self._may_write = False
            self.trouble = NOT_KEPT.format(error)
        self._tried = deepcopy(self.settings)
        self._written: dict[str, Any] = _as_json(self.settings)

    def write_if_changed(self) -> None:
        if self.settings != self._tried:
            self._tried = deepcopy(self.settings)
            self.flush()

    def flush(self) -> None:
        """Writes every change that is not in the file yet, over whatever another window has put there."""
        changes = {name: now for name, now in _as_json(self.settings).items() if now != self._written[name]}
        if self._may_write and changes:
            with suppress(BadInput, ValueError, RecursionError, TypeError):
                self._data |= json.loads(read_bytes(self.path, LARGEST, "settings file"))
            self._write(changes)

    def _write(self, changes: dict[str, Any]) -> None:
        # Fields that a later release added are handed on as they came.
        data = {"format": FORMAT} | _as_json(self.settings) | self._data | changes
        try:
            make_folder(self.path.parent)
            write_bytes(self.path, json.dumps(data, indent=2).encode() + b"\n")
            self.trouble, self._written = None, _as_json(self.settings)
        except BadInput as error:
            self.trouble = NOT_KEPT.format(error)

    def _read(self) -> None:
        if not os.path.lexists(self.path):
            return
        text = read_bytes(self.path, LARGEST, "settings file")
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            self._set_aside(text, f"it is not valid JSON{where}")
            return
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            self._set_aside(text, "it names no format")
            return
        if data["format"] > FORMAT:
            raise BadInput(f"{self.path} is from a newer release of Bandolero, and is left as it is")
        self._data, faults = data, []
        for name, (wanted, allows) in ALLOWED.items():
            if name in data and allows(data[name]):
                setattr(self.settings, name, set(data[name]) if name == "seen" else data[name])
            elif name in data:
                faults.append(f"{name} must be {wanted}")
        if faults:
            self._set_aside(text, "; ".join(faults))

    def _set_aside(self, text: bytes, fault: str) -> None:
        """Keeps a copy of a broken file, and replaces the file with the settings that could be read."""
        try:
            copy = write_new(self.path.with_name("settings-broken.json"), text, always_numbered=True)
        except BadInput:
            raise BadInput(f"{self.path} is broken ({fault}), and is left as it is") from None
        self._write(_as_json(self.settings))
        remedy = f"Defaults fill the gaps; it is kept as {copy}."
        self.trouble = f"The settings file was broken ({fault}). {remedy}"


def _as_json(settings: Settings) -> dict[str, Any]:
    return asdict(settings) | {"seen": sorted(settings.seen)}


def current() -> Settings:
    return settings_file().settings


def settings_file() -> SettingsFile:
    return _file_in(home())


@cache
def _file_in(folder: Path) -> SettingsFile:
    return SettingsFile(folder / "settings.json")
