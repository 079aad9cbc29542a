"""Compares the CPU time of a game with release 0.1.0's, with scripted bots.

It installs that release in a folder of its own. The two play each game in turn, so both meet the same load.
Run it with the Python of `.venv`, in a clone that has the project's history.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT

RELEASE = "afb3373"
SCENARIOS = ("gold-fort", "jungle-bungle", "camisards-sete")
WARM_UP = 10

# Both versions run this as a playtest's worker would. It plays each game whose number it reads.
WORKER = """
import gc, sys, time
from game.playtest.batch import Batch
from game.storage import catalogue

gc.set_threshold(50_000)
scenario = catalogue.load(sys.argv[1])
options = scenario.chosen({})
batch = Batch(scenario, options, {side.id: "scripted" for side in scenario.sides_in_play(options)}, 2026)
for line in sys.stdin:
    began = time.process_time()
    batch.play(int(line))
    print(time.process_time() - began, flush=True)
"""


def install_release(folder: Path) -> Path:
    """Installs the release with its own libraries, and returns its Python."""
    python = folder / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "venv", folder / ".venv"], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--editable", folder], check=True)
    return python


@contextmanager
def worker(python: Path, folder: Path, scenario: str) -> Iterator[Callable[[int], float]]:
    """Yields a function that has one version play a numbered game, and returns its CPU time."""
    command, pipe = [str(python), "-c", WORKER, scenario], subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process:

        def play(number: int) -> float:
            assert process.stdout
            print(number, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield play


def main(folder: Path, games: int) -> None:
    release = install_release(folder)
    for scenario in SCENARIOS:
        with worker(release, folder, scenario) as old, worker(Path(sys.executable), ROOT, scenario) as new:
            times = [(old(number), new(number)) for number in range(1, WARM_UP + games + 1)][WARM_UP:]
        then, now = (1000 * sum(each) / games for each in zip(*times, strict=True))
        print(
            f"{scenario}: {then:.0f} ms then, {now:.0f} ms now: {then / now:.2f} times as fast (target 2.5)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", help="where to install the release, and keep it for the next run"
    )
    parser.add_argument("--games", type=int, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(args.folder or scratch).resolve() / "release", args.games)
