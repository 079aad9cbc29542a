"""The two ways in which the program says no."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """A file, flag or value is malformed. The message names the cause and is fit to show."""


class Refusal(Exception):
    """A well-formed order that the rules forbid, with the piece and the spot in the way, if any."""

    def __init__(self, reason: str, piece: int | None = None, spot: tuple[float, float] | None = None):
        super().__init__(reason)
        self.reason = reason
        self.piece = piece
        self.spot = spot


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Says that `word` is no `what`, and what would be."""
    choices = list(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"unknown {what} {word!r}; did you mean {close[0]!r}?"
    return f"unknown {what} {word!r}; " + (
        f"choose from {', '.join(choices)}" if choices else "there is none"
    )
