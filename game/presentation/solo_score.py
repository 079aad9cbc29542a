"""The score of a game that one team plays against a band."""

from typing import Any, NamedTuple

from game.rules.state import State
from game.words import counted

FOR_A_WIN, FOR_A_MAN, FOR_AN_ENEMY, FOR_A_ROUND = 1000, 100, 20, 30


class ScoreLine(NamedTuple):
    """One thing that scored, and its points."""

    words: str
    points: int


class Score(NamedTuple):
    """A score, line by line."""

    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


def solo_side(state: State[Any]) -> str | None:
    """The side of a game's only player, if it has only one."""
    first, *others = (side.id for side in state.sides if side.is_player_side)
    return None if others else first


def solo_score(state: State[Any], side: str) -> Score:
    """The score of a finished game. Men and rounds to spare count only in a win."""
    fallen = sum(man.side != side and man.status == "down" for man in state.figures)
    lines = [ScoreLine(f"{counted(fallen, 'enemy', 'enemies')} down", FOR_AN_ENEMY * fallen)]
    if state.outcome and state.outcome.winner == side:
        men = sum(man.side == side and (man.is_in_game or man.got_away) for man in state.figures)
        rounds = state.last_round - state.round
        lines[:0] = (
            ScoreLine("the win", FOR_A_WIN),
            ScoreLine(f"{counted(men, 'man', 'men')} left", FOR_A_MAN * men),
        )
        lines += [ScoreLine(f"{counted(rounds, 'round')} to spare", FOR_A_ROUND * rounds)] * (rounds > 0)
    return Score(tuple(lines))
