"""The table as the core reads it: paces, edges, cover, sight and contact."""

import math
from collections.abc import Iterable

from game.rules.sight import piece_name, sight_in
from game.rulesets.camisards.rules.clause_kinds import EDGES
from game.rulesets.camisards.rules.state import IN_PACES, PACE, Camisards, Man
from game.table.geometry import SLACK, Disc, Point, centre_of, gap, snap
from game.table.layout import Layout, cached_per_layout
from game.table.pieces import Area, Building
from game.table.sight import Foliage, Sight

LIGHT, DENSE = ("brush", "hill"), ("wood", "scree", "jungle")
FOLIAGE = Foliage((*LIGHT, *DENSE), tuple((kind, 12 * PACE) for kind in DENSE))
NIGHT, NIGHT_IN_DENSE = 12, 6
TOUCH, OVER_A_WALL = 0.3, 1.6
"""The most centimetres between bases that are in contact: in the open, and across a low wall."""


def steady(men: Iterable[Man]) -> list[Man]:
    return [man for man in men if not man.demoralised]


def opponents(state: Camisards, man: Man) -> list[Man]:
    """The enemies whom a man touches, even across a low wall."""
    close = state.others_near(man.side, man.at, man.radius + OVER_A_WALL + SLACK)
    return [foe for foe in close if touches(state, man.base, foe.base)] if close else []


def touches(state: Camisards, a: Disc, b: Disc) -> bool:
    if (apart := gap(a, b)) > OVER_A_WALL:
        return False
    if between := state.table.crossings(a.at, b.at):
        return all(met.solid.is_low_wall or met.solid.is_floor for met in between)
    return apart <= TOUCH


def guards(state: Camisards, base: Disc, side: str, *, unengaged: bool = True) -> list[Man]:
    """A side's steady men within 2 ps of a base, other than its own."""
    close = (man for man in steady(IN_PACES.within(base, state.men(side), 2)) if man.at != base.at)
    return [man for man in close if not (unengaged and opponents(state, man))]


def sight(state: Camisards, viewer: Man, target: Man) -> Sight:
    if state.table.night and is_too_dark(state, viewer, target):
        return Sight(False)
    return sight_in(state, viewer.stance, target.stance, FOLIAGE)


def cover_of(layout: Layout, target: Man, seen: Sight) -> str:
    """A target's best cover from a man who sees him: `none`, `light` or `dense`."""
    if layout.map.house_at(target.at) is not None:
        return "dense"
    if not seen.cover:
        return "none"
    piece = None if seen.piece is None else layout.pieces[seen.piece]
    return "light" if isinstance(piece, Area) and piece.kind in LIGHT else "dense"


def is_too_dark(state: Camisards, a: Man, b: Man) -> bool:
    apart = IN_PACES.between(a.base, b.base)
    if not state.table.night or apart <= NIGHT_IN_DENSE:
        return False
    dense = tuple((kind, 1.0) for kind in DENSE)
    return apart > NIGHT or state.table.map.depths([min(a.at, b.at)], [max(a.at, b.at)], dense)[0] > 1e-6


def why_unseen(state: Camisards, viewer: Man, target: Man, seen: Sight) -> str:
    if is_too_dark(state, viewer, target):
        return f"No sight: by night it is {NIGHT} paces, and {NIGHT_IN_DENSE} through woods or scree."
    return f"No sight: {piece_name(state, seen.piece, 'the convoy')}."


@cached_per_layout()
def houses(layout: Layout) -> dict[int, Building]:
    """The roofed buildings by their index, nearest to the table's centre first."""
    buildings = ((i, piece) for i, piece in enumerate(layout.pieces) if isinstance(piece, Building))
    found = ((i, building) for i, building in buildings if building.roofed)
    middle = layout.width / 2, layout.depth / 2
    return dict(sorted(found, key=lambda house: math.dist(centre_of(house[1].outline), middle)))


def the_house(layout: Layout) -> int | None:
    """The index of the house that a scenario's clauses mean, which is the one nearest the centre."""
    return next(iter(houses(layout)), None)


def opposite(edge: str) -> str:
    return EDGES[EDGES.index(edge) - 2]


def from_edge(layout: Layout, at: Point, edge: str) -> float:
    return (at[1], layout.width - at[0], layout.depth - at[1], at[0])[EDGES.index(edge)]


def nearest_edge(layout: Layout, at: Point, edges: Iterable[str] = EDGES) -> str:
    return min(edges, key=lambda edge: from_edge(layout, at, edge))


def on_table(layout: Layout, at: Point, radius: float) -> Point:
    """The nearest spot to `at` where a base is wholly on the table."""
    return min(max(at[0], radius), layout.width - radius), min(max(at[1], radius), layout.depth - radius)


def on_edge(layout: Layout, at: Point, edge: str, radius: float) -> Point:
    """Where a base touches an edge, straight out from a spot."""
    x, y = on_table(layout, at, radius)
    spots = (x, radius), (layout.width - radius, y), (x, layout.depth - radius), (radius, y)
    return snap(spots[EDGES.index(edge)])


def is_at_edge(layout: Layout, base: Disc, edges: Iterable[str] = EDGES) -> bool:
    return any(from_edge(layout, base.at, edge) <= base.radius + TOUCH for edge in edges)
