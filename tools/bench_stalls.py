"""Counts the games that stall, on a hundred random tables with doors, fords and dead ends.

Run it with the Python of `.venv`. Name rule sets to run only those, and a number for other tables.
"""

import sys
from collections.abc import Callable
from random import Random
from typing import Any

from random_tables import DEPTH, ENDS, WIDTH, terrain

from game.playtest.batch import Batch
from game.rulesets.jungle.scenario.model import JungleScenario
from game.storage import catalogue, scenario_file
from game.table.map.clearance import Gait
from game.table.paths.distance_field import distance_field

Data = dict[str, Any]
SEED, TABLES = 2026, 100
TABLE = {"width": WIDTH, "depth": DEPTH}
CART = Gait(3.3, False, None)
"""A cart, with a little room to spare."""


def gold(dice: Random) -> Data:
    def team(name: str, zone: Data) -> Data:
        guns = "revolver", "winchester", "shotgun"
        men: list[Data] = [
            {"name": f"{name} {gun}", "rank": "sidekick", "weapons": [gun, "knife"]} for gun in guns
        ]
        men[0] |= {"rank": "hero", "mounted": dice.random() < 0.3}
        return {"id": name, "name": name, "deploy": zone, "figures": men}

    return {"terrain": terrain(dice, gates=True), "sides": list(map(team, "ab", ENDS))}


def jungle(dice: Random) -> Data:
    """The forces of Jungle Patrol on a table of brush. The track takes a cart's shortest way."""
    brush = {"kind": "brush", "outline": [[0, 0], [WIDTH, 0], [WIDTH, DEPTH], [0, DEPTH]]}
    data: Data = catalogue.load("jungle-patrol").model_dump(mode="json", exclude_unset=True, by_alias=True)
    data |= {"table": TABLE, "terrain": [brush, *terrain(dice, gates=False)]}
    west, east = dice.randint(20, DEPTH - 20), dice.randint(20, DEPTH - 20)
    table = JungleScenario.model_validate(data).starting_table
    way = distance_field(table, CART, ((WIDTH - 10, east),)).of((10, west))
    assert way
    line = [[0, west], *map(list, way.path), [WIDTH, east]]
    data["terrain"].insert(1, {"kind": "road", "width": 13, "line": line})
    return data


def camisards(dice: Random) -> Data:
    edges = {"camisards": "west", "royal": "east"}
    deploy = ({"kind": "deploy", "side": side, "zone": zone} for side, zone in zip(edges, ENDS, strict=True))
    return {
        "terrain": terrain(dice, gates=False),
        "sides": [{"id": side, "name": side, "lists": [side], "edge": edges[side]} for side in edges],
        "set_up": [*deploy, {"kind": "roll-off"}, {"kind": "start", "side": "winner"}],
        "objectives": [{"kind": "rout"}],
    }


def stalls(sections: Callable[[Random], Data], bot: str, seed: int) -> list[int]:
    """The numbers of the tables on which a house limit stopped the game."""
    found = []
    for number in range(TABLES):
        data: Data = {"format": 1, "title": "Random", "rules": sections.__name__}
        data |= {"table": TABLE, **sections(Random(f"{seed} {number}"))}
        scenario, problems = scenario_file.validate(data)
        assert scenario, problems
        bots = {side.id: bot for side in scenario.sides_in_play({})}
        if Batch(scenario, scenario.chosen({}), bots, seed).play(number).outcome.hit_limit:
            found.append(number)
    return found


if __name__ == "__main__":
    every = gold, jungle, camisards
    seed = next((int(word) for word in sys.argv[1:] if word.isdigit()), SEED)
    for sections in [each for each in every if each.__name__ in sys.argv] or every:
        for bot in "scripted", "tactician":
            stalled = stalls(sections, bot, seed)
            print(f"{sections.__name__}, {bot}: {len(stalled)} of {TABLES} stall {stalled}", flush=True)
