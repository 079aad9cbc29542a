"""Wounds, bad legs and deaths."""

from collections.abc import Sequence
from typing import Any

from game.records import record
from game.rules.events import Die, Event, Note, Wounded
from game.rules.rolls import Roll
from game.rules.state import State
from game.rulesets.jungle.rules.state import JunglePlay, change_unit

BAD_LEG = Roll((6,), lambda faces: faces[0] <= 2)


@record("jungle.hurt")
class Hurt(Wounded):
    dice: tuple[Die, ...] = ()
    bad_leg: bool = False

    def note(self, state: State[Any]) -> Note | None:
        result = "Bad leg" if self.bad_leg else "Not the leg"
        return self.by(state, "Is wounded: in the leg on 1 or 2", self.dice, result)._replace(aside=True)

    def tallies(self) -> tuple[str, ...]:
        return ("kills" if self.down else "wounds",)


def hit(play: JunglePlay, figure: int, *, kills: bool, shot: bool = False) -> None:
    """A second wound kills. A man who fell earlier in the volley takes no more harm."""
    man = play.state.figures[figure]
    if man.status != "standing":
        return
    unit, dies = play.state.units[man.unit], kills or man.wounded
    change_unit(play, unit.id, hits=unit.hits + 1, killed=unit.killed + dies)
    if dies:
        play.change(figure, status="down")
        play.tell(Hurt(figure, 1 + man.wounded, True))
        return
    faces, lame = BAD_LEG.throw(play.dice) if shot else ((), False)
    play.change(figure, wounded=True, bad_leg=lame)
    play.tell(Hurt(figure, 1, False, tuple(Die(6, face, "bad" if lame else "plain") for face in faces), lame))


def toll(events: Sequence[Event]) -> str:
    fates = list({event.figure: event.down for event in events if isinstance(event, Hurt)}.values())
    counts = ((fates.count(True), "killed"), (fates.count(False), "wounded"))
    return ", ".join(f"{count} {fate}" for count, fate in counts if count) or "No harm"
