"""Every event has wording, and the log of a saved game reads as it did when the game was played."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.presentation import log
from game.records import KINDS
from game.rules.events import Announced, Revealed, Together
from game.rules.seat import Seat
from game.rules.state import Outcome
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.rules.charts import PRINTED
from game.rulesets.gold.rules.fire_table import face_needed
from game.rulesets.gold.rules.shooting import Fired
from game.rulesets.gold.scenario.model import GoldScenario
from game.storage import save_file, scenario_file

SAVES = Path(__file__).parents[1] / "data" / "saves"
ABSTRACT = Announced, Together, Revealed, Outcome
"""Only saves of release 0.1.0 hold records of just these kinds, and those records carry their own words."""

RELEASED = {
    "gold-format-1.json": (
        121,
        {
            0: ("The band strikes first", "Roll to activate the band", [6], "Up to 6"),
            3: (
                "Peasant 4",
                "Attacks Agent Sayre with his shovel, from the rear (2 off the defence)",
                [10, 4],
                "1 wound",
            ),
            12: ("Bandolero 4", "Winchester, aimed, at Bill Dalton, 44.2 cm; needs 7+", [3], "Miss"),
            14: ("Bob Dalton", "Two guns at Peasant 1, 13.8 cm; needs 4+ and 6+", [2, 6], "1 wound"),
            54: ("The band drifts", "9 close on the fort", [], ""),
            90: (
                "Bill Dalton",
                "Dynamite strays 10 cm (1+4+5) and catches 2; 4+ wounds: "
                "Bandolero 12 rolls 3, Bandolero 16 rolls 5 and is wounded",
                [115, 1, 4, 5, 3, 5],
                "1 wound",
            ),
        },
    ),
    "gold-revision-2.json": (
        75,
        {
            13: ("Dutch Keller", "Winchester, twice, at Peasant 4, 22.0 cm; needs 7+", [7, 8], "2 wounds"),
            60: ("Bandolero 1", "Tries to force the East gate", [3], "It holds"),
            72: ("The band leaves", "El Jefe is down, and half his men with him", [], ""),
        },
    ),
    "jungle-format-1.json": (
        165,
        {
            8: (
                "Cart guards",
                "Walk fast with the loads. Cart 1 is held up by Potiguara scouts",
                [],
                "1 to 12 in",
            ),
            122: ("Tabajara warriors are revealed", "They open fire", [], ""),
            123: (
                "Tabajara warriors",
                "Fire 15 shots at Potiguara scouts: 7 hits on 6 men. "
                "Musketeer 14 kills Musketeer 6, and Bowman 25 kills Bowman 14. Margin of each shot:",
                [],
                "2 killed, 4 wounded",
            ),
            125: (
                "Musketeer 14",
                "Musket at Musketeer 6 of Potiguara scouts, 13.0 in, needing 13",
                [6, 3, 6, 2],
                "Kill",
            ),
            128: ("Bowman 11", "Is wounded: in the leg on 1 or 2", [5], "Not the leg"),
            144: (
                "Potiguara scouts",
                "Morale: need 16 or less (18 left, -2 for fresh losses)",
                [8, 11],
                "Retire",
            ),
        },
    ),
    "camisards-format-1.json": (
        39,
        {
            14: ("6 civilians", "D3 + 3", [6], ""),
            19: ("Grenadier 2", "Sets fire to the house: needs 4", [5], "It burns"),
            23: ("Fusilier 5", "Leads a civilian: needs 4", [3], "Will not go"),
            31: ("Camisard 1", "Fires at Captain: needs 9", [5, 2], "Close call"),
            32: ("Captain", "Nerve after a close call: needs 5", [4, 6], "Holds"),
        },
    ),
    "camisards-revision-2.json": (
        40,
        {
            19: ("16 men", "Run, 2 walk", [], ""),
            31: ("The Camisards", "Fire 5 shots. 2 Nerve tests, none failed.", [], "No harm"),
            33: ("Captain", "Nerve after a close call: needs 5", [4, 6], "Holds"),
        },
    ),
}
"""For each save, how many lines release 0.1.0 gave it, and some of them by their places in its log."""


def lines(match):
    """The log as an onlooker reads it, with each group's rolls unfolded."""
    notes = log.notes(Seat(match).history)
    return [
        (line.title, line.detail, [die.face for die in line.dice], line.result)
        for note in notes
        for line in (note, *note.parts)
    ]


@pytest.mark.parametrize(
    ("base", "wording"), [(Announced, log.caption), (Together, log.caption), (Outcome, log.reason)]
)
def test_every_kind_of_announcement_group_deed_and_outcome_has_wording(base, wording):
    kinds = {tag: kind for tag, kind in KINDS.items() if issubclass(kind, base) and kind not in ABSTRACT}
    assert kinds
    assert [tag for tag, kind in kinds.items() if wording.dispatch(kind) is wording.dispatch(object)] == []


@pytest.mark.parametrize("name", RELEASED)
def test_the_log_of_a_released_save_reads_as_it_did(name):
    count, pinned = RELEASED[name]
    found = lines(save_file.load(SAVES / name))
    assert {place: found[place] for place in pinned} == pinned
    assert len(found) == count


@pytest.fixture
def new_save(well_game, tmp_path):
    """A save of this release, in which a shot has been fired."""
    while not any(isinstance(event, Fired) for event in well_game.entries[-1].events):
        let_bot_play(well_game, "scripted")
    return save_file.save(well_game, tmp_path / "game.json")


def test_a_change_to_a_rules_number_leaves_the_log_of_a_saved_game_as_it_was(new_save, well, monkeypatch):
    paths = new_save, SAVES / "gold-format-1.json", SAVES / "gold-revision-2.json"
    before = [lines(save_file.load(path)) for path in paths]
    ranks = (replace(rank, wounds=rank.wounds + 1, top_faces=rank.top_faces + 1) for rank in PRINTED.ranks)
    monkeypatch.setattr(GoldScenario, "printed", replace(PRINTED, ranks=tuple(ranks)))
    assert face_needed(scenario_file.load(well).rulebook, "hero", 8) == face_needed(PRINTED, "hero", 8) - 1
    assert [lines(save_file.load(path)) for path in paths] == before
