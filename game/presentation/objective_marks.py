"""Marks a game's objectives on the table: zones and exits, signs, and the civilians."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.presentation.looks import Prop
from game.presentation.objective_text import goal_words, reward, zone_name
from game.presentation.print_content import TableZone
from game.presentation.sheets import Sign
from game.rules.goal import Objective
from game.rules.objectives.arson import houses
from game.rules.objectives.civilians import civilian_name
from game.rules.objectives.kinds import (
    Arson,
    ConvoyLeaves,
    Escape,
    Evacuation,
    GetAway,
    HoldZone,
    Kill,
    named,
)
from game.rules.state import State
from game.table.edges import EDGES, on_edge, strip_corners
from game.table.geometry import Disc, Path, centre_of
from game.table.regions import Region
from game.words import capital

EXIT_DEPTH = 2.5
"""How far in from an edge an exit is shaded."""


class MarkedGround(NamedTuple):
    """Ground that an objective turns on, and the colour of the side that it is for, if one."""

    outline: Path
    colour: int | None
    is_watched: bool = False
    """Whether it is not an objective's, but ground that a sentry watches."""


def exit_edges(state: State[Any], objective: Objective) -> tuple[str, ...]:
    """The edges by which men or a convoy are still to leave, unless any edge will do."""
    if not isinstance(objective, GetAway | ConvoyLeaves) or objective.is_met(state, objective.side):
        return ()
    edges = objective.edges if isinstance(objective, GetAway) else state.convoy_of(objective.side).edges
    return () if edges == EDGES else edges


def marked_ground(state: State[Any]) -> tuple[MarkedGround, ...]:
    found = []
    for objective in state.goal.objectives:
        colour = state.side(objective.side).colour if objective.side else None
        if isinstance(objective, HoldZone):
            found.append(MarkedGround(objective.zone.outline, colour))
        for edge in exit_edges(state, objective):
            found.append(MarkedGround(strip_corners(state.table.layout, edge, 0, EXIT_DEPTH), colour))
    return tuple(found)


def objective_signs(state: State[Any], but: tuple[type, ...] = ()) -> Iterator[Sign]:
    """A sign by each place, man or thing that an objective turns on, `but` for some kinds."""
    layout = state.table.layout
    for objective in () if state.outcome else state.goal.objectives:
        if isinstance(objective, but):
            continue
        prize = reward(objective)
        for edge in exit_edges(state, objective):
            who = (
                capital(goal_words(state).convoy)
                if isinstance(objective, ConvoyLeaves)
                else state.side(objective.side).name
            )
            at = on_edge(layout, (layout.width / 2, layout.depth / 4), edge, 1)
            yield Sign(Disc(at, 1), f"{who}: the way out ({prize})")
        match objective:
            case HoldZone(zone=zone):
                _, top, _, bottom = Region.inside(zone.outline).bounds
                yield Sign(Disc(centre_of(zone.outline), (bottom - top) / 2), f"Hold: {prize}")
            case Arson():
                unburnt = (
                    house for index, house in houses(layout).items() if index not in state.table.burning
                )
                label = f"{objective.points} VP if burnt" if objective.points else "To be burnt"
                yield from (Sign(Disc(centre_of(house.outline), 2.5), label) for house in unburnt)
            case Evacuation():
                worth = f"{objective.points} VP if" if objective.points else "to be"
                left = [each for each in state.civilians if not each.evacuated]
                yield from (
                    Sign(each.base, f"{objective.name or 'Civilians'}: {worth} led off") for each in left[:1]
                )
            case Kill() | Escape():
                yield from _on_a_figure(state, objective, prize)


def _on_a_figure(state: State[Any], objective: Kill | Escape, prize: str) -> Iterator[Sign]:
    is_hunted = isinstance(objective, Kill)
    sides = state.rivals(objective.side) if is_hunted else [objective.side]
    man = named(state, objective.figure or "", sides)
    if man and man.status == "standing":
        yield Sign(man.base, f"{man.name}: {'wanted' if is_hunted else 'must escape'} ({prize})")


def civilian_props(state: State[Any], about: str) -> Iterator[Prop]:
    for index, each in enumerate(state.civilians):
        if not each.evacuated:
            yield Prop(
                "civilian", each.at, each.radius, each.facing, None, civilian_name(state, index), about
            )


def objective_zones(state: State[Any]) -> Iterator[TableZone]:
    """The zones to hold, for the game pack's plan."""
    for hold in state.goal.every(HoldZone):
        about = f"The ground to hold: {zone_name(state.table.layout, hold)}."
        yield TableZone(about, Region.inside(hold.zone.outline))
