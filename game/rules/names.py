"""The names of leaders and heroes. They are given in order, so naming a man rolls no die."""

from collections.abc import Sequence
from pathlib import Path

import yaml


def read_names(path: Path) -> dict[str, list[str]]:
    """The lists in a rule set's `names.yaml`."""
    names: dict[str, list[str]] = yaml.safe_load(path.read_bytes())
    return names


def nth_name(title: str, names: Sequence[str], index: int) -> str:
    """A title and the name at an index from 0. Past the list's end the names come again, with a number."""
    rounds, place = divmod(index, len(names))
    return f"{title} {names[place]}" + f" {rounds + 1}" * bool(rounds)
