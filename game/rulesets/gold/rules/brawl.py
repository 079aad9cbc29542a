"""Brawls, and attacks from the rear."""

import math
from functools import lru_cache

from game.caching import cache_last_call
from game.errors import Refusal
from game.records import added, record
from game.rules.dice import Purpose
from game.rules.engine import Command
from game.rules.events import Attacked, Die
from game.rules.rolls import Modifier, Roll
from game.rules.sight import piece_name
from game.rulesets.gold.rules.activation import afford, check_target, spend, turn_of
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.state import IN_CM, Activation, Gold, GoldPlay, Man
from game.rulesets.gold.rules.truces import break_truces
from game.rulesets.gold.rules.wounds import felled, wound
from game.table.geometry import Point, bearing, between

UNARMED = "none"
"""What stands for the weapon of a man who has none."""


def best_weapon(rulebook: GoldRulebook, man: Man) -> str:
    return max(man.weapons, key=lambda weapon: rulebook.weapon[weapon].brawl, default=UNARMED)


def weapon_name(rulebook: GoldRulebook, weapon: str) -> str:
    return "bare hands" if weapon == UNARMED else rulebook.weapon[weapon].name


@lru_cache(maxsize=512)
def brawl_roll(rulebook: GoldRulebook, attacker: str, defender: str, rear: bool) -> Roll[bool]:
    """The roll for a brawl between two weapons. It tells whether the attacker wounds."""
    weapons = [rulebook.weapon.get(weapon) for weapon in (attacker, defender)]
    dice = tuple(weapon.brawl if weapon else rulebook.numbers.bare_hands for weapon in weapons)
    penalty = rulebook.numbers.rear_penalty * rear
    modifiers = [
        Modifier(f"Attacks with {weapon_name(rulebook, attacker)}", f"D{dice[0]}"),
        Modifier(f"Defends with {weapon_name(rulebook, defender)}", f"D{dice[1]}"),
    ]
    if rear:
        modifiers.append(Modifier("From the rear: defender has", f"-{penalty}"))
    keys = ["brawl", *["bare_hands"] * (None in weapons), *["rear_penalty"] * rear]
    modifiers += rulebook.notes(keys, *weapons)
    return Roll(dice, lambda faces: faces[0] > faces[1] - penalty, tuple(modifiers))


def brawl_between(state: Gold, attacker: Man, defender: Man, rear: bool = False) -> Roll[bool]:
    """The roll for a brawl between two men, each with his best weapon."""
    rulebook = state.rulebook
    return brawl_roll(rulebook, best_weapon(rulebook, attacker), best_weapon(rulebook, defender), rear)


def is_behind(spot: Point, man: Man) -> bool:
    facing = math.radians(man.facing)
    return (spot[0] - man.at[0]) * math.cos(facing) + (spot[1] - man.at[1]) * math.sin(facing) < -1e-9


def afford_brawl(state: Gold, figure: int) -> Activation:
    active = afford(state, figure)
    if active.brawled:
        raise Refusal("He brawls once in an activation.")
    return active


@record("gold.brawled")
class Brawled(Attacked):
    """A man has attacked in a brawl."""

    weapon: str
    rear: bool
    dice: tuple[Die, ...]
    fallen: tuple[int, ...] = added(())
    rear_penalty: int = added(2)
    """What an attack from the rear takes off the defence."""

    def tallies(self) -> tuple[str, ...]:
        return ("brawls",)


@record("gold.brawl")
class Brawl(Command):
    """Attacks an enemy within arm's length."""

    figure: int
    target: int

    def is_rear(self, state: Gold) -> bool:
        target = state.figures[self.target]
        began = afford_brawl(state, self.figure).start
        return is_behind(began, target) and is_behind(state.figures[self.figure].at, target)

    @cache_last_call
    def roll(self, state: Gold) -> Roll[bool]:
        afford_brawl(state, self.figure)
        man = state.figures[self.figure]
        target = check_target(state, man, self.target)
        if (apart := IN_CM.between(man.base, target.base)) > (reach := state.numbers.brawl_range):
            raise Refusal(f"Too far to brawl: {apart:.1f} cm, and it takes {reach:g} or less.")
        if wall := state.table.first_high(man.at, target.at):
            piece, spot = wall.solid.piece, between(man.at, target.at, wall.share)
            raise Refusal(f"No brawl across {piece_name(state, piece)}.", piece, spot)
        return brawl_between(state, man, target, self.is_rear(state))

    def check(self, state: Gold) -> None:
        self.roll(state)

    def resolve(self, play: GoldPlay) -> None:
        state = play.state
        man, roll = state.figures[self.figure], self.roll(state)
        attacking = Purpose("brawl/attack", turn_of(state).seat, (man.id, self.target))
        kind, defender = "brawl/rear" if self.is_rear(state) else "brawl/defence", state.figures[self.target]
        defending = Purpose(kind, defender.side, (defender.id,), (state.numbers.rear_penalty,))
        faces, hit = roll.throw_opposed(play.dice, attacking, defending)
        dice = Die(roll.dice[0], faces[0], "good" if hit else "plain"), Die(roll.dice[1], faces[1])
        spend(play, man.id, brawled=True)
        play.change(man.id, attacked=True, facing=bearing(man.at, state.figures[self.target].at))
        expected = float(roll.mean(int))
        weapon, fallen = best_weapon(state.rulebook, man), felled(state, {self.target: int(hit)})
        attack = man.id, (self.target,), False, int(hit), expected
        play.tell(Brawled(*attack, weapon, self.is_rear(state), dice, fallen, state.numbers.rear_penalty))
        break_truces(play, [self.target])
        wound(play, self.target, int(hit), man.side)
