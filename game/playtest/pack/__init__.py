"""The game pack: a PDF with all that a scenario needs at a real table."""

from collections.abc import Mapping
from typing import Any

from game.bots import sample
from game.errors import BadInput, unknown
from game.playtest.pack.cutouts import cutouts
from game.playtest.pack.document import PAPERS, Paper, bind
from game.playtest.pack.findings import findings
from game.playtest.pack.pages import Pages
from game.playtest.remarks import hours, verdict
from game.rules.core.scenario import Scenario


def pack(
    scenario: Scenario, settings: Mapping[str, object], report: dict[str, Any] | None, paper: str
) -> bytes:
    """Without a report, the playtest pages are left out. Raises BadInput for a bad option or paper."""
    if paper not in PAPERS:
        raise BadInput(unknown("paper", paper, PAPERS))
    match, size = sample(scenario, settings), Paper(*PAPERS[paper])
    kit = match.rules.kit(scenario, match.options, [entry.state for entry in match.entries])
    pages = Pages(scenario, scenario.choices(settings), match.rules, kit, match.state.table, size)
    parts = [
        pages.briefing([verdict(report), hours(report)] if report else ()),
        pages.plan(),
        pages.needs(),
        pages.rosters(),
        pages.sheet(),
        *([findings(report, *size.room())] if report else ()),
        *cutouts(kit, match.rules.unit, size.room()[0]),
        *pages.secrets(),
    ]
    return bind(parts, size, scenario.title)[0]
