"""A scenario's own weapons, ranks and numbers: how they are reported, refused and saved."""

import json
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from game.cli import main
from game.errors import BadInput
from game.presentation.house_rule_text import house_rule_lines
from game.rules.scenario.options import BadOption
from game.rulesets import rule_set
from game.storage import catalogue, save_file, scenario_file
from tests.builders import rules_of
from tests.rulesets.small_scenarios import RULES, THEM, US, begun, data_of, played, small, written

RANK = {"gold": "hero", "jungle": "european", "camisards": "royal/fusilier"}
HOUSE = "{kind: house, outline: [[45, 5], [65, 5], [65, 25], [45, 25]]"
INDOORS = "objectives: [{kind: hold, zone: {outline: [[48, 8], [62, 8], [62, 22], [48, 22]]}}], turns: 5"


def validated(data):
    scenario, problems = scenario_file.validate(data)
    assert problems == []
    return scenario


@pytest.mark.parametrize(("rules", "face"), [*((rules, 2) for rules in RULES), ("gold", 4)])
def test_the_report_and_the_pack_name_a_number_only_if_it_differs(rules, face, tmp_path, capsys):
    path, pack = (
        str(written(tmp_path, rules, f"turns: 1, house_rules: {{burn_on: {face}}}")),
        tmp_path / "a.pdf",
    )
    lines = ["Burn on 2 (printed: 4)."] * (face != 4)
    assert main(["simulate", path, "--games=1", "--jobs=1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["house_rules"] == lines
    assert main(["simulate", path, "--games=1", "--jobs=1"]) == 0
    assert main(["preview", path, "--games=1", "--out", str(pack)]) == 0
    for text in capsys.readouterr().out, " ".join(page.extract_text() for page in PdfReader(pack).pages):
        assert set(re.findall(r"\w+ on \d \(printed: \d\)\.", " ".join(text.split()))) == set(lines)


@pytest.mark.parametrize("rules", RULES)
def test_a_copy_of_the_whole_printed_rulebook_changes_nothing(rules):
    printed = rule_set(rules).scenario.printed
    rows = {chart: {row.id: {} for row in getattr(printed, chart)} for chart in ("weapons", "ranks")}
    numbers = json.loads(
        json.dumps({key: getattr(printed.numbers, key) for key in printed.numbers.__match_args__})
    )
    rulebook = validated(data_of(rules, rows | {"house_rules": numbers})).rulebook
    assert rulebook == printed
    assert house_rule_lines(rulebook) == []


def renamed(rules):
    """The small scenario, in which every weapon and rank gives way to a copy under another name."""
    printed, data = rule_set(rules).scenario.printed, data_of(rules, "turns: 7")
    data["weapons"] = {f"w{n}": {"like": row.id} for n, row in enumerate(printed.weapons)}
    ids = {row["like"]: key for key, row in data["weapons"].items()}
    if rules == "camisards":
        data["ranks"] = {row.id: {"arms": [ids[arm] for arm in row.arms]} for row in printed.ranks}
        return validated(data)
    data["ranks"] = {f"r{n}": {"like": row.id} for n, row in enumerate(printed.ranks)}
    ids |= {row["like"]: key for key, row in data["ranks"].items()}
    sides = re.sub(r'"([\w-]+)"', lambda word: f'"{ids.get(word[1], word[1])}"', json.dumps(data["sides"]))
    return validated(data | {"sides": json.loads(sides)})


@pytest.mark.parametrize("bot", ["scripted", "tactician"])
@pytest.mark.parametrize("rules", RULES)
def test_renamed_copies_play_the_same_game_and_look_the_same(rules, bot):
    def story(match):
        sheets = (rules_of(match).sheet(match.state, man.id) for man in match.state.figures)
        pictures = [(sheet.look, [item.icon for item in sheet.items]) for sheet in sheets]
        moves = [(e.rolled, [(man.at, man.status) for man in e.state.figures]) for e in match.entries]
        return pictures, moves

    copy = played(renamed(rules), bot)
    assert any("shots" in event.tallies() for entry in copy.entries for event in entry.events)
    assert story(copy) == story(played(small(rules, "turns: 7"), bot))


@pytest.mark.parametrize("rules", RULES)
def test_a_copy_of_a_copy_has_the_picture_of_the_printed_row(rules):
    more = "weapons: {b: {like: a}, a: {like: musket}}, ranks: {c: {like: d}, d: {like: RANK}}"
    rulebook = small(rules, more.replace("RANK", RANK[rules])).rulebook
    assert (rulebook.weapon["b"].picture, rulebook.rank["c"].picture) == ("musket", RANK[rules])


FAULTS = [
    ("weapons: {a: {like: b}, b: {like: a}}", "like: a", "a is like b is like a"),
    ("ranks: {a: {like: a}}", "like: a", "a is like a"),
    ("weapons: {a: {like: muskit}}", "muskit", "did you mean 'musket'"),
    ("weapons: {muskit: {name: Gun}}", "muskit", "did you mean 'musket'"),
    ("ranks: {a: {like: RANKx}}", "RANKx", "did you mean 'RANK'"),
    ("ranks: {a: {like: RANK, wounds: 0}}", "wounds", "1"),
    ("house_rules: {burn_onn: 3}", "burn_onn", "did you mean 'burn_on'"),
    ("house_rules: {base: 25}", "base", "write '25 mm'"),
    ("house_rules: {base: 0}", "base", "from 1 to 10 cm"),
    ("house_rules: {last_round: 9}, turns: 3", "last_round", "no effect"),
    ("objectives: [{kind: kills, at_least: 2}]", "at_least", "no effect without 'wins: true'"),
    ("objectives: [{kind: kills, at_least: 99, wins: true}]", "at_least", "no more than"),
    ("objectives: [{kind: hold-out, side: train}, {kind: hold-out, side: ambush}], turns: 3", "", "both win"),
    ("objectives: [{kind: kill, figure: Nobody}]", "Nobody", "'Nobody'"),
    ("objectives: [{kind: hold-out, side: trane}], turns: 3", "trane", "did you mean 'train'"),
    ("objectives: [{kind: get-away, side: train, men: 150}]", "150", "this side has only"),
    (f"terrain: [{HOUSE}}}], {INDOORS}", "zone", "nobody can reach this zone"),
    (f"terrain: [{HOUSE}, doors: [{{at: [55, 25], width: 3.5}}]}}], house_rules: {{base: 4}}", "", "door"),
]
OWN_FAULTS = [
    ("gold", "weapons: {musket: {ranges: [30, 20]}}", "ranges", "out of order"),
    ("camisards", "weapons: {musket: {ranges: [30, 20]}}", "ranges", "out of order"),
    ("camisards", "weapons: {musket: {ranges: [30]}}", "ranges", "two ranges"),
    ("gold", "weapons: {musket: {dice: 1000000}}", "dice", "10"),
    ("jungle", "weapons: {musket: {dice: [1000000]}}", "1000000", "6"),
    ("jungle", "house_rules: {run_dice: 1000000}", "run_dice", "4"),
    ("camisards", "house_rules: {foot_move: 12}", "foot_move", "more than foot_run"),
    ("jungle", "house_rules: {kills_by: 1, wounds_by: 2}", "_by", "more than kills_by"),
    ("jungle", "weapons: {musket: {short_range: 6.5}}", "6.5", "not a whole number"),
    ("gold", "house_rules: {foot_move: 0}", "foot_move", "1"),
    ("camisards", "house_rules: {foot_move: 0}", "foot_move", "1"),
]


@pytest.mark.parametrize(
    ("rules", "more", "on_the_line", "words"), [(r, *f) for r in RULES for f in FAULTS] + OWN_FAULTS
)
def test_a_fault_is_named_at_its_line(rules, more, on_the_line, words, tmp_path):
    more, on_the_line, words = (text.replace("RANK", RANK[rules]) for text in (more, on_the_line, words))
    path = written(tmp_path, rules, more)
    try:
        messages = scenario_file.warnings(scenario_file.load(path), path)
    except BadInput as error:
        messages = str(error).splitlines()
    found = (re.fullmatch(r".*small\.yaml:(\d+): (.*)", message).groups() for message in messages)
    lines = path.read_text().splitlines()
    assert any(words in why and on_the_line in lines[int(line) - 1] for line, why in found), messages


@pytest.mark.parametrize("rules", RULES)
def test_a_saved_game_keeps_its_rulebook_when_the_printed_one_changes(rules, tmp_path, monkeypatch):
    match = played(small(rules, "turns: 2, weapons: {gun: {like: musket}}, house_rules: {burn_on: 2}"))
    path, printed = save_file.save(match, tmp_path / "game.json"), match.scenario.printed
    altered = replace(printed, numbers=replace(printed.numbers, base=2.0))
    monkeypatch.setattr(type(match.scenario), "printed", altered)
    loaded = save_file.load(path)
    assert loaded.state.rulebook == loaded.scenario.rulebook == match.state.rulebook
    assert loaded.first_difference() is None


@pytest.mark.parametrize(
    ("rules", "change"),
    [
        ("gold", lambda book: book["weapons"][0].update(dice=10**6)),
        ("gold", lambda book: book["numbers"].update(columns=[])),
        ("gold", lambda book: book["numbers"].update(base=-1)),
        ("jungle", lambda book: book["weapons"][0].update(dice=[10**6])),
        ("jungle", lambda book: book["ranks"][0].update(morale_die=10**6)),
        ("camisards", lambda book: book["weapons"][0].update(ranges=[5])),
        ("camisards", lambda book: book["numbers"].update(foot_move=10**6)),
        *((rules, lambda book: book.update(weapons=[])) for rules in RULES),
    ],
)
def test_a_save_with_an_impossible_rulebook_is_damaged(rules, change, tmp_path, rewrite_save):
    path = save_file.save(begun(small(rules)), tmp_path / "game.json")
    rewrite_save(path, lambda game: change(game["record"][0]["state"]["rulebook"]))
    for read in save_file.load, save_file.summarise:
        with pytest.raises(BadInput, match=r"is damaged: .*rulebook"):
            read(path)


@pytest.mark.parametrize(("rules", "step"), [("gold", 1), ("jungle", 2), ("camisards", 50)])
def test_a_handicap_changes_one_side_alone(rules, step):
    def sizes(**settings):
        state = begun(small(rules), **settings).state
        return len(state.roster.having("side", US)), len(state.roster.having("side", THEM))

    usual, more, fewer = sizes(), sizes(handicap_train=step), sizes(handicap_train=-step)
    assert fewer[0] < usual[0] < more[0]
    assert fewer[1] == usual[1] == more[1]
    assert small(rules).force_points({"handicap_train": step})[US] > small(rules).force_points({})[US]
    with pytest.raises(BadOption, match="handicap_train cannot be"):
        sizes(handicap_train=999)


def test_no_option_leaves_a_camisard_side_too_poor_to_muster():
    scenario = small("camisards", "points: {usual: 300}, ranks: {royal/fusilier: {points: 60}}")
    for settings in {"points": 200}, {"handicap_train": -100}:
        with pytest.raises(BadOption, match="cannot be"):
            scenario.choices(settings)
    assert begun(scenario, points=250, handicap_train=-25).state.men(US)


@pytest.mark.parametrize("rules", RULES)
def test_empty_sections_change_nothing(rules, tmp_path):
    path = written(tmp_path, rules)
    path.write_text(path.read_text() + "weapons:\nranks: {}\nhouse_rules:\nobjectives: []\n")
    assert scenario_file.load(path).rulebook == rule_set(rules).scenario.printed


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        *((rules, f"house_rules: {{base: {base}}}") for rules in RULES for base in (1, 6)),
        ("gold", "house_rules: {foot_move: 1, wounded_move: 10, cover_shift: 5}"),
        ("gold", "house_rules: {foot_move: 500}, weapons: {revolver: {ranges: [200], dice: 10}}"),
        ("gold", "weapons: {revolver: {ranges: []}}"),
        ("jungle", "house_rules: {run_dice: 4, run_times: 4, obstacle: 0}, weapons: {musket: {dice: [1]}}"),
        ("camisards", "house_rules: {foot_move: 1, foot_run: 1}, weapons: {musket: {ranges: []}}"),
        ("camisards", "house_rules: {foot_move: 100, foot_run: 100, rout_one_in: 1}"),
    ],
)
def test_a_game_with_odd_numbers_ends_and_can_be_saved(rules, more, tmp_path):
    match = played(small(rules, f"turns: 2, {more}"))
    assert save_file.load(save_file.save(match, tmp_path / "game.json")).state.outcome == match.state.outcome


def test_gold_can_be_played_with_no_band():
    match = played(catalogue.load("gold-fort"), band="none", teams=2, team_size=2)
    assert len(match.state.sides) == 2
    assert len(match.state.figures) == 4
    assert match.state.outcome
