"""Checks the balancer on tables that were made lopsided on purpose, which are in `tools/lopsided`.

Run it with the Python of `.venv`. Each file's name begins with the cause that was planted in it. The script
runs `bandolero balance` on it, and then plays the mended file on seeds that the balancer did not use.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

TABLES = Path(__file__).parent / "lopsided"
SEED, FRESH_SEED, FRESH_GAMES = 2026, 2027, 1000
MARGIN = 0.08


def bandolero(*words: object) -> Any:
    command = [sys.executable, "-m", "game", *map(str, words), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def miss(report: dict[str, Any]) -> float:
    """How far the side that is furthest from an equal share of the players' wins is from it."""
    wins = [report["wins"][side] for side in report["fairness"]["sides"]]
    return float(max(abs(count / sum(wins) - 1 / len(wins)) for count in wins))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the names of the tables to try")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    tables, found, mended = sorted(TABLES.glob(f"*{args.only}*.yaml".replace("**", "*"))), 0, 0
    for table in tables:
        with TemporaryDirectory() as folder:
            out = Path(folder) / table.name
            run = bandolero("balance", table, "--seed", args.seed, "--out", out)
            fresh = bandolero("simulate", out, "--seed", FRESH_SEED, "--games", FRESH_GAMES)
        largest = run["causes"][0]["cause"] if run["causes"] else "none"
        found += table.name.startswith(largest)
        mended += miss(fresh) <= MARGIN
        print(
            f"{table.stem}: {100 * miss(run['before']):.0f} points from even, by {largest}; "
            f"{100 * miss(fresh):.1f} once mended ({run['verdict']}), in {run['games']} games and "
            f"{run['timing']['seconds']:.0f} s. {' '.join(run['changes'])}",
            flush=True,
        )
    print(f"The planted cause was the largest in {found} of {len(tables)}, and {mended} were mended.")


if __name__ == "__main__":
    main()
