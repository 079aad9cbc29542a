"""Counts the Camisards games that stall on random tables with doors, fords and dead ends."""

import argparse
from random import Random

from random_tables import DEPTH, ENDS, WIDTH, terrain

from game.playtest.batch import Batch
from game.rules.scenario.model import Scenario
from game.rulesets.bots import let_bot_play
from game.storage import scenario_file


def camisards_table(dice: Random) -> Scenario:
    """A plain fight from end to end of a random table. Nobody opens a gate in these rules, so it has none."""
    sides = {"camisards": "west", "royal": "east"}
    zones = zip(sides, ENDS, strict=True)
    scenario, problems = scenario_file.validate(
        {
            "format": 1,
            "title": "A random table",
            "rules": "camisards",
            "table": {"width": WIDTH, "depth": DEPTH},
            "terrain": terrain(dice, gates=False),
            "sides": [{"id": side, "name": side, "lists": [side], "edge": sides[side]} for side in sides],
            "set_up": [
                *({"kind": "deploy", "side": side, "zone": zone} for side, zone in zones),
                {"kind": "roll-off"},
                {"kind": "start", "side": "winner"},
            ],
            "objectives": [{"kind": "rout"}],
        }
    )
    assert scenario, problems
    return scenario


def stalls(bot: str, seed: int, number: int) -> bool:
    """Whether a game between two such bots on a numbered table is stopped by the limit on rounds."""
    scenario = camisards_table(Random(f"{seed} {number}"))
    bots = {side.id: bot for side in scenario.sides_in_play({})}
    match = Batch(scenario, scenario.chosen({}), bots, seed).seated(number)
    while not (outcome := match.state.outcome):
        let_bot_play(match, bot)
    return outcome.hit_limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=("scripted", "tactician"))
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for bot in args.bots:
        stalled = [number for number in range(1, args.tables + 1) if stalls(bot, args.seed, number)]
        print(f"{bot}: {len(stalled)} of {args.tables} stalled", *stalled, flush=True)


if __name__ == "__main__":
    main()
