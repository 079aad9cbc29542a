"""Hand-to-hand."""

from functools import cache
from typing import Any, NamedTuple

from game.records import record
from game.rules.core.events import Attacked, Die, Note, Together
from game.rules.core.rolls import Faces, Roll, signed
from game.rules.core.state import State
from game.rules.jungle.flight import fly
from game.rules.jungle.ground import nearest, opponents
from game.rules.jungle.marching import Marched
from game.rules.jungle.state import Jungle, JunglePlay, Man
from game.rules.jungle.wounds import Hurt, hit
from game.table.geometry import bearing

ARMS = {"none": 0, "club": 1, "edged": 2}
REASONS = {"club": "clubbing", "edged": "edged weapon"}
FATES = ("tie", "run", "run", "wound", "kill")
"""The loser's, by the difference."""


class Fighter(NamedTuple):
    arm: str
    wounded: bool = False

    def terms(self, who: str) -> list[tuple[str, int]]:
        armed = [(f"{who}, {REASONS[self.arm]}", ARMS[self.arm])] if ARMS[self.arm] else []
        return armed + [(f"{who}, wounded", -1)] * self.wounded


class Bout(NamedTuple):
    attacker_wins: bool
    fate: str


@cache
def melee_roll(attacker: Fighter, defender: Fighter) -> Roll[Bout]:
    his, theirs = attacker.terms("Attacker"), defender.terms("Defender")
    edge = sum(number for _, number in his) - sum(number for _, number in theirs)

    def read(faces: Faces) -> Bout:
        lead = faces[0] - faces[1] + edge
        return Bout(lead > 0, FATES[min(abs(lead), 4)])

    return Roll((6, 6), read, signed(his + theirs))


def has_sword(man: Man) -> bool:
    return man.leader or man.weapon == "pistol"


def fighter(state: Jungle, man: Man) -> Fighter:
    helpless = man.prone or state.units[man.unit].morale == "flee"
    return Fighter("none" if helpless else "edged" if has_sword(man) else "club", man.wounded)


def harms(bout: Bout) -> bool:
    return bout.attacker_wins and bout.fate in ("wound", "kill")


@record("jungle.fought")
class Fought(Attacked):
    dice: tuple[Die, ...]
    result: str

    def note(self, state: State[Any]) -> Note | None:
        return self.by(state, f"Fights {state.figures[self.targets[0]].name}", self.dice, self.result)

    def tallies(self) -> tuple[str, ...]:
        return ("melees",)


def fight(play: JunglePlay, unit: int) -> None:
    """Each of its men in contact fights his nearest enemy, one after another."""
    with play.gathering() as events:
        for figure in [man.id for man in play.state.men(unit)]:
            man = play.state.figures[figure]
            if foes := opponents(play.state, man):
                _bout(play, man, nearest(man.at, foes))
    if events:
        state, attackers = play.state, play.state.units[unit]
        beaten = {event.figure for event in events if isinstance(event, Hurt | Marched)}
        lost = sum(state.figures[figure].unit == unit for figure in beaten)
        killed = sum(isinstance(event, Hurt) and event.down for event in events)
        result = f"Beat {len(beaten) - lost}, lose {lost}" + f"; {killed} dead" * bool(killed)
        play.tell(
            Together(
                attackers.side, attackers.name, "Fight hand to hand", result, tuple(events), notable=True
            )
        )


def _bout(play: JunglePlay, man: Man, foe: Man) -> None:
    roll = melee_roll(fighter(play.state, man), fighter(play.state, foe))
    faces, bout = roll.throw(play.dice)
    winner, loser = (man, foe) if bout.attacker_wins else (foe, man)
    won = {"run": "Drives him off", "wound": "Wounds him", "kill": "Kills him"}
    lost = {"tie": "Locked", "run": "Runs away", "wound": "Is wounded", "kill": "Is killed"}
    tone = "good" if bout.attacker_wins else "plain" if bout.fate == "tie" else "bad"
    dice, result = (
        (Die(6, faces[0], tone), Die(6, faces[1])),
        (won if bout.attacker_wins else lost)[bout.fate],
    )
    play.tell(Fought(man.id, (foe.id,), False, int(harms(bout)), float(roll.mean(harms)), dice, result))
    if bout.fate == "run":
        fly(play, loser, bearing(winner.at, loser.at), "run")
    elif bout.fate != "tie":
        hit(play, loser.id, kills=bout.fate == "kill")
