"""Measures the bots: who beats whom, how long the tactician thinks, and the solo game's difficulties.

Run it with the Python of `.venv`. Name any of `duels`, `thinking` and `solo` to run only those.
"""

import os
import statistics
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from game.playtest.batch import Batch, cores
from game.playtest.statistics import interval
from game.records import reduce_garbage_collection
from game.rules.match import Match
from game.rulesets.bots import decide
from game.storage import catalogue

SEED = 2026
"""No bot or scenario was tuned on this batch's games."""
WELL = str(Path(__file__).parent.parent / "tests" / "data" / "well.yaml")
DUELS = (
    (WELL, "scripted", "random", 90),
    (WELL, "tactician", "scripted", 65),
    ("jungle-patrol", "tactician", "scripted", 60),
    ("camisards-quarrel", "tactician", "scripted", 60),
)
LARGEST = ("gold-fort", "jungle-bungle", "camisards-sete")
DIFFICULTIES = {"easy": 75, "normal": 50, "hard": 25}


def share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.0%} to {high:.0%}) of {games}"


def wins(name: str, settings: Mapping[str, object], side: str, bot: str, others: str, games: int) -> int:
    scenario = catalogue.load(name)
    options = scenario.chosen(settings)
    bots = {each.id: bot if each.id == side else others for each in scenario.sides_in_play(options)}
    results = Batch(scenario, options, bots, SEED).results(games, cores())
    return sum(result.outcome.winner == side for result in results)


def duels() -> None:
    for name, bot, other, target in DUELS:
        sides = [side.id for side in catalogue.load(name).sides_in_play({})]
        won = {side: wins(name, {}, side, bot, other, 500) for side in sides}
        print(f"{Path(name).stem}: {bot} beats {other} in {share(sum(won.values()), 1000)} (target {target})")
        for side, count in won.items():
            print(f"  As {side}: {share(count, 500)}", flush=True)


def thinking() -> None:
    for name in LARGEST:
        scenario, times = catalogue.load(name), []
        for seed in range(SEED, SEED + 8):
            match = Match(scenario, {}, seed)
            while match.deciding:
                began = time.perf_counter()
                command = decide(match, "tactician")
                times.append(1000 * (time.perf_counter() - began))
                match.submit(match.deciding, command)
        slow = statistics.quantiles(times, n=100)[98]
        print(f"{name}: 99% of {len(times)} decisions under {slow:.0f} ms", end=" ")
        print(f"(target 200), worst {max(times):.0f}")


def solo() -> None:
    for difficulty, target in DIFFICULTIES.items():
        won = wins("gold-solo", {"difficulty": difficulty}, "earps", "scripted", "scripted", 400)
        print(f"gold-solo, {difficulty}: won {share(won, 400)} (target {target}, within 8)", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    reduce_garbage_collection()
    for part in (duels, thinking, solo):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
