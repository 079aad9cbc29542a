"""Work in other processes, for a window that polls it once a frame and never waits."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.playtest.batch import Batch, GameFailed, cores
from game.playtest.result import GameResult
from game.playtest.totals import Totals
from game.playtest.worker_pool import WorkerDied, WorkerPool

T = TypeVar("T")


class Playtest:
    """A batch of games that is being played in other processes."""

    def __init__(self, batch: Batch, games: int):
        self.batch, self.games, self.totals = batch, games, Totals()
        self.failure: str | None = None
        self._pool: WorkerPool[GameResult] | None = None

    @property
    def running(self) -> bool:
        return self.totals.games < self.games and not self.failure

    def poll(self) -> None:
        if not self.running:
            return
        numbers = range(self.totals.games + 1, self.games + 1)
        # One core is left to the window.
        self._pool = self._pool or WorkerPool(self.batch.play, numbers, max(1, cores() - 1))
        try:
            for result in self._pool.collect(timeout=0):
                self.totals.add(result)
        except WorkerDied as died:
            self.failure = str(self.batch.failure(died.argument, died))
        except GameFailed as failure:
            self.failure = str(failure)
        if not self.running:
            self.pause()

    def pause(self) -> None:
        """Stops the processes. The next poll carries on from the games that were counted."""
        if self._pool:
            self._pool.close()
            self._pool = None

    def aim_for(self, games: int) -> None:
        self.pause()
        self.games = games


class ProcessCall(Generic[T]):
    """One call, made in a process of its own, and what to do with its answer."""

    def __init__(self, call: Callable[[], T], then: Callable[[T], object]):
        self._pool: WorkerPool[T] = WorkerPool(partial(_call, call), range(1), jobs=1)
        self._then = then
        self.running = True

    def poll(self) -> None:
        """Passes the answer on if it is ready. Raises what the call raised, or WorkerDied."""
        if not self.running:
            return
        try:
            for answer in self._pool.collect(timeout=0):
                self.stop()
                self._then(answer)
        except Exception:
            self.stop()
            raise

    def stop(self) -> None:
        self.running = False
        self._pool.close()


def _call(call: Callable[[], T], _: int) -> T:
    return call()
