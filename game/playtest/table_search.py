"""Looks for generated tables that play well, by making them and playtesting them in another process."""

from collections import Counter, deque
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.playtest.balance.target import Target
from game.playtest.balance.trial import batch_of
from game.playtest.balance.version import Version
from game.playtest.batch import GameFailed
from game.playtest.result import GameResult
from game.playtest.totals import Totals
from game.playtest.worker_pool import WorkerDied, WorkerPool
from game.rules.scenario.variations import Data
from game.rulesets import rule_set

GAMES, FEWEST_WINS = 16, 4
"""The games of a table's playtest, and how many of them each side must win."""
FIRST_WIN_BY = 7
"""A side that has won none of so many games ends the playtest early."""
STALLED, LOPSIDED = "stalled", "lopsided"


class Wish(NamedTuple):
    """What sort of table is wanted. None leaves the choice to the seed."""

    rules: str
    kind: str | None = None
    players: int | None = None


@dataclass(eq=False)
class Candidate:
    """The table of one seed, and its games so far."""

    wish: Wish
    seed: int
    data: Data = field(default_factory=dict)
    """It is empty until the first game has been played."""
    totals: Totals = field(default_factory=Totals)
    passed_over: Counter[str] = field(default_factory=Counter)
    """How many tables were passed over on the way to this one, for each fault."""

    @cached_property
    def version(self) -> Version:
        return Version(self.data)

    def fault(self) -> str | None:
        """Why the games so far rule the table out, if they do."""
        if self.totals.hit_limit:
            return STALLED
        games, wins = self.totals.games, min(Target.of(self.version.scenario).wins(self.totals).values())
        is_hopeless = wins + GAMES - games < FEWEST_WINS or (games >= FIRST_WIN_BY and not wins)
        return LOPSIDED if is_hopeless else None


Job = tuple[Wish, int, int]
"""What is wanted, a table's seed, and the number of a game on it."""
Answer = tuple[Data, GameResult | None]
"""The table, and the game's result unless the game could not be finished."""


class TableSearch:
    """Tries the tables of one seed after another. It works until one table is ready, and then waits."""

    def __init__(self, wish: Wish, seed: int):
        self.candidate = Candidate(wish, seed)
        self.ready = deque[Candidate]()
        """The table that has passed, until it is taken."""
        self.failure = ""
        """Why the search cannot go on, if it cannot."""
        self._pool: WorkerPool[Answer] | None = None
        self._playing: Candidate | None = None

    def want(self, wish: Wish) -> None:
        """Starts again with another wish. The worker is kept, as one takes a second or two to start."""
        self.candidate, self.failure = Candidate(wish, self.candidate.seed + 1), ""
        self.ready.clear()

    def poll(self, timeout: float = 0) -> None:
        """Counts a game if one has ended, and starts the next."""
        try:
            for data, result in self._pool.collect(timeout) if self._pool else ():
                if self._playing is self.candidate:
                    self._count(data, result)
                self._playing = None
        except WorkerDied as died:
            self.stop()
            self.failure = f"The playtest stopped, because {died}."
        if not (self._playing or self.ready or self.failure):
            self._playing = playing = self.candidate
            jobs = [(playing.wish, playing.seed, playing.totals.games + 1)]
            if self._pool:
                self._pool.assign(jobs)
            else:
                self._pool = WorkerPool(_play, jobs, 1)

    def stop(self) -> None:
        """Ends the other process. The next poll carries on from the games that were counted."""
        if self._pool:
            self._pool.close()
        self._pool = self._playing = None

    def _count(self, data: Data, result: GameResult | None) -> None:
        tried = self.candidate
        tried.data = data
        if result:
            tried.totals.add(result)
        if fault := tried.fault() if result else STALLED:
            self.candidate = Candidate(
                tried.wish, tried.seed + 1, passed_over=tried.passed_over + Counter([fault])
            )
        elif tried.totals.games == GAMES:
            self.ready.append(tried)
            self.candidate = Candidate(tried.wish, tried.seed + 1)


def _play(job: Job) -> Answer:
    wish, seed, number = job
    version = _made(wish, seed)
    try:
        return version.data, batch_of(version.scenario, {}, seed).play(number)
    except GameFailed:
        return version.data, None


@lru_cache(maxsize=1)
def _made(wish: Wish, seed: int) -> Version:
    return Version(rule_set(wish.rules).generator.generate(seed, wish.kind, wish.players).data)
