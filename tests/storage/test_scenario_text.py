"""A scenario's text is read as it was typed, or the message says what to do."""

import pytest
import yaml

from game.cli import main
from game.errors import BadInput
from game.storage import scenario_file, scenario_writer, yaml_text

TITLE = "Showdown at the well"


@pytest.fixture
def write(tmp_path, well):
    def write_the_well(old, new, encoding="utf-8"):
        text = well.read_text()
        assert old in text
        (tmp_path / "mine.yaml").write_bytes(text.replace(old, new, 1).encode(encoding, "surrogateescape"))
        return tmp_path / "mine.yaml"

    return write_the_well


@pytest.mark.parametrize(
    ("name", "encoding", "line"),
    [
        ("Żółć", "cp1250", 29),
        ("Иван", "cp1251", 29),
        ("Cañón", "cp1252", 29),
        ("Cévennes\n    # caf\udce9", "utf-8", 30),
        ("Earps", "utf-16-le", 1),
        ("Earps", "utf-32", 1),
    ],
)
def test_another_encoding_is_refused_at_its_line(write, name, encoding, line):
    for read in scenario_file.load, scenario_writer.read:
        with pytest.raises(BadInput, match=rf"mine.yaml:{line}: .*not UTF-8.*save it again as UTF-8"):
            read(write("The Earps", name, encoding))


WHOLE = ["Showdown #2 at the well", "#1 gun", "Été #2 and #3", "!Viva Villa!", "!Bang", "! Go", "&Co ride #2"]


@pytest.mark.parametrize("comment", ["", "  # a comment", " # a comment", "  #2"])
@pytest.mark.parametrize("text", WHOLE)
def test_a_title_with_a_symbol_is_read_whole(write, text, comment):
    assert scenario_file.load(write(TITLE, text + comment)).title == text


def test_names_and_the_briefing_are_read_whole(write):
    assert scenario_file.load(write("The Earps", "Posse #3")).sides[0].name == "Posse #3"
    assert scenario_file.load(write("Wyatt Earp", "!Xam")).sides[0].figures[0].name == "!Xam"
    briefing = scenario_file.load(write("briefing: Two", "Briefing: !Alto ahi!\n  Two")).briefing
    assert briefing.startswith("!Alto ahi! Two gangs")


@pytest.mark.parametrize("text", [*WHOLE, "Team #blue", "*Star", "“Noon: the well”", "<<"])
def test_text_with_a_symbol_survives_the_editor(write, text):
    path = write(TITLE, text if text in WHOLE else f'"{text}"')
    data = scenario_writer.read(path)
    data["sides"][0]["figures"][0]["name"], data["briefing"] = text, f"{text} " * 20 + "ends"
    path.write_text(scenario_writer.dump(data), encoding="utf-8")
    scenario = scenario_file.load(path)
    assert (scenario.title, scenario.sides[0].figures[0].name) == (text, text)
    assert scenario.briefing == data["briefing"]


@pytest.mark.parametrize(
    "written", ["Noon  # a comment", "Noon # a comment", "Noon  #todo", "Noon #", '"Noon" #2', "!!str Noon"]
)
def test_a_comment_or_a_standard_tag_is_no_part_of_a_title(write, written):
    path = write(TITLE, written)
    assert (scenario_file.load(path).title, main(["check", str(path)])) == ("Noon", 0)


def test_an_anchor_that_is_used_is_no_part_of_a_title(write):
    path = write(f"{TITLE}\nrules: gold\nbriefing: Two", "&t Noon #2\nrules: gold\nbriefing: *t\n# Two")
    scenario = scenario_file.load(path)
    assert (scenario.title, scenario.briefing) == ("Noon #2", "Noon #2")


@pytest.mark.parametrize("written", ["Noon #blue", "Noon # 2", '!High "Noon"', "Noon #2" + " and so on" * 9])
def test_text_that_may_be_cut_short_opens_and_check_says_to_quote_it(write, capsys, written):
    path = write(TITLE, written)
    assert (scenario_file.load(path).title, main(["check", str(path)])) == ("Noon", 2)
    said = capsys.readouterr().err
    assert "mine.yaml:3: " in said
    assert "text in quotes" in said


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TITLE, "& Sons"),
        (TITLE, "!Olé! amigos"),
        ("Wyatt Earp", "Gun #2"),
        ("Two gangs", "Well #2\n  is dry"),
    ],
)
def test_a_symbol_that_breaks_the_yaml_is_named(write, old, new):
    with pytest.raises(BadInput, match=r"If the '[!&#]' on line \d+ is text, put the text in quotes"):
        scenario_file.load(write(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [(TITLE, "“Noon: the well”"), ("Wyatt Earp", "“Earp, Wyatt”"), ("rules: gold", "rules: „gold“")],
)
def test_curly_quotes_are_named(write, old, new):
    with pytest.raises(BadInput, match="Curly quotes"):
        scenario_file.load(write(old, new))


def test_a_needed_key_with_nothing_after_it_is_blamed_at_its_line(write):
    with pytest.raises(BadInput, match=r"mine.yaml:3: 'title' has no value"):
        scenario_file.load(write(TITLE, ""))


def test_merges_give_what_other_readers_of_yaml_give():
    text = "a: &a {x: a, y: a}\nb: &b {<<: *a, y: b, z: b}\nc: {w: c, <<: [{z: first}, *b], x: c}\n"
    data, lines = yaml_text.read(text)
    assert data["c"] == {"w": "c", "x": "c", "y": "b", "z": "first"}
    assert list(data["c"].items()) == list(yaml.safe_load(text)["c"].items())
    assert (lines["c", "x"], lines["c", "y"]) == (3, 2)


def test_a_figure_may_be_merged_from_another(write):
    path = write("- {name: Wyatt Earp", "- &w {name: Wyatt, rank: hero}\n      - {<<: *w, Name: Josie}\n#")
    figure = scenario_file.load(path).sides[0].figures[1]
    assert (figure.name, figure.rank) == ("Josie", "hero")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: &a {<<: *a}", "a merge repeats without end"),
        ("a: {<<: word}", "'<<' merges keys and values"),
        (
            "m0: &m0 {}\n" + "".join(f"m{n + 1}: &m{n + 1} {{<<: [*m{n}, *m{n}]}}\n" for n in range(40)),
            "more than 100,000 values",
        ),
    ],
    ids=["endless", "no section", "doubling"],
)
def test_a_bad_merge_is_refused(text, words):
    with pytest.raises(yaml_text.Malformed, match=words):
        yaml_text.read(text)
