"""Warnings about a dull or broken game, each with a game that shows it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.playtest.batch import Batch
from game.playtest.totals import LONG_WAIT, Totals
from game.words import in_a_sentence, listed

FEWEST_GAMES = 40
"""Fewer games than this give no warning."""
TOO_OFTEN = {"early-loss": 0.1, "idle-figure": 0.5, "slow-start": 0.5, "decided-early": 0.5}
"""The share of games from which each flaw is worth a warning."""
MOST_NAMES = 3


class GameWarning(NamedTuple):
    """Something wrong with a scenario, and the game of a batch in which to see it."""

    kind: str
    text: str
    batch: Batch
    game: int

    def as_json(self) -> dict[str, Any]:
        seed, seats = self.batch.seed_of(self.game), dict(self.batch.bots)
        return {"kind": self.kind, "text": self.text, "game": self.game, "seed": seed, "seats": seats}


def warnings_of(batch: Batch, totals: Totals) -> list[GameWarning]:
    if totals.games < FEWEST_GAMES:
        return []
    return [*_never_met(batch, totals), *_flaws(batch, totals)]


def _never_met(batch: Batch, totals: Totals) -> Iterator[GameWarning]:
    typical, _ = totals.typical(totals.winners.most_common(1)[0][0])
    for kind in dict.fromkeys(each.key for each in batch.scenario.goal(batch.options).objectives):
        # A rout is a way out of any game, and need not be what the game is about.
        if not totals.achieved[kind] and kind != "rout":
            text = f"The objective '{kind}' was never met in {totals.games} games."
            yield GameWarning("objective-never-met", text, batch, typical)


def _flaws(batch: Batch, totals: Totals) -> Iterator[GameWarning]:
    names = {side.id: side.spoken for side in batch.scenario.sides_in_play(batch.options)}
    common = [
        flaw for flaw, games in totals.flaws.most_common() if games >= TOO_OFTEN[flaw.kind] * totals.games
    ]
    for kind, side in dict.fromkeys((flaw.kind, flaw.side) for flaw in common):
        flaw, *others = (flaw for flaw in common if (flaw.kind, flaw.side) == (kind, side))
        share = f"{totals.flaws[flaw] / totals.games:.0%} of games"
        if kind == "early-loss":
            text = f"In {share}, a man of {names[side]} fell before their first turn."
        elif kind == "idle-figure":
            idle = [in_a_sentence(each.figure) for each in others[:MOST_NAMES]]
            idle += [f"{len(others) - MOST_NAMES} more"] * (len(others) > MOST_NAMES)
            text = f"In {share}, {in_a_sentence(flaw.figure)} of {names[side]} never moved or attacked."
            text += f" In at least half, nor did {listed(idle, 'or')}." if idle else ""
        elif kind == "slow-start":
            text = f"In {share}, nobody attacked in the first {LONG_WAIT} rounds."
        else:
            text = f"In {share}, the winner was far ahead for the whole second half of the game."
        yield GameWarning(kind, text, batch, totals.flawed_games[flaw])
