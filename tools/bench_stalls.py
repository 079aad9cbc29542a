"""Counts the games that stall, on a hundred random tables with doors, fords and dead ends.

Run it with the Python of `.venv`. Name rule sets to run only those, and a number for other tables.
"""

import sys
from collections.abc import Callable
from random import Random
from typing import Any

from random_tables import DEPTH, ENDS, WIDTH, terrain

from game.playtest.batch import Batch
from game.storage import scenario_file

Data = dict[str, Any]
SEED, TABLES = 2026, 100


def gold(dice: Random) -> Data:
    def team(name: str, zone: Data) -> Data:
        guns = "revolver", "winchester", "shotgun"
        men: list[Data] = [{"name": f"{name} {gun}", "rank": "sidekick", "weapons": [gun, "knife"]} for gun in guns]
        men[0] |= {"rank": "hero", "mounted": dice.random() < 0.3}
        return {"id": name, "name": name, "deploy": zone, "figures": men}

    return {"terrain": terrain(dice, gates=True), "sides": list(map(team, "ab", ENDS))}


def stalls(sections: Callable[[Random], Data], bot: str, seed: int) -> list[int]:
    """The numbers of the tables on which a house limit stopped the game."""
    found = []
    for number in range(TABLES):
        data = {"format": 1, "title": "Random", "rules": sections.__name__}
        data |= {"table": {"width": WIDTH, "depth": DEPTH}, **sections(Random(f"{seed} {number}"))}
        scenario, problems = scenario_file.validate(data)
        assert scenario, problems
        bots = {side.id: bot for side in scenario.sides_in_play({})}
        if Batch(scenario, scenario.chosen({}), bots, seed).play(number).outcome.hit_limit:
            found.append(number)
    return found


if __name__ == "__main__":
    every = (gold,)
    seed = next((int(word) for word in sys.argv[1:] if word.isdigit()), SEED)
    for sections in [each for each in every if each.__name__ in sys.argv] or every:
        for bot in "scripted", "tactician":
            stalled = stalls(sections, bot, seed)
            print(f"{sections.__name__}, {bot}: {len(stalled)} of {TABLES} stall {stalled}", flush=True)
