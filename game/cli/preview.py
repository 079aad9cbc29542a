"""`bandolero preview` playtests a scenario and makes its game pack."""

import sys
from argparse import Namespace
from contextlib import closing

from tqdm import tqdm

from game.cli.flags import once_each, scenario_to_play, writable
from game.playtest.batch import Batch, GameFailed, cores
from game.playtest.explanations import verdict
from game.playtest.report import report_of
from game.playtest.totals import Totals
from game.printing import pack
from game.rules.scenario.model import check_settings
from game.storage.files import write_bytes


def run(args: Namespace) -> int:
    out = writable(args.out, ".pdf")
    scenario = scenario_to_play(args.scenario)
    settings = once_each(args.set)
    check_settings((scenario, settings))
    options = scenario.chosen(settings)
    bots = {side.id: "scripted" for side in scenario.sides_in_play(options)}
    batch, silent = Batch(scenario, options, bots, seed=1), not sys.stderr.isatty()
    try:
        with (
            closing(batch.results(args.games, cores())) as results,
            tqdm(results, "Playtesting", args.games, leave=False, unit="game", disable=silent) as bar,
        ):
            report = report_of(args.scenario, batch, Totals(bar))
    except GameFailed as failure:
        print(f"bandolero: {failure}", file=sys.stderr)
        return 1
    write_bytes(out, pack(scenario, options, report, args.paper))
    print(f"{verdict(report)}\nWrote {out}. Print it at 100%, on one side.")
    return 0
