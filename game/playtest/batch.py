"""Plays many games with bots, through the engine that the window uses."""

import os
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from game.playtest.result import GameResult, result_of
from game.playtest.worker_pool import WorkerDied, WorkerPool
from game.rules.dice import derive
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.record import Entry
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue
from game.rules.state import Outcome
from game.rulesets.bots import let_bot_play
from game.storage import save_file

GameRecord = list[Entry]
MOST_COMMANDS = 50_000
"""A game with more commands than this has stalled."""


class GameFailed(Exception):
    """A game crashed or stalled. The message gives its seed."""


@dataclass(frozen=True)
class Batch:
    """A series of numbered games between bots, whose seeds all come from one seed."""

    scenario: Scenario
    options: Mapping[str, OptionValue]
    bots: Mapping[str, str]
    """The name of each side's bot."""
    seed: int
    keep: Path | None = None
    """The folder that gets each game's save."""

    def seed_of(self, number: int) -> int:
        return derive(self.seed, "game", number) % 10**9

    def failure(self, number: int, cause: object) -> GameFailed:
        return GameFailed(f"game {number}, seed {self.seed_of(number)}, failed: {cause}")

    def match(self, number: int) -> Match:
        """A game of the batch, played to its end."""
        seed, match = self.seed_of(number), None
        try:
            match = self.seated(number)
            play_out(match)
        except Exception as error:
            raise self.failure(number, f"{type(error).__name__}: {error}") from error
        finally:
            # A game that failed is the one most worth keeping.
            if self.keep and match:
                save_file.save(match, self.keep / f"game-{number:04}-seed-{seed}.json")
        return match

    def record(self, number: int) -> GameRecord:
        """The record of a finished game. Unlike a match, it can be sent to another process."""
        return self.match(number).entries

    def seated(self, number: int, record: GameRecord | None = None) -> Match:
        """A game of the batch at its start, or where its record ends."""
        seats = {side: Occupant(bot) for side, bot in self.bots.items()}
        return Match(self.scenario, self.options, self.seed_of(number), seats, record)

    def play(self, number: int) -> GameResult:
        return result_of(number, self.match(number))

    def results(self, games: int, jobs: int) -> Generator[GameResult, None, None]:
        """Yields results in order, the same for any number of jobs. Closing it stops the games under way."""
        numbers = range(1, games + 1)
        if min(jobs, games) == 1:
            yield from map(self.play, numbers)
            return
        with closing(WorkerPool(self.play, numbers, jobs)) as pool:
            try:
                while not pool.done:
                    # Windows hears no Ctrl-C during a wait.
                    yield from pool.collect(timeout=0.2)
            except WorkerDied as died:
                raise self.failure(died.argument, died) from None


def cores() -> int:
    """The number of processor cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_out(match: Match) -> Outcome:
    """Lets the bot in each seat play on to the end."""
    while match.deciding:
        if len(match.entries) > MOST_COMMANDS:
            raise TimeoutError(f"stalled in round {match.state.round}")
        let_bot_play(match, match.seats[match.deciding].player)
    if match.state.outcome is None:
        raise TimeoutError(f"stalled in round {match.state.round}, with nobody to decide")
    return match.state.outcome
