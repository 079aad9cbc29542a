"""Whatever is in a scenario file, it gives a game that plays or a message that says where and why not."""

import re
from random import Random

import pytest

from game.data import SCENARIOS
from game.errors import BadInput
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.storage import scenario_file, yaml_text

SLIPS = [
    # What well.yaml says, what was typed instead, the line blamed, and some of the message.
    ("format: 1", "format: 2", 2, "reads format 1, not '2'"),
    ("format: 1", "", 1, "add the line 'format: 1'"),
    ("title:", "titel:", 3, "did you mean 'title'"),
    ("rules: gold", "rules: [gold]", 4, "unknown rule set"),
    ("Two gangs", "Noon: two gangs", 5, "holds a colon in quotes"),
    ("Two gangs", "Two \x07gangs", 5, "invisible character '\\x07'"),
    ("width: 120", "width: .nan", 6, "not a length"),
    ("width: 120", "width: 3 miles", 6, "not a length"),
    ("width: 120", "width: 10", 6, "too small; the least is 20"),
    ("width: 120", "width:120", 6, "a space after the colon"),
    ("terrain:", "---\nterrain:", 8, "Delete the '---'"),
    ("terrain:", "options: {temas: 2}\nterrain:", 8, "did you mean 'teams'"),
    ("kind: rock", "kind: rok", 9, "did you mean 'rock'"),
    ("kind: rock, ", "", 9, "needs a 'kind'"),
    ("radius: 3", "radius: 3,5", 9, "decimals with a point"),
    ("name: The well", "name: The well, dry", 9, "'dry' has no value"),
    ("height: low", "height: low, height: high", 9, "'height' is repeated"),
    ("[60, 45]", "[600, 45]", 9, "off the table"),
    ("[60, 45]", "[60, 45, 1]", 9, "write [x, y]"),
    ("[45, 35]]}", "[45, 35]}", 10, "closing bracket"),
    ("[35, 8], [35, 26]", "[35, 26], [35, 8]", 16, "crosses itself"),
    ("    doors: [[25", "\tdoors: [[25", 17, "a tab"),
    ("    doors: [[25", "\xa0\xa0\xa0\xa0doors: [[25", 17, "no-break space"),
    ("[[25, 26]]", "[{at: [25, 26], widht: 3}]", 17, "did you mean 'width'"),
    ("[[25, 26]]", "[[25, 20]]", 17, "on no wall"),
    ("sides:", "terrain:\nsides:", 27, "repeated from line 8"),
    ("rank: hero", "rank: {a: b}", 32, "expected plain text"),
    ("[winchester, ", "[winchster, ", 33, "did you mean 'winchester'"),
    ("[shotgun, revolver]", "shotgun", 34, "expected a list"),
    ("dynamite: 2", "dynamite: 2.5", 35, "not a whole number"),
    ("dynamite: 2", "dynamite: [2]", 35, "expected a whole number"),
    ("id: daltons", "id: earps", 36, "is taken"),
    ("id: daltons", "id: EARPS", 36, "'EARPS' is taken"),
    ("height: low", "height: low, Height: high", 9, "'Height' repeats 'height'"),
    ("terrain:", "options: {teams: 2, TEAMS: 2}\nterrain:", 8, "'TEAMS' repeats 'teams'"),
    ("[60, 45]", "[60,5, 45]", 9, "a decimal comma splits a number"),
    ("width: 120", "width: '1,200 mm'", 6, "write '1200 mm' or '1.200 mm'"),
    ("width: 120", "width: 4 in 2 ft", 6, "'4 in 2 ft' is not a length"),
    ("width: 120", "width: .inf", 6, "'.inf' is not a length"),
    ("width: 120", "width: 10.01 m", 6, "lengths run from 0 to 1000 cm"),
    ("[60, 45]", "[-60, 45]", 9, "'-60' is out of range"),
    ("dynamite: 2", "dynamite: -2", 35, "the least is 0"),
    ("The well", '"The\\0well"', 9, "invisible character '\\x00'"),
    ("format: 1", "```yaml\nformat: 1", 2, "delete the lines of ```"),
    ("[12, 0], [12, 90], [0, 90]", "[3, 0], [3, 3], [0, 3]", 30, "no room for 4 figures"),
    (
        "terrain:",
        "terrain:\n  - {kind: rock, outline: [[20, 0], [25, 0], [25, 90], [20, 90]]}",
        31,
        "sealed in",
    ),
    (
        "terrain:",
        "cart: {at: [60, 30]}\nterrain:\n  - {kind: house, at: [60, 30], radius: 8}",
        8,
        "reach the cart",
    ),
    (
        "terrain:",
        "dig: {at: [60, 30]}\nterrain:\n  - {kind: rock, at: [60, 30], radius: 8}",
        8,
        "reach the dig",
    ),
]
JUNK = [
    "",
    "0",
    "1",
    "999",
    "0.01",
    "-1",
    "nan",
    "[]",
    "{}",
    "[[]]",
    "[1, 2]",
    "{a: b}",
    "~",
    "*a",
    '"',
    "\t",
]


def complaints(load, content):
    with pytest.raises(BadInput) as error:
        load(content)
    return [line.partition("mine.yaml:")[2] for line in str(error.value).splitlines()]


@pytest.mark.parametrize(("right", "wrong", "line", "words"), SLIPS, ids=[slip[3] for slip in SLIPS])
def test_a_slip_is_located_and_explained(load, well, right, wrong, line, words):
    said = complaints(load, well.read_text().replace(right, wrong, 1))
    assert any(each.startswith(f"{line}: ") and words in each for each in said), said


def test_every_problem_is_reported_once_and_in_order(load, well):
    text = (
        well.read_text()
        .replace("rank: hero", "rank: boss")
        .replace("\nterrain", "options: {teams: [2]}\nterrain")
    )
    assert [each.partition(":")[0] for each in complaints(load, text)] == ["7", "32", "40"]


def test_no_kind_of_problem_hides_another(load, well):
    text = well.read_text()
    for right, wrong in {
        "title:": "titel:",
        "\nterrain": "options: {temas: 2, team_size: 99}\nterrain",
        "kind: rock": "kind: rok",
        "line: [[45, 15]": "line: [[-45, 15]",
        "low, line": "low, height: low, line",
        "[[25, 26]]": "[[25, 20]]",
        "[12, 0], [12, 90], [0, 90]": "[3, 0], [3, 3], [0, 3]",
        "[winchester, ": "[laser, ",
        "dynamite: 2": "dynamite: two",
    }.items():
        text = text.replace(right, wrong, 1)
    assert [int(each.partition(":")[0]) for each in complaints(load, text)] == [
        3,
        7,
        7,
        9,
        10,
        12,
        17,
        30,
        33,
        35,
    ]


def test_a_problems_keys_lead_to_the_fault_as_it_was_written(well):
    data, _ = yaml_text.read(well.read_text().replace("doors: [[95, 64]]", "Doors: [[95, 64], [95, 70]]"))
    data["terrain"][0]["radius"] = float("nan")
    data["sides"][1]["figures"][2]["weapons"][1] = "laser"
    assert {where for where, _ in scenario_file.validate(data)[1]} == {
        ("terrain", 0, "radius"),
        ("terrain", 6, "Doors", 1),
        ("sides", 1, "figures", 2, "weapons", 1),
    }


def test_men_who_can_climb_out_are_not_sealed_in(load, well):
    assert load(well.read_text().replace("[[45, 15], [45, 35]]", "[[45, 0], [45, 90]]"))


def test_a_file_runs_no_code(load, well, tmp_path):
    call = f"!!python/object/apply:os.mkdir ['{tmp_path / 'made'}']"
    assert "plain text" in complaints(load, well.read_text().replace("Showdown at the well", call))[0]
    assert not (tmp_path / "made").exists()


HEAD = "format: 1\nrules: gold\n"
TOO_MUCH = {
    "at most 2,000": HEAD + "terrain:\n" + "- {kind: wall, line: [[1, 1], [9, 9]]}\n" * 2001,
    "at most 1,000": HEAD + "terrain: [{kind: wall, line: [" + "[1, 1], [9, 9], " * 501 + "]}]",
    "at most 100": HEAD + "sides: [{figures: [" + "{name: A, rank: hero}, " * 101 + "]}]",
    "100,000 values": "[" + "1," * 300_000 + "]",
    "each use of an alias": "a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 100 + "]",
    "there are more problems": HEAD + "".join(f"key{n}: 1\n" for n in range(5000)),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_a_file_over_a_limit_is_refused_briefly(load, words):
    said = complaints(load, TOO_MUCH[words])
    assert any(words in each for each in said)
    assert len(said) <= 101


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a scenario"),
        (b"Dear Sir", "not a scenario"),
        (b"- a\n- b", "not a scenario"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not UTF-8"),
        (b"GIF89a\0\0\0", "not a text file"),
        (b"[" * 5000, "nest"),
        (b"a: &a [*a]", "without end"),
        (b"? [a]\n: b", "key must be a word"),
        (b"#" * 1_000_001, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_scenario(load, content, words):
    with pytest.raises(BadInput, match=words):
        load(content)


def mutated(text, rng):
    pattern = rng.choice([r"[\w.]+", r"(?<=: )(\[.*\]|\{.*\}|[^,}\n]+)", r".*\n"])
    hit = rng.choice(list(re.finditer(pattern, text)))
    return text[: hit.start()] + rng.choice(JUNK) + text[hit.end() :]


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_a_mutated_file_plays_or_is_refused_by_line(load, path):
    refusals, playable = [], []
    for seed in range(40):
        try:
            playable.append(load(mutated(path.read_text(encoding="utf-8"), Random(seed))))
        except BadInput as error:
            refusals += str(error).splitlines()
    assert refusals
    assert [line for line in refusals if not re.search(r"mine\.yaml:\d+: \S", line)] == []
    for scenario in playable[:2]:
        match = Match(scenario, {}, seed=1)
        while match.deciding and not match.state.round:
            let_bot_play(match, "scripted")
