"""Matches words however people capitalise, accent or hyphenate them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_GAP = re.compile(r"[\s_-]+")


@lru_cache(maxsize=1024)
def folded(word: str) -> str:
    """A word in the form used for matching: lower case, with no accents, and with dashes for gaps."""
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word)
        word = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return _GAP.sub("-", word.strip().casefold())


def spelt(word: str, known: Iterable[str]) -> str:
    """The known word that matches a written one, or the written word if none does."""
    return next((each for each in known if folded(each) == folded(word)), word)
