"""Close combat: splitting contacts into fights, and fighting them."""

import math
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from game.errors import Refusal
from game.records import record
from game.rules.camisards.alarm import raise_alarm
from game.rules.camisards.going import DOORWAY
from game.rules.camisards.ground import DENSE, houses, opponents
from game.rules.camisards.nerve import Terms, try_nerve, wound
from game.rules.camisards.state import Camisards, CamisardsPlay, Man, Splitting
from game.rules.camisards.terms import Sentinels
from game.rules.camisards.tolls import toll
from game.rules.core.engine import Command
from game.rules.core.events import Attacked, Die, Note, Together
from game.rules.core.rolls import Roll, signed
from game.rules.core.state import State
from game.table.country import kind_at
from game.table.floors import house_at
from game.table.rays import crossings

Pair = tuple[int, int]
"""One of the active side's men, and an enemy whom he touches."""


class Fight(NamedTuple):
    """One against one or more. Each side's best fighter comes first: he rolls, and takes what comes."""

    attackers: tuple[Man, ...]
    defenders: tuple[Man, ...]


def contacts(state: Camisards, side: str) -> list[Pair]:
    return [(man.id, foe.id) for man in state.men(side) for foe in opponents(state, man)]


def has_a_choice(pairs: list[Pair]) -> bool:
    """Whether some man touches two, one of whom touches another."""
    touching = Counter(figure for pair in pairs for figure in pair)
    return any(touching[man] > 1 and touching[foe] > 1 for man, foe in pairs)


def split(state: Camisards, side: str, wished: tuple[Pair, ...] = ()) -> list[Fight]:
    """Every man in contact fights once. A contact is dropped if both men have another, the wished last."""
    pairs = contacts(state, side)
    touching = Counter(figure for pair in pairs for figure in pair)
    for man, foe in sorted(pairs, key=lambda pair: (pair in wished, -touching[pair[0]] - touching[pair[1]])):
        if touching[man] > 1 and touching[foe] > 1:
            pairs.remove((man, foe))
            touching.subtract((man, foe))
    fights: dict[int, list[Pair]] = {}
    for man, foe in pairs:
        fights.setdefault(man if touching[man] > 1 else foe, []).append((man, foe))

    def best_first(figures: set[int]) -> tuple[Man, ...]:
        return tuple(
            sorted((state.figures[f] for f in figures), key=lambda m: (-_prowess(m), m.is_hero, m.id))
        )

    return [Fight(*(best_first({pair[end] for pair in each}) for end in (0, 1))) for each in fights.values()]


def _prowess(man: Man) -> int:
    return man.fight - 2 * man.demoralised


def _terms(state: Camisards, own: tuple[Man, ...], foes: tuple[Man, ...]) -> Terms:
    layout, best = state.table.layout, own[0]
    doors = (door.at for house in houses(layout).values() for door in house.doors)
    cramped = house_at(layout, foes[0].at) is not None or any(
        math.dist(at, foes[0].at) <= DOORWAY for at in doors
    )
    sheltered = house_at(layout, best.at) is not None or kind_at(layout, best.at) in DENSE
    chargers = [foe for foe in foes if foe.moved == "charged"]
    braced = any(sheltered or crossings(state.table, foe.at, best.at) for foe in chargers)
    rows = (
        ("Extra men", 0 if cramped else min(2, len(own) - 1)),
        ("Charging", max((1 + man.mounted for man in own if man.moved == "charged"), default=0)),
        ("Charged in cover", int(braced)),
        ("Demoralised", -2 * best.demoralised),
    )
    return ("Fight", best.fight), *(row for row in rows if row[1])


def combat_roll(state: Camisards, fight: Fight) -> Roll[int]:
    """The attackers' lead, up to 2 either way."""
    return _roll(_terms(state, *fight), _terms(state, fight.defenders, fight.attackers))


@cache
def _roll(his: Terms, theirs: Terms) -> Roll[int]:
    edge = sum(number for _, number in his) - sum(number for _, number in theirs)
    lines = (*signed(his), *signed((f"Enemy: {reason.lower()}", number) for reason, number in theirs))
    return Roll((6,) * 4, lambda faces: max(-2, min(2, sum(faces[:2]) - sum(faces[2:]) + edge)), lines)


@record("camisards.fought")
class Fought(Attacked):
    dice: tuple[Die, ...]
    edge: int
    lead: int

    def note(self, state: State[Any]) -> Note | None:
        result = ("Is wounded", "Loses by 1", "A tie", "Wins by 1", "Wounds him")[self.lead + 2]
        return self.by(
            state, f"Fights {state.figures[self.targets[0]].name}, at {self.edge:+}", self.dice, result
        )

    def tallies(self) -> tuple[str, ...]:
        return ("fights",)


def fight_all(play: CamisardsPlay, side: str, wished: tuple[Pair, ...] = ()) -> None:
    fights = split(play.state, side, wished)
    with play.gathering() as events:
        for fight in fights:
            _fight(play, fight)
    if fights:
        state, result = play.state, toll(events)
        play.tell(
            Together(
                side,
                state.side(side).name,
                "Fight hand to hand",
                result or "No harm",
                tuple(events),
                bool(result),
            )
        )
        fought = (state.figures[man.id] for fight in fights for men in fight for man in men)
        if any(man.status == "standing" and state.terms.find(Sentinels, man.side) for man in fought):
            raise_alarm(play, "A man survives close combat")


def _fight(play: CamisardsPlay, planned: Fight) -> None:
    state = play.state
    # A hero's death in an earlier fight may have sent some of them running.
    fight = Fight(
        *(tuple(now for man in men if (now := state.figures[man.id]).at == man.at) for men in planned)
    )
    if not all(fight):
        return
    roll, (man, *_), (foe, *_) = combat_roll(state, fight), *fight
    faces, lead = roll.throw(play.dice)
    tone = "good" if lead == 2 else "bad" if lead == -2 else "plain"
    dice = tuple(Die(6, face, tone if place < 2 else "plain") for place, face in enumerate(faces))
    edge = sum(int(effect) * (-1 if reason.startswith("Enemy") else 1) for reason, effect in roll.modifiers)
    play.tell(Fought(man.id, (foe.id,), False, int(lead == 2), float(roll.chance(2)), dice, edge, lead))
    loser = foe if lead > 0 else man
    if abs(lead) == 2:
        wound(play, loser.id)
    elif lead:
        try_nerve(play, loser.id, "after losing by 1")


@record("camisards.pair")
class SetAgainst(Command):
    """Says whom a man who touches several enemies is to fight."""

    figure: int
    enemy: int

    def check(self, state: Camisards) -> None:
        if not isinstance(state.decision, Splitting):
            raise Refusal("There are no fights to split now.")
        if (self.figure, self.enemy) not in contacts(state, state.decision.seat):
            raise Refusal("Point at an enemy whom he touches.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        assert isinstance(now, Splitting)
        play.revise(pairs=tuple((dict(now.pairs) | {self.figure: self.enemy}).items()))
