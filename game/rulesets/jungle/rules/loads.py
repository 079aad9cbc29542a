"""Carts and mules: who may move them, capturing them, and getting them off the table."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import added, record
from game.rules.engine import passes
from game.rules.events import Announced
from game.rulesets.jungle.rules.hiding import reveal_on_contact
from game.rulesets.jungle.rules.state import IN_INCHES, TRAIN, Jungle, JunglePlay, Load, Man, change_load
from game.rulesets.jungle.rules.terrain import opponents
from game.table.edges import from_edge
from game.table.geometry import Point
from game.words import counted

TOUCH = 0.2
AT_THE_EDGE = 0.5
"""The centimetres from the far edge at which a load leaves the table."""


def escorts(state: Jungle, load: Load) -> list[Man]:
    """A load's escorts. Hidden men do not count, or a load that could not be taken would reveal them."""
    near = state.near(load.at, IN_INCHES.reach(load.base, state.numbers.escort_range))
    return [man for man in near if man.side == load.side and not man.hidden]


def check_in_hand(state: Jungle, load: Load, men: Iterable[Man]) -> None:
    """Raises a Refusal unless some of these men of the drawn unit can move the load now."""
    if load.delivered or load.side != state.card.seat:
        raise Refusal(f"{load.name} is not yours to move.")
    if load.id in state.card.hauled:
        raise Refusal(f"{load.name} has moved on this card.", spot=load.at)
    if load.moves >= state.numbers.load_moves:
        raise Refusal(f"{load.name} has made its {counted(load.moves, 'move')} this round.", spot=load.at)
    if all(opponents(state, man) for man in IN_INCHES.within(load.base, men, state.numbers.escort_range)):
        raise Refusal(
            f"{load.name} needs an unengaged man of this unit within {state.numbers.escort_range} in.",
            spot=load.at,
        )


def in_hand(state: Jungle, men: list[Man]) -> list[Load]:
    """The loads that these men of the drawn unit can move now."""
    return [load for load in state.on_table if passes(check_in_hand, state, load, men)]


def from_the_far_end(state: Jungle, at: Point) -> float:
    """The centimetres between a spot and the edge of the table at which the track ends."""
    return from_edge(state.table.layout, at, state.far_edge)


def is_at_the_far_end(state: Jungle, load: Load, at: Point) -> bool:
    return load.side == TRAIN and from_the_far_end(state, at) <= load.radius + AT_THE_EDGE


@record("jungle.captured")
class Captured(Announced):
    """A unit has taken a load."""

    unit: int = added(0)
    load: int = added(0)
    worth: int = added(0)

    def tallies(self) -> tuple[str, ...]:
        return ("captures",)


def capture(play: JunglePlay) -> None:
    """Gives each load that has no escort to an enemy who touches it."""
    for load in play.state.on_table:
        state = play.state
        near = state.near(load.at, IN_INCHES.reach(load.base, TOUCH))
        takers = [man for man in near if man.side != load.side]
        if takers and not escorts(state, load):
            unit = state.units[takers[0].unit]
            change_load(play, load.id, side=unit.side)
            play.tell(Captured(unit.side, unit.id, load.id, load.worth))
            reveal_on_contact(play)
