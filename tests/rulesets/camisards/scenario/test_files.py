"""A scenario file is refused with a cause and a line, or else it plays to its end."""

import re
from pathlib import Path

import pytest

from game.cli import main
from game.errors import BadInput
from game.playtest.batch import play_out
from game.presentation.log import reason_of
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import sample
from game.rulesets.camisards.rules.set_up.scenery import Laying
from game.rulesets.camisards.rules.victory import Routed
from game.storage import scenario_file

PAGE = Path(__file__).parents[4] / "docs/camisards-scenarios.md"
RED, BLUE = "{kind: deploy, side: red, zone: {depth: 20}}", "{kind: deploy, side: blue, zone: {depth: 20}}"
SCENERY = "{kind: scenery, side: red, allow: [{pieces: [wood], most: 2}]}"
START, ROUT = "{kind: start, side: red}", "{kind: rout}"
FILE = f"""\
format: 1
title: A brawl
rules: camisards
table: {{width: 80, depth: 80}}
sides:
  - {{id: red, name: Red, lists: [camisards], edge: south}}
  - {{id: blue, name: Blue, lists: [royal], edge: north}}
set_up:
  - {SCENERY}
  - {RED}
  - {BLUE}
  - {START}
objectives:
  - {ROUT}
points: {{usual: 200}}
turns: 3
"""
HOUSE = "{kind: house, outline: [[32, 32], [48, 32], [48, 48], [32, 48]], doors: [[40, 48]]}"
NO_DOOR = HOUSE.replace(", doors: [[40, 48]]", "")
ROCK = "{kind: rock, outline: [[0, 55], [80, 55], [80, 80], [0, 80]]}"
HALF_A_WALL = "{kind: wall, line: [[0, 45], [35, 45]]}"
WARD = "{kind: ward, side: red, free: true}"


def section(name, *entries):
    """It goes on line 16."""
    return {"turns: 3": f"{name}: [{', '.join(entries)}]\nturns: 3"}


def both(*changes):
    text = "\n".join(change["turns: 3"].removesuffix("\nturns: 3") for change in changes)
    return {"turns: 3": f"{text}\nturns: 3"}


def then(*entries):
    return "\n  - ".join(entries)


def load(changes, folder):
    text = FILE
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    (folder / "table.yaml").write_text(text)
    return scenario_file.load(folder / "table.yaml")


def deploy(keys):
    return {RED: then(f"{{kind: deploy, side: red, {keys}}}", RED)}


BAD = [
    ({"[royal]": "[royale]"}, 7, "did you mean 'royal'"),
    ({"edge: north": "edge: up"}, 7, "choose from north"),
    ({"id: blue": "id: red"}, 5, "two different ids"),
    ({"id: blue": "id: winner"}, 5, "not winner"),
    ({", edge: south": ""}, 10, "needs an edge"),
    ({"[wood]": "[woods]"}, 9, "did you mean 'wood'"),
    ({"most: 2": "least: 3, most: 2"}, 9, "no less than its 'least'"),
    ({"most: 2": "zone: {near_house: 5}"}, 9, "needs a house"),
    ({SCENERY: "{kind: scenary}"}, 9, "did you mean 'scenery'"),
    ({START: then(SCENERY, START)}, 12, "before anything is deployed"),
    ({START: "{kind: start, side: winner}"}, 12, "unknown side 'winner'"),
    ({START: "{kind: roll-off}"}, 8, "nobody starts"),
    ({BLUE: "{kind: deploy, side: blue, at_most: 3}"}, 8, "some of 'blue' never come on"),
    ({START: then("{kind: civilians, side: red, free: royal/fusilier}", START)}, 8, "'blue' never come on"),
    (
        {
            RED: then("{kind: roll-off}", "{kind: deploy, side: winner}"),
            BLUE: then("{kind: roll-off}", "{kind: deploy, side: loser}"),
        },
        8,
        "never come on",
    ),
    (deploy("exactly: third"), 10, "write such as 4, half or quarter"),
    (deploy("exactly: 2, at_most: 3"), 10, "not both"),
    (deploy("zone: {dept: 5}"), 10, "did you mean 'depth'"),
    (deploy("zone: {depth: deep}"), 10, "is not a length"),
    (deploy("zone: {indoors: true}"), 10, "needs a house"),
    (deploy("zone: {outline: [[90, 0], [99, 0], [99, 9]]}"), 10, "an outline on the table"),
    (deploy("role: ward, exactly: 1"), 10, "kind ward for this side"),
    (deploy("only: ward"), 10, "'free: true'"),
    (deploy("when: fog"), 10, "unknown variant 'fog'"),
    ({ROUT: then("{kind: convoy, side: red}", "{kind: convoy, side: red}")}, 15, "at most one of this kind"),
    ({ROUT: "{kind: escape, side: red}"}, 14, "kind ward for this side"),
    ({ROUT: "{kind: kill-ward, side: red}", **section("special", WARD)}, 14, "for the other side"),
    ({ROUT: "{kind: convoy, side: red}"}, 14, "a convoy step"),
    ({ROUT: "{kind: evacuate, side: red}"}, 14, "a civilians step"),
    ({ROUT: "{kind: burn, side: red}"}, 14, "needs a house"),
    ({ROUT: "{kind: hold-out, side: red}", "turns: 3": ""}, 14, "needs 'turns'"),
    ({ROUT: "{kind: hold-out, side: rad}"}, 14, "did you mean 'red'"),
    ({"usual: 200": "usual: 200, least: 300"}, 15, "between 'least' and 'most'"),
    (section("special", "{kind: ward, side: red}"), 16, "'role: ward' and 'exactly: 1'"),
    (section("special", WARD, WARD), 16, "a side has at most one"),
    (section("special", "{kind: reserves, side: red}"), 16, "an alarm to wait for"),
    ({"turns: 3": "variants: {night: Dark.}"}, 16, "is taken"),
    ({"turns: 3": "options: {points: 225}"}, 16, "option points cannot be"),
    (
        {START: "{kind: start, side: red, unless: fog}", "turns: 3": "variants: {fog: Thick.}"},
        8,
        "nobody starts",
    ),
    (section("terrain", ROCK), 10, "no room for 12 figures"),
    ({RED: RED.replace("depth: 20", "outline: [[0, 70], [6, 70], [6, 76]]")}, 10, "no room for 12 figures"),
    (section("terrain", HALF_A_WALL, "{kind: gate, line: [[35, 45], [80, 45]]}"), 10, "sealed in"),
    (deploy("exactly: 1, zone: {indoors: true}") | section("terrain", NO_DOOR), 10, "sealed in"),
    (
        both(section("special", "{kind: refuge, side: red}"), section("terrain", NO_DOOR)),
        16,
        "nobody can get into the house",
    ),
    (
        {
            SCENERY: "{kind: convoy, side: red, zone: {depth: 20}}",
            ROUT: "{kind: convoy, side: red}",
            **section("terrain", HALF_A_WALL, "{kind: wall, height: low, line: [[35, 45], [80, 45]]}"),
        },
        14,
        "the convoy cannot reach its edge",
    ),
    (
        {
            RED: RED.replace("depth: 20", "near_centre: 20"),
            BLUE: BLUE.replace("depth: 20", "near_centre: 20"),
            ROUT: "{kind: escape, side: red}",
            **both(section("special", WARD), section("terrain", "{kind: ruin, at: [40, 40], radius: 30}")),
        },
        14,
        "nobody can reach an edge",
    ),
]


@pytest.mark.parametrize(("changes", "line", "hint"), BAD, ids=[hint for *_, hint in BAD])
def test_a_bad_file_is_refused_with_its_line_and_a_hint(changes, line, hint, tmp_path):
    with pytest.raises(BadInput, match=rf"table\.yaml:{line}: .*{re.escape(hint)}"):
        load(changes, tmp_path)


ODD = {
    "a shut gate": section(
        "terrain",
        "{kind: wall, line: [[0, 40], [35, 40]]}",
        "{kind: gate, line: [[35, 40], [45, 40]]}",
        "{kind: wall, line: [[45, 40], [70, 40]]}",
    ),
    "floors and a ruin": section(
        "terrain",
        "{kind: platform, outline: [[0, 0], [80, 0], [80, 14], [0, 14]]}",
        "{kind: stairs, outline: [[30, 14], [40, 14], [40, 22], [30, 22]]}",
        "{kind: ruin, outline: [[20, 60], [60, 60], [60, 78], [20, 78]], doors: [[40, 60]]}",
    ),
    "a zone mostly under rock": section("terrain", ROCK.replace("80, 55], [80, 80", "70, 55], [70, 80")),
    "a tiny table": {"width: 80, depth: 80": "width: 20, depth: 20"},
    "riders indoors": {
        BLUE: "{kind: deploy, side: blue, zone: {indoors: true}}",
        "usual: 200": "usual: 300",
        **section("terrain", HOUSE),
    },
    "a rescue from a house": {
        **deploy("only: ward, zone: {indoors: true}"),
        ROUT: then("{kind: escape, side: red}", "{kind: burn, side: blue}", "{kind: kill-ward, side: blue}"),
        **both(
            section("terrain", HOUSE),
            section("special", WARD, "{kind: rescue, side: red, by_turn: 3}", "{kind: refuge, side: blue}"),
        ),
    },
    "everybody in reserve": {
        RED: "{kind: convoy, side: red}",
        BLUE: "{kind: civilians, side: blue}",
        ROUT: then("{kind: convoy, side: red}", "{kind: evacuate, side: red}"),
        **section(
            "special",
            WARD,
            "{kind: reserves, side: red, rolls: [1]}",
            "{kind: reserves, side: blue, rolls: [7, 1]}",
        ),
    },
}


@pytest.mark.parametrize("bot", ["scripted", "random"])
@pytest.mark.parametrize("name", ODD)
def test_an_odd_file_plays_to_its_end(name, bot, tmp_path):
    match = Match(load(ODD[name], tmp_path), {}, 1, {"red": Occupant(bot), "blue": Occupant(bot)})
    play_out(match)
    assert reason_of(match.state)
    assert match.state.round


def test_fixed_terrain_skips_the_placing_of_scenery(tmp_path):
    def is_placed(changes):
        return any(
            isinstance(entry.view.decision, Laying) for entry in sample(load(changes, tmp_path), {}).history
        )

    assert is_placed({})
    assert not is_placed(section("terrain", HOUSE))


def test_an_outline_moves_with_the_terrain_on_a_larger_table(tmp_path):
    pen = {RED: "{kind: deploy, side: red, zone: {outline: [[0, 50], [30, 50], [30, 80], [0, 80]]}}"}
    men = sample(load(pen | section("terrain", HOUSE), tmp_path), {"table_size": 200}).view.men("red")
    assert men
    assert all(60 <= man.at[0] <= 90 and 110 <= man.at[1] <= 140 for man in men)


@pytest.mark.parametrize("wagon", [False, True])
def test_the_ninth_scenario_of_the_page_checks_and_plays(wagon, tmp_path):
    (text,) = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (path := tmp_path / "barns.yaml").write_text(text, encoding="utf-8")
    assert main(["check", str(path)]) == 0
    match = Match(scenario_file.load(path), {"wagon": wagon}, 1)
    outcome = play_out(match)
    assert outcome.on_points if isinstance(outcome, Routed) else outcome.decided_by == "points"
    begun = next(entry.state for entry in match.entries if entry.state.round)
    assert begun.waiting("guards")
    assert bool(begun.convoy) == wagon
