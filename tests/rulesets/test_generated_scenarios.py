"""Any small scenario that `check` accepts plays to its end. Gold's are in its test_odd_tables.py."""

from random import Random

import pytest

from game.playtest.batch import play_out
from game.presentation.log import reason_of
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.storage.scenario_file import validate

SIZE = 90
AREAS = ["house", "house", "ruin", "rock", "platform", "stairs", "brush", "jungle", "swamp", "wood", "hill"]


def spot(rng):
    return [rng.randint(0, SIZE), rng.randint(0, SIZE)]


def box(rng, size):
    (x, y), width, depth = spot(rng), rng.randint(6, size), rng.randint(6, size)
    return [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]


def piece(rng):
    if rng.random() < 0.35:
        line = {"kind": rng.choice(["wall", "wall", "gate", "river"]), "line": [spot(rng), spot(rng)]}
        return line | ({"height": rng.choice(["low", "high"])} if line["kind"] == "wall" else {})
    kind, outline = rng.choice(AREAS), box(rng, 25)
    doors = [[outline[0][0] + 3, outline[0][1]]] if rng.random() < 0.7 else []
    return {"kind": kind, "outline": outline} | ({"doors": doors} if kind in ("house", "ruin") else {})


def jungle(rng):
    def force(side):
        troop, weapons = (
            rng.choice(["european", "mameluco", "indio"]),
            ["bow", "musket", "pistol", "blunderbuss"],
        )
        unit = {"id": f"{side}-men", "name": "Men", "troop": troop, "men": rng.randint(1, 5)}
        return {
            "id": side,
            "name": side,
            "units": [unit | {"weapons": dict.fromkeys(rng.sample(weapons, 2), 1)}],
        }

    road = [[0, rng.randint(0, SIZE)], spot(rng), [SIZE, rng.randint(0, SIZE)]]
    growth = {"kind": rng.choice(["brush", "jungle"]), "outline": box(rng, 60)}
    return {
        "terrain": [{"kind": "road", "width": rng.randint(2, 14), "line": road}, growth],
        "sides": [force("train"), force("ambush")],
        "column": {key: rng.randint(0, 1) for key in ("carts", "mules", "captains")},
    }


def camisards(rng):
    def zone():
        return rng.choice([{"depth": rng.randint(1, 30)}, {"outline": box(rng, 40)}, {"near_house": 10}, {}])

    def step(kind, side):
        return {"kind": kind, "side": side, "zone": zone()}

    goal, steps, special = rng.choice(
        [
            ("burn", [], [{"kind": "refuge", "side": "blue"}]),
            ("convoy", [step("convoy", "red")], []),
            ("evacuate", [step("civilians", "blue")], []),
            ("escape", [], [{"kind": "ward", "side": "red", "free": True}]),
        ]
    )
    lists, edges = (
        ["camisards", "militia", "royal", "english"],
        rng.sample(["north", "east", "south", "west"], 2),
    )
    return {
        "terrain": [],
        "points": {"usual": 200},
        "turns": 2,
        "sides": [
            {"id": side, "name": side, "lists": [rng.choice(lists)], "edge": edge}
            for side, edge in zip(("red", "blue"), edges, strict=True)
        ],
        "set_up": [*steps, step("deploy", "red"), step("deploy", "blue"), {"kind": "start", "side": "red"}],
        "special": special,
        "objectives": [{"kind": goal, "side": "red"}, {"kind": "rout"}],
    }


def accepted(rules, rng):
    for _ in range(200):
        data = {"format": 1, "title": "Odd", "rules": rules.__name__, "table": {"width": SIZE, "depth": SIZE}}
        data |= rules(rng)
        data["terrain"] += [piece(rng) for _ in range(rng.randint(1, 7))]
        if scenario := validate(data)[0]:
            return scenario
    raise AssertionError("every scenario was refused")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("rules", [jungle, camisards])
def test_a_generated_scenario_that_is_accepted_plays_to_its_end(rules, seed):
    rng = Random(seed)
    scenario = accepted(rules, rng)
    seats = {side.id: Occupant(rng.choice(["scripted", "scripted", "random"])) for side in scenario.sides}
    play_out(match := Match(scenario, {}, seed, seats))
    assert reason_of(match.state)
