"""Tables that nobody tuned for: bots finish them, and every plan that a tool offers is legal."""

from contextlib import suppress
from random import Random

import pytest

from game.errors import Refusal
from game.presentation.orders import Acting, Pointer
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.charts import PRINTED
from game.storage.scenario_file import validate
from tests.builders import give

WIDTH, DEPTH = 90, 70


def odd_scenario(rng):
    def spot():
        return [rng.randint(4, WIDTH - 4), rng.randint(4, DEPTH - 4)]

    def box(size):
        (x, y), w, h = spot(), rng.randint(6, size), rng.randint(6, size)
        return [[x, y], [x + w, y], [x + w, y + h], [x, y + h]]

    def piece():
        kind, outline = (
            rng.choice(["wall", "wall", "gate", "house", "ruin", "rock", "platform", "stairs", "brush"]),
            box(20),
        )
        if kind in ("wall", "gate"):
            return {"kind": kind, "line": [spot(), spot()]} | (
                {"height": rng.choice(["low", "high"])} if kind == "wall" else {}
            )
        doors = (
            {"doors": [[outline[0][0] + 3, outline[0][1]]] * rng.randint(0, 1)}
            if kind in ("house", "ruin")
            else {}
        )
        return {"kind": kind, "outline": outline} | doors

    def team(name):
        figures = [
            {
                "name": f"{name} {n}",
                "rank": rng.choice(["hero", "sidekick"]),
                "weapons": rng.choices(list(PRINTED.weapon), k=rng.randint(0, 3)),
                "dynamite": rng.randint(0, 1),
                "mounted": rng.random() < 0.25,
            }
            for n in range(2)
        ]
        return {"id": name, "name": name, "deploy": {"outline": box(30)}, "figures": figures}

    while True:
        fort = box(35)
        extras = {
            "fort": {"outline": fort, "entrances": [fort[0]]},
            "dig": {"at": spot()},
            "cart": {"at": spot()},
            "horses": [spot()],
            "band": {
                "start": [{"outline": box(20)}],
                "per_team": 2,
                "peasants": 1,
                "jefe": rng.choice(["present", "late", "none"]),
            },
        }
        data = {"format": 1, "title": "Odd", "rules": "gold", "table": {"width": WIDTH, "depth": DEPTH}}
        data |= {"terrain": [piece() for _ in range(rng.randint(0, 8))], "sides": [team("red"), team("blue")]}
        if scenario := validate(data | {key: value for key, value in extras.items() if rng.random() < 0.7})[
            0
        ]:
            return scenario


def try_every_tool(match, rng):
    """Returns how many plans were made and carried out."""
    state, planned = match.state, 0
    orders = GOLD.orders(state)
    if not isinstance(orders, Acting) or not orders.figures:
        return 0
    man = state.figures[orders.figures[0]]
    for tool in orders.tools((man.id,)):
        if tool.refusal:
            continue
        assert all(shading.region.shape.is_valid for shading in tool.shading())
        pointers = [Pointer(state.figures[target].at, target) for target in tool.tags()][:2]
        pointers += [Pointer((man.at[0] + rng.gauss(0, 10), man.at[1] + rng.gauss(0, 10))) for _ in range(4)]
        for pointer in pointers:
            plan, trial = None, match.up_to(len(match.entries) - 1)
            with suppress(Refusal):
                plan = tool.plan(pointer)
            for command in plan.commands if plan else ():
                give(trial, command)
                planned += 1
    return planned


@pytest.mark.parametrize("seed", range(10))
def test_an_odd_table_plays_to_its_end_and_offers_only_legal_plans(seed):
    rng = Random(seed)
    match, planned = Match(odd_scenario(rng), {}, seed), 0
    while match.deciding:
        if len(match.entries) % 9 == 5 and match.state.round < 6:
            planned += try_every_tool(match, rng)
        let_bot_play(match, "scripted" if rng.random() < 0.8 else "random")
    assert match.state.outcome
    assert planned
