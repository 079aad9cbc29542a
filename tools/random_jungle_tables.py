"""Makes jungle scenarios on the tables of `random_tables.py`, and counts the games on them that stall.

Run it with the Python of `.venv`. A game has stalled if it lasts until the house limit of rounds.
"""

from random import Random
from typing import Any

from random_tables import DEPTH, WIDTH, terrain

from game.playtest.batch import Batch
from game.rules.scenario.model import Scenario
from game.rulesets.jungle.scenario.model import JungleScenario
from game.storage import catalogue, scenario_file
from game.table.map.clearance import Gait
from game.table.paths.distance_field import distance_field

CART = Gait(3.3, False, None)
"""A cart, with a little room to spare."""
TABLES = 100


def jungle_scenario(dice: Random) -> Scenario:
    """The forces of Jungle Patrol on a random table of brush. The track takes a cart's shortest way."""
    brush = {"kind": "brush", "outline": [[0, 0], [WIDTH, 0], [WIDTH, DEPTH], [0, DEPTH]]}
    written: dict[str, Any] = catalogue.load("jungle-patrol").model_dump(
        mode="json", exclude_unset=True, by_alias=True
    )
    written |= {"table": {"width": WIDTH, "depth": DEPTH}, "terrain": [brush, *terrain(dice, gates=False)]}
    west, east = dice.randint(20, DEPTH - 20), dice.randint(20, DEPTH - 20)
    table = JungleScenario.model_validate(written).starting_table
    way = distance_field(table, CART, ((WIDTH - 10, east),)).of((10, west))
    assert way
    line = [[0, west], *map(list, way.path), [WIDTH, east]]
    written["terrain"].insert(1, {"kind": "road", "width": 13, "line": line})
    scenario, problems = scenario_file.validate(written)
    assert scenario, problems
    return scenario


def main() -> None:
    scenarios = [jungle_scenario(Random(number)) for number in range(TABLES)]
    for bot in ("scripted", "tactician"):
        batches = (Batch(each, each.chosen({}), {"train": bot, "ambush": bot}, 2026) for each in scenarios)
        stalled = [number for number, batch in enumerate(batches) if batch.play(number).outcome.hit_limit]
        print(f"{bot}: {len(stalled)} of {TABLES} tables stall", *stalled, flush=True)


if __name__ == "__main__":
    main()
