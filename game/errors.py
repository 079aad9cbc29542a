"""The two errors that a user is shown: malformed input, and an order that the rules forbid."""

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

    def copy(self) -> "Refusal":
        """The refusal without its traceback. A frame that keeps the original is in a reference cycle."""
        return Refusal(self.reason, self.piece, self.spot)


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A message that `word` is not a known `what`, with the nearest match or else all the choices."""
    choices = list(known)
    in_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower(), in_lower_case, n=1):
        return f"unknown {what} {word!r}; did you mean {in_lower_case[close[0]]!r}?"
    hint = f"choose from {', '.join(choices)}" if choices else "there is none"
    return f"unknown {what} {word!r}; {hint}"
