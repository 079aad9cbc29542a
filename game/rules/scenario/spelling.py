"""Words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_GAP = re.compile(r"[\s_-]+")


@lru_cache(maxsize=1024)
def folded(word: str) -> str:
    """Without what does not tell words apart: case, accents, and spaces for dashes or underscores."""
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word)
        word = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return _GAP.sub("-", word.strip().casefold())


def spelt(word: str, known: Iterable[str]) -> str:
    """The known word that was meant; or if there is none, the word as it is."""
    return next((each for each in known if folded(each) == folded(word)), word)
