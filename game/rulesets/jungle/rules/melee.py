"""Hand-to-hand fighting."""

from functools import cache
from typing import NamedTuple

from game.records import record
from game.rules.events import Attacked, Die, Together
from game.rules.rolls import Faces, Roll, signed
from game.rulesets.jungle.rules.forced_moves import run_away
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import nearest, opponents
from game.rulesets.jungle.rules.wounds import hit
from game.table.geometry import bearing

ARMS = {"none": 0, "club": 1, "edged": 2}
REASONS = {"club": "clubbing", "edged": "edged weapon"}
FATES = ("tie", "run", "run", "wound", "kill")
"""The loser's fate, indexed by the difference between the two scores."""


class Fighter(NamedTuple):
    """What decides a man's bonus in hand-to-hand."""

    arm: str
    wounded: bool = False

    @property
    def bonus(self) -> int:
        return sum(number for _, number in self.terms(""))

    def terms(self, who: str) -> list[tuple[str, int]]:
        armed = [(f"{who}, {REASONS[self.arm]}", ARMS[self.arm])] if ARMS[self.arm] else []
        return armed + [(f"{who}, wounded", -1)] * self.wounded


class Bout(NamedTuple):
    """The result of one fight between two men."""

    attacker_wins: bool
    fate: str


@cache
def melee_roll(attacker: Fighter, defender: Fighter) -> Roll[Bout]:
    def read(faces: Faces) -> Bout:
        lead = _lead(attacker, defender, faces)
        return Bout(lead > 0, FATES[min(abs(lead), 4)])

    return Roll((6, 6), read, signed(attacker.terms("Attacker") + defender.terms("Defender")))


def _lead(attacker: Fighter, defender: Fighter, faces: Faces) -> int:
    return faces[0] + attacker.bonus - faces[1] - defender.bonus


def has_sword(man: Man) -> bool:
    return man.leader or man.weapon == "pistol"


def fighter(state: Jungle, man: Man) -> Fighter:
    helpless = man.prone or state.units[man.unit].morale == "flee"
    return Fighter("none" if helpless else "edged" if has_sword(man) else "club", man.wounded)


def harms(bout: Bout) -> bool:
    return bout.attacker_wins and bout.fate in ("wound", "kill")


@record("jungle.fought")
class Fought(Attacked):
    """Two men have fought hand to hand."""

    dice: tuple[Die, ...]
    result: str
    """The loser's fate, which is one of `FATES`."""
    lead: int = 0
    """The attacker's score less the defender's."""

    def tallies(self) -> tuple[str, ...]:
        return ("melees",)


@record("jungle.unit-fought")
class UnitFought(Together):
    """A unit's men in contact have all fought."""

    unit: int


def fight(play: JunglePlay, unit: int) -> None:
    """Has each of a unit's men who is in contact fight his nearest enemy, one after another."""
    with play.gathering() as events:
        for figure in [man.id for man in play.state.men_of(unit)]:
            man = play.state.figures[figure]
            if foes := opponents(play.state, man):
                _bout(play, man, nearest(man.at, foes))
    if events:
        play.tell(UnitFought(play.state.units[unit].side, tuple(events), unit))


def _bout(play: JunglePlay, man: Man, foe: Man) -> None:
    pair = fighter(play.state, man), fighter(play.state, foe)
    roll = melee_roll(*pair)
    faces, bout = roll.throw(play.dice)
    winner, loser = (man, foe) if bout.attacker_wins else (foe, man)
    tone = "good" if bout.attacker_wins else "plain" if bout.fate == "tie" else "bad"
    dice = Die(6, faces[0], tone), Die(6, faces[1])
    hits, promised = int(harms(bout)), float(roll.mean(harms))
    play.tell(Fought(man.id, (foe.id,), False, hits, promised, dice, bout.fate, _lead(*pair, faces)))
    if bout.fate == "run":
        run_away(play, loser, bearing(winner.at, loser.at), "run")
    elif bout.fate != "tie":
        hit(play, loser.id, kills=bout.fate == "kill")
