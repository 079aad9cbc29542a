"""What the pack gives the people at a real table: their units, their own pages, and numbers to build from."""

import math
import re
from pathlib import Path

import pytest

from game.presentation.markers import markers
from game.printing.lettering import unprintable
from game.rules.distance import TAPES
from game.rulesets.bots import sample
from game.storage import catalogue, scenario_file, scenario_writer
from game.table.geometry import nearest_along
from game.table.pieces import Building, Strip
from game.table.regions import Region

THREE_GANGS = Path(__file__).parents[1] / "data" / "three-gangs.yaml"
PLACE = re.compile(r"\((-?[\d.]+), (-?[\d.]+)\)")


@pytest.fixture(scope="module")
def town(printed):
    return printed(scenario_file.load(THREE_GANGS))


def test_a_table_in_feet_is_printed_in_inches_unless_asked_otherwise(town, printed):
    assert "The table: 72 by 48 in" in town.text
    assert "182.9" not in town.text
    assert "The table: 182.9 by 121.9 cm" in printed(scenario_file.load(THREE_GANGS), units="cm").text


@pytest.mark.parametrize(
    ("name", "units"),
    [
        (THREE_GANGS, "in"),
        ("gold-fort", "in"),
        ("gold-hacienda", "cm"),
        ("jungle-bungle", "in"),
        ("camisards-burning", "ps"),
    ],
)
def test_every_piece_can_be_set_up_again_from_the_printed_numbers_to_within_a_centimetre(
    printed, name, units
):
    scenario, size = catalogue.load(str(name)), TAPES[units].centimetres
    layout, made = sample(scenario, {}).view.table.layout, printed(scenario, units=units)
    listed = made.text.partition(f"Position, {units}")[2].partition("Zone For")[0].partition("Ford, where")[0]
    _, *rows = re.split(r"(?=\b(?:Along|Corners|Centre) \()", listed)
    sizes = re.findall(r"([\d.]+) across", listed)
    for piece, row in zip(layout.pieces, rows, strict=True):
        shape, _, openings = re.split(r"(\. Doors|\. Windows|$)", row, maxsplit=1)
        spots, ways = (
            [(float(x) * size, float(y) * size) for x, y in PLACE.findall(each)] for each in (shape, openings)
        )
        if row.startswith("Centre"):
            radius = float(sizes.pop(0)) * size / 2
            assert all(abs(math.dist(corner, spots[0]) - radius) < 1 for corner in piece.outline)
        elif row.startswith("Corners"):
            assert max(map(math.dist, spots, piece.outline)) < 1
            assert Region.inside(spots).area == pytest.approx(Region.inside(piece.outline).area, rel=0.1)
        else:
            assert all(math.dist(spot, nearest_along(piece.line, spot)) < 1 for spot in spots)
            on_the_table = filter(layout.holds, piece.line)
            assert all(min(math.dist(corner, spot) for spot in spots) < 1 for corner in on_the_table)
        if isinstance(piece, Building):
            real = [each.at for each in (*piece.doors, *piece.windows)]
            assert all(math.dist(*pair) < 1 for pair in zip(ways, real, strict=True))
        if isinstance(piece, Strip):
            assert f"{round(piece.width / size, 1):g} wide" in listed


def test_a_hand_out_has_its_own_men_zone_and_weapons_and_no_others(town):
    page = town.pages[town.only("Hand-out: Garrett's Posse")]
    for words in (
        "1 Sheriff Garrett",
        "the rectangle from (0, 0) to (5.9, 48)",
        "Shotgun 10 20 30",
        "A team wins",
    ):
        assert words in page
    assert not any(words in page for words in ("Ike Clanton", "Zone B", "Musket", "deviation die"))


def test_the_markers_are_those_of_the_screen(town):
    view, page = sample(scenario_file.load(THREE_GANGS), {}).view, town.pages[town.only("Markers")]
    band = [markers(view.figures)[man.id] for man in view.roster.having("side", "band")]
    assert band[:3] == ["1", "B1", "B2"]
    assert "".join(f"{marker}Band" for marker in band) in page.replace(" ", "")


def test_the_sheet_tells_only_of_this_table(town, printed):
    sheet = town.pages[town.only("Rules sheet")]
    assert not re.findall(r"entrance|fort|cart|Stairs|parapet", sheet)
    with_a_cart = printed(catalogue.load("gold-ford"))
    assert "drifts one move towards the cart" in with_a_cart.text
    assert "Ford, where a road runs through a river" in with_a_cart.text
    assert "Ford" in with_a_cart.pages[1]
    assert "Ford," not in town.text


def named(*names):
    data = scenario_writer.read(THREE_GANGS)
    for man, name in zip(data["sides"][0]["figures"], names, strict=False):
        man["name"] = name
    return scenario_file.validate(data)[0]


def test_cyrillic_and_greek_are_in_the_file_and_the_pack_says_what_is_not(printed):
    scenario = named("Иван Грозный", "Οδυσσέας")
    made = printed(scenario)
    fonts = [font.get_object() for page in made.reader.pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts if "DejaVu" in font["/BaseFont"])
    assert ("Иван Грозный" in made.text, "Οδυσσέας" in made.text, unprintable(scenario)) == (True, True, "")
    doubtful = named("Иван", "宮本武蔵")
    assert "no font for '宮本武蔵'." in unprintable(doubtful)
    assert "no font for" in printed(doubtful).pages[0]


def test_a_briefing_that_has_a_mark_in_it_is_printed_as_written(printed):
    data = scenario_writer.read(THREE_GANGS) | {"briefing": "Burn the [house] down."}
    assert "Burn the [house] down." in printed(scenario_file.validate(data)[0]).pages[0]
