"""Measures how the cost of a table grows with its terrain, from 190 pieces to 1,900 at the same density.

Each table is measured in a process of its own: the time until a person can give his first order in the
window, the CPU time of that and of a game between bots, and the peak memory. It needs no display.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from footprint import peak_memory

SIZES = (190, 1900)
CELL = 20
"""The side in centimetres of the square that each piece has to itself."""
APART = 100
"""The centimetres between the two gangs, on either side of the table's middle."""


def pieces(side: int, rng: Random) -> Iterator[dict[str, Any]]:
    """A wall, rock, house or patch of brush in every square, in a random order."""
    for column, row in rng.sample([divmod(cell, side) for cell in range(side * side)], side * side):
        x, y = (CELL * (cell + 0.5) + rng.uniform(-3, 3) for cell in (column, row))
        turn = rng.uniform(0, math.pi)
        dx, dy = 4 * math.cos(turn), 4 * math.sin(turn)
        house = [[x - 4, y - 4], [x + 4, y - 4], [x + 4, y + 4], [x - 4, y + 4]]
        yield rng.choice(
            [
                {"kind": "wall", "height": "low", "line": [[x - dx, y - dy], [x + dx, y + dy]]},
                {"kind": "wall", "height": "high", "line": [[x - dx, y - dy], [x + dx, y + dy]]},
                {"kind": "rock", "at": [x, y], "radius": 2.5},
                {"kind": "brush", "at": [x, y], "radius": 5},
                {"kind": "house", "outline": house, "doors": [[x, y - 4]]},
            ]
        )


def scenario(count: int) -> dict[str, Any]:
    side = math.ceil(math.sqrt(count))
    middle = side * CELL / 2

    def gang(name: str, x: float) -> dict[str, Any]:
        zone = [[x - 15, middle - 30], [x + 15, middle - 30], [x + 15, middle + 30], [x - 15, middle + 30]]
        figures = [{"name": f"{name} {n}", "rank": "sidekick", "weapons": ["revolver"]} for n in range(6)]
        return {"id": name.lower(), "name": name, "deploy": {"outline": zone}, "figures": figures}

    return {
        "format": 1,
        "title": f"{count} pieces",
        "rules": "gold",
        "table": {"width": side * CELL, "depth": side * CELL},
        "terrain": list(pieces(side, Random(count)))[:count],
        "sides": [gang("West", middle - APART / 2), gang("East", middle + APART / 2)],
    }


def measure(path: Path) -> None:
    from game.host import Host
    from game.playtest.batch import play_out
    from game.rules.match import Match
    from game.rules.occupants import usual_seats
    from game.rulesets.bots import let_bot_play
    from game.storage import scenario_file
    from game.ui.app import App
    from game.ui.play.screen import GameScreen

    app, began, cpu = App((1920, 1080)), time.perf_counter(), time.thread_time()
    match = Match(scenario_file.load(path), {}, 2026)
    while not match.state.round:
        let_bot_play(match, "scripted")
    seated = Match(match.scenario, {}, 2026, usual_seats(match.state.sides), list(match.entries))
    app.show(screen := GameScreen(Host(seated)))
    while not screen.session.order_input:
        app.frame(1 / 60)
    ready = time.perf_counter() - began
    play_out(match)
    cpu = time.thread_time() - cpu
    while screen.board.painter.busy:
        time.sleep(0.1)
        app.frame(0)
    print(json.dumps({"ready": ready, "cpu": cpu, "memory": peak_memory(), "commands": len(match.entries)}))


def main(folder: Path) -> None:
    environment = os.environ | {
        "BANDOLERO_HOME": str(folder),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    costs = []
    for count in SIZES:
        path = folder / f"{count}.yaml"
        path.write_text(json.dumps(scenario(count)), encoding="utf-8")
        run = json.loads(subprocess.check_output([sys.executable, __file__, str(path)], env=environment))
        costs.append(run["cpu"])
        print(
            f"{count} pieces: ready in {run['ready']:.1f} s (target 10); {run['cpu']:.1f} s of CPU with "
            f"a game of {run['commands']} commands; {run['memory']} (target 800)"
        )
    print(f"The larger costs {costs[1] / costs[0]:.1f} times as much (target 12)")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
