"""A scenario file is refused with a cause and a line, or else it plays to its end."""

from itertools import combinations

import pytest

from game.errors import BadInput
from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import BOTS
from game.rulesets.jungle.rules.terrain import bases, track
from game.storage import scenario_file
from game.table.geometry import gap

ROAD = "{kind: road, width: 12, line: [[0, 40], [60, 45], [120, 40]]}"
BRUSH = "{kind: brush, outline: [[0, 0], [120, 0], [120, 120], [0, 120]]}"
GUARDS = "{id: guards, name: Guards, troop: european, men: 5, weapons: {pistol: 1, musket: 4}}"
BOWMEN = "{id: bowmen, name: Bowmen, troop: indio, men: 6, weapons: {bow: 1}}"
COLUMN = "{carts: 1, mules: 1, captains: 1}"
FILE = f"""\
format: 1
title: A short cut
rules: jungle
table: {{width: 120, depth: 120}}
sides:
  - id: train
    name: The train
    units:
      - {GUARDS}
  - id: ambush
    name: The ambush
    units:
      - {BOWMEN}
column: {COLUMN}
terrain:
  - {BRUSH}
  - {ROAD}
"""


def road(*line):
    return {ROAD: f"{{kind: road, width: 12, line: {[list(point) for point in line]}}}"}


def plus(*pieces):
    return {ROAD: "\n  - ".join((ROAD, *pieces))}


def load(changes, folder):
    text = FILE
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    (folder / "table.yaml").write_text(text)
    return scenario_file.load(folder / "table.yaml")


BAD = [
    ({"troop: indio": "troop: indian"}, 13, "did you mean 'indio'"),
    ({"bow: 1": "sling: 1"}, 13, "unknown weapon 'sling'"),
    ({"{bow: 1}": "{}"}, 13, "at least 1"),
    ({"men: 6": "men: 41"}, 13, "the most is 40"),
    ({"men: 6": "men: many"}, 13, "not a whole number"),
    ({"men: 6": "men: {usual: 6, least: 7}"}, 13, "between 'least' and 'most'"),
    ({"men: 6": "men: {usual: 6, least: 0}"}, 10, "could have no men"),
    ({"id: bowmen": "id: guards"}, 13, "'guards' is taken"),
    ({"id: bowmen": "id: carts"}, 13, "'carts' is taken"),
    ({"id: ambush": "id: train"}, 5, "the other 'ambush'"),
    ({COLUMN: "{captains: 1}"}, 14, "nothing to carry"),
    ({COLUMN: "{carts: 30}"}, 14, "no room"),
    ({COLUMN: COLUMN + "\noptions: {quick_bow: true}"}, 15, "did you mean 'quick_bows'"),
    ({COLUMN: COLUMN + "\nroute: [[0, 40], [60, 100], [120, 40]]"}, 15, "leaves the road"),
    ({f"  - {ROAD}\n": ""}, 15, "no track"),
    ({f"  - {BRUSH}\n": ""}, 15, "no room to hide"),
    (road((0, 40), (100, 40)), 17, "run it to an edge"),
    (road((0, 20), (90, 20), (90, 60), (0, 60)), 17, "end its track at another edge"),
    (plus("{kind: wall, height: low, line: [[90, 0], [90, 120]]}"), 18, "the low wall"),
    (plus("{kind: gate, line: [[90, 30], [90, 55]]}"), 18, "the gate"),
    ({BRUSH: "{kind: brush, at: [90, 90], radius: 4}"}, 16, "no room to hide"),
    (
        {BRUSH: "{kind: brush, at: [90, 90], radius: 15}"} | plus("{kind: wall, line: [[0, 60], [120, 60]]}"),
        16,
        "sealed in",
    ),
]


@pytest.mark.parametrize(("changes", "line", "cause"), BAD, ids=[cause for *_, cause in BAD])
def test_a_bad_file_is_refused_with_its_line_and_cause(changes, line, cause, tmp_path):
    with pytest.raises(BadInput, match=f"table.yaml:{line}: .*{cause}"):
        load(changes, tmp_path)


ODD = {
    "backwards": road((120, 40), (60, 45), (0, 40)),
    "downwards": road((40, 0), (40, 120)),
    "round a corner": road((30, 120), (30, 30), (120, 30)),
    "hairpins": road((0, 20), (90, 20), (30, 50), (120, 60)),
    "off the table": road((0, 40), (130, 40)),
    "from the middle": road((30, 40), (120, 40)),
    "one man a side": {"men: 5": "men: 1", "men: 6": "men: 1", COLUMN: "{mules: 1}"},
    "no natives": {"troop: indio": "troop: european"},
    "no Europeans": {"troop: european": "troop: mameluco"},
    "all jungle": {"kind: brush": "kind: jungle"},
    "a bridge": plus(
        "{kind: river, width: 15, line: [[80, 0], [80, 120]]}",
        "{kind: bridge, width: 12, line: [[70, 44], [90, 42]]}",
    ),
    "a village": plus(
        "{kind: house, outline: [[70, 15], [90, 15], [90, 33], [70, 33]], doors: [[80, 33]]}",
        "{kind: ruin, outline: [[70, 54], [95, 54], [95, 75], [70, 75]], doors: [[80, 54]]}",
        "{kind: wall, height: low, line: [[20, 34], [65, 37]]}",
        "{kind: wall, line: [[100, 0], [100, 35]]}",
        "{kind: gate, open: true, line: [[100, 35], [100, 48]]}",
        "{kind: wall, line: [[100, 48], [100, 120]]}",
        "{kind: platform, outline: [[101, 52], [110, 52], [110, 70], [101, 70]]}",
    ),
}


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", ODD)
def test_an_odd_table_plays_to_its_end_with_nothing_overlapping(name, bot, tmp_path):
    match = Match(load(ODD[name], tmp_path), {}, 3, {"train": Occupant(bot), "ambush": Occupant(bot)})
    assert play_out(match)
    for state in (entry.state for entry in match.entries):
        layout = state.table.layout
        assert all(layout.holds(base.at, base.radius - 0.02) for base in bases(state))
        assert all(gap(one, other) > -0.02 for one, other in combinations(bases(state), 2))
        assert all(track(layout).distance(cart.at) < 0.02 for cart in state.carts)
