"""Reads the KEY=VALUE words of the `odds` command."""

import math
import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.errors import BadInput, unknown
from game.rules.rolls import Modifier
from game.rules.scenario.options import flag


class Query:
    """The KEY=VALUE words of one `odds` command. A missing or bad value raises BadInput."""

    def __init__(self, written: Mapping[str, str], *keys: str):
        for key in written:
            if key not in keys:
                raise BadInput(unknown("key", key, keys))
        self._written = written

    def word(self, key: str, words: Collection[str], default: str | None = None) -> str:
        word = self._written.get(key, default)
        if word is None:
            raise BadInput(f"{key}= is missing; choose from {', '.join(words)}")
        if word not in words:
            raise BadInput(unknown(key, word, words))
        return word

    def flag(self, key: str, default: str = "no") -> bool:
        return flag(key, self._written.get(key, default))

    def count(self, key: str, least: int, default: str | None = None) -> int:
        written = self._written.get(key, default)
        if written is None:
            raise BadInput(f"{key}= is missing; give a whole number, such as {key}=10")
        if not re.fullmatch("[0-9]{1,6}", written) or int(written) < least:
            raise BadInput(f"{key} must be a whole number of {least} or more, not {written!r}")
        return int(written)

    def distance(self, key: str) -> float:
        if key not in self._written:
            raise BadInput(f"{key}= is missing; give a number, such as {key}=12.5")
        try:
            number = float(self._written[key])
        except ValueError:
            number = math.nan
        if not 0 <= number < 1e6:
            raise BadInput(f"{key} must be a distance of 0 or more, not {self._written[key]!r}")
        return number


class Odds(NamedTuple):
    """The answer of the `odds` command."""

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    chances: dict[str, Fraction]
