"""Hand-to-hand."""

from functools import cache
from typing import Any, NamedTuple

from game.records import record
from game.rules.events import Attacked, Die, Note, Together
from game.rules.rolls import Faces, Roll, signed
from game.rules.state import State
from game.rulesets.jungle.rules.forced_moves import fly
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import nearest, opponents
from game.rulesets.jungle.rules.wounds import Hurt, hit
from game.table.geometry import bearing

ARMS = {"none": 0, "club": 1, "edged": 2}
REASONS = {"club": "clubbing", "edged": "edged weapon"}
FATES = ("tie", "run", "run", "wound", "kill")
"""The loser's, by the difference."""
WON = {"run": "Drives him off", "wound": "Wounds him", "kill": "Kills him"}
LOST = {"tie": "Locked", "run": "Runs away", "wound": "Is wounded", "kill": "Is killed"}
CHIPS = dict(
    zip(
        (*WON.values(), *LOST.values()),
        ("drives off", "wounds", "kills", "draws", "runs", "is hurt", "dies"),
        strict=True,
    )
)
"""Each result, as short as the log's row needs it."""


class Fighter(NamedTuple):
    arm: str
    wounded: bool = False

    @property
    def bonus(self) -> int:
        return sum(number for _, number in self.terms(""))

    def terms(self, who: str) -> list[tuple[str, int]]:
        armed = [(f"{who}, {REASONS[self.arm]}", ARMS[self.arm])] if ARMS[self.arm] else []
        return armed + [(f"{who}, wounded", -1)] * self.wounded


class Bout(NamedTuple):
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
    dice: tuple[Die, ...]
    result: str
    lead: int = 0
    """His score less his enemy's."""

    def note(self, state: State[Any]) -> Note | None:
        by = f", and {'wins' if self.lead > 0 else 'loses'} by {abs(self.lead)}" * bool(self.lead)
        detail = f"Fights {state.figures[self.targets[0]].name}{by}"
        return self.by(state, detail, self.dice, self.result)._replace(score=CHIPS[self.result])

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
        attackers = play.state.units[unit]
        killed = sum(isinstance(event, Hurt) and event.down for event in events)
        detail = (
            "Fight hand to hand"
            + f", and {'1 man dies' if killed == 1 else f'{killed} men die'}" * bool(killed)
        )
        result = _bouts([event.lead for event in events if isinstance(event, Fought)])
        play.tell(Together(attackers.side, attackers.name, detail, result, tuple(events), notable=True))


def _bouts(leads: list[int]) -> str:
    if not any(leads):
        return "Drawn: still fighting"
    counts = {
        "won": sum(lead > 0 for lead in leads),
        "lost": sum(lead < 0 for lead in leads),
        "drawn": leads.count(0),
    }
    return ", ".join(f"{count} {how}" for how, count in counts.items() if count)


def _bout(play: JunglePlay, man: Man, foe: Man) -> None:
    pair = fighter(play.state, man), fighter(play.state, foe)
    roll = melee_roll(*pair)
    faces, bout = roll.throw(play.dice)
    winner, loser = (man, foe) if bout.attacker_wins else (foe, man)
    tone = "good" if bout.attacker_wins else "plain" if bout.fate == "tie" else "bad"
    dice, result = (
        (Die(6, faces[0], tone), Die(6, faces[1])),
        (WON if bout.attacker_wins else LOST)[bout.fate],
    )
    hits, promised = int(harms(bout)), float(roll.mean(harms))
    play.tell(Fought(man.id, (foe.id,), False, hits, promised, dice, result, _lead(*pair, faces)))
    if bout.fate == "run":
        fly(play, loser, bearing(winner.at, loser.at), "run")
    elif bout.fate != "tie":
        hit(play, loser.id, kills=bout.fate == "kill")
