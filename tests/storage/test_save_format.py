"""The save format is a promise. Never edit or remake a file in data/saves; write a migration."""

import json
from dataclasses import MISSING, fields
from enum import Enum
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

import game.campaign.mission_results
import game.campaign.saved_campaigns  # noqa: F401
from game.playtest.batch import play_out
from game.records import KINDS
from game.rules.occupants import Occupant
from game.rulesets import RULE_SETS
from game.storage import save_file
from tests.builders import report_on

DATA = Path(__file__).parents[1] / "data"
SAVES = sorted((DATA / "saves").glob("*.json"))

FACTS = {
    "gold-format-1.json": {
        "title": "Gold of the Confederates",
        "seed": 1,
        "seats": {
            "daltons": ("human", "Ana"),
            "silver": ("human", "José"),
            "pinkertons": ("random", ""),
            "band": ("scripted", ""),
        },
        "commands": 146,
        "round": 3,
        "to decide": "daltons",
        "standing": 25,
        "first standing": ("Bob Dalton", (62.7, 38.53)),
        "rolled": {"set-up": 84, "open": 100},
    },
    "gold-revision-2.json": {
        "title": "Gold of the Confederates",
        "seed": 2,
        "seats": {"daltons": ("human", "Ana"), "silver": ("tactician", ""), "band": ("scripted", "")},
        "commands": 88,
        "round": 3,
        "to decide": "silver",
        "standing": 5,
        "first standing": ("Bob Dalton", (62.7, 72.63)),
        "rolled": {"set-up": 44, "open": 49},
    },
    "jungle-format-1.json": {
        "title": "Bungle in the Jungle",
        "seed": 5,
        "seats": {"train": ("human", "Ana"), "ambush": ("human", "José")},
        "commands": 18,
        "round": 1,
        "to decide": "train",
        "standing": 82,
        "first standing": ("Chief 1", (94.44, 60.51)),
        "rolled": {"open": 409, "deck": 12, "spotting/4": 1},
    },
    "jungle-format-2.json": {
        "title": "Bungle in the Jungle",
        "seed": 170141183460469231731687303715884105739,
        "seats": {"train": ("human", "Ana"), "ambush": ("tactician", "")},
        "commands": 14,
        "round": 1,
        "to decide": "train",
        "standing": 84,
        "first standing": ("Chief 1", (106.16, 58.15)),
        "rolled": {"open": 267, "deck": 14},
    },
    "camisards-format-1.json": {
        "title": "The Burning of the Cévennes",
        "seed": 1,
        "seats": {"camisards": ("human", "Ana"), "catholics": ("human", "José")},
        "commands": 50,
        "round": 3,
        "to decide": "catholics",
        "standing": 39,
        "first standing": ("Chief", (37.83, 54.94)),
        "rolled": {"open": 25},
    },
    "gold-format-3.json": {
        "title": "Noon in San Telmo",
        "seed": 3,
        "seats": {
            "daltons": ("scripted", ""),
            "pinkertons": ("human", "Ana"),
            "earps": ("scripted", ""),
            "band": ("scripted", ""),
        },
        "commands": 93,
        "round": 2,
        "to decide": "pinkertons",
        "standing": 25,
        "first standing": ("Bob Dalton", (64.2, 50.07)),
        "rolled": {"set-up": 59, "open": 61},
    },
    "gold-bank-format-3.json": {
        "title": "The bank at Dry Fork",
        "seed": 1,
        "seats": {"law": ("scripted", ""), "outlaws": ("human", "Ana")},
        "commands": 26,
        "round": 2,
        "to decide": "outlaws",
        "standing": 9,
        "first standing": ("The sheriff", (36.57, 69.54)),
        "rolled": {"set-up": 3, "open": 4},
    },
    "jungle-format-3.json": {
        "title": "Jungle Patrol",
        "seed": 1,
        "seats": {"train": ("scripted", ""), "ambush": ("human", "Ana")},
        "commands": 19,
        "round": 2,
        "to decide": "ambush",
        "standing": 55,
        "first standing": ("Chief Carapeba", (117.03, 57.83)),
        "rolled": {"open": 204, "deck": 11},
    },
    "jungle-springing-format-1.json": {
        "title": "Jungle Patrol",
        "seed": 3,
        "seats": {"train": ("human", "Ana"), "ambush": ("human", "Rui")},
        "commands": 6,
        "round": 1,
        "to decide": "ambush",
        "standing": 53,
        "first standing": ("Chief 1", (38.98, 41.04)),
        "rolled": {"open": 59, "deck": 2},
    },
    "jungle-revision-4.json": {
        "title": "Jungle Patrol",
        "seed": 3,
        "seats": {"train": ("scripted", ""), "ambush": ("human", "Rui")},
        "commands": 13,
        "round": 1,
        "to decide": "ambush",
        "standing": 55,
        "first standing": ("Chief Carapeba", (44.03, 52.2)),
        "rolled": {"open": 150, "deck": 4},
    },
    "camisards-format-3.json": {
        "title": "The Abbé du Chayla",
        "seed": 1,
        "seats": {"camisards": ("scripted", ""), "catholics": ("human", "Ana")},
        "commands": 21,
        "round": 2,
        "to decide": "catholics",
        "standing": 23,
        "first standing": ("Chief Rampon", (70.46, 46.04)),
        "rolled": {"open": 21},
    },
    "gold-real-table-format-3.json": {
        "title": "The bank at Dry Fork",
        "seed": 4,
        "seats": {"law": ("scripted", ""), "outlaws": ("human", "Ana")},
        "commands": 51,
        "round": 2,
        "to decide": "outlaws",
        "standing": 10,
        "first standing": ("The sheriff", (18.23, 52.3)),
        "rolled": {"set-up": 3, "open": 22},
    },
}
# The same game: that revision changed only the words that events store.
FACTS["camisards-revision-2.json"] = FACTS["camisards-format-1.json"]


def shapes():
    """Each record's fields, with the values of their enums and literals, and the order of their rows."""
    found = {}
    for tag, kind in sorted(KINDS.items()):
        hints = get_type_hints(kind)
        found[tag] = [
            field.name + "".join(inner(hints[field.name])) + "?" * (field.default is not MISSING)
            for field in fields(kind)
        ]
    return {tag: " ".join(names) for tag, names in found.items()}


def inner(kind):
    if isinstance(kind, type) and issubclass(kind, Enum):
        yield f"({'|'.join(member.value for member in kind)})"
    elif get_origin(kind) is Literal:
        yield f"({'|'.join(get_args(kind))})"
    elif hasattr(kind, "_fields"):
        yield f"({','.join(kind._fields)})"
    for argument in get_args(kind):
        yield from inner(argument)


def test_tags_and_field_names_are_pinned():
    pinned = json.loads((DATA / "record-tags.json").read_text())
    assert shapes() == pinned, (
        "A new record, a new value, or a new field with a default (marked ?), need only be added to "
        "record-tags.json. Any other change also needs a new format and a migration."
    )


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_rule_changes_only_with_its_revision(path):
    match = save_file.load(path)
    assert match.revision < match.scenario.revision or match.first_difference() is None


def test_every_rule_set_has_a_real_save_of_its_present_revision():
    matches = map(save_file.load, SAVES)
    present = {match.scenario.rules for match in matches if match.revision == match.scenario.revision}
    assert present == set(RULE_SETS)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_real_save_opens_and_plays_to_the_end(path, tmp_path):
    match = save_file.load(path)
    first = match.state.standing[0]
    assert FACTS[path.name] == {
        "title": match.scenario.title,
        "seed": match.seed,
        "seats": {side: (seat.player, seat.name) for side, seat in match.seats.items()},
        "commands": len(match.entries) - 1,
        "round": match.state.round,
        "to decide": match.deciding,
        "standing": len(match.state.standing),
        "first standing": (first.name, first.at),
        "rolled": match.entries[-1].rolled,
    }
    assert "Unfinished" in report_on(match)

    assert bool(match.pending) == ("real-table" in path.name)
    match.seats = dict.fromkeys(match.seats, Occupant("scripted"))
    if match.pending:
        match.go_on()
    outcome = play_out(match)
    save_file.save(match, tmp_path / "finished.json")
    assert save_file.load(tmp_path / "finished.json").state.outcome == outcome
