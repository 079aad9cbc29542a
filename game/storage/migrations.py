"""Brings a save of an earlier format up to date, one format at a time.

A step holds its own copy of the numbers and words of the release that wrote the save, as today's may differ.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from game.storage.rulebook_migration import add_rulebook_and_goal
from game.table.regions import Region

FORMAT = 3

Data = dict[str, Any]

TOP_FACES = {"hero": 3, "sidekick": 2}
FATES = {
    "Locked": "tie",
    "Drives him off": "run",
    "Runs away": "run",
    "Wounds him": "wound",
    "Is wounded": "wound",
    "Kills him": "kill",
    "Is killed": "kill",
}
NERVE_TESTS = {
    "after a close call": "close_call",
    "after a wound": "wound",
    "after losing by 1": "lost_by_one",
    "at a hero's death": "hero_death",
    "to rally": "rally",
}
LEADING = {"Will not go": "stays", "Follows": "follows", "Evacuated": "evacuated"}


def migrate(game: Data, written: int) -> None:
    """Changes a save's `game`, which is in the format `written`, into today's format."""
    for old in range(written, FORMAT):
        STEPS[old](game)


def _add_facts_to_events(game: Data) -> None:
    """Format 1 worked some of a log line's numbers out from the rules, and held some facts as wording."""
    set_up = game["record"][0]["state"]
    for event in _nested([event for entry in game["record"] for event in entry["events"]]):
        match event["is"]:
            case "gold.fired":
                faces = TOP_FACES.get(set_up["figures"][event["figure"]]["role"], 1)
                faces += event["mode"] == "aimed"
                event["needs"] = [die["sides"] - faces + 1 for die in event["dice"]]
            case "gold.dynamited":
                rooms = (piece for piece in set_up["table"]["layout"]["pieces"] if piece["is"] == "building")
                indoors = any(tuple(event["path"][-1]) in Region.inside(room["outline"]) for room in rooms)
                event["needs"] = 3 if indoors else 4
            case "jungle.fought":
                event["result"] = FATES[event["result"]]
            case "camisards.led":
                event["result"] = LEADING[event["result"]]
            case "camisards.tested":
                why, needs = re.findall(r"Nerve (.*): needs (-?\d+)", event["why"])[0]
                result = "passed" if event["result"] in ("Holds", "Rallies") else "failed"
                event |= {"why": NERVE_TESTS[why], "result": result, "needs": int(needs)}


def _nested(events: list[Data]) -> Iterator[Data]:
    for event in events:
        yield event
        yield from _nested(event.get("events", []))


STEPS: dict[int, Callable[[Data], None]] = {1: _add_facts_to_events, 2: add_rulebook_and_goal}
"""For each earlier format, the step that turns its `game` into that of the next."""
