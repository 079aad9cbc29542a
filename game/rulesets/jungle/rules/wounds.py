"""Wounds, bad legs and deaths."""

from game.records import added, record
from game.rules.dice import Purpose
from game.rules.events import Die, Wounded
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.charts import JungleNumbers
from game.rulesets.jungle.rules.state import JunglePlay, change_unit


def leg_roll(numbers: JungleNumbers) -> Roll[bool]:
    """The roll for whether a wound from a shot is in the leg."""
    return Roll((6,), lambda faces: faces[0] <= numbers.bad_leg_on)


@record("jungle.hurt")
class Hurt(Wounded):
    """A man has been wounded or killed."""

    dice: tuple[Die, ...] = ()
    bad_leg: bool = False
    leg_faces: int = added(2)

    def tallies(self) -> tuple[str, ...]:
        return ("kills" if self.down else "wounds",)


def hit(play: JunglePlay, figure: int, *, kills: bool, shot: bool = False) -> None:
    """Wounds or kills a man. One who has already fallen takes no more harm."""
    man = play.state.figures[figure]
    if man.status != "standing":
        return
    unit, dies = play.state.units[man.unit], kills or man.wounds + 1 >= play.state.troop_of(man.unit).wounds
    change_unit(play, unit.id, hits=unit.hits + 1, killed=unit.killed + dies)
    if dies:
        play.change(figure, status="down")
        play.tell(Hurt(figure, 1 + man.wounds, True))
        return
    purpose = Purpose("leg", man.side, (figure,), (play.state.numbers.bad_leg_on,))
    faces, lame = leg_roll(play.state.numbers).throw(play.dice, purpose) if shot else ((), False)
    play.change(figure, wounds=man.wounds + 1, bad_leg=lame or man.bad_leg)
    dice = tuple(Die(6, face, "bad" if lame else "plain") for face in faces)
    play.tell(Hurt(figure, 1 + man.wounds, False, dice, lame, play.state.numbers.bad_leg_on))
