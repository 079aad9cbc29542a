"""Hand-to-hand fighting."""

from functools import cache
from typing import NamedTuple

from game.records import record
from game.rules.dice import Purpose
from game.rules.events import Attacked, Die, Together
from game.rules.rolls import Faces, Roll, signed
from game.rulesets.jungle.rules.charts import JungleNumbers, JungleRulebook
from game.rulesets.jungle.rules.forced_moves import run_away
from game.rulesets.jungle.rules.state import Jungle, JunglePlay, Man
from game.rulesets.jungle.rules.terrain import nearest, opponents
from game.rulesets.jungle.rules.wounds import hit
from game.table.geometry import bearing

ARMS = ("none", "club", "edged")
REASONS = {"club": "clubbing", "edged": "edged weapon"}


class Fighter(NamedTuple):
    """What decides a man's bonus in hand-to-hand."""

    arm: str
    wounded: bool = False

    def terms(self, numbers: JungleNumbers, who: str = "") -> list[tuple[str, int]]:
        armed = [(f"{who}, {REASONS[self.arm]}", getattr(numbers, self.arm))] if self.arm in REASONS else []
        return armed + [(f"{who}, wounded", numbers.fighter_wounded)] * self.wounded


def fates(numbers: JungleNumbers) -> tuple[str, ...]:
    """The loser's fate, indexed by the difference between the two scores. The last holds for any more."""
    leads = range(1, numbers.kills_by)
    return "tie", *("run" if lead < numbers.wounds_by else "wound" for lead in leads), "kill"


class Bout(NamedTuple):
    """The result of one fight between two men."""

    attacker_wins: bool
    fate: str


@cache
def melee_roll(rulebook: JungleRulebook, attacker: Fighter, defender: Fighter) -> Roll[Bout]:
    numbers, by_lead = rulebook.numbers, fates(rulebook.numbers)

    def read(faces: Faces) -> Bout:
        lead = _lead(numbers, attacker, defender, faces)
        return Bout(lead > 0, by_lead[min(abs(lead), len(by_lead) - 1)])

    keys = [attacker.arm, defender.arm, "wounds_by", "kills_by"]
    keys += ["fighter_wounded"] * (attacker.wounded or defender.wounded)
    terms = attacker.terms(numbers, "Attacker") + defender.terms(numbers, "Defender")
    return Roll((6, 6), read, (*signed(terms), *rulebook.notes(keys)))


def _lead(numbers: JungleNumbers, attacker: Fighter, defender: Fighter, faces: Faces) -> int:
    return faces[0] + _bonus(numbers, attacker) - faces[1] - _bonus(numbers, defender)


def _bonus(numbers: JungleNumbers, man: Fighter) -> int:
    return sum(number for _, number in man.terms(numbers))


def has_sword(state: Jungle, man: Man) -> bool:
    return man.leader or state.weapon_of(man).sword


def fighter(state: Jungle, man: Man) -> Fighter:
    helpless = man.prone or state.units[man.unit].morale == "flee"
    return Fighter("none" if helpless else "edged" if has_sword(state, man) else "club", man.wounded)


def harms(bout: Bout) -> bool:
    return bout.attacker_wins and bout.fate in ("wound", "kill")


@record("jungle.fought")
class Fought(Attacked):
    """Two men have fought hand to hand."""

    dice: tuple[Die, ...]
    result: str
    """The loser's fate, which is one of its `fates`."""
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
    roll = melee_roll(play.state.rulebook, *pair)
    his, theirs = (
        Purpose("melee", one.side, (one.id, other.id), (_bonus(play.state.numbers, each),))
        for one, other, each in ((man, foe, pair[0]), (foe, man, pair[1]))
    )
    faces, bout = roll.throw_opposed(play.dice, his, theirs)
    winner, loser = (man, foe) if bout.attacker_wins else (foe, man)
    tone = "good" if bout.attacker_wins else "plain" if bout.fate == "tie" else "bad"
    dice = Die(6, faces[0], tone), Die(6, faces[1])
    hits, promised = int(harms(bout)), float(roll.mean(harms))
    play.tell(
        Fought(
            man.id, (foe.id,), False, hits, promised, dice, bout.fate, _lead(play.state.numbers, *pair, faces)
        )
    )
    if bout.fate == "run":
        run_away(play, loser, bearing(winner.at, loser.at), "run")
    elif bout.fate != "tie":
        hit(play, loser.id, kills=bout.fate == "kill")
