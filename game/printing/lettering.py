"""Finds the names in a scenario that a pack may not print."""

from collections.abc import Iterator
from typing import Any

from game.printing.fonts import doubtful_letters
from game.rules.scenario.model import Scenario
from game.words import listed

MOST_NAMED, LONGEST = 6, 24


def unprintable(scenario: Scenario) -> str:
    """A warning that names the texts with letters that the pack does not carry. It is empty if none has."""
    found = list(dict.fromkeys(text for text in _texts(scenario.model_dump()) if doubtful_letters(text)))
    if not found:
        return ""
    names = [repr(text if len(text) <= LONGEST else doubtful_letters(text)[:LONGEST]) for text in found]
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return (
        f"The pack has no font for {listed([*names[:MOST_NAMED], *more])}. Chinese, Japanese and Korean "
        "print only if the PDF reader has its own, and any other missing letter prints as its code."
    )


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str) and not data.isascii():
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from _texts(part)
