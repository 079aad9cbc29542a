"""How the game master's ruling on a shot takes the place of the table's measure, and when it lapses."""

from typing import Any, NamedTuple

from game.errors import Refusal
from game.rules.engine import Play
from game.rules.events import Attacked, RoundBegan, ungrouped
from game.rules.state import Figure, State


class Overruled(NamedTuple):
    """What a ruling says of a shot. What is None is left as it measures."""

    is_seen: bool = False
    cover: str | None = None
    range: float | None = None


AS_MEASURED = Overruled()


def overruled(state: State[Any], shooter: Figure, target: Figure) -> Overruled:
    """Any ruling on a shot. Raises a Refusal if it is that the target cannot be seen."""
    if not (state.rulings and (ruling := state.ruling_on(shooter.id, target.id))):
        return AS_MEASURED
    if ruling.sight is False:
        raise Refusal("No sight: the game master says so.", spot=target.at)
    return Overruled(bool(ruling.sight), ruling.cover, ruling.range)


def drop_spent_rulings(play: Play[Any]) -> None:
    """Drops the rulings on men who have fired, and all of them as a round begins."""
    events = list(ungrouped(play.events))
    fired = {each.figure for each in events if isinstance(each, Attacked) and each.ranged}
    has_lapsed = any(isinstance(each, RoundBegan) for each in events)
    play.set(rulings=tuple(each for each in play.state.rulings if not (has_lapsed or each.shooter in fired)))
