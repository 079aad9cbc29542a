"""Men who leave the table to meet an objective."""

from typing import Any

from game.records import record
from game.rules.engine import Play
from game.rules.events import FigureEvent
from game.rules.objectives.kinds import Escape, GetAway, ward_of
from game.rules.state import Figure, State
from game.table.edges import AT_THE_EDGE, EDGES, is_at_edge
from game.table.geometry import Disc, Point


@record("got-away")
class GotAway(FigureEvent):
    """A man has left the table, as an objective asked."""


def exits(state: State[Any], man: Figure) -> tuple[str, ...]:
    """The edges by which a man would count towards an objective that is yet to be met."""
    if state.goal.find(Escape, man.side) and (ward := ward_of(state, man.side)) and ward.id == man.id:
        return EDGES
    wanted = (each for each in state.goal.every(GetAway, man.side) if not each.is_met(state, man.side))
    return tuple(dict.fromkeys(edge for each in wanted for edge in each.edges))


def gets_away(state: State[Any], man: Figure, at: Point) -> bool:
    """Whether a man who ended a move on a spot would leave the table."""
    layout, base = state.table.layout, Disc(at, man.radius)
    is_inland = layout.holds(at, man.radius + 2 * AT_THE_EDGE)
    return not is_inland and is_at_edge(layout, base, exits(state, man))


def leave_if_at_an_exit(play: Play[Any], figure: int) -> None:
    man = play.state.figures[figure]
    if gets_away(play.state, man, man.at):
        play.change(figure, status="gone", got_away=True)
        play.tell(GotAway(figure))
