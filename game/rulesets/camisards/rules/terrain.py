"""The table as the core reads it: paces, edges, cover, sight and contact."""

from collections.abc import Iterable

from game.rules.objectives.arson import houses
from game.rules.sight import piece_name, sight_in
from game.rulesets.camisards.rules.charts import DENSE, LIGHT
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.table.geometry import SLACK, Disc, gap
from game.table.layout import Layout
from game.table.pieces import Area
from game.table.sight import Sight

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
    """A side's steady men who are near enough to guard a base, other than its own."""
    close = (
        man
        for man in steady(IN_PACES.within(base, state.men(side), state.numbers.guard_range))
        if man.at != base.at
    )
    return [man for man in close if not (unengaged and opponents(state, man))]


def sight(state: Camisards, viewer: Man, target: Man) -> Sight:
    if state.table.night and is_too_dark(state, viewer, target):
        return Sight(False)
    return sight_in(state, viewer.stance, target.stance, state.numbers.foliage)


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
    if not state.table.night or apart <= state.numbers.night_sight_in_dense:
        return False
    dense = tuple((kind, 1.0) for kind in DENSE)
    return (
        apart > state.numbers.night_sight
        or state.table.map.depths([min(a.at, b.at)], [max(a.at, b.at)], dense)[0] > 1e-6
    )


def why_unseen(state: Camisards, viewer: Man, target: Man, seen: Sight) -> str:
    if is_too_dark(state, viewer, target):
        return (
            f"No sight: by night it is {state.numbers.night_sight} paces, and "
            f"{state.numbers.night_sight_in_dense} through woods or scree."
        )
    return f"No sight: {piece_name(state, seen.piece, 'the convoy')}."


def the_house(layout: Layout) -> int | None:
    """The index of the house that a scenario's clauses mean, which is the one nearest the centre."""
    return next(iter(houses(layout)), None)
