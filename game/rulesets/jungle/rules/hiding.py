"""Hidden units: spotting them, and what gives them away."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from game.records import added, record
from game.rules.dice import Purpose
from game.rules.events import Die, Event, Revealed
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.charts import INCH, Troop
from game.rulesets.jungle.rules.state import (
    AMBUSH,
    IN_INCHES,
    Jungle,
    JunglePlay,
    Load,
    Man,
    Unit,
    change_unit,
)
from game.rulesets.jungle.rules.terrain import sight
from game.table.geometry import centre_of
from game.table.sight import sees_through

Cause = Literal["contact", "spotted", "moved", "charged", "fired", "sprang"]


def spotting_roll(troop: Troop, close: bool) -> Roll[bool]:
    return Roll((6,), lambda faces: faces[0] - close <= troop.spots_on)


@record("jungle.overlooked")
class Overlooked(Event):
    """A roll to spot has failed. The side that rolled never learns of it."""

    unit: int
    by: int
    die: Die

    def known_to(self, seat: str | None) -> bool:
        return seat == AMBUSH


@record("jungle.found")
class Found(Revealed):
    """A hidden unit has been revealed."""

    unit: int = added(0)
    cause: Cause = added("contact")
    spotter: int = added(0)
    """The unit that spotted it, if that was the cause."""
    inches: float = added(0.0)
    """The range at which it was spotted."""

    def tallies(self) -> tuple[str, ...]:
        return ("ambushes_spotted",) * bool(self.dice)


def reveal(play: JunglePlay, unit: int, cause: Cause, **spotting: Any) -> None:
    """Reveals a unit, if it is hidden."""
    found = play.state.units[unit]
    if found.hidden:
        men = tuple(man.id for man in play.state.figures if man.unit == unit)
        play.change_each(men, hidden=False)
        change_unit(play, unit, hidden=False, watch=None, sought=False, disturbed=False)
        play.tell(Found(found.side, men, unit, cause, **spotting))


def reveal_on_contact(play: JunglePlay) -> None:
    """Reveals every unit that an enemy man or load has come within an inch of."""
    state = play.state
    for unit in (unit for unit in state.units if unit.hidden):
        men = state.men_of(unit.id)
        foes = _about(men, opposing(state, unit), play.state.numbers.contact)
        if unit.disturbed or any(IN_INCHES.within(foe.base, men, play.state.numbers.contact) for foe in foes):
            reveal(play, unit.id, "contact")


def spot(play: JunglePlay, seekers: int) -> None:
    """Rolls once a card for each hidden unit in sight, from the nearest man who has it in sight."""
    state, seeking = play.state, play.state.units[seekers]
    for unit in state.units:
        if not unit.hidden or unit.side == seeking.side or unit.sought:
            continue
        hiders, reach = state.men_of(unit.id), state.numbers.spotting_range
        apart = next(in_sight(state, hiders, state.men_of(seekers), reach), None)
        if apart is not None:
            # Each unit has its own dice, so that failing to find one does not alter the search for another.
            roll = spotting_roll(state.troop_of(seekers), apart <= state.numbers.spotting_close)
            (face,), seen = roll.throw(play.dice, Purpose("spot", seeking.side), f"spotting/{unit.id}")
            change_unit(play, unit.id, sought=True)
            if seen:
                reveal(play, unit.id, "spotted", spotter=seekers, inches=apart, dice=(Die(6, face, "good"),))
            else:
                play.tell(Overlooked(unit.id, seekers, Die(6, face)))


def opposing(state: Jungle, unit: Unit) -> list[Man | Load]:
    return [*state.enemies(unit.side), *(load for load in state.on_table if load.side != unit.side)]


def _about(men: Sequence[Man], others: Sequence[Man | Load], limit: int) -> list[Man | Load]:
    """Those of `others` who could be within `limit` inches of some men. It saves measuring each pair."""
    if not men:
        return []
    middle = centre_of([man.at for man in men])
    reach = max(math.dist(middle, man.at) + man.radius for man in men) + (limit + 1) * INCH
    return [other for other in others if math.dist(middle, other.at) < reach + other.radius]


def in_sight(state: Jungle, men: Sequence[Man], others: Sequence[Man | Load], limit: int) -> Iterator[float]:
    """The range of each pair who see each other within a limit, nearest first."""
    pairs = [
        (IN_INCHES.between(man.base, other.base), man, other)
        for other in _about(men, others, limit)
        for man in IN_INCHES.within(other.base, men, limit)
    ]
    pairs.sort(key=lambda pair: pair[0])
    ends = [man.at for _, man, _ in pairs], [other.at for _, _, other in pairs]
    clear_lines = sees_through(state.table.layout, *ends, state.numbers.foliage)
    for (apart, man, other), clear in zip(pairs, clear_lines, strict=True):
        if clear and sight(state, man, other).visible:
            yield apart
