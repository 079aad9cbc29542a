"""Lengths in the player's own unit. The printed one always stays, because the rules are read from it."""

import re

from game.rules.scenario.lengths import CENTIMETRES
from game.storage.settings import current

LENGTH = re.compile(r"(\d+(?:\.\d+)?) (cm|in|ps)\b")


def with_his_unit(label: str) -> str:
    """`Walk 6 ps` becomes `Walk 6 ps (15.0 cm)`."""
    wanted = current().units

    def both(length: re.Match[str]) -> str:
        if wanted in ("printed", length[2]):
            return length[0]
        return f"{length[0]} ({float(length[1]) * CENTIMETRES[length[2]] / CENTIMETRES[wanted]:.1f} {wanted})"

    return LENGTH.sub(both, label)
