"""Measures saves of finished five-team games. Targets: 300 ms to save or load, 2 MB, and no frame hitch.

Run it with the Python of `.venv`, where the project is installed.
"""

import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from game.playtest.batch import play_out
from game.rules.match import Match
from game.storage import catalogue, save_file
from game.storage.files import home
from game.storage.saves import Autosave

SEEDS = (1, 2, 3)
LAST_COMMANDS = 50


def milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def autosave_costs(finished: Match) -> list[float]:
    """What the window waits for at each late command, starting with the first after a load."""
    match = finished.up_to(len(finished.entries) - LAST_COMMANDS)
    autosave, costs = Autosave(match), []
    for entry in finished.entries[len(match.entries) :]:
        assert entry.command
        match.submit(match.deciding, entry.command)
        costs.append(milliseconds(autosave.update))
        autosave.flush()
    return costs


def main() -> None:
    print("seed  commands      MB  save ms  load ms  autosave ms: median   worst")
    for seed in SEEDS:
        match, path = Match(catalogue.load("gold-fort"), {"teams": 5}, seed), home() / "bench.json"
        play_out(match)
        path.unlink(missing_ok=True)
        saving = milliseconds(partial(save_file.save, match, path))
        loading = milliseconds(partial(save_file.load, path))
        costs = autosave_costs(match)
        print(
            f"{seed:>4}{len(match.entries) - 1:>10}{path.stat().st_size / 1e6:>8.2f}"
            f"{saving:>9.0f}{loading:>9.0f}{median(costs):>21.2f}{max(costs):>8.2f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANDOLERO_HOME"] = folder
        main()
