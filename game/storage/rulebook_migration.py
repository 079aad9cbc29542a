"""Brings a save from format 2 to format 3, in which a game holds its own rulebook and goal."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Data = dict[str, Any]
RULEBOOKS = Path(__file__).with_name("format_2_rulebooks.json")
"""The rulebooks that every earlier game was played by, as a save writes them."""
RIDERS = {"gold": 2.5, "jungle": 2.0, "camisards": 2.0}
"""The radius by which a figure was known to be mounted."""
OUT_AT = {"hero": 4, "sidekick": 2}
RADII = {"gold.horse": 2.5, "gold.cart": 3.0, "camisards.convoy": 3.0, "camisards.civilian": 1.25}
LOADS = {"cart": {"radius": 3.0, "worth": 2}, "mule": {"radius": 2.0, "worth": 1}}
TAGS = {"camisards.civilian": "civilian", "camisards.scored": "scored", "camisards.kindled": "kindled"}
USUAL_OBJECTIVES = {
    "gold": {"is": "objective.rout"},
    "jungle": {"is": "objective.convoy", "side": "train", "wins": True},
}
OBJECTIVES = ("rout", "kills", "demoralised", "convoy", "evacuate", "burn", "escape", "kill-ward", "hold-out")


def add_rulebook_and_goal(game: Data) -> None:
    rules, states = game["rules"], [entry["state"] for entry in game["record"]]
    if rules not in RIDERS:
        return
    states[0]["rulebook"] = json.loads(RULEBOOKS.read_bytes())[rules]
    states[0]["goal"] = {"is": "goal"} | _goal(rules, states[0]["terms"])
    for state in (*states, game["now"]):
        for figure in _entries(state.get("figures", ())):
            _update_figure(figure, RIDERS[rules], rules)
        for load in _entries(state.get("loads", ())):
            load |= LOADS[load["kind"]] if "is" in load else {}
        props = state.get("cart"), state.get("convoy"), *_entries(state.get("horses", ()))
        for prop in (*props, *_entries(state.get("civilians", ()))):
            if prop and "is" in prop:
                prop |= {"radius": RADII[prop["is"]], "is": TAGS.get(prop["is"], prop["is"])}
    for event in (event for entry in game["record"] for event in entry["events"]):
        event["is"] = TAGS.get(event["is"], event["is"])
    _move_the_scores(states, game["now"])


def _entries(items: Any) -> Iterable[Data]:
    """The records of a list, which a save holds whole or as changes by index."""
    entries: Iterable[Data] = items.values() if isinstance(items, dict) else items
    return entries


def _goal(rules: str, terms: Data) -> Data:
    """The goal of a game, which is taken out of a Camisards game's terms."""
    if rules in USUAL_OBJECTIVES:
        return {"objectives": [USUAL_OBJECTIVES[rules]]}
    clauses = terms["clauses"]
    terms["clauses"] = [each for each in clauses if each["kind"] not in OBJECTIVES]
    objectives = [
        each | {"is": f"objective.{each['kind']}"} for each in clauses if each["kind"] in OBJECTIVES
    ]
    return {"objectives": objectives, "turns": terms.pop("turns")}


def _update_figure(figure: Data, rider: float, rules: str) -> None:
    if "radius" in figure:
        figure["mounted"] = figure["radius"] == rider
    if rules == "gold" and "role" in figure:
        figure["rank"] = figure.pop("role")
        figure["out_at"] = OUT_AT.get(figure["rank"], 1)
    if rules == "jungle" and "wounded" in figure:
        figure["wounds"] = int(figure.pop("wounded"))


def _move_the_scores(states: list[Data], now: Data) -> None:
    """Moves the VP from each of a Camisards game's groups to the state."""
    scores = [0, 0]
    for state in states:
        groups = state.get("groups", {})
        for index, group in groups.items() if isinstance(groups, dict) else enumerate(groups):
            if (vp := group.pop("vp", scores[int(index)])) != scores[int(index)]:
                scores[int(index)] = vp
                state["vp"] = now["vp"] = list(scores)
    for group in _entries(now.get("groups", ())):
        group.pop("vp", None)
