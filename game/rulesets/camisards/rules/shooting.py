"""The shooting phase: the guns, the test to hit, and loading."""

from functools import cache
from typing import NamedTuple

from game.errors import Refusal
from game.records import added, record
from game.rules.dice import Purpose
from game.rules.distance import facing_towards
from game.rules.engine import Command, passes
from game.rules.events import Attacked, Die, Together
from game.rules.rolls import Faces, Modifier, signed
from game.rules.rulings import overruled
from game.rulesets.camisards.rules.alarm import raise_alarm
from game.rulesets.camisards.rules.charts import DRILLED, WARD, CamisardsRulebook
from game.rulesets.camisards.rules.movement import own_man
from game.rulesets.camisards.rules.nerve import try_nerve, wound
from game.rulesets.camisards.rules.rolls import Bonuses, Total, bonuses, shown, sum_of
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, CamisardsPlay, Man, Shooting
from game.rulesets.camisards.rules.terrain import (
    cover_of,
    guards,
    opponents,
    sight,
    steady,
    why_unseen,
)

COVERS = ("none", "light", "dense")
Aim = tuple[int, int]
"""A firer and his target."""


class Shot(NamedTuple):
    """All that decides the roll for one shot."""

    rulebook: CamisardsRulebook
    gun: str
    range: float
    aim: int
    cover: str = "none"
    walked: bool = False
    profile: str = ""
    """The firer's rank in the rulebook, if he has one."""


def shooting_roll(shot: Shot) -> Total[str]:
    rulebook, numbers = shot.rulebook, shot.rulebook.numbers
    gun = rulebook.weapon[shot.gun]
    short, long = gun.ranges
    if shot.range > long:
        raise Refusal(f"Out of range: {shot.range} paces, and a {gun.name} reaches {long}.")
    is_long = shot.range > short
    notes: tuple[Modifier, ...] = ()
    rows = bonuses(
        ("Aim", shot.aim),
        ("Long range", numbers.long_range * is_long),
        (f"{gun.title} at short range", gun.close_bonus * (not is_long)),
        ("Walked", numbers.walked * shot.walked),
        (f"{shot.cover.capitalize()} cover", numbers.cover(shot.cover)),
    )
    if rulebook.house_rules:
        keys = ["ranges", "aim", "passes_on", "close_call", f"{shot.cover}_cover", *["walked"] * shot.walked]
        keys.append("long_range" if is_long else "close_bonus")
        notes = rulebook.notes(keys, gun, rulebook.rank.get(shot.profile))
    return shot_roll(rows, numbers.passes_on, numbers.close_call, notes)


@cache
def shot_roll(rows: Bonuses, passes_on: int, close_call: int, notes: tuple[Modifier, ...] = ()) -> Total[str]:
    """The roll for a shot with some bonuses, given the totals that wound and that are a close call."""
    bonus = sum_of(rows)

    def read(faces: Faces) -> str:
        total = sum(faces) + bonus
        return "wound" if total >= passes_on else "close_call" if total >= close_call else "miss"

    return Total((6, 6), read, signed(rows) + notes, bonus, passes_on - bonus)


def check_has_time(state: Camisards, figure: int) -> Man:
    """A man who can still do something in this shooting phase. Raises a Refusal for any other."""
    if not isinstance(state.decision, Shooting):
        raise Refusal("This is not the shooting phase.")
    man = own_man(state, figure)
    if man.spent:
        raise Refusal(f"{man.name} has acted in this phase.")
    if man.moved in ("ran", "charged"):
        raise Refusal(f"{man.name} ran, and can neither fire nor reload.")
    return man


def check_can_fire(state: Camisards, figure: int) -> Man:
    man = check_has_time(state, figure)
    if not state.gun_of(man):
        raise Refusal(f"{man.name} has no gun.")
    if not man.loaded:
        remedy = "He reloads it now" if can_load(man) else "He walked, so cannot reload"
        raise Refusal(f"His gun is empty. {remedy}.")
    return man


def can_load(man: Man) -> bool:
    has_time = man.moved in ("", "stood") or (man.moved == "walked" and DRILLED in man.traits)
    return has_time and not man.loaded and not man.spent


def take_aim(state: Camisards, man: Man, figure: int) -> Shot:
    """A man's shot at a figure. Raises a Refusal if that figure is no target for him."""
    target, layout = state.figures[figure] if 0 <= figure < len(state.figures) else man, state.table.layout
    if target.side == man.side or target.status != "standing" or not (gun := state.gun_of(man)):
        raise Refusal("Point at an enemy.")
    if opponents(state, target):
        raise Refusal("He is engaged, and nobody fires into close combat.")
    indoors = layout.map.house_at(target.at) is not None
    if target.rank == WARD and (indoors or guards(state, target.base, target.side, unengaged=False)):
        raise Refusal(
            f"{target.name} cannot be shot indoors, or with a steady friend within "
            f"{state.numbers.guard_range} paces."
        )
    seen, (is_seen, cover, apart) = sight(state, man, target), overruled(state, man, target)
    if not (seen.visible or is_seen):
        raise Refusal(why_unseen(state, man, target, seen), seen.piece, seen.spot)
    cover = cover or cover_of(layout, target, seen)
    apart = IN_PACES.between(man.base, target.base) if apart is None else apart
    return Shot(state.rulebook, gun.id, apart, man.aim, cover, man.moved == "walked", man.profile)


def roll_for(state: Camisards, aim: Aim) -> Total[str]:
    """The roll that play throws and a preview counts. Raises a Refusal if the shot is illegal."""
    return shooting_roll(take_aim(state, check_can_fire(state, aim[0]), aim[1]))


@record("camisards.fired")
class Fired(Attacked):
    """One man has fired."""

    dice: tuple[Die, ...]
    needs: int
    result: str

    def tallies(self) -> tuple[str, ...]:
        return ("shots",)


@record("camisards.volley")
class Volley(Together):
    """Some men have fired together."""

    held: int = added(0)
    """How many men kept their shot, as their target had fallen or fled."""


@record("camisards.loaded")
class Loaded(Together):
    """A side has loaded guns, as its shooting phase ends."""

    guns: int


@record("camisards.fire")
class Fire(Command):
    """Has men fire one after another. A man whose target has fallen or fled by then keeps his shot."""

    aims: tuple[Aim, ...]

    def check(self, state: Camisards) -> None:
        if not self.aims or len(dict(self.aims)) < len(self.aims):
            raise Refusal("Name one target for each man who fires.")
        for aim in self.aims:
            roll_for(state, aim)

    def resolve(self, play: CamisardsPlay) -> None:
        first = play.state.figures[self.aims[0][0]]
        with play.gathering() as events:
            for aim in self.aims:
                if passes(roll_for, play.state, aim):
                    _shoot(play, aim)
        shots = sum(isinstance(event, Fired) for event in events)
        play.tell(Volley(first.side, tuple(events), len(self.aims) - shots))
        raise_alarm(play, "shot")


def _shoot(play: CamisardsPlay, aim: Aim) -> None:
    man, target = (play.state.figures[figure] for figure in aim)
    roll = roll_for(play.state, aim)
    faces, result = roll.throw(play.dice, Purpose("shot", man.side, aim, (roll.needs,)))
    play.change(man.id, loaded=False, spent=True, facing=facing_towards(man.at, target.at))
    hits, chance = int(result == "wound"), float(roll.chance("wound"))
    dice = shown(faces, "good" if hits else "plain")
    play.tell(Fired(man.id, (target.id,), True, hits, chance, dice, roll.needs, result))
    if result == "wound":
        wound(play, target.id)
    elif result == "close_call":
        try_nerve(play, target.id, "close_call")


def loaders(state: Camisards, side: str) -> list[Man]:
    """A side's men who will load as the shooting phase ends."""
    return [man for man in steady(state.men(side)) if can_load(man) and not opponents(state, man)]


def load_all(play: CamisardsPlay, side: str) -> None:
    if men := loaders(play.state, side):
        play.change_each((man.id for man in men), loaded=True)
        play.tell(Loaded(side, (), len(men)))
