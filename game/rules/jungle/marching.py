"""One man or load rolls for a move and goes, whether he was ordered to or not."""

import math
from collections.abc import Sequence
from typing import Any

from game.records import record
from game.rules.core.dice import OPEN
from game.rules.core.events import Carried, Die, Event, Moved, Note
from game.rules.core.state import State
from game.rules.jungle.ground import CONTACT, bases, walker
from game.rules.jungle.loads import is_at_the_far_end
from game.rules.jungle.paces import carried, going, pace_roll
from game.rules.jungle.state import INCH, Jungle, JunglePlay, Load, Man, change_load
from game.table.geometry import Disc, Path, bearing, length, run_before, shorten, snap, tenths

SECRET = "secret"
"""The stream of a hidden unit's dice."""
TOUCHING = 0.1
WARY = (CONTACT + 0.1) * INCH
"""How far a man who is not charging keeps from an enemy."""
STUMBLED_ON = (CONTACT - 0.02) * INCH


@record("jungle.marched")
class Marched(Moved):
    dice: tuple[Die, ...]
    fell: bool = False
    left: bool = False
    """He ran off the table."""

    def note(self, state: State[Any]) -> Note | None:
        detail = "Runs off the table" if self.left else f"Goes {_inches(self.path)} in"
        return self.by(state, detail, self.dice, "Falls" * self.fell)

    def tallies(self) -> tuple[str, ...]:
        return ("falls",) * self.fell


@record("jungle.hauled")
class Hauled(Carried):
    load: int
    dice: tuple[Die, ...]
    delivered: bool

    def note(self, state: Any) -> Note | None:
        load, detail = state.loads[self.load], f"Goes {_inches(self.path)} in"
        return Note(load.side, load.name, detail, self.dice, "Gets through" * self.delivered)

    def tallies(self) -> tuple[str, ...]:
        return ("loads_delivered",) * self.delivered


def _inches(path: Path) -> float:
    return tenths(length(path) / INCH)


def spread_of(events: Sequence[Event]) -> str:
    """How far a group went, in words."""
    gone = [round(_inches(event.path)) for event in events if isinstance(event, Marched | Hauled)]
    fell = sum(isinstance(event, Marched) and event.fell for event in events)
    left = sum(isinstance(event, Marched) and event.left for event in events)
    span = " to ".join(dict.fromkeys((str(min(gone)), str(max(gone))))) + " in"
    return span + f", {fell} down" * bool(fell) + f", {left} off the table" * bool(left)


def clear_way(state: Jungle, mover: Man | Load, path: Path, charging: bool = False) -> Path:
    """A path as far as the first enemy man or load that stops it."""
    reach, stops = length(path) + 4 * INCH, []
    for man in state.standing:
        if man.side != mover.side and math.dist(man.at, path[0]) < reach:
            keep = STUMBLED_ON if man.hidden else TOUCHING if charging else WARY
            stops.append(Disc(man.at, man.radius + mover.radius + keep))
    if isinstance(mover, Man):
        held = (load for load in state.on_table if load.side != mover.side)
        stops += [Disc(load.at, load.radius + mover.radius + TOUCHING) for load in held]
    return shorten(path, run_before(path, stops))


def march(play: JunglePlay, man: Man, pace: str, path: Path, *, leaves: bool = False) -> None:
    """With `leaves`, the end of the path is the table's edge and he is gone if he gets there."""
    walked, dice, fell, arrived = _go(play, man, pace, path, SECRET if man.hidden else OPEN)
    left = leaves and arrived
    play.change(
        man.id,
        at=walked[-1],
        facing=_facing(man, walked),
        prone=fell or (man.prone and pace == "crawl"),
        status="gone" if left else man.status,
    )
    play.tell(Marched(man.id, walked, dice, fell, left))


def haul(play: JunglePlay, load: Load, pace: str, path: Path) -> None:
    walked, dice, _, arrived = _go(play, load, pace, path, OPEN)
    # One that is leaving needs no room to stand.
    if arrived and is_at_the_far_end(play.state, load, path[-1]):
        walked = tuple(map(snap, path))
    delivered = is_at_the_far_end(play.state, load, walked[-1])
    change_load(
        play, load.id, at=walked[-1], facing=_facing(load, walked), moves=load.moves + 1, delivered=delivered
    )
    play.tell(Hauled(load.name, walked, load.id, dice, delivered))


def _go(
    play: JunglePlay, mover: Man | Load, pace: str, path: Path, stream: str
) -> tuple[Path, tuple[Die, ...], bool, bool]:
    """The path walked, the dice, whether he fell, and whether his dice would take him all the way."""
    state = play.state
    faces, readings = pace_roll(pace, isinstance(mover, Man) and mover.mounted).throw(play.dice, stream)
    leg = carried(readings, going(state.table.layout, mover, pace, path))
    crowd = (base for base in bases(state, [mover]) if math.dist(base.at, mover.at) < leg.distance + 7)
    walked = walker(state, mover, crowd).follow(
        shorten(path, leg.distance), leg.allowance + 0.03, strictly=True
    )
    dice = tuple(Die(6, face, "bad" if leg.falls else "plain") for face in faces)
    return walked or (mover.at, mover.at), dice, leg.falls, leg.distance >= length(path)


def _facing(mover: Man | Load, walked: Path) -> int:
    # To the nearest 15 degrees, so that eighty men need few sprites.
    return round(bearing(*walked[-2:]) / 15) * 15 % 360 if walked[-2] != walked[-1] else mover.facing
