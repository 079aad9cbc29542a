"""Turns a zone of the scenario into ground on the table, and into the words of a refusal."""

from collections.abc import Iterator
from functools import lru_cache

from game.records import changed
from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.clause_kinds import Zone
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.terrain import the_house
from game.table.edges import EDGES, opposite, strip
from game.table.geometry import Disc
from game.table.layout import Layout, cached_per_layout
from game.table.regions import Region
from game.words import counted

MARGIN = 0.13
"""An extra gap, so that a distance which is just met still reads as met once it is rounded."""


def ground_of(state: Camisards, side: str, zone: Zone, radius: float = 0.0, slack: int = 0) -> Region:
    """Where the centre of a base may go. Each pace of `slack` relaxes every limit by that much."""
    if zone.outline and (margin := state.terms.margin):
        zone = changed(zone, outline=tuple((x + margin, y + margin) for x, y in zone.outline))
    foes = tuple(foe.base for foe in state.enemies(side)) if radius else ()
    layout = state.table.layout
    if zone.indoors is None and not zone.is_by_house:
        # Each piece of scenery makes a new layout, whose geometry this zone does not need.
        layout = _bare(layout.width, layout.depth)
    return _ground(layout, state.group(side).edge or "south", zone, radius, slack * PACE, foes)


@lru_cache(maxsize=8)
def _bare(width: float, depth: float) -> Layout:
    return Layout(width, depth)


@cached_per_layout()
def _ground(
    layout: Layout, edge: str, zone: Zone, radius: float, slack: float, foes: tuple[Disc, ...]
) -> Region:
    ground = strip(layout, "north", 0, layout.depth)
    for limit in _limits(layout, edge, zone, radius):
        ground &= limit.grown(slack) if slack else limit
    if zone.indoors is False:
        ground -= Region.union(layout.map.footprints[house] for house in houses(layout))
    keep_off = max(PACE, (zone.from_enemies or 0) - slack) + radius + MARGIN
    return ground - Region.round(*(Disc(at, size + keep_off) for at, size in foes))


def _limits(layout: Layout, edge: str, zone: Zone, radius: float) -> Iterator[Region]:
    def across(side: str) -> float:
        return layout.depth if side in ("north", "south") else layout.width

    if zone.depth is not None:
        yield strip(layout, edge, 0, max(radius + MARGIN, zone.depth - radius))
    if zone.part:
        end, share = zone.part.split("-")
        side = {"own": edge, "middle": edge, "far": opposite(edge)}.get(end, end)
        deep = across(side) / (2 if share == "half" else 3)
        near, far = (deep + radius, 2 * deep - radius) if end == "middle" else (0, deep - radius)
        yield strip(layout, side, near, far)
    if zone.outline:
        yield Region.inside(zone.outline)
    if zone.near_centre is not None:
        yield Region.round(Disc((layout.width / 2, layout.depth / 2), zone.near_centre + radius))
    if (house := the_house(layout)) is not None and zone.is_by_house:
        yield layout.map.footprints[house].grown(0 if zone.indoors else (zone.near_house or 0) + radius)
    if zone.at_edge:
        yield Region.union(strip(layout, side, 0, radius + PACE) for side in EDGES)
    for side in (side for side in EDGES if side != edge and zone.from_other_edges is not None):
        yield strip(layout, side, min((zone.from_other_edges or 0) + radius, across(side)), across(side))


def in_words(zone: Zone, slack: int = 0) -> str:
    def ps(length: float | None, more: int = slack) -> str:
        return counted(max(0, (length or 0) / PACE + more), "pace")

    limits = (
        (zone.depth, f"within {ps(zone.depth)} of your edge"),
        (zone.part, f"in the {zone.part}".replace("the own", "your own").replace("-", " ")),
        (zone.outline, "in the lit zone"),
        (zone.near_centre, f"within {ps(zone.near_centre)} of the centre"),
        (zone.indoors, "in the central house"),
        (zone.near_house, f"within {ps(zone.near_house)} of the central house"),
        (zone.indoors is False, "out of doors"),
        (zone.at_edge, "at an edge"),
        (zone.from_other_edges, f"{ps(zone.from_other_edges, -slack)} from the other three edges"),
        (zone.from_enemies, f"at least {ps(zone.from_enemies, -slack)} from every enemy"),
    )
    return ", ".join(words for given, words in limits if given) or "anywhere"
