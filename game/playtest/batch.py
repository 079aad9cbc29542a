"""Plays many games with bots, through the engine that the window uses."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.bots import decide
from game.match import Match, Seat
from game.rules.core.dice import derive
from game.rules.core.options import Value
from game.rules.core.scenario import Scenario
from game.rules.core.state import Outcome
from game.storage import save_file

MOST_COMMANDS = 50_000
"""Far more than any game needs: one that gets here has stalled."""
MOST_JOBS = 61
"""Windows refuses a larger pool."""


class GameFailed(Exception):
    """A game crashed or stalled. The message gives its seed."""


class Result(NamedTuple):
    outcome: Outcome
    rounds: int
    tallies: Counter[str]


@dataclass(frozen=True)
class Batch:
    scenario: Scenario
    options: Mapping[str, Value]
    bots: Mapping[str, str]
    """By side."""
    seed: int
    keep: Path | None = None
    """The folder that gets each game's save."""

    def seed_of(self, number: int) -> int:
        return derive(self.seed, "game", number) % 10**9

    def play(self, number: int) -> Result:
        seed, match = self.seed_of(number), None
        try:
            match = Match(
                self.scenario, self.options, seed, {side: Seat(bot) for side, bot in self.bots.items()}
            )
            outcome = play_out(match)
        except Exception as error:
            raise GameFailed(
                f"game {number}, seed {seed}, failed: {type(error).__name__}: {error}"
            ) from error
        finally:
            # A game that failed is the one most worth keeping.
            if self.keep and match:
                save_file.save(match, self.keep / f"game-{number:04}-seed-{seed}.json")
        events = (event for entry in match.entries for event in entry.events)
        return Result(
            outcome, match.state.round, Counter(tally for event in events for tally in event.tallies())
        )

    def results(self, games: int, jobs: int) -> Iterator[Result]:
        """In order, and the same for any number of jobs."""
        numbers, jobs = range(1, games + 1), min(jobs, games, MOST_JOBS)
        if jobs == 1:
            yield from map(self.play, numbers)
            return
        # Spawned everywhere, so that workers behave as they must on Windows and macOS.
        context = multiprocessing.get_context("spawn")
        under_way = context.RawArray("b", games + 1)
        pool = ProcessPoolExecutor(jobs, context, _adopt, (self, under_way))
        try:
            yield from pool.map(_play, numbers)
        except BrokenProcessPool:
            suspects = (f"game {n}, seed {self.seed_of(n)}" for n in numbers if under_way[n])
            raise GameFailed(f"a process died while playing {' or '.join(suspects) or 'no game'}") from None
        finally:
            pool.shutdown(cancel_futures=True)


def play_out(match: Match) -> Outcome:
    """Lets the bot in each seat play on to the end."""
    while match.seat:
        if len(match.entries) > MOST_COMMANDS:
            raise TimeoutError(f"stalled in round {match.state.round}")
        match.submit(decide(match, match.seats[match.seat].player))
    if match.state.outcome is None:
        raise TimeoutError(f"stalled in round {match.state.round}, with nobody to decide")
    return match.state.outcome


_adopted: list[tuple[Batch, Any]] = []
"""A worker's batch, sent once so that its caches serve all its games, and the flags of games under way."""


def _adopt(batch: Batch, under_way: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _adopted.append((batch, under_way))


def _end_with_parent() -> None:
    """The workers of a process that is killed would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(number: int) -> Result:
    batch, under_way = _adopted[0]
    under_way[number] = True
    result = batch.play(number)
    under_way[number] = False
    return result
