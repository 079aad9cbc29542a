"""Writes a file on a thread, so that no frame waits for it, and tries again until the write works."""

import threading
import time
from collections.abc import Callable

from game.errors import BadInput

PAUSE = 1.0
"""The seconds between a write that failed and the next try."""

_unfinished: set["BackgroundWriter"] = set()


class BackgroundWriter:
    """Carries out the latest write that it was given. A write that a newer one overtakes is dropped."""

    def __init__(self) -> None:
        self.trouble: str | None = None
        """Why the last write failed, until one succeeds."""
        self._pending: Callable[[], None] | None = None
        self._queueing, self._writing = threading.Lock(), threading.Lock()

    def submit(self, write: Callable[[], None]) -> None:
        with self._queueing:
            self._pending = write
            if self not in _unfinished:
                _unfinished.add(self)
                threading.Thread(target=self._run, name="writer", daemon=True).start()

    def flush(self) -> None:
        """Tries the pending write once, now. If it fails, `trouble` says why."""
        with self._writing:
            if not (write := self._pending):
                return
            try:
                write()
            except Exception as error:
                # A bug is reported too: if the thread died, saving would stop silently.
                self.trouble = str(error) if isinstance(error, BadInput) else f"a bug, {error!r}"
                return
            self.trouble = None
            with self._queueing:
                if self._pending is write:
                    self._pending = None

    def _run(self) -> None:
        while True:
            self.flush()
            if self.trouble:
                time.sleep(PAUSE)
            with self._queueing:
                if self._pending is None:
                    _unfinished.discard(self)
                    return


def flush_all() -> str | None:
    """Tries every pending write once, and returns why one of them failed, if any did."""
    for writer in tuple(_unfinished):
        writer.flush()
    return trouble()


def trouble() -> str | None:
    """Why a write that is still being tried has failed, if there is one."""
    return next((writer.trouble for writer in tuple(_unfinished) if writer.trouble), None)
