"""`bandolero simulate`."""

import json
import os
import sys
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.bots import BOTS
from game.cli.flags import once_each, players
from game.playtest.batch import Batch, GameFailed
from game.playtest.statistics import interval, summary
from game.storage import catalogue
from game.storage.files import make_folder


def run(args: Namespace) -> int:
    scenario = catalogue.load(args.scenario)
    options = scenario.chosen(once_each(args.set))
    sides = [side.id for side in scenario.sides_in_play(options)]
    bots = dict.fromkeys(sides, "scripted") | players(args.seat, sides, BOTS)
    seed = 1 if args.seed is None else args.seed
    batch = Batch(scenario, options, bots, seed, make_folder(Path(args.keep)) if args.keep else None)
    began = time.perf_counter()
    try:
        results = list(batch.results(args.games, args.jobs or os.cpu_count() or 1))
    except GameFailed as failure:
        print(f"bandolero: {failure}", file=sys.stderr)
        return 1
    report = {"scenario": args.scenario, "games": args.games, "seed": seed, "options": options, "seats": bots}
    report |= summary(sides, results) | {"timing": {"seconds": round(time.perf_counter() - began, 2)}}
    print(json.dumps(report, indent=2) if args.json else _in_words(report))
    return 0


def _in_words(report: dict[str, Any]) -> str:
    games, rounds = report["games"], report["rounds"]
    lines = [f"{report['scenario']}: {games} game{'s' * (games > 1)} by bots from seed {report['seed']}", ""]
    rows = [(f"{side} ({report['seats'][side]})", wins) for side, wins in report["wins"].items()]
    for label, count in (*rows, ("draws", report["draws"]), ("stopped by a limit", report["hit_limit"])):
        low, high = interval(count, games)
        lines.append(f"{label:<28}{count:>6}{count / games:>8.1%}   95% interval {low:.1%} to {high:.1%}")
    events = ", ".join(
        f"{count / games:.1f} {name.replace('_', ' ')}" for name, count in report["events"].items()
    )
    return "\n".join(
        [
            *lines,
            "",
            f"Rounds: {rounds['mean']} on average, {rounds['min']} to {rounds['max']}",
            f"In a game: {events}",
        ]
    )
