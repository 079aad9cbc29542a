"""The game pack: a PDF with all that a scenario needs at a real table."""

from collections.abc import Mapping
from typing import Any

from game.errors import BadInput, unknown
from game.playtest.explanations import hours, verdict
from game.printing.cutouts import cutouts
from game.printing.document import PAPERS, Paper, bind
from game.printing.pages import Pages
from game.printing.playtest_pages import findings
from game.rules.scenario.model import Scenario
from game.rulesets import rule_set
from game.rulesets.bots import sample


def pack(
    scenario: Scenario, settings: Mapping[str, object], report: dict[str, Any] | None, paper: str
) -> bytes:
    """Without a report, the playtest pages are left out. Raises BadInput for a bad option or paper."""
    if paper not in PAPERS:
        raise BadInput(unknown("paper", paper, PAPERS))
    seat, size = sample(scenario, settings), Paper(*PAPERS[paper])
    rules = rule_set(scenario.rules)
    kit = rules.kit(scenario, seat.options, [entry.view for entry in seat.history])
    pages = Pages(scenario, scenario.choices(settings), rules, kit, seat.view.table, size)
    parts = [
        pages.briefing([verdict(report), hours(report)] if report else ()),
        pages.plan(),
        pages.needs(),
        pages.rosters(),
        pages.sheet(),
        *([findings(report, *size.room())] if report else ()),
        *cutouts(kit, rules.unit, size.room()[0]),
        *pages.secrets(),
    ]
    return bind(parts, size, scenario.title)[0]
