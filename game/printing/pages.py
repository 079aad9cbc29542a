"""The parts of the pack that are read: briefing, table plan, lists and the rules sheet."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.platypus import Flowable, HRFlowable, Spacer

from game.presentation.print_content import Chart, PrintContent, Topic
from game.printing import terrain_list
from game.printing.blocks import SMALL, chart, heading, prose, topic
from game.printing.document import COLUMNS, SIDEWAYS, UPRIGHT, Paper, Part, on_one_page
from game.printing.fonts import ABOUT_MARKS
from game.printing.lettering import unprintable
from game.printing.table_plan import TablePlan, zone_letter
from game.rules.distance import LengthUnit
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option, value_text
from game.rulesets.ruleset import RuleSet
from game.table.layout import Table
from game.words import capital

LONGEST_PARAGRAPH = 5000
"""The most characters in a paragraph. The time that reportlab takes grows as the square of its length."""


@dataclass(frozen=True)
class PackPages:
    """Lays out one scenario's print content as parts of the pack."""

    scenario: Scenario
    options: Sequence[Option]
    rules: RuleSet
    content: PrintContent
    table: Table
    paper: Paper
    unit: LengthUnit
    """The unit of the plan and the lists. The rules keep their own."""

    def briefing(self, verdict: Sequence[str]) -> Part:
        options = [(option.label, value_text(option.value), option.about) for option in self.options]
        topics = [
            Topic("Setting up", [f"{number}. {step}" for number, step in enumerate(self.content.set_up, 1)]),
            *([Topic("Special rules", self.content.special)] if self.content.special else ()),
            Topic("Winning", self.content.victory),
            *([Topic("What the playtest found", verdict)] if verdict else ()),
            Topic("Options in force", [Chart(("Option", "Value", ""), options)]),
        ]
        return Part(
            [
                heading(self.scenario.title, 28),
                prose(f"A game pack for a table of {self._size}. {self.rules.source}", SMALL),
                HRFlowable(width="100%", color="black", spaceAfter=8),
                *(prose(part, 11.5, has_marks=False) for part in _paragraphs(self.scenario.briefing)),
                *self._topics(topics),
                Spacer(0, 4),
                prose(ABOUT_MARKS, 7.5),
                *(prose(warning, SMALL) for warning in filter(None, [unprintable(self.scenario)])),
            ]
        )

    def table_plan(self) -> Part:
        zones = (f"Zone {zone_letter(n)}: {zone.about}" for n, zone in enumerate(self.content.zones))
        about = " ".join((*zones, "Numbers are those of the terrain list.", self.content.caveat))
        drawing = TablePlan(self.table.layout, self.unit, self.content.stands, self.content.zones)
        return self._page_with_plan(drawing, [heading(f"The table: {self._size}", 14)], [prose(about, SMALL)])

    def secret_maps(self) -> Iterator[Part]:
        for title, about, allowed, form in self.content.secrets:
            drawing = TablePlan(self.table.layout, self.unit, self.content.stands, allowed=allowed)
            below = chart(form, self.paper.room(self._page)[0], padding=3.5)
            yield self._page_with_plan(drawing, [heading(title, 15), prose(about, SMALL)], [below])

    def what_you_need(self) -> Part:
        unit, layout = self.unit, self.table.layout
        edges = "from the west (left) edge and 12 from the north (top)"
        how = f"A position such as (30, 12) is 30 {unit.spelt} {edges}."
        pieces: list[str | Chart] = ["None: the table is bare."]
        if layout.pieces:
            counts = terrain_list.counts_text(layout)
            pieces = [f"{counts}.", how, terrain_list.terrain_chart(self.table, unit)]
        topics = [
            Topic("Figures", [self.content.figures]),
            Topic("Dice", [self.content.dice]),
            Topic("Terrain", pieces),
        ]
        zones = [
            (zone_letter(number), zone.about, capital(terrain_list.zone_text(zone.region, layout, unit)))
            for number, zone in enumerate(self.content.zones)
        ]
        topics += [Topic("Zones", [Chart(("Zone", "For", f"Where, {unit.name}"), zones)])] * bool(zones)
        props = (stand for stand in self.content.stands if not stand.is_man)
        if stands := [(prop.name, terrain_list.positions_text([prop.base.at], unit)) for prop in props]:
            # Three abreast, to save paper.
            down = math.ceil(len(stands) / 3)
            stands += [("", "")] * (3 * down - len(stands))
            rows = [[cell for stand in stands[row::down] for cell in stand] for row in range(down)]
            topics.append(Topic("Starting places", [Chart(("Model", f"At, {unit.name}") * 3, rows)]))
        return Part([heading("What you need"), prose(self.content.caveat), *self._topics(topics)])

    def rules_sheet(self) -> Part:
        """The rules sheet, in the largest type that keeps it to one page."""
        return on_one_page(self._rules_sheet_at, self.paper)

    def _rules_sheet_at(self, size: float) -> Part:
        options = "; ".join(f"{option.label}: {value_text(option.value)}" for option in self.options)
        blocks = [heading("Rules sheet", 14), prose(f"{self.rules.source} {ABOUT_MARKS}", size)]
        for each in Topic("Options in force", [f"{options}."]), *self.content.rules:
            blocks += topic(each, self.paper.room(COLUMNS)[0], size, padding=0.6)
        return Part(blocks, COLUMNS)

    @property
    def _size(self) -> str:
        layout, unit = self.table.layout, self.unit
        width, depth = (terrain_list.length_text(side, unit) for side in (layout.width, layout.depth))
        size = f"{width} by {depth} {unit.name}"
        return size if unit.centimetres == 1 else f"{size} ({layout.width:.0f} by {layout.depth:.0f} cm)"

    @property
    def _page(self) -> str:
        return SIDEWAYS if self.table.layout.width > 1.2 * self.table.layout.depth else UPRIGHT

    def _topics(self, topics: Sequence[Topic]) -> list[Flowable]:
        return [block for each in topics for block in topic(each, self.paper.room()[0])]

    def _page_with_plan(self, drawing: TablePlan, above: list[Flowable], below: list[Flowable]) -> Part:
        """A page on which the table plan takes the room that the text leaves, but at least half."""
        width, height = self.paper.room(self._page)
        taken = sum(block.wrap(width, height)[1] + block.getSpaceAfter() + 1 for block in above + below)
        return Part([*above, drawing.fitted(width, max(height - taken, height / 2)), *below], self._page)


def _paragraphs(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from textwrap.wrap(line, LONGEST_PARAGRAPH, break_on_hyphens=False)
