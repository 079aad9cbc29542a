"""What the game pack holds, and that it measures true."""

import re

import pytest

from game.data import SCENARIOS
from game.errors import BadInput
from game.storage import catalogue

NAMES = sorted(path.stem for path in SCENARIOS.glob("*/*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_every_shipped_scenario_makes_a_pack_with_a_one_page_rules_sheet(shipped, name):
    # Letter is the shorter paper.
    made, scenario = shipped(name, "letter"), catalogue.load(name)
    assert " ".join(scenario.briefing.split()) in made.pages[0]
    assert made.only("To cut out") == made.only("Rules sheet") + 1
    sheet = made.pages[made.only("Rules sheet")]
    assert all(f"{option.label}: " in sheet for option in scenario.choices({}) if not option.side)
    assert "The playtest" not in made.text
    assert "[house]" not in made.text
    sides = scenario.sides_in_play({})
    first = made.only("Rules sheet") - len(sides)
    assert [made.only(f"Hand-out: {side.name}") for side in sides] == [*range(first, first + len(sides))]
    assert made.only("The table:") == 1 == made.only("What you need") - 1


@pytest.mark.parametrize(
    ("name", "paper", "unit", "page_width"),
    [
        ("gold-fort", "a4", 1, 29.7),
        ("jungle-bungle", "letter", 2.54, 27.94),
        ("camisards-chayla", "letter", 2.5, 21.59),
    ],
)
def test_the_plan_and_its_bar_are_at_the_scale_stated(shipped, name, paper, unit, page_width):
    made, table = shipped(name, paper), catalogue.load(name).table
    assert float(made.reader.pages[1].mediabox.width) * 2.54 / 72 == pytest.approx(page_width, abs=0.01)
    scale, square = map(float, re.search(r"Scale 1:(\S+) .* A square is (\d+)", made.pages[1]).groups())
    *bar, frame = made.drawn(1, b"re")
    assert [width * scale for _, _, width, _ in bar] == pytest.approx([square * unit] * 4, abs=0.01)
    assert [length * scale for length in frame[2:]] == pytest.approx([table.width, table.depth], abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_blast_template_is_twenty_centimetres_across(shipped, paper):
    made = shipped("gold-fort", paper)
    ends = [curve[4:] for curve in made.drawn(made.only("from the centre to the rim"), b"c")]
    assert [max(axis) - min(axis) for axis in zip(*ends, strict=True)] == pytest.approx([20, 20], abs=0.01)


def test_the_ruler_is_in_the_rule_sets_own_unit(shipped):
    made = shipped("camisards-chayla", "letter")
    assert made.drawn(made.only("A ruler of 6 ps"), b"re")[-1][2] == pytest.approx(15)


def test_positions_are_measured_in_the_unit_of_the_files_table(shipped):
    listed = shipped("camisards-chayla", "letter").pages[2]
    assert "Abbé's house (house) 6.4 by 5.2 Corners (26.4, 12.8) (32.8, 12.8)" in listed
    assert "Doors (28.4, 18) 2.4 wide, (31.2, 12.8) 2.4 wide" in listed
    assert "Well (low rock) 5 across Centre (99, 69)" in shipped("gold-fort", "a4").text


def test_every_piece_of_the_fort_is_labelled_on_the_plan(shipped):
    numbers = re.findall(r"\d+", shipped("gold-fort", "a4").pages[1].partition("NORTH")[2])
    assert {str(n + 1) for n in range(len(catalogue.load("gold-fort").starting_table.layout.pieces))} <= set(
        numbers
    )


def test_the_ambushers_map_has_the_last_page_to_itself(shipped):
    made = shipped("jungle-bungle", "letter")
    last = len(made.pages) - 1
    assert made.only("Springs within") == made.only("Not allowed") == last
    assert made.pages[last].count("Secret: the ambush") == 1
    assert made.only("Tokens") < last
    assert "Cart guards" not in made.pages[last]
    assert made.pages[made.only("Command cards")].count("Cart guards") == 4


def test_scenery_and_forces_that_players_choose_are_called_suggestions(shipped):
    made = shipped("camisards-burning", "letter")
    assert all("scenery and forces: those shown are suggestions" in page for page in made.pages[1:3])
    sheet = made.pages[made.only("Rules sheet")]
    arson = "may burn houses, and so score 1 VP each"
    for words in "core rules are ours", "D3+3 civilians in the north third", arson:
        assert words in sheet


def test_options_change_the_rosters_and_the_rules(printed):
    made = printed(catalogue.load("gold-fort"), teams=2, band_dice=1, rising=False)
    assert "Grat Dalton" in made.text
    assert "Wyatt Earp" not in made.text
    assert "1D6 of the band" in made.text
    assert "D6 of the fallen rise" not in made.text


def test_an_unknown_paper_is_refused(printed):
    with pytest.raises(BadInput, match="unknown paper 'foolscap'"):
        printed(catalogue.load("gold-fort"), "foolscap")
