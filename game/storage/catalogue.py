"""Finds scenarios: those shipped, the user's own, and any file by its path."""

import os
from functools import cache
from pathlib import Path

from game.data import SCENARIOS
from game.errors import BadInput, unknown
from game.rules.scenario.model import Scenario
from game.rulesets import RULE_SETS
from game.storage import scenario_file
from game.storage.files import home


def paths() -> dict[str, Path]:
    """Each scenario's file, by id."""
    shipped = {path.stem: path for rules in RULE_SETS for path in sorted((SCENARIOS / rules).glob("*.yaml"))}
    # Editors and macOS leave hidden companions beside a file.
    own = (path for path in (home() / "scenarios").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    # Where two share a name, the .yaml file is the one that counts.
    ordered = sorted(own, key=lambda path: (path.stem, path.suffix == ".yaml"))
    return shipped | {f"user:{path.stem}": path for path in ordered}


def find(name: str) -> Path:
    known = paths()
    if name in known:
        return known[name]
    if name.startswith("user:"):
        hint = f"your own are the .yaml files in {home() / 'scenarios'}"
        raise BadInput(f"{unknown('scenario', name, known)} ({hint})")
    if Path(name).suffix or Path(name).name != name or os.path.lexists(name):
        return Path(name)
    raise BadInput(unknown("scenario", name, known))


def load(name: str) -> Scenario:
    return scenario_file.load(find(name))


def load_all() -> tuple[dict[str, Scenario], list[BadInput]]:
    """Every scenario that loads, and why the others do not: one broken file hides no other."""
    loaded, errors = {}, []
    for name, path in paths().items():
        try:
            loaded[name] = scenario_file.load(path) if name.startswith("user:") else _shipped(path)
        except BadInput as error:
            errors.append(error)
    return loaded, errors


@cache
def _shipped(path: Path) -> Scenario:
    """A shipped scenario, read once: checking them all delays a list by over half a second."""
    return scenario_file.load(path)
