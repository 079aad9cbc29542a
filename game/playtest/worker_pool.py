"""A pool of processes that can be polled without waiting, and stopped at once."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from game.records import reduce_garbage_collection

T = TypeVar("T")

MOST_JOBS = 61
"""Windows cannot wait for more processes than this."""
AHEAD = 32
"""How many answers for each worker may queue behind a slow one. The limit keeps memory flat."""


class WorkerDied(Exception):
    """A worker ended without an answer. `argument` is its own, or the next one if it had none yet."""

    def __init__(self, argument: Any):
        super().__init__("its process died")
        self.argument = argument


class WorkerPool(Generic[T]):
    """Worker processes that call one task with each of some arguments."""

    def __init__(self, task: Callable[[Any], T], arguments: Sequence[Any], jobs: int):
        # Spawned everywhere, so that workers behave as they must on Windows and macOS.
        context = multiprocessing.get_context("spawn")
        self._task = task
        self.assign(arguments)
        self._answers: dict[int, T | Exception] = {}
        self._busy: dict[Any, int | None] = {}
        """The index of each worker's argument, by its connection. It is None while the worker starts."""
        self._idle: list[Any] = []
        self._workers = []
        with _ctrl_c_ignored():
            for _ in range(min(jobs, MOST_JOBS, len(arguments))):
                ours, theirs = context.Pipe()
                self._workers.append(context.Process(target=_work, args=(theirs,), daemon=True))
                self._workers[-1].start()
                theirs.close()
                self._busy[ours] = None

    @property
    def done(self) -> bool:
        return self._next_to_yield == len(self._arguments)

    def assign(self, arguments: Sequence[Any]) -> None:
        """Gives the workers more to do, once they are `done`."""
        self._arguments, self._next_to_give, self._next_to_yield = arguments, 0, 0

    def collect(self, timeout: float | None) -> Iterator[T]:
        """The answers that are ready, in order. What a task raised is raised in its place."""
        self._hand_out()
        self._receive(wait(list(self._busy), timeout))
        self._hand_out()
        while self._next_to_yield in self._answers:
            answer = self._answers.pop(self._next_to_yield)
            if isinstance(answer, Exception):
                raise answer
            self._next_to_yield += 1
            yield answer

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        for worker in self._workers:
            worker.join()
        for connection in (*self._busy, *self._idle):
            connection.close()

    def _hand_out(self) -> None:
        limit = min(len(self._arguments), self._next_to_yield + AHEAD * len(self._workers))
        while self._idle and self._next_to_give < limit:
            connection = self._idle.pop()
            self._busy[connection] = self._next_to_give
            # A worker that has died is found out when it is next listened to.
            with suppress(OSError):
                connection.send(self._arguments[self._next_to_give])
            self._next_to_give += 1

    def _receive(self, connections: Iterable[Any]) -> None:
        for connection in connections:
            index = self._busy.pop(connection)
            try:
                answer = connection.recv()
                if index is None:
                    # Sent once, so that its caches serve all the worker's tasks.
                    connection.send(self._task)
                else:
                    self._answers[index] = answer
                self._idle.append(connection)
            except (EOFError, OSError):
                if index is None:
                    raise WorkerDied(
                        self._arguments[min(self._next_to_yield, len(self._arguments) - 1)]
                    ) from None
                self._answers[index] = WorkerDied(self._arguments[index])


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignores Ctrl-C. Workers inherit that, so an early one does not catch them in their imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(connection: Any) -> None:
    reduce_garbage_collection()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        connection.send(None)
        task = connection.recv()
        while True:
            argument = connection.recv()
            try:
                answer = task(argument)
            except Exception as error:
                answer = error
            connection.send(answer)


def _end_with_parent() -> None:
    """Ends a worker when its parent has been killed, as it would otherwise play on."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
