"""Compares the CPU time of a game with release 0.1.0's, with scripted bots.

It installs that release in a folder of its own, and runs the two in turn, so that both meet the same load.
Run it with the Python of `.venv`, in a clone that has the project's history. An argument names the folder,
which is then kept for the next run.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT

RELEASE = "afb3373"
SCENARIOS = ("gold-fort", "jungle-bungle", "camisards-sete")
TURNS, WARM_UP, GAMES = 3, 4, 20

# It goes through the command, as the two versions share nothing else.
TIMER = """
import contextlib, io, sys, time
from game.cli import main

def simulate(games, seed):
    with contextlib.redirect_stdout(io.StringIO()):
        main(["simulate", sys.argv[1], "--jobs=1", "--json", f"--games={games}", f"--seed={seed}"])

def timed(games):
    began = time.process_time()
    simulate(games, sys.argv[4])
    return time.process_time() - began

simulate(sys.argv[2], 1)
# The second batch's first game, and the loading and reporting of each batch, cancel out.
overhead = timed(1)
print(timed(int(sys.argv[3]) + 1) - overhead)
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


def seconds(python: Path, folder: Path, scenario: str, seed: int) -> float:
    """The CPU time of a batch of games, in a process that has played a few already."""
    command = [str(python), "-c", TIMER, scenario, str(WARM_UP), str(GAMES), str(seed)]
    return float(subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout)


def main(folder: Path) -> None:
    versions = (install_release(folder), folder), (Path(sys.executable), ROOT)
    for scenario in SCENARIOS:
        turns = [[seconds(*version, scenario, 2026 + turn) for version in versions] for turn in range(TURNS)]
        then, now = (1000 * sum(times) / (TURNS * GAMES) for times in zip(*turns, strict=True))
        ratios = ", ".join(f"{old / new:.2f}" for old, new in turns)
        print(f"{scenario}: {then:.0f} ms then, {now:.0f} ms now: {then / now:.2f} times as fast ({ratios})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch).resolve() / "release")
