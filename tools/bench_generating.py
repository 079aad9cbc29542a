"""Generates 200 tables of each rule set, checks each file as `check` does, and has scripted bots play on it.

Run it with the Python of `.venv`. Name rule sets to run only those, and a number for more games a table.
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from game.errors import BadInput
from game.playtest.balance.trial import batch_of
from game.playtest.batch import GameFailed
from game.playtest.statistics import interval
from game.records import reduce_garbage_collection
from game.rules.scenario.model import Scenario
from game.rulesets import RULE_SETS
from game.storage import scenario_file, scenario_writer

SEED, TABLES = 2026, 200


def checked(path: Path) -> Scenario | None:
    """The scenario of a file, unless `check` would find something in it."""
    try:
        scenario = scenario_file.load(path)
    except BadInput:
        return None
    return None if scenario_file.warnings(scenario, path) else scenario


def measure(rules: str, games: int, path: Path) -> None:
    generator, seconds, drafts = RULE_SETS[rules].generator, list[float](), list[int]()
    faults = {fault: list[int]() for fault in ("fail check", "stall", "have no attack")}
    winners = defaultdict[str, Counter[str]](Counter)
    for seed in range(SEED, SEED + TABLES):
        began = time.process_time()
        made = generator.generate(seed)
        path.write_bytes(scenario_writer.encoded(made.data))
        seconds.append(time.process_time() - began)
        drafts.append(made.drafts)
        if not (scenario := checked(path)):
            faults["fail check"].append(seed)
            continue
        batch, first = batch_of(scenario, {}, seed), scenario.sides_in_play({})[0].id
        for number in range(1, games + 1):
            try:
                result = batch.play(number)
            except GameFailed:
                faults["stall"].append(seed)
                continue
            faults["stall"] += [seed] * result.outcome.hit_limit
            # A limit of the mission's own ends a game in which the sides never meet, so that is counted too.
            faults["have no attack"] += [seed] * (result.first_attack is None)
            winner = result.outcome.winner
            winners[made.mission.id]["first" if winner == first else "second" if winner else "draw"] += 1
    print(f"{rules}: {TABLES} tables, {TABLES * games} games")
    print(f"  a table takes {fmean(seconds):.2f} s of CPU, and at most {max(seconds):.2f} s")
    print(f"  it takes {fmean(drafts):.2f} drafts, and at most {max(drafts)}")
    for fault, seeds in faults.items():
        print(f"  {len(seeds)} {fault} {seeds or ''}")
    for mission, count in sorted(winners.items()):
        decided = count["first"] + count["second"]
        low, high = interval(count["first"], decided)
        share = f"{count['first'] / decided:.0%} ({low:.0%} to {high:.0%})"
        print(f"  {mission}: the first side wins {share} of {decided}; {count['draw']} drawn", flush=True)


if __name__ == "__main__":
    reduce_garbage_collection()
    with TemporaryDirectory() as folder:
        for name in [each for each in RULE_SETS if each in sys.argv] or RULE_SETS:
            measure(name, next((int(w) for w in sys.argv[1:] if w.isdigit()), 1), Path(folder) / "table.yaml")
