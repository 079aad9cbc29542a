"""Checks points against playtests: how often does the force that is worth more win?

Each game is between two random forces, of printed and invented men, on a table that is the same from both
ends. Run it with the Python of `.venv`. Name rule sets to run only those, and a number for other seeds.
"""

import random
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from game.playtest.batch import Batch, cores
from game.playtest.statistics import interval
from game.playtest.worker_pool import WorkerPool
from game.rulesets.camisards.rules.army_lists import on_offer
from game.rulesets.camisards.rules.charts import PRINTED
from game.storage import scenario_file

Data = dict[str, Any]
SEED, GAMES = 2026, 400
"""No formula was tuned on this seed's games."""
BANDS = (1.0, 1.1, 1.25, 1.6)
"""The edges of the bands of the ratio between two forces' points."""
TABLE = {
    "format": 1,
    "title": "Points",
    "table": {"width": 120, "depth": 90},
    "terrain": [{"kind": "brush", "at": at, "radius": 9} for at in ([35, 25], [85, 65], [40, 70], [80, 20])],
}
GUNS = "revolver", "winchester", "musket", "shotgun"
ARMIES = {"a": "royal", "b": "english"}
ENDS = [{"outline": [[x, 5], [x + 22, 5], [x + 22, 85], [x, 85]]} for x in (2, 96)]


class Duel(NamedTuple):
    """One game, from the side of the force that is worth more."""

    ratio: float
    has_more_men: bool | None
    won: bool | None


def gold(dice: random.Random) -> Data:
    def side(name: str, zone: Data) -> Data:
        guns = (
            ["revolver"],
            ["revolver"] * 2,
            ["winchester"],
            ["musket"],
            ["shotgun"],
            ["gatling"],
            ["sharps"],
        )
        ranks = "hero", "sidekick", "bandolero", "giant", "marksman"
        kinds = [{"rank": dice.choice(ranks), "weapons": dice.choice(guns)} for _ in range(2)]
        men = [{"name": f"{name} {n}", **kinds[n % 2]} for n in range(dice.randint(3, 8))]
        return {"id": name, "name": name, "deploy": zone, "figures": men}

    return {
        "weapons": {
            "gatling": {"like": "musket", "dice": 3},
            "sharps": {"like": "winchester", "ranges": [30, 60, 90, 120, 150, 180]},
        },
        "ranks": {"giant": {"like": "bandolero", "wounds": 4}, "marksman": {"like": "hero", "wounds": 1}},
        "sides": [side(name, zone) for name, zone in zip("ab", ENDS, strict=True)],
    }


def jungle(dice: random.Random) -> Data:
    def side(name: str) -> Data:
        troop, men = dice.choice(("european", "mameluco", "indio")), dice.randint(6, 20)
        weapons = {dice.choice(("pistol", "blunderbuss", "musket", "bow")): 1}
        unit = {"troop": troop, "men": {"usual": men, "least": men, "most": men}, "weapons": weapons}
        units = [{"id": f"{name}-{n}", "name": f"{name} {n}", **unit} for n in range(2)]
        return {"id": name, "name": name, "units": units}

    return {
        "sides": [side("train"), side("ambush")],
        "column": {"captains": 0, "carts": 0, "mules": 1},
        "terrain": [
            {"kind": "road", "line": [[0, 45], [120, 45]]},
            {"kind": "brush", "outline": [[70, 0], [120, 0], [120, 90], [70, 90]]},
        ],
        "objectives": [{"kind": "hold", "zone": {"outline": [[45, 30], [75, 30], [75, 60], [45, 60]]}}],
        "turns": 12,
    }


def camisards(dice: random.Random) -> Data:
    def ranks(army: str, henchman: str) -> Data:
        others = {key: {"ready_made": [0] * 4, "rare": True} for key in on_offer(PRINTED, [army])}
        del others[f"{army}/captain"]
        arms = dice.choice((["musket"], ["musket"], ["fowling-piece"], ["pistol", "sword"], ["scythe"]))
        stats = {"aim": dice.randint(0, 2), "fight": dice.randint(0, 2), "nerve": dice.randint(2, 4)}
        return others | {f"{army}/{henchman}": {"arms": arms, "wounds": dice.choice((1, 1, 2)), **stats}}

    deploy = [{"kind": "deploy", "side": name, "zone": zone} for name, zone in zip("ab", ENDS, strict=True)]
    return {
        "ranks": ranks("royal", "fusilier") | ranks("english", "marine"),
        "sides": [{"id": name, "name": name, "lists": [army]} for name, army in ARMIES.items()],
        "set_up": [*deploy, {"kind": "roll-off"}, {"kind": "start", "side": "winner"}],
        "objectives": [{"kind": "rout"}],
        "options": {f"handicap_{dice.choice('ab')}": dice.choice((0, 0, 25, 50, 100))},
    }


def duel(forces: Callable[[random.Random], Data], seed: int, number: int) -> Duel:
    """Draws forces until their points are within the bands, and plays them once."""
    dice = random.Random(f"{seed} {number}")
    while True:
        scenario, problems = scenario_file.validate(TABLE | {"rules": forces.__name__} | forces(dice))
        assert scenario, problems
        points = scenario.force_points({})
        weak, strong = sorted(points, key=points.__getitem__)
        if (ratio := points[strong] / points[weak]) < BANDS[-1]:
            break
    end = Batch(scenario, scenario.chosen({}), dict.fromkeys(points, "scripted"), seed).match(number).state
    more = sum((man.side == strong) - (man.side == weak) for man in end.figures)
    assert end.outcome
    return Duel(ratio, more > 0 if more else None, {strong: True, weak: False}.get(end.outcome.winner or ""))


def share(results: list[bool | None]) -> str:
    low, high = interval(wins := sum(map(bool, results)), games := len(results))
    return f"{wins / games:.0%} ({low:.0%} to {high:.0%}) of {games}"


def measure(forces: Callable[[random.Random], Data], seed: int) -> None:
    duels: list[Duel] = []
    with closing(WorkerPool(partial(duel, forces, seed), range(GAMES), cores())) as pool:
        while not pool.done:
            duels += (each for each in pool.collect(timeout=1) if each.won is not None)
    print(f"{forces.__name__}, games that were not drawn")
    for low, high in pairwise(BANDS):
        won = [each.won for each in duels if low <= each.ratio < high]
        print(f"  {low} to {high} times the points wins {share(won)}")
    close = [each for each in duels if each.ratio < BANDS[2] and each.has_more_men is not None]
    print(f"  Under {BANDS[2]} times, more men win {share([e.won == e.has_more_men for e in close])}")


if __name__ == "__main__":
    named = [forces for forces in (gold, jungle, camisards) if forces.__name__ in sys.argv]
    for forces in named or (gold, jungle, camisards):
        measure(forces, next((int(word) for word in sys.argv[1:] if word.isdigit()), SEED))
