"""The game pack: a PDF with all that a scenario needs at a real table."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.errors import BadInput, unknown
from game.playtest.explanations import hours, verdict
from game.printing.cutouts import cutout_pages
from game.printing.document import PAPERS, Paper, build_pdf
from game.printing.hand_outs import hand_out_pages
from game.printing.pages import PackPages
from game.printing.playtest_pages import playtest_part
from game.rules.distance import TAPES
from game.rules.scenario.model import Scenario
from game.rulesets import rule_set
from game.rulesets.bots import sample


def pack(
    scenario: Scenario,
    settings: Mapping[str, object],
    report: dict[str, Any] | None,
    paper: str,
    findings: Sequence[str] = (),
    units: str | None = None,
) -> bytes:
    """The game pack as a PDF. Raises BadInput for bad settings.

    It has playtest pages if there is a report, and on them the `findings`: sentences on causes and warnings.
    Its plan and lists are in `units`, or else in those of the scenario's table.
    """
    if paper not in PAPERS:
        raise BadInput(unknown("paper", paper, PAPERS))
    seat, size = sample(scenario, settings), Paper(*PAPERS[paper])
    rules = rule_set(scenario.rules)
    content = rules.print_content(scenario, seat.options, [entry.view for entry in seat.history])
    options = [option for option in scenario.choices(settings) if option.value or not option.side]
    unit = TAPES[units] if units else scenario.table.tape
    pages = PackPages(scenario, options, rules, content, seat.view.table, size, unit)
    parts = [
        pages.briefing([verdict(report), hours(report)] if report else ()),
        pages.table_plan(),
        pages.what_you_need(),
        *hand_out_pages(content, seat.view, unit, size),
        pages.rules_sheet(),
        *([playtest_part(report, findings, *size.room())] if report else ()),
        *cutout_pages(content, seat.view, rules.unit, size.room()[0]),
        *pages.secret_maps(),
    ]
    return build_pdf(parts, size, scenario.title)[0]
