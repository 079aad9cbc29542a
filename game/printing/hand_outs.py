"""The page that each player is handed: his goal, his set-up, his men and the charts of his weapons."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.presentation.objective_text import deed
from game.presentation.print_content import HandOut, PrintContent, Topic
from game.printing import terrain_list
from game.printing.blocks import heading, prose, topic
from game.printing.document import COLUMNS, UPRIGHT, Paper, Part, on_one_page
from game.printing.fonts import ABOUT_MARKS
from game.printing.table_plan import zone_letter
from game.rules.distance import LengthUnit
from game.rules.state import State
from game.words import capital, listed

MANY_MEN = 32
"""A side with more men than this has its page set in two columns."""


def hand_out_pages(content: PrintContent, view: State[Any], unit: LengthUnit, paper: Paper) -> Iterator[Part]:
    for hand_out in content.hand_outs:
        topics = [
            Topic("Your goal", [*_own_goal(view, hand_out.side), *content.victory]),
            Topic("Your set-up", list(_set_up(content, view, hand_out, unit))),
            Topic("Your men", hand_out.roster),
            *hand_out.charts,
        ]
        page = COLUMNS if len(view.roster.having("side", hand_out.side)) > MANY_MEN else UPRIGHT
        yield on_one_page(partial(_page, view.side(hand_out.side).name, topics, paper, page), paper)


def _page(name: str, topics: list[Topic], paper: Paper, page: str, size: float) -> Part:
    blocks = (block for each in topics for block in topic(each, paper.room(page)[0], size, padding=size / 8))
    return Part([heading(f"Hand-out: {name}", 16), *blocks, prose(ABOUT_MARKS, min(size, 7.5))], page)


def _own_goal(view: State[Any], side: str) -> Iterator[str]:
    own = [deed(view, each) for each in view.goal.objectives if each.is_for(view, side)]
    if own and not view.goal.is_a_plain_fight:
        yield capital(f"{listed(own)}.")


def _set_up(content: PrintContent, view: State[Any], hand_out: HandOut, unit: LengthUnit) -> Iterator[str]:
    """A side's zones with their measurements, and every step of the set-up if it has no zone of its own."""
    if not any(hand_out.side in zone.sides for zone in content.zones):
        yield " ".join(content.set_up)
    zones = [pair for pair in enumerate(content.zones) if hand_out.side in (pair[1].sides or [hand_out.side])]
    for number, zone in zones:
        where = terrain_list.zone_text(zone.region, view.table.layout, unit)
        yield f"Zone {zone_letter(number)}. {zone.about} It is {where}."
    if zones:
        yield f"Places are in {unit.spelt} from the west and the north edges. {content.caveat}".strip()
