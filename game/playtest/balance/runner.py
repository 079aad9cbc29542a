"""Plays the games that a plan asks for, in other processes."""

import pickle
from collections import deque
from functools import lru_cache

from game.playtest.balance.trial import Order, Plan, Trial, batch_of
from game.playtest.batch import Batch
from game.playtest.result import GameResult
from game.playtest.worker_pool import WorkerDied, WorkerPool
from game.storage import scenario_file

Job = tuple[bytes, int]
"""What a trial plays, pickled so that workers can cache by it, and a game's number."""


class Runner:
    """The workers of a plan. They are kept between orders, as one takes a second or two to start."""

    def __init__(self, plan: Plan, jobs: int):
        self._plan, self._jobs = plan, jobs
        self._pool: WorkerPool[GameResult | None] | None = None
        self._waiting = deque[Trial]()
        """The trial of each game that is under way, in order."""
        self.running = True

    def poll(self, timeout: float = 0) -> None:
        """Counts the games that have ended, and goes on with the plan. Raises GameFailed."""
        try:
            if self._pool and self._waiting:
                self._collect(self._pool, timeout)
            elif self.running:
                order = next(self._plan, None)
                self.stop() if order is None else self._begin(order)
        except Exception:
            self.stop()
            raise

    def stop(self) -> None:
        self.running = False
        self._waiting.clear()
        if self._pool:
            self._pool.close()
            self._pool = None

    def _begin(self, order: Order) -> None:
        jobs: list[Job] = []
        for trial, games in order.items():
            numbers = range(trial.games + 1, games + 1) if trial.is_playable else ()
            pickled = pickle.dumps((trial.version.data, trial.bots, trial.seed, trial.most_warnings))
            jobs += ((pickled, number) for number in numbers)
            self._waiting += [trial] * len(numbers)
        if self._pool:
            self._pool.assign(jobs)
        elif jobs:
            self._pool = WorkerPool(_play, jobs, self._jobs)

    def _collect(self, pool: WorkerPool[GameResult | None], timeout: float) -> None:
        try:
            for result in pool.collect(timeout):
                if result:
                    self._waiting[0].add(result)
                else:
                    self._waiting[0].is_playable = False
                self._waiting.popleft()
        except WorkerDied as died:
            raise self._waiting[0].batch.failure(died.argument[1], died) from None


def _play(job: Job) -> GameResult | None:
    """Plays a game, unless its version is unplayable."""
    batch = _checked(job[0])
    return batch.play(job[1]) if batch else None


@lru_cache(maxsize=32)
def _checked(pickled: bytes) -> Batch | None:
    data, bots, seed, most_warnings = pickle.loads(pickled)
    scenario, _ = scenario_file.validate(data)
    if scenario is None or len(list(scenario.warnings())) > most_warnings:
        return None
    return batch_of(scenario, bots, seed)
