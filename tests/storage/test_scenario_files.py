"""Whatever is in a scenario file, it gives a game that plays or a message that says where and why not."""

import re
from random import Random

import pytest

from game.bots import decide
from game.data import SCENARIOS
from game.errors import BadInput
from game.match import Match
from game.storage import scenario_file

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
    ("[[25, 26]]", "[[25, 20]]", 14, "on no wall"),
    ("sides:", "terrain:\nsides:", 27, "repeated from line 8"),
    ("rank: hero", "rank: {a: b}", 32, "expected plain text"),
    ("[winchester, ", "[winchster, ", 33, "did you mean 'winchester'"),
    ("[shotgun, revolver]", "shotgun", 34, "expected a list"),
    ("dynamite: 2", "dynamite: 2.5", 35, "not a whole number"),
    ("dynamite: 2", "dynamite: [2]", 35, "expected a whole number"),
    ("id: daltons", "id: earps", 36, "is taken"),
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


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        (tmp_path / "mine.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return scenario_file.load(tmp_path / "mine.yaml")

    return write_and_load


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


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a scenario"),
        (b"Dear Sir", "not a scenario"),
        (b"- a\n- b", "not a scenario"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_from_windows_read_the_same(load, well, encoding):
    text = well.read_text().replace("Showdown", "Cañón")
    assert load(text.replace("\n", "\r\n").encode(encoding)) == load(text)
    assert load(text).title == "Cañón at the well"


@pytest.mark.parametrize("title", ["No", "010", "1:30", "1876-08-02", "null"])
def test_yaml_does_not_guess_at_text(load, well, title):
    assert load(well.read_text().replace("Showdown at the well", title)).title == title


@pytest.mark.parametrize(
    ("written", "cm"), [("48 in", 121.92), ("4 ft", 121.92), ("48 ps", 120), ("0120", 120)]
)
def test_lengths(load, well, written, cm):
    assert load(well.read_text().replace("width: 120", f"width: {written}")).table.width == cm


def mutated(text, rng):
    pattern = rng.choice([r"[\w.]+", r"(?<=: )(\[.*\]|\{.*\}|[^,}\n]+)", r".*\n"])
    hit = rng.choice(list(re.finditer(pattern, text)))
    return text[: hit.start()] + rng.choice(JUNK) + text[hit.end() :]


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_a_mutated_file_plays_or_is_refused_by_line(load, path):
    refusals, playable = [], []
    for seed in range(60):
        try:
            playable.append(load(mutated(path.read_text(encoding="utf-8"), Random(seed))))
        except BadInput as error:
            refusals += str(error).splitlines()
    assert refusals
    assert [line for line in refusals if not re.search(r"mine\.yaml:\d+: \S", line)] == []
    for scenario in playable[:2]:
        match = Match(scenario, {}, seed=1)
        while match.seat and not match.state.round:
            match.submit(decide(match, "scripted"))
