"""Wounds, bad legs and deaths."""

from game.records import added, record
from game.rules.events import Die, Wounded
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.state import JunglePlay, change_unit

LEG_FACES = 2
"""A wound from a shot is in the leg if a D6 shows at most this."""
BAD_LEG = Roll((6,), lambda faces: faces[0] <= LEG_FACES)


@record("jungle.hurt")
class Hurt(Wounded):
    """A man has been wounded or killed."""

    dice: tuple[Die, ...] = ()
    bad_leg: bool = False
    leg_faces: int = added(2)

    def tallies(self) -> tuple[str, ...]:
        return ("kills" if self.down else "wounds",)


def hit(play: JunglePlay, figure: int, *, kills: bool, shot: bool = False) -> None:
    """Wounds or kills a man. A second wound kills, and one who has already fallen takes no more harm."""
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
    dice = tuple(Die(6, face, "bad" if lame else "plain") for face in faces)
    play.tell(Hurt(figure, 1, False, dice, lame, LEG_FACES))
