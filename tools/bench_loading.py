"""Measures loading and checking. Targets: 5 s at ten times gold-fort, and 2 s to refuse what is over a limit.

Run it with the Python of `.venv`, where the project is installed.
"""

import json
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.errors import BadInput
from game.storage import catalogue, scenario_file

ACROSS, COPIES = 4, 10
TEAM = 82
"""The figures in a team. Five such teams and the largest band make 551, where gold-fort has 55."""

TOO_MUCH = {
    "2,001 pieces": "terrain:\n" + "- {kind: wall, line: [[1, 1], [9, 9]]}\n" * 2001,
    "1 MB of values": "terrain: [" + "1," * 499_000 + "]",
    "a billion by aliases": "a0: &a0 [x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9)),
    "45,000 unknown keys": "".join(f"key{n}: 1\n" for n in range(45_000)),
}


def moved(value: Any, dx: float, dy: float) -> Any:
    """A piece's data with every point in it shifted."""
    if isinstance(value, dict):
        return {key: moved(each, dx, dy) for key, each in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], float):
        return [value[0] + dx, value[1] + dy]
    return [moved(each, dx, dy) for each in value] if isinstance(value, list) else value


def tenfold() -> dict[str, Any]:
    data = catalogue.load("gold-fort").model_dump(mode="json", exclude_none=True)
    width, depth = data["table"]["width"], data["table"]["depth"]
    shifts = [(width * (copy % ACROSS), depth * (copy // ACROSS)) for copy in range(COPIES)]
    data["terrain"] = [moved(piece, *shift) for shift in shifts for piece in data["terrain"]]
    data["table"] = {"width": width * ACROSS, "depth": shifts[-1][1] + depth}
    data["band"] |= {"per_team": 24, "peasants": 20}
    for team in data["sides"]:
        team["figures"] = (team["figures"] * TEAM)[:TEAM]
    return data


def main(path: Path) -> None:
    path.write_text(json.dumps(tenfold()), encoding="utf-8")
    began = time.perf_counter()
    pieces = len(scenario_file.load(path).terrain)
    print(f"{time.perf_counter() - began:6.2f} s to load ten times gold-fort ({pieces} pieces)")
    for name in ("gold-fort", "jungle-bungle", "camisards-chayla"):
        data = catalogue.load(name).model_dump(mode="json", exclude_none=True)
        # An edit makes a new layout, for which nothing is cached.
        data["terrain"][-1] = moved(data["terrain"][-1], 0.1, 0)
        began = time.perf_counter()
        scenario_file.validate(data)
        print(f"{time.perf_counter() - began:6.2f} s to examine {name} after an edit")
    for name, text in TOO_MUCH.items():
        path.write_text(f"format: 1\nrules: gold\n{text}", encoding="utf-8")
        began = time.perf_counter()
        with suppress(BadInput):
            scenario_file.load(path)
        print(f"{time.perf_counter() - began:6.2f} s to refuse {name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "bench.yaml")
