"""The running totals of a batch of games."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.playtest.course import Route
from game.playtest.result import GameResult, Square, WeaponUse
from game.playtest.statistics import quantile

NUMBER = re.compile(r"\d+")
LONG_WAIT = 3
"""So many rounds with no attack, or with the result beyond doubt, make a game dull."""


class Flaw(NamedTuple):
    """Something that spoilt a game, and the side and figure that it befell, if any."""

    kind: str
    side: str = ""
    figure: str = ""


@dataclass
class EndingCount:
    """Games whose reasons for ending differ only in their numbers."""

    words: tuple[str, ...]
    hit_limit: bool
    spans: list[tuple[int, int]]
    games: int = 0

    def add(self, numbers: list[int]) -> None:
        self.games += 1
        self.spans = [(min(low, n), max(high, n)) for (low, high), n in zip(self.spans, numbers, strict=True)]

    @property
    def reason(self) -> str:
        spans = (str(low) if low == high else f"{low}-{high}" for low, high in self.spans)
        return "".join(words + span for words, span in zip(self.words, (*spans, ""), strict=True))


class Totals:
    """The sum of the results so far. It takes no more room after a million games than after a thousand."""

    def __init__(self, results: Iterable[GameResult] = ()):
        self.games = self.moves = self.hit_limit = 0
        self.winners = Counter[str | None]()
        self.lengths = Counter[tuple[str | None, int]]()
        """The number of games, by winner and rounds."""
        self.firsts = Counter[tuple[str | None, str | None]]()
        """The number of games, by who went first and who won."""
        self.endings: dict[tuple[tuple[str, ...], bool], EndingCount] = {}
        self.tallies = Counter[str]()
        self.achieved = Counter[str]()
        self.first_attacks = Counter[str | None]()
        self.downed_by = Counter[tuple[str, str]]()
        self.fates = Counter[tuple[str, str]]()
        self.weapons = Counter[tuple[WeaponUse, str]]()
        self.falls = Counter[Square]()
        self.fire = Counter[Square]()
        self.stuck = Counter[tuple[str, Square]]()
        self.shots_at = Counter[tuple[str, str]]()
        self.routes: list[Route] = []
        self.leads = Counter[tuple[int, str | None]]()
        """The number of games that went on after a round, by that round and the side that then led."""
        self.flaws = Counter[Flaw]()
        self.flawed_games: dict[Flaw, int] = {}
        """The number of the first game that had each flaw."""
        self._examples: dict[tuple[str | None, int], int] = {}
        for result in results:
            self.add(result)

    def add(self, result: GameResult) -> None:
        outcome = result.outcome
        self.games += 1
        self.moves += result.moves
        self.hit_limit += outcome.hit_limit
        self.winners[outcome.winner] += 1
        self.lengths[outcome.winner, result.rounds] += 1
        self.firsts[result.first, outcome.winner] += 1
        self._examples.setdefault((outcome.winner, result.rounds), result.number)
        self.tallies.update(result.tallies)
        self.achieved.update(result.achieved)
        self.first_attacks[result.first_attack] += 1
        self.downed_by.update(result.downed_by)
        self.fates.update(result.fates)
        self.weapons.update(result.weapons)
        self.falls.update(result.falls)
        self.fire.update(result.fire)
        self.stuck.update(result.stuck)
        self.shots_at.update(result.shots_at)
        self.routes += result.routes
        self.leads.update(enumerate(result.course.leaders[:-1], 1))
        for flaw in _flaws(result):
            self.flaws[flaw] += 1
            self.flawed_games.setdefault(flaw, result.number)
        kind = tuple(NUMBER.split(result.reason)), outcome.hit_limit
        numbers = [int(digits) for digits in NUMBER.findall(result.reason)]
        self.endings.setdefault(kind, EndingCount(*kind, [(n, n) for n in numbers])).add(numbers)

    def leading(self, side: str, after_round: int) -> int:
        """The number of games that a side led after a round, or had won by then."""
        ended = (n for (winner, last), n in self.lengths.items() if winner == side and last <= after_round)
        return self.leads[after_round, side] + sum(ended)

    def typical(self, winner: str | None) -> tuple[int, int]:
        """The number and the rounds of a game of median length among those with this winner."""
        rounds = quantile({length: n for (side, length), n in self.lengths.items() if side == winner}, 0.5)
        return self._examples[winner, rounds], rounds


def _flaws(result: GameResult) -> Iterator[Flaw]:
    course = result.course
    yield from (Flaw("early-loss", side) for side in sorted(course.lost_before_a_turn))
    yield from (Flaw("idle-figure", side, name) for side, name in sorted(course.idle))
    if course.quiet_rounds >= LONG_WAIT:
        yield Flaw("slow-start")
    if course.rounds_after_decided >= max(LONG_WAIT, result.rounds / 2):
        yield Flaw("decided-early")
