"""Checks the flags that several commands share."""

import sys
from argparse import Namespace
from collections.abc import Collection, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from game.campaign import campaign_file, saved_campaigns
from game.errors import BadInput, unknown
from game.rules.scenario.model import Scenario
from game.rules.values.spelling import spelt
from game.storage import catalogue, save_file, scenario_file
from game.storage.files import cause_of


def scenario_to_play(name: str) -> Scenario:
    """Loads a scenario, and says on stderr what `check` would find wrong with it."""
    path = catalogue.find(name)
    scenario = scenario_file.load(path)
    for warning in scenario_file.warnings(scenario, path):
        print(f"bandolero: warning: {warning}", file=sys.stderr)
    return scenario


def save_to_play(args: Namespace) -> Path | None:
    """The path of SCENARIO-OR-SAVE if it is a save, or None if it is a scenario."""
    if saved_campaigns.ENVELOPE.fits(path := Path(args.scenario)) or campaign_file.is_a_campaign(path):
        raise BadInput(f"{path} is a campaign; open it with 'bandolero campaign'")
    if not save_file.looks_like_a_save(args.scenario):
        return None
    if args.set or args.seed is not None:
        raise BadInput("a save keeps its own seed and options; leave out --seed and --set")
    return path


def once_each(pairs: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The KEY=VALUE pairs of a flag as a dict. Raises BadInput if a key is given two values."""
    found: dict[str, str] = {}
    for key, value in pairs:
        first = spelt(key, found)
        if found.setdefault(first, value) != value:
            raise BadInput(f"{key} is given twice, as {found[first]!r} and {value!r}")
    return found


def seat_choices(
    pairs: Sequence[tuple[str, str]], sides: Collection[str], allowed: Collection[str]
) -> dict[str, str]:
    """Who `--seat` puts in each side's seat."""
    seated = once_each(pairs)
    for side, who in seated.items():
        if side not in sides:
            raise BadInput("--seat: " + unknown("side", side, sides))
        if who not in allowed:
            raise BadInput(f"--seat: {who!r} cannot play here; choose from {', '.join(allowed)}")
    return seated


def writable(name: str, *suffixes: str) -> Path:
    """Checks that the file of `--out` can be written, before minutes are spent on games."""
    out = Path(name)
    if out.suffix.lower() not in suffixes:
        raise BadInput(f"--out must name a {suffixes[0]} file, not {name!r}")
    try:
        if out.exists() and not out.is_file():
            raise BadInput(f"cannot write {out}: it is {'a folder' if out.is_dir() else 'not a plain file'}")
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise BadInput(f"cannot write {out}: {cause_of(error)}") from None
    return out
