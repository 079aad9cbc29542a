"""Users' words stay plain text, and none is lost."""

from io import BytesIO
from itertools import combinations

import pytest
import yaml
from hypothesis import example, given, settings
from pypdf import PdfReader

from game.playtest.batch import Batch
from game.playtest.report import report_of
from game.playtest.totals import Totals
from game.presentation.print_content import Chart
from game.printing.blocks import chart, heading, prose
from game.printing.document import PAPERS, Paper, Part, build_pdf
from game.printing.plan_labels import Labels
from game.storage import scenario_file
from tests.awkward_text import NAMES, REFUSED, any_text, renamed


@pytest.fixture
def written(well):
    return yaml.safe_load(well.read_text())


def scenario_of(data):
    scenario, problems = scenario_file.validate(data)
    assert not problems
    return scenario


def playtested(scenario, name):
    """The report of one small game."""
    bots = {"earps": "scripted", "daltons": "scripted"}
    batch = Batch(scenario, scenario.chosen({"team_size": 2}), bots, 1)
    return report_of(name, batch, Totals(batch.results(1, 1)))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    "name", ["<b>Bold</b> & &amp; <img src='x'/> </para>", "Žofie Ñandú (100%) \\ {0} 日本", "W" * 78]
)
def test_names_are_printed_as_they_are_written(printed, written, name):
    written["title"], written["briefing"] = f"{name} 1", f"{name} 2"
    written["sides"][0]["name"], written["sides"][0]["figures"][0]["name"] = f"{name} 3", f"{name} 4"
    written["terrain"][0]["name"] = f"{name} 5"
    made = printed(scenario_of(written))
    assert made.reader.metadata.title == f"{name} 1"
    assert all(squeezed(f"{name} {number}") in squeezed(made.text) for number in range(1, 6))


def test_a_character_that_no_font_has_is_given_by_its_code(printed, written):
    written["title"] = "Luck \U0001f3b2"
    assert "Luck [U+1F3B2]" in printed(scenario_of(written)).pages[0]


def test_a_long_briefing_and_a_long_terrain_list_run_over_pages(printed, written):
    written["briefing"] = " ".join(f"word{number}." for number in range(1500))
    written["terrain"] = [
        {"kind": "brush", "name": f"Bush{n}.", "at": [20 + n % 15 * 5, 10 + n // 15 * 5], "radius": 2}
        for n in range(120)
    ]
    words = set(printed(scenario_of(written)).text.split())
    assert words >= {*written["briefing"].split(), *(piece["name"] for piece in written["terrain"])}


def test_crowded_labels_give_way_and_never_overlap():
    class Recorder:
        """Stands in for a canvas, and keeps the labels' frames."""

        def __init__(self):
            self.boxes = []

        def roundRect(self, x, y, width, height, *_, **__):  # noqa: N802
            self.boxes.append((x, y, x + width, y + height))

        def __getattr__(self, _):
            return lambda *_, **__: self

    labels, canvas = Labels(100, 100), Recorder()
    placed = [labels.place((f"{n} A long name", str(n)), [(50, 50)], on=True) for n in range(60)]
    labels.paint(canvas)
    assert 3 < sum(placed) == len(canvas.boxes) < 60
    for one, other in combinations(canvas.boxes, 2):
        assert any(one[axis + 2] <= other[axis] or other[axis + 2] <= one[axis] for axis in (0, 1))


def test_a_report_of_many_long_names_runs_over_pages(printed, written):
    scenario = scenario_of(written)
    found = playtested(scenario, "well")
    names = {str(side): f"{side}<b>" + "W" * 76 for side in range(9)}
    found["names"] |= names
    found["losses"] = dict.fromkeys(names, found["losses"]["earps"])
    found["endings"] = [
        {"reason": f"{name} lose to {name}", "games": 1, "hit_limit": False} for name in names.values()
    ]
    text = squeezed(printed(scenario, "letter", found).text)
    assert all(name in text for name in names.values())


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(any_text)
@example("".join([*NAMES.values(), REFUSED["controls"], REFUSED["surrogate"]]))
def test_any_text_can_be_a_paragraph_and_the_title(text):
    content = [heading(text), chart(Chart(("Name",), [(text,)]), 300), prose("The end")]
    reader = PdfReader(BytesIO(build_pdf([Part(content)], Paper(*PAPERS["a4"]), text)[0]))
    assert "The end" in reader.pages[-1].extract_text()


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_whole_pack_takes_any_name(printed, written, name):
    scenario = scenario_of(renamed(written, name))
    made = printed(scenario, "a4", playtested(scenario, REFUSED["surrogate"]))
    assert made.reader.metadata.title == name


def test_a_briefing_of_one_very_long_word_is_printed_whole(printed, written):
    written["briefing"] = "ð" * 12_000
    assert printed(scenario_of(written)).text.count("ð") == 12_000
