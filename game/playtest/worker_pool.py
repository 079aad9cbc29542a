"""Processes that work through numbered tasks. They can be asked without waiting, and stopped at once."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from game.records import collect_seldom

T = TypeVar("T")

MOST_JOBS = 61
"""Windows cannot wait for more."""
AHEAD = 32
"""Answers for each worker that may wait behind a slow one. It keeps memory flat."""


class Died(Exception):
    """A worker ended without an answer. `number` is its task, or the next one if it had none yet."""

    def __init__(self, number: int):
        super().__init__("its process died")
        self.number = number


class Crew(Generic[T]):
    def __init__(self, task: Callable[[int], T], numbers: range, jobs: int):
        # Spawned everywhere, so that workers behave as they must on Windows and macOS.
        context = multiprocessing.get_context("spawn")
        self._task, self._stop = task, numbers.stop
        self._to_give = self._to_yield = numbers.start
        self._answers: dict[int, T | Exception] = {}
        self._busy: dict[Any, int | None] = {}
        """Each worker's line and its number, which is None while it starts."""
        self._idle: list[Any] = []
        self._workers = []
        with _deaf_to_ctrl_c():
            for _ in numbers[: min(jobs, MOST_JOBS)]:
                ours, theirs = context.Pipe()
                self._workers.append(context.Process(target=_work, args=(theirs,), daemon=True))
                self._workers[-1].start()
                theirs.close()
                self._busy[ours] = None

    @property
    def done(self) -> bool:
        return self._to_yield == self._stop

    def collect(self, timeout: float | None) -> Iterator[T]:
        """The answers that are ready, in order. What a task raised is raised in its place."""
        self._hear(wait(list(self._busy), timeout))
        while self._to_yield in self._answers:
            answer = self._answers.pop(self._to_yield)
            if isinstance(answer, Exception):
                raise answer
            self._to_yield += 1
            yield answer
        while self._idle and self._to_give < min(self._stop, self._to_yield + AHEAD * len(self._workers)):
            line = self._idle.pop()
            self._busy[line] = self._to_give
            # A worker that has died is found out when it is next listened to.
            with suppress(OSError):
                line.send(self._to_give)
            self._to_give += 1

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        for worker in self._workers:
            worker.join()
        for line in (*self._busy, *self._idle):
            line.close()

    def _hear(self, lines: Iterable[Any]) -> None:
        for line in lines:
            number = self._busy.pop(line)
            try:
                answer = line.recv()
                if number is None:
                    # Sent once, so that its caches serve all the worker's tasks.
                    line.send(self._task)
                else:
                    self._answers[number] = answer
                self._idle.append(line)
            except (EOFError, OSError):
                if number is None:
                    raise Died(self._to_yield) from None
                self._answers[number] = Died(number)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, so that an early Ctrl-C does not catch them in their imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _work(line: Any) -> None:
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        line.send(None)
        task = line.recv()
        while True:
            number = line.recv()
            try:
                answer = task(number)
            except Exception as error:
                answer = error
            line.send(answer)


def _end_with_parent() -> None:
    """The workers of a process that is killed would otherwise play on."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
