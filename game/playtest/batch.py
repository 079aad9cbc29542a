"""Plays many games with bots, through the engine that the window uses."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.bots import decide
from game.match import Match, Seat
from game.rules.core.dice import derive
from game.rules.core.options import Value
from game.rules.core.scenario import Scenario
from game.rules.core.state import Outcome
from game.storage import save_file

MOST_COMMANDS = 50_000
"""Far more than any game needs: one that gets here has stalled."""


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

    def play(self, number: int) -> Result:
        seed = derive(self.seed, "game", number) % 10**9
        try:
            match = Match(
                self.scenario, self.options, seed, {side: Seat(bot) for side, bot in self.bots.items()}
            )
            outcome = play_out(match)
        except Exception as error:
            raise GameFailed(
                f"game {number}, seed {seed}, failed: {type(error).__name__}: {error}"
            ) from error
        if self.keep:
            save_file.save(match, self.keep / f"game-{number:04}-seed-{seed}.json")
        events = (event for entry in match.entries for event in entry.events)
        return Result(
            outcome, match.state.round, Counter(tally for event in events for tally in event.tallies())
        )

    def results(self, games: int, jobs: int) -> Iterator[Result]:
        """In order, and the same for any number of jobs."""
        numbers = range(1, games + 1)
        if min(jobs, games) == 1:
            yield from map(self.play, numbers)
            return
        # Spawned everywhere, so that workers behave as they must on Windows and macOS.
        pool = ProcessPoolExecutor(min(jobs, games), multiprocessing.get_context("spawn"), _adopt, (self,))
        try:
            yield from pool.map(_play, numbers)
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


_adopted: list[Batch] = []
"""A worker's batch. It is sent once, so that the worker's caches serve all its games."""


def _adopt(batch: Batch) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _adopted.append(batch)


def _play(number: int) -> Result:
    return _adopted[0].play(number)
