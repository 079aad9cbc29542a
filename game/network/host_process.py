"""Runs the server in a process of its own, so that the host's window is one more guest of it.

The game therefore goes on whatever that window shows, and the two never share the table's geometry.
"""

import multiprocessing
import signal
from contextlib import suppress
from multiprocessing.connection import Connection

from game.errors import BadInput
from game.network.hosting import OpenGame
from game.network.link import Link
from game.records import reduce_garbage_collection

TIME_TO_STOP = 10.0


class OwnLink(Link):
    """A pipe to a server that this program has started. The server stops when the pipe closes."""

    is_owner = True

    def __init__(self, game: OpenGame):
        context, self._autosave = multiprocessing.get_context("spawn"), game.autosave
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(game, theirs), daemon=True)
        with game.listening, theirs:
            self._process.start()

    def send(self, text: str) -> None:
        with suppress(OSError):
            self._pipe.send(text)

    def receive(self, wait: float = 0) -> str | None:
        try:
            return self._pipe.recv() if self._pipe.poll(wait) else None
        except (EOFError, OSError):
            raise BadInput(f"the hosting has stopped; to go on, host {self._autosave.name} again") from None

    def close(self) -> None:
        self._pipe.close()
        self._process.join(TIME_TO_STOP)


def _serve(game: OpenGame, pipe: Connection) -> None:
    # Ctrl-C is the window's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reduce_garbage_collection()
    game.load()[1].run(pipe)
