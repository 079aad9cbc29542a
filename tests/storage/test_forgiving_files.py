"""Files as people really save and type them give the same game as a clean file."""

import re
import unicodedata

import pytest
import yaml

from game.data import SCENARIOS
from game.playtest.batch import play_out
from game.rules.match import Match
from game.storage import catalogue, scenario_file, yaml_text
from game.storage.files import home

ONE_OF_EACH = ["gold/gold-solo", "jungle/jungle-patrol", "camisards/camisards-escape"]
OWN_WORDS = ("title", "briefing", "name", "id", "options", "variants")
"""What is under these keys is kept as it is typed."""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows_read_the_same(load, well, encoding):
    text = well.read_text().replace("Showdown", "Cañón")
    assert load(text.replace("\n", "\r\n").encode(encoding)) == load(text)
    assert load(text).title == "Cañón at the well"


def test_text_from_a_mac_or_a_web_page_reads_the_same(load, well):
    text = well.read_text().replace("Showdown", "Cañón")
    assert load(unicodedata.normalize("NFD", text).replace(": ", ":\xa0")) == load(text)


@pytest.mark.parametrize("title", ["No", "1702", "010", "1:30", "1876-08-02", "null"])
def test_yaml_does_not_guess_at_text(load, well, title):
    assert load(well.read_text().replace("Showdown at the well", title)).title == title


LENGTHS = {
    121.92: [
        "48 in",
        '48"',
        "48\u201d",
        "48''",
        "48 Inches",
        "48 in.",
        "4 ft",
        "4'",
        "4FT",
        "3' 12\"",
        "3 ft 12 in",
    ],
    120: ["48 ps", "0120", "'120'", "1.2 m", "1200mm", "120\xa0cm"],
    112.5: ['"112,5 cm"', "'112,50'"],
}


@pytest.mark.parametrize(("written", "cm"), [(each, cm) for cm in LENGTHS for each in LENGTHS[cm]])
def test_lengths(load, well, written, cm):
    assert load(well.read_text().replace("depth: 90", f"depth: {written}")).table.depth == cm


def respelt(value, change, own=False):
    if isinstance(value, list):
        return [respelt(each, change) for each in value]
    if isinstance(value, dict):
        return {
            key if own else change(key): each if key in OWN_WORDS else respelt(each, change, key == "kits")
            for key, each in value.items()
        }
    return change(value)


SPELLINGS = {
    "capitals": str.upper,
    "stray spaces": lambda word: f" {word}  ",
    "spaces for dashes": lambda word: re.sub("[_-]", " ", word).capitalize(),
    "accents": lambda word: (
        word if word[0].isdigit() or word in ("true", "false") else word.replace("e", "é")
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_keys_and_kinds_may_be_spelt_freely_and_numbers_quoted(load, name, spelling):
    text = (SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8")
    data = respelt(yaml_text.read(text)[0], SPELLINGS[spelling])
    assert load(yaml.dump(data, default_style='"', sort_keys=False)) == load(text)


def test_options_may_be_spelt_freely_and_set_still_overrides_them(load):
    text = (SCENARIOS / "gold/gold-solo.yaml").read_text(encoding="utf-8")
    scenario = load(text.replace("{team: earps, band: seat}", "{Team: EARPS, BAND: Seat, Team size: '3'}"))
    assert scenario.chosen({}) == load(text).chosen({"team_size": 3})
    assert scenario.chosen({"team_size": 2})["team_size"] == 2


def redrawn(value, change):
    if isinstance(value, dict):
        return {
            key: change(each) if key == "outline" else redrawn(each, change) for key, each in value.items()
        }
    return [redrawn(each, change) for each in value] if isinstance(value, list) else value


def backwards_and_closed(outline):
    return [*outline[::-1], outline[-1]]


@pytest.mark.parametrize("name", ["gold/gold-fort", "jungle/jungle-patrol", "camisards/camisards-chayla"])
@pytest.mark.parametrize("change", [backwards_and_closed, lambda outline: outline[2:] + outline[:2]])
def test_an_outline_may_start_anywhere_and_run_either_way(name, change):
    data, _ = yaml_text.read((SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8"))
    assert scenario_file.validate(redrawn(data, change)) == (catalogue.load(name.partition("/")[2]), [])


def test_one_seed_gives_the_same_events_whichever_way_the_outlines_run(well):
    data, _ = yaml_text.read(well.read_text())
    games = [
        Match(scenario_file.validate(each)[0], {}, 5) for each in (data, redrawn(data, backwards_and_closed))
    ]
    for match in games:
        play_out(match)
    assert [entry.events for entry in games[0].entries] == [entry.events for entry in games[1].entries]


def test_the_users_files_are_found_by_either_ending(well):
    (home() / "scenarios").mkdir(parents=True)
    for name in "one.yml", "two.YAML", "notes.txt":
        (home() / "scenarios" / name).write_bytes(well.read_bytes())
    assert [name for name in catalogue.paths() if name.startswith("user:")] == ["user:one", "user:two"]


def test_a_list_reads_the_users_files_afresh_and_the_shipped_ones_once(well):
    (home() / "scenarios").mkdir(parents=True)
    lists = []
    for title in "Showdown", "Stand-off":
        (home() / "scenarios" / "mine.yaml").write_text(well.read_text().replace("Showdown", title))
        lists.append(catalogue.load_all()[0])
        assert lists[-1]["user:mine"].title.startswith(title)
    assert lists[0]["gold-fort"] is lists[1]["gold-fort"]
