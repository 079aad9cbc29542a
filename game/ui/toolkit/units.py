"""Adds the player's preferred unit to lengths. The printed unit stays, as the rules are written in it."""

import re

from game.rules.values.lengths import CENTIMETRES
from game.storage.settings import current

LENGTH = re.compile(r"(\d+(?:\.\d+)?) (cm|in|ps)\b")


def with_preferred_unit(label: str) -> str:
    """Converts each length in a label, so that `Walk 6 ps` becomes `Walk 6 ps (15.0 cm)`."""
    wanted = current().units

    def both(length: re.Match[str]) -> str:
        if wanted in ("printed", length[2]):
            return length[0]
        return f"{length[0]} ({float(length[1]) * CENTIMETRES[length[2]] / CENTIMETRES[wanted]:.1f} {wanted})"

    return LENGTH.sub(both, label)
