"""The user's folder of saves, and the autosave that keeps a game in it."""

import os
import re
import threading
from datetime import datetime
from itertools import count
from pathlib import Path

from game.errors import BadInput
from game.match import Match
from game.storage.files import make_folder, saves_folder, stem_for, write_bytes
from game.storage.save_file import Writer, save


def fresh_path(match: Match, label: str) -> Path:
    """A name that no save has, made only of characters that every file system takes."""
    stem = f"{stem_for(match.scenario.title)}-{datetime.now():%Y%m%d-%H%M%S}-{label}"
    names = (saves_folder() / f"{stem}{f'-{n}' * (n > 1)}.json" for n in count(1))
    return next(path for path in names if not os.path.lexists(path))


def keep(match: Match, label: str = "") -> Path:
    """Saves a copy that nothing will overwrite."""
    make_folder(saves_folder())
    path = fresh_path(match, label or f"round-{match.state.round}")
    save(match, path)
    return path


def is_autosave(path: Path) -> bool:
    return bool(re.search(r"-auto(-\d+)?$", path.stem)) and path.resolve().parent == saves_folder().resolve()


class Autosave:
    """Keeps one file in step with one match. The save is made and written on a thread, so no frame waits."""

    def __init__(self, match: Match, loaded_from: Path | None = None):
        """A game resumed from its autosave carries on in it; any other save is left as it is."""
        self.path = loaded_from if loaded_from and is_autosave(loaded_from) else None
        self.trouble: str | None = None
        """Why the last write failed, until one succeeds."""
        self._match, self._writer = match, Writer(match)
        self._lock = threading.Lock()
        self._pending: Match | None = None
        self._thread: threading.Thread | None = None

    def update(self) -> None:
        copy = self._match.up_to(len(self._match.entries) - 1)
        with self._lock:
            self._pending = copy
            if self._thread is None:
                self._thread = threading.Thread(target=self._write, name="autosave")
                self._thread.start()

    def flush(self) -> None:
        if thread := self._thread:
            thread.join()

    def _write(self) -> None:
        while True:
            with self._lock:
                copy, self._pending = self._pending, None
                if copy is None:
                    self._thread = None
                    return
            try:
                make_folder(saves_folder())
                self.path = self.path or fresh_path(copy, "auto")
                write_bytes(self.path, self._writer.text(copy))
                self.trouble = None
            except Exception as error:
                # Even a bug is told: if this thread died, saving would stop without a word.
                self.trouble = str(error) if isinstance(error, BadInput) else f"a bug, {error!r}"
