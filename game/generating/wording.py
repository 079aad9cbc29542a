"""The names and sentences of generated scenarios, which are read from `assets/generator`."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any

import yaml

from game.data import ASSETS
from game.words import capital, in_a_sentence


@cache
def word_lists(name: str) -> dict[str, Any]:
    """The lists in one file of `assets/generator`."""
    lists: dict[str, Any] = yaml.safe_load((ASSETS / "generator" / f"{name}.yaml").read_bytes())
    return lists


def in_words(number: int) -> str:
    """A number as a sentence has it, such as "six"."""
    return str(word_lists("numbers")["numbers"].get(number, number))


class Wording:
    """The words of one scenario: names that are each given once, and the facts that its sentences tell."""

    def __init__(self, random: Random, lists: Mapping[str, Any]):
        self._random, self._lists = random, lists
        self._given: list[Any] = []
        self._facts: dict[str, str] = {}

    def has_more(self, key: str) -> bool:
        return bool(self._left(key))

    def draw(self, key: str) -> Any:
        """An entry of a list under `names` that this scenario has not had yet."""
        self._given.append(self._random.choice(self._left(key)))
        return self._given[-1]

    def note(self, **facts: str | int) -> None:
        """Records facts for the sentences. A sentence that begins with `{gang}` writes it as `{Gang}`."""
        for key, fact in facts.items():
            words = in_a_sentence(fact) if isinstance(fact, str) else in_words(fact)
            self._facts |= {key: words, capital(key): capital(words)}

    def tell(self, section: str, entry: str, key: str) -> str:
        """One of the texts that the file has under three keys, with the facts filled in."""
        text: str = self._random.choice(self._lists[section][entry][key])
        return text.format_map(self._facts)

    def _left(self, key: str) -> list[Any]:
        return [entry for entry in self._lists["names"][key] if entry not in self._given]
