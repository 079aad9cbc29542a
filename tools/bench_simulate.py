"""Times `bandolero simulate` with scripted bots, from launch to exit.

Run it with the Python of `.venv`, on Linux or macOS. Name `thousand` or `scenarios` to run only that.
"""

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

from game.data import SCENARIOS

COMMAND = (sys.executable, "-c", "import sys; from game.cli import main; sys.exit(main())", "simulate")


class Run(NamedTuple):
    """The time, memory and report of one `simulate` command."""

    seconds: float
    megabytes: float
    """The peak memory of the largest process."""
    report: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.report['games']} games in {self.seconds:.0f} s, {self.megabytes:.0f} MB a process"


def simulate(scenario: str, games: int, jobs: int = 2) -> Run:
    flags = f"--games={games}", f"--jobs={jobs}", "--seed=2026", "--json"
    began = time.perf_counter()
    with subprocess.Popen([*COMMAND, scenario, *flags], stdout=subprocess.PIPE) as child:
        assert child.stdout
        report = json.load(child.stdout)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(time.perf_counter() - began, peak, report)


def thousand() -> None:
    run, alone = simulate("gold-fort", 1000), simulate("gold-fort", 1000, jobs=1)
    print(f"gold-fort: {run} (goal 30 s)")
    print(f"Two workers are {alone.seconds / run.seconds:.2f} times as fast as one (target 1.8): {alone}")
    print(json.dumps({key: run.report[key] for key in ("wins", "draws", "hit_limit", "events")}), flush=True)


def scenarios() -> None:
    for name in sorted(path.stem for path in SCENARIOS.glob("*/*.yaml")):
        print(f"{name}: {simulate(name, 200)}", flush=True)


if __name__ == "__main__":
    for part in (thousand, scenarios):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
