"""The short number by which each figure is known at a real table, on the screen and in the game pack."""

import re
from collections import Counter
from collections.abc import Sequence

from game.caching import cache_by_identity
from game.rules.state import Figure

NUMBERED = re.compile(r"(\S.*?) ([0-9]{1,4})")


@cache_by_identity
def markers(figures: Sequence[Figure]) -> list[str]:
    """Each figure's marker, which is his alone within his side, and stays the same as men are added.

    A man whose name ends in a number has that number after a letter or two of the name: Bandolero 3 is B3.
    The others are numbered in order.
    """
    found, plain = list[str](), Counter[str]()
    letters, taken = dict[tuple[str, str], str](), set[tuple[str, str]]()
    for man in figures:
        marker = ""
        if parts := NUMBERED.fullmatch(man.name):
            used = {each for (side, _), each in letters.items() if side == man.side}
            starts = (parts[1][:count] for count in (1, 2, 3) if parts[1][:count].isalpha())
            start = letters.setdefault((man.side, parts[1]), next((s for s in starts if s not in used), ""))
            marker = f"{start}{parts[2]}" * bool(start)
        if not marker or (man.side, marker) in taken:
            plain[man.side] += 1
            marker = str(plain[man.side])
        found.append(marker)
        taken.add((man.side, marker))
    return found
