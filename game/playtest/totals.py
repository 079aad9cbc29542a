"""The running totals of a batch of games."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.playtest.result import GameResult, Square, WeaponUse
from game.playtest.statistics import quantile

NUMBER = re.compile(r"\d+")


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
        kind = tuple(NUMBER.split(result.reason)), outcome.hit_limit
        numbers = [int(digits) for digits in NUMBER.findall(result.reason)]
        self.endings.setdefault(kind, EndingCount(*kind, [(n, n) for n in numbers])).add(numbers)

    def typical(self, winner: str | None) -> tuple[int, int]:
        """The number and the rounds of a game of median length among those with this winner."""
        rounds = quantile({length: n for (side, length), n in self.lengths.items() if side == winner}, 0.5)
        return self._examples[winner, rounds], rounds
