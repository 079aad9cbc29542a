"""`bandolero simulate` plays whole games with bots, and reports on them."""

import json
import re
import sys
import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from game.cli.flags import once_each, scenario_to_play, seat_choices
from game.cli.progress import INTERRUPTED, ctrl_c_deferred, progress_bar
from game.errors import BadInput
from game.playtest.batch import Batch, GameFailed, cores
from game.playtest.report import report_of
from game.playtest.terminal_report import side_by_side, summary
from game.playtest.totals import Totals
from game.rules.scenario.model import Scenario, check_settings
from game.rules.scenario.options import OptionValue, value_text
from game.rules.values.spelling import folded, spelt
from game.rulesets.bots import BOTS
from game.storage.files import make_folder


class Variant(NamedTuple):
    """A scenario and its options, as one of those that are played and compared."""

    label: str
    name: str
    scenario: Scenario
    options: dict[str, OptionValue]

    @property
    def sides(self) -> list[str]:
        return [side.id for side in self.scenario.sides_in_play(self.options)]


def run(args: Namespace) -> int:
    variants, compared = _variants(args), bool(args.vary or args.versus)
    reports: dict[str, dict[str, Any]] = {}
    status = 0
    for variant, batch in zip(variants, _batches(args, variants, compared), strict=True):
        totals, began = Totals(), time.perf_counter()
        try:
            _play(batch, totals, args, variant.label)
        except GameFailed as failure:
            which = f"{variant.label}: " if compared else ""
            print(f"bandolero: {which}{failure}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            status = INTERRUPTED
            played = f"{totals.games} of {args.games} games"
            print(f"bandolero: {variant.label} stopped after {played}", file=sys.stderr)
        if totals.games:
            timing = {"seconds": round(time.perf_counter() - began, 2)}
            reports[variant.label] = report_of(variant.name, batch, totals) | {"timing": timing}
        if status:
            break
    if each := list(reports.values()):
        if args.json:
            print(json.dumps(each if compared else each[0], indent=2))
        else:
            print(side_by_side(reports) if compared else summary(each[0]))
    return status


def _variants(args: Namespace) -> list[Variant]:
    """The variants that the flags ask for. All are checked before any is played."""
    name, scenario, settings = args.scenario, scenario_to_play(args.scenario), once_each(args.set)
    if args.vary:
        key, values = args.vary
        key = spelt(key, scenario.chosen({}))
        if folded(key) in map(folded, settings):
            raise BadInput(f"{key} is given to both --set and --vary; leave it out of one")
        given = [settings | {key: value} for value in values.split(",")]
        check_settings(*((scenario, each) for each in given))
        chosen = [scenario.chosen(each) for each in given]
        variants = [Variant(f"{key}={value_text(each[key])}", name, scenario, each) for each in chosen]
        if len({variant.label for variant in variants}) < len(variants):
            raise BadInput(f"--vary: {values!r} names a value twice")
        return variants
    first = Variant(name, name, scenario, scenario.chosen(settings))
    if not args.versus:
        check_settings((scenario, settings))
        return [first]
    other = scenario_to_play(args.versus)
    try:
        options = other.chosen(settings)
    except BadInput as error:
        raise BadInput(f"--versus {args.versus}: {error}") from None
    check_settings((scenario, settings), (other, settings))
    label = f"{name} again" if args.versus == name else args.versus
    return [first, Variant(label, args.versus, other, options)]


def _batches(args: Namespace, variants: list[Variant], compared: bool) -> list[Batch]:
    # A seat need only be at one of the tables.
    seated = seat_choices(args.seat, dict.fromkeys(side for v in variants for side in v.sides), BOTS)
    seed = 1 if args.seed is None else args.seed
    batches = []
    for number, variant in enumerate(variants, 1):
        folder = f"{number}-" + re.sub(r"\W+", "-", Path(variant.label).name)[:60] if compared else ""
        keep = make_folder(Path(args.keep) / folder) if args.keep else None
        bots = {side: seated.get(side, "scripted") for side in variant.sides}
        batches.append(Batch(variant.scenario, variant.options, bots, seed, keep))
    return batches


def _play(batch: Batch, totals: Totals, args: Namespace, label: str) -> None:
    with (
        closing(batch.results(args.games, args.jobs or cores())) as results,
        progress_bar(label, args.games) as bar,
    ):
        for result in results:
            with ctrl_c_deferred():
                totals.add(result)
            bar.update()
