"""Words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=1024)
def folded(word: str) -> str:
    """Without what does not tell words apart: case, accents, and spaces for dashes or underscores."""
    letters = (c for c in unicodedata.normalize("NFKD", word) if unicodedata.category(c) not in ("Mn", "Cf"))
    return re.sub(r"[\s_-]+", "-", "".join(letters).strip().casefold())


def spelt(word: str, known: Iterable[str]) -> str:
    """The known word that was meant; or if there is none, the word as it is."""
    return next((each for each in known if folded(each) == folded(word)), word)
