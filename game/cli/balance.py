"""`bandolero balance` says why a scenario is uneven, and writes an even version."""

import json
import shlex
import sys
import time
from argparse import Namespace
from pathlib import Path

from game.cli.flags import once_each, scenario_to_play, writable
from game.cli.progress import INTERRUPTED, follow
from game.errors import BadInput
from game.playtest.balance import findings
from game.playtest.balance.balancing import USUAL_GAMES, Balancing
from game.playtest.balance.locks import Locks
from game.playtest.balance.target import USUAL_WIN_RATE, Target
from game.playtest.balance.version import Version
from game.playtest.batch import GameFailed, cores
from game.playtest.explanations import NOT_PEOPLE
from game.playtest.game_warnings import GameWarning
from game.playtest.terminal_report import blocks, prose
from game.rules.scenario.model import check_settings
from game.storage import catalogue, scenario_writer
from game.storage.files import write_bytes


def run(args: Namespace) -> int:
    out = _new_file(args.out) if args.out else None
    scenario, settings = scenario_to_play(args.scenario), once_each(args.set)
    check_settings((scenario, settings))
    version = Version.of(scenario_writer.read(catalogue.find(args.scenario)), scenario, settings)
    target = Target.of(version.scenario, args.win_rate / 100 if args.win_rate else USUAL_WIN_RATE)
    if args.win_rate and not target.solo_side:
        raise BadInput("--win-rate is for a solo game; here the players' sides get equal shares")
    balancing = Balancing(
        version, target, Locks(version.scenario, args.lock), args.seed, args.games or USUAL_GAMES
    )
    status, began = 0, time.perf_counter()
    try:
        follow(balancing, balancing.plan(), args.jobs or cores())
    except GameFailed as failure:
        print(f"bandolero: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        status = INTERRUPTED
        print(f"bandolero: stopped after {balancing.games} games", file=sys.stderr)
    if not balancing.original.games:
        return status
    if args.json:
        timing = {"seconds": round(time.perf_counter() - began, 2)}
        print(json.dumps(findings.findings_of(args.scenario, balancing) | {"timing": timing}, indent=2))
    else:
        print(_summary(args, balancing))
    chosen = next((offer.version for offer in balancing.offers), version)
    if out and (chosen.changes or not status):
        write_bytes(out, scenario_writer.encoded(chosen.data))
        print(
            f"Wrote {out}{'' if chosen.changes else ', unchanged'}.",
            file=sys.stderr if args.json else sys.stdout,
        )
    elif chosen.changes and not args.json:
        print("To write that version, give --out FILE.yaml.")
    return status


def _new_file(name: str) -> Path:
    out = writable(name, ".yaml", ".yml")
    if out.exists() and out.stat().st_size:
        raise BadInput(f"{out} exists, and balance replaces no file; give --out another name")
    return out


def _summary(args: Namespace, balancing: Balancing) -> str:
    offers, warnings = balancing.offers, findings.warnings(balancing)
    others = (
        f"- {' '.join(each.version.words)} Wins in {each.games} games: {findings.shares(balancing, each)}."
        for each in offers[1:]
    )
    return blocks(
        f"{args.scenario}: {balancing.games} games by bots from seed {args.seed}",
        prose(findings.headline(balancing), *findings.explanation(balancing)),
        prose(*(offers[0].version.words if offers else ()), *findings.outcome(balancing)),
        prose("These may do as well, but were not confirmed:", *others) if offers[1:] else "",
        *(f"{prose(f'Warning: {each.text}')}\n  {_how_to_watch(args, each)}" for each in warnings),
        prose(NOT_PEOPLE),
    )


def _how_to_watch(args: Namespace, warning: GameWarning) -> str:
    flags = ["--seed", str(warning.batch.seed_of(warning.game))]
    for flag, pairs in ("--seat", warning.batch.bots.items()), ("--set", args.set):
        flags += (word for pair in pairs for word in (flag, "=".join(pair)))
    return shlex.join(["bandolero", "play", args.scenario, *flags])
