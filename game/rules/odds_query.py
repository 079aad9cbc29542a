"""Reads the KEY=VALUE words of the `odds` command."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from game.errors import BadInput, unknown
from game.rules.rolls import Modifier
from game.rules.scenario.options import flag
from game.rules.values.spelling import spelt


class OddsQuery:
    """The KEY=VALUE words of one `odds` command. A missing or bad value raises BadInput."""

    def __init__(self, written: Mapping[str, str], *keys: str):
        for key in written:
            if key not in keys:
                raise BadInput(unknown("key", key, keys))
        self._written = written

    def word(self, key: str, words: Collection[str], default: str | None = None) -> str:
        word = spelt(self._value(key, default, f"choose from {', '.join(words)}"), words)
        if word not in words:
            raise BadInput(unknown(key, word, words))
        return word

    def flag(self, key: str, default: str = "no") -> bool:
        return flag(key, self._written.get(key, default))

    def count(self, key: str, least: int, default: str | None = None) -> int:
        written = self._value(key, default, f"give a whole number, such as {key}=10")
        if not re.fullmatch("[0-9]{1,6}", written) or int(written) < least:
            raise BadInput(f"{key} must be a whole number of {least} or more, not {written!r}")
        return int(written)

    def distance(self, key: str) -> float:
        written = self._value(key, None, f"give a number, such as {key}=12.5")
        with suppress(ValueError):
            if 0 <= float(written) < 1e6:
                return float(written)
        raise BadInput(f"{key} must be a distance of 0 or more, not {written!r}")

    def _value(self, key: str, default: str | None, hint: str) -> str:
        if (written := self._written.get(key, default)) is None:
            raise BadInput(f"{key}= is missing; {hint}")
        return written


class Odds(NamedTuple):
    """The answer of the `odds` command."""

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    chances: dict[str, Fraction]
