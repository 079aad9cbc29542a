"""Plays one game of a batch again from its seed, since none is kept, and then shows its replay."""

from collections.abc import Callable
from functools import partial

from game.host import Host
from game.playtest.background_jobs import ProcessCall
from game.playtest.batch import Batch, GameFailed, GameRecord
from game.playtest.worker_pool import WorkerDied
from game.ui.toolkit.screen import Shell


class GameFetcher:
    """The game that is being played again in another process, if any."""

    NEWS = "Setting up that game..."

    def __init__(self, before_showing: Callable[[], object] = lambda: None):
        self._before_showing = before_showing
        self._call: ProcessCall[GameRecord] | None = None
        self._ready: Host | None = None

    @property
    def busy(self) -> bool:
        return bool(self._call and self._call.running)

    def fetch(self, batch: Batch, number: int) -> None:
        def seat(record: GameRecord) -> None:
            self._ready = Host(batch.seated(number, record))

        self.stop()
        self._call = ProcessCall(partial(batch.record, number), seat)

    def poll(self, app: Shell) -> None:
        try:
            if self._call:
                self._call.poll()
        except (GameFailed, WorkerDied) as failure:
            app.say(f"That game cannot be shown: {failure}")
        if host := self._ready:
            self._ready = None
            self._before_showing()
            app.to_replay(host)

    def stop(self) -> None:
        if self._call:
            self._call.stop()
