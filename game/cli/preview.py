"""`bandolero preview` playtests a scenario and makes its game pack."""

import sys
from argparse import Namespace

from game.cli.flags import once_each, scenario_to_play, writable
from game.cli.progress import follow
from game.playtest.balance.balancing import Balancing
from game.playtest.balance.findings import for_the_pack
from game.playtest.balance.locks import Locks
from game.playtest.balance.target import Target
from game.playtest.balance.version import Version
from game.playtest.batch import GameFailed, cores
from game.playtest.explanations import verdict
from game.playtest.report import report_of
from game.printing import pack
from game.printing.lettering import unprintable
from game.rules.scenario.model import check_settings
from game.storage import catalogue, scenario_writer
from game.storage.files import write_bytes


def run(args: Namespace) -> int:
    out = writable(args.out, ".pdf")
    scenario = scenario_to_play(args.scenario)
    settings = once_each(args.set)
    check_settings((scenario, settings))
    if warning := unprintable(scenario):
        print(f"bandolero: {warning}", file=sys.stderr)
    version = Version.of(scenario_writer.read(catalogue.find(args.scenario)), scenario, settings)
    # The bar allows for the playtest, and as many games again for causes and tricks.
    balancing = Balancing(version, Target.of(version.scenario), Locks(scenario), 1, 2 * args.games)
    try:
        follow(balancing, balancing.diagnosis(args.games), cores())
    except GameFailed as failure:
        print(f"bandolero: {failure}", file=sys.stderr)
        return 1
    report = report_of(args.scenario, balancing.original.batch, balancing.original.totals)
    write_bytes(
        out,
        pack(scenario, scenario.chosen(settings), report, args.paper, for_the_pack(balancing), args.units),
    )
    print(f"{verdict(report)}\nWrote {out}. Print it at 100%, on one side.")
    return 0
