"""The user's folder of saves, and the autosave that keeps a game in it."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from game.errors import BadInput
from game.rules.match import Match
from game.storage.background_writer import BackgroundWriter
from game.storage.files import home, keys_file_of, make_folder, saves_folder, stem_for, write_bytes, write_new
from game.storage.save_file import SaveWriter, save

MOST_TRIES = 3
"""After so many failures to replace its file, an autosave tries a new one."""


def save_copy(match: Match, label: str = "") -> Path:
    """Saves a copy that nothing will overwrite."""
    name = _name_for(match.scenario.title, label or f"round-{match.state.round}")
    return save(match, make_folder(saves_folder()) / name)


def is_autosave(path: Path) -> bool:
    return bool(re.search(r"-auto(-\d+)?$", path.stem)) and path.resolve().parent == saves_folder().resolve()


def has_keys(path: Path) -> bool:
    """Whether a save is the autosave of a game that has been hosted for a network. No other save has keys."""
    return is_autosave(path) and keys_file_of(path).exists()


class KeptFile(BackgroundWriter):
    """Keeps one file in step with a game, and is that file's only writer until it is closed."""

    def __init__(self, folder: Path, title: str, own_file: Path | None):
        """It carries on in `own_file`, if there is one, and otherwise makes a new one in the folder."""
        super().__init__()
        self.path: Path | None = None
        self.is_copy = False
        """Whether the game has moved to a new file because another program has its first one."""
        self._folder, self._title, self._locks = folder, title, home() / "locks"
        self._lock: BaseFileLock | None = None
        self._version: object = None
        self._failures, self._closed = 0, False
        if own_file:
            self._claim(own_file)

    def update(self) -> None:
        """Saves the game as it now stands."""
        raise NotImplementedError

    def keep(self, text: Callable[[], bytes]) -> None:
        """Has the file's text made and written on another thread."""
        self.submit(partial(self._write, text))

    def close(self) -> None:
        """Writes what is pending and gives up the file. A write that fails goes on being tried."""
        self._closed = True
        self.flush()
        if self.trouble:
            self._failures = MOST_TRIES
            self.flush()
        if not self.trouble:
            self._release()

    def _write(self, make_text: Callable[[], bytes]) -> None:
        text = make_text()
        make_folder(self._folder)
        # A sync tool, or a person copying a file in, takes no lock.
        if self.path and _version(self.path) not in (self._version, None):
            self.path, self.is_copy = None, True
        try:
            if self.path and self._failures < MOST_TRIES:
                write_bytes(self.path, text)
                self._version = _version(self.path)
            else:
                self._claim(write_new(self._folder / _name_for(self._title, "auto"), text))
        except BadInput:
            self._failures = (self._failures + 1) % (MOST_TRIES + 1)
            raise
        self._failures = 0
        if self._closed:
            self._release()

    def _claim(self, path: Path) -> None:
        """Becomes the writer of a file, unless it has one. A program that dies loses its lock."""
        self._release()
        self._lock = FileLock(self._locks / f"{path.name}.lock", blocking=False, thread_local=False)
        self.path, self._version = path, _version(path)
        try:
            self._lock.acquire()
        except Timeout:
            self.path, self.is_copy = None, True
        except OSError:
            # Where nothing can be locked, the check before each write still keeps both games.
            self._lock = None

    def _release(self) -> None:
        if self._lock:
            self._lock.release()


class Autosave(KeptFile):
    """Keeps one file in step with one match."""

    def __init__(self, match: Match, loaded_from: Path | None = None):
        """A game resumed from its autosave carries on in that file. Any other save is left as it is."""
        own = loaded_from if loaded_from and is_autosave(loaded_from) else None
        super().__init__(saves_folder(), match.scenario.title, own)
        self._match, self._writer = match, SaveWriter(match)

    def update(self) -> None:
        self.keep(partial(self._writer.text, self._match.up_to(len(self._match.entries) - 1)))


def _name_for(title: str, label: str) -> str:
    return f"{stem_for(title)}-{datetime.now():%Y%m%d-%H%M%S}-{label}.json"


def _version(path: Path) -> tuple[int, int] | None:
    """A value that changes whenever the file is written, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
