"""Close combat: splitting contacts into fights, and fighting them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.errors import Refusal
from game.records import record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Attacked, Die, Together
from game.rules.rolls import Faces, Modifier, signed
from game.rulesets.camisards.rules.alarm import raise_alarm
from game.rulesets.camisards.rules.charts import DENSE, WARD
from game.rulesets.camisards.rules.clause_kinds import Sentinels
from game.rulesets.camisards.rules.doors import is_in_a_doorway
from game.rulesets.camisards.rules.nerve import try_nerve, wound
from game.rulesets.camisards.rules.rolls import Bonuses, Total, bonuses, shown, sum_of
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man, Splitting
from game.rulesets.camisards.rules.terrain import opponents

Pair = tuple[int, int]
"""One of the active side's men, and an enemy whom he touches."""

THEIRS = {
    "Fight": "The enemy's Fight",
    "Extra men": "The enemy's extra men",
    "Charging": "The enemy is charging",
    "Charged in cover": "The enemy is charged in cover",
    "Demoralised": "The enemy is demoralised",
}


KEYS = {
    "Extra men": ("most_extra_men",),
    "Charging": ("charging", "charging_mounted"),
    "Charged in cover": ("charged_in_cover",),
    "Demoralised": ("demoralised",),
}
"""The rulebook's numbers behind each bonus."""


class Fight(NamedTuple):
    """One against one or more. Each side's best fighter comes first: he rolls, and takes what comes."""

    attackers: tuple[Man, ...]
    defenders: tuple[Man, ...]


def contacts(state: Camisards, side: str) -> list[Pair]:
    return [(man.id, foe.id) for man in state.men(side) for foe in opponents(state, man)]


def has_a_choice(pairs: list[Pair]) -> bool:
    """Whether the split is a choice: some man touches two enemies, one of whom touches another man."""
    touching = Counter(figure for pair in pairs for figure in pair)
    return any(touching[man] > 1 and touching[foe] > 1 for man, foe in pairs)


def split(state: Camisards, side: str, pairings: tuple[Pair, ...] = ()) -> list[Fight]:
    """Splits a side's contacts into fights, so that every man fights once. Chosen pairings are kept."""
    pairs = contacts(state, side)
    touching = Counter(figure for pair in pairs for figure in pair)

    def worth(pair: Pair) -> tuple[int, int]:
        """A chosen pairing is kept longest, and that man's other contacts are dropped first."""
        rank = 1 if pair in pairings else -(pair[0] in dict(pairings))
        return rank, -touching[pair[0]] - touching[pair[1]]

    for man, foe in sorted(pairs, key=worth):
        if touching[man] > 1 and touching[foe] > 1:
            pairs.remove((man, foe))
            touching.subtract((man, foe))
    fights: dict[int, list[Pair]] = {}
    for man, foe in pairs:
        fights.setdefault(man if touching[man] > 1 else foe, []).append((man, foe))
    return [Fight(*(_best_first(state, men) for men in zip(*each, strict=True))) for each in fights.values()]


def foes_of(state: Camisards, man: Man, pairings: tuple[Pair, ...]) -> tuple[Man, ...]:
    return next(fight.defenders for fight in split(state, man.side, pairings) if man in fight.attackers)


def other_foes(state: Camisards, man: Man, pairings: tuple[Pair, ...]) -> list[Man]:
    """The enemies whom a man could be set against, so as to have another fight than he has now."""
    now = foes_of(state, man, pairings)
    options = {foe: SetAgainst(man.id, foe.id).added_to(pairings) for foe in opponents(state, man)}
    fights = {foe: foes_of(state, man, option) for foe, option in options.items()}
    return [foe for foe, then in fights.items() if then != now and foe in then]


def _best_first(state: Camisards, figures: Iterable[int]) -> tuple[Man, ...]:
    """Sorts fighters, best first. Among equals a henchman comes before a hero, and a hero before a ward."""
    men = (state.figures[figure] for figure in set(figures))
    fight = {man: man.fight + state.numbers.demoralised * man.demoralised for man in men}
    return tuple(sorted(fight, key=lambda man: (-fight[man], man.rank == WARD, man.is_hero, man.id)))


def _bonuses(state: Camisards, own: tuple[Man, ...], foes: tuple[Man, ...]) -> Bonuses:
    layout, best = state.table.layout, own[0]
    cramped = layout.map.house_at(foes[0].at) is not None or is_in_a_doorway(layout, foes[0].at)
    sheltered = layout.map.house_at(best.at) is not None or layout.map.kind_at(best.at) in DENSE
    chargers = [foe for foe in foes if foe.moved == "charged"]
    braced = any(sheltered or _is_behind_a_wall(state, best, foe) for foe in chargers)
    numbers = state.numbers
    charges = (
        numbers.charging_mounted if man.mounted else numbers.charging for man in own if man.moved == "charged"
    )
    return bonuses(
        ("Fight", best.fight),
        ("Extra men", 0 if cramped else min(numbers.most_extra_men, len(own) - 1)),
        ("Charging", max(charges, default=0)),
        ("Charged in cover", numbers.charged_in_cover * braced),
        ("Demoralised", numbers.demoralised * best.demoralised),
    )


def _is_behind_a_wall(state: Camisards, man: Man, foe: Man) -> bool:
    """Whether something other than a fence stands between two men."""
    return any(met.solid.top for met in state.table.crossings(foe.at, man.at))


def combat_roll(state: Camisards, fight: Fight) -> Total[int]:
    """The roll for a fight. It gives the attackers' lead, up to 2 either way."""
    his, theirs = _bonuses(state, *fight), _bonuses(state, fight.defenders, fight.attackers)
    notes: tuple[Modifier, ...] = ()
    if (rulebook := state.rulebook).house_rules:
        best = fight.attackers[0], fight.defenders[0]
        keys = ["fight", *(key for reason, _ in (*his, *theirs) for key in KEYS.get(reason, ()))]
        arms = (rulebook.weapon[arm] for man in best for arm in man.arms)
        notes = rulebook.notes(keys, *(rulebook.rank.get(man.profile) for man in best), *arms)
    return edge_roll(his, theirs, notes)


@cache
def edge_roll(his: Bonuses, theirs: Bonuses, notes: tuple[Modifier, ...] = ()) -> Total[int]:
    """The roll between two sides' bonuses."""
    edge = sum_of(his) - sum_of(theirs)

    def lead(faces: Faces) -> int:
        return max(-2, min(2, sum(faces[:2]) - sum(faces[2:]) + edge))

    lines = signed((*his, *((THEIRS[reason], -number) for reason, number in theirs)))
    return Total((6,) * 4, lead, lines + notes, edge)


@record("camisards.fought")
class Fought(Attacked):
    """One fight has been rolled."""

    dice: tuple[Die, ...]
    edge: int
    lead: int

    def tallies(self) -> tuple[str, ...]:
        return ("fights",)


@record("camisards.melee")
class Melee(Together):
    """All the fights of one phase have been rolled."""


def fight_all(play: CamisardsPlay, side: str, pairings: tuple[Pair, ...] = ()) -> None:
    if not (fights := split(play.state, side, pairings)):
        return
    with play.gathering() as events:
        for fight in fights:
            _fight(play, fight)
    state = play.state
    play.tell(Melee(side, tuple(events)))
    fought = (state.figures[man.id] for fight in fights for men in fight for man in men)
    if any(man.status == "standing" and state.terms.find(Sentinels, man.side) for man in fought):
        raise_alarm(play, "combat")


def _fight(play: CamisardsPlay, declared: Fight) -> None:
    state = play.state
    # A hero's death in an earlier fight may have sent some of them running.
    present = (tuple(now for man in men if (now := state.figures[man.id]).at == man.at) for men in declared)
    fight = Fight(*present)
    if not all(fight):
        return
    roll, (man, *_), (foe, *_) = combat_roll(state, fight), *fight
    attack = Purpose("fight/attack", man.side, (man.id, foe.id), (roll.bonus,))
    faces, lead = roll.throw_opposed(play.dice, attack, Purpose("fight/defence", foe.side, (foe.id,)))
    tone = "good" if lead == 2 else "bad" if lead == -2 else "plain"
    dice = shown(faces[:2], tone) + shown(faces[2:])
    play.tell(Fought(man.id, (foe.id,), False, int(lead == 2), float(roll.chance(2)), dice, roll.bonus, lead))
    loser = foe if lead > 0 else man
    if abs(lead) == 2:
        wound(play, loser.id)
    elif lead:
        try_nerve(play, loser.id, "lost_by_one")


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
        play.revise(pairs=self.added_to(now.pairs))

    def added_to(self, pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
        return *(pair for pair in pairs if pair[0] != self.figure), (self.figure, self.enemy)
