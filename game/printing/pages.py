"""The parts of the pack that are read: briefing, plans, lists, rosters and the rules sheet."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.platypus import Flowable, HRFlowable, KeepTogether, Spacer

from game.playtest.explanations import written
from game.presentation.print_content import Chart, Kit, Topic
from game.printing import terrain_list
from game.printing.blocks import SMALL, chart, heading, prose, section, topic
from game.printing.document import COLUMNS, SIDEWAYS, UPRIGHT, Paper, Part, bind
from game.printing.table_plan import Plan, letter
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option
from game.rulesets.ruleset import RuleSet
from game.table.layout import Table

MARKS = (
    "Unmarked rules are printed in the source or set by the scenario. [reading] marks our reading of an "
    "unclear passage, and [house] what we made up; a mark holds to the end of its sentence, or in a "
    "heading for the section."
)
SHEET_SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.6, 7.3, 7.0, 6.7, 6.4, 6.0, 5.5, 5.0)
LONGEST_PARAGRAPH = 5000
"""In characters. The time that reportlab takes over a paragraph grows as the square of its length."""


@dataclass(frozen=True)
class Pages:
    scenario: Scenario
    options: Sequence[Option]
    rules: RuleSet
    kit: Kit
    table: Table
    paper: Paper

    def briefing(self, verdict: Sequence[str]) -> Part:
        options = [(option.label, written(option.value), option.about) for option in self.options]
        topics = [
            Topic("Setting up", [f"{number}. {step}" for number, step in enumerate(self.kit.set_up, 1)]),
            *[Topic("Special rules", self.kit.special)] * bool(self.kit.special),
            Topic("Winning", self.kit.victory),
            *[Topic("What the playtest found", verdict)] * bool(verdict),
            Topic("Options in force", [Chart(("Option", "Value", ""), options)]),
        ]
        return Part(
            [
                heading(self.scenario.title, 28),
                prose(f"A game pack for a table of {self._size}. {self.rules.source}", SMALL),
                HRFlowable(width="100%", color="black", spaceAfter=8),
                *(prose(part, 11.5) for part in _paragraphs(self.scenario.briefing)),
                *self._topics(topics),
                Spacer(0, 4),
                prose(MARKS, 7.5),
            ]
        )

    def plan(self) -> Part:
        zones = (f"Zone {letter(number)}: {zone.about}" for number, zone in enumerate(self.kit.zones))
        about = " ".join((*zones, "Numbers are those of the terrain list.", self.kit.caveat))
        plan = Plan(self.table.layout, self.rules.unit, self.kit.stands, self.kit.zones)
        return self._around(plan, [heading(f"The table: {self._size}", 14)], [prose(about, SMALL)])

    def secrets(self) -> Iterator[Part]:
        for secret in self.kit.secrets:
            plan = Plan(self.table.layout, self.rules.unit, self.kit.stands, allowed=secret.allowed)
            form = chart(secret.form, self.paper.room(self._page)[0], padding=3.5)
            yield self._around(plan, [heading(secret.title, 15), prose(secret.about, SMALL)], [form])

    def needs(self) -> Part:
        unit, layout = self.rules.unit, self.table.layout
        how = (
            f"A position such as (30, 12) is 30 {unit.name} from the west (left) edge and 12 from the north "
            "(top)."
        )
        pieces: list[str | Chart] = ["None: the table is bare."]
        if layout.pieces:
            pieces = [f"{terrain_list.tally(layout)}.", how, terrain_list.listing(self.table, unit)]
        topics = [
            Topic("Figures", [self.kit.figures]),
            Topic("Dice", [self.kit.dice]),
            Topic("Terrain", pieces),
        ]
        if stands := [
            (s.name, terrain_list.places([s.base.at], unit)) for s in self.kit.stands if not s.is_man
        ]:
            # Three abreast, to save paper.
            down = -(-len(stands) // 3)
            stands += [("", "")] * (3 * down - len(stands))
            rows = [[cell for stand in stands[row::down] for cell in stand] for row in range(down)]
            topics.append(Topic("Starting places", [Chart(("Model", f"At, {unit.name}") * 3, rows)]))
        return Part([heading("What you need"), prose(self.kit.caveat), *self._topics(topics)])

    def rosters(self) -> Part:
        content = [heading("Rosters")]
        for number, roster in enumerate(self.kit.rosters):
            cut = HRFlowable(width="100%", thickness=0.5, color="black", dash=(4, 4), spaceBefore=8)
            # The first stays with the heading, however long it is.
            lines = list(section(roster, self.paper.room()[0], padding=0.8))
            content += [KeepTogether([cut, *lines])] if number else lines
        return Part(content)

    def sheet(self) -> Part:
        """In the largest type that keeps it to one page."""
        return self._sheet(next((size for size in SHEET_SIZES[:-1] if self._fits(size)), SHEET_SIZES[-1]))

    def _fits(self, size: float) -> bool:
        return bind([self._sheet(size)], self.paper, "")[1] == 1

    def _sheet(self, size: float) -> Part:
        options = "; ".join(f"{option.label}: {written(option.value)}" for option in self.options)
        content = [heading("Rules sheet", 14), prose(f"{self.rules.source} {MARKS}", size)]
        for each in Topic("Options in force", [f"{options}."]), *self.kit.rules:
            content += topic(each, self.paper.room(COLUMNS)[0], size, padding=0.6)
        return Part(content, COLUMNS)

    @property
    def _size(self) -> str:
        layout, unit = self.table.layout, self.rules.unit
        width, depth = (terrain_list.figure(side, unit) for side in (layout.width, layout.depth))
        size = f"{width} by {depth} {unit.name}"
        return size + f" ({layout.width:.0f} by {layout.depth:.0f} cm)" * (unit.centimetres != 1)

    @property
    def _page(self) -> str:
        return SIDEWAYS if self.table.layout.width > 1.2 * self.table.layout.depth else UPRIGHT

    def _topics(self, topics: Sequence[Topic]) -> list[Flowable]:
        return [block for each in topics for block in topic(each, self.paper.room()[0])]

    def _around(self, plan: Plan, above: list[Flowable], below: list[Flowable]) -> Part:
        """The plan takes the room that the words leave, but at least half of the page."""
        width, height = self.paper.room(self._page)
        taken = sum(block.wrap(width, height)[1] + block.getSpaceAfter() + 1 for block in above + below)
        return Part([*above, plan.fitted(width, max(height - taken, height / 2)), *below], self._page)


def _paragraphs(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from textwrap.wrap(line, LONGEST_PARAGRAPH, break_on_hyphens=False)
