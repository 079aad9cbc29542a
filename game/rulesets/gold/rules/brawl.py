"""Brawls, and attacks from the rear."""

import math
from functools import lru_cache

from game.errors import Refusal
from game.records import added, record
from game.rules.engine import Command
from game.rules.events import Attacked, Die
from game.rules.rolls import Modifier, Roll
from game.rules.sight import piece_name
from game.rulesets.gold.rules.activation import afford, check_target, spend
from game.rulesets.gold.rules.state import IN_CM, Activation, Gold, GoldPlay, Man
from game.rulesets.gold.rules.weapons import BARE_HANDS, BRAWL_DICE, spoken
from game.rulesets.gold.rules.wounds import felled, wound
from game.table.geometry import Point, bearing, between

ARMS_LENGTH = 5.0
FROM_THE_REAR = 2


def best_weapon(man: Man) -> str:
    return max(man.weapons, key=BRAWL_DICE.__getitem__, default="none")


@lru_cache(maxsize=512)
def brawl_roll(attacker: str, defender: str, rear: bool) -> Roll[bool]:
    """The roll for a brawl between two weapons. It tells whether the attacker wounds."""
    dice = BRAWL_DICE.get(attacker, BARE_HANDS), BRAWL_DICE.get(defender, BARE_HANDS)
    modifiers = [
        Modifier(f"Attacks with {spoken(attacker)}", f"D{dice[0]}"),
        Modifier(f"Defends with {spoken(defender)}", f"D{dice[1]}"),
    ]
    if rear:
        modifiers.append(Modifier("From the rear: defender has", f"-{FROM_THE_REAR}"))
    return Roll(dice, lambda faces: faces[0] > faces[1] - FROM_THE_REAR * rear, tuple(modifiers))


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

    def roll(self, state: Gold) -> Roll[bool]:
        afford_brawl(state, self.figure)
        man = state.figures[self.figure]
        target = check_target(state, man, self.target)
        if (apart := IN_CM.between(man.base, target.base)) > ARMS_LENGTH:
            raise Refusal(f"Too far to brawl: {apart:.1f} cm, and it takes {ARMS_LENGTH:g} or less.")
        if wall := state.table.first_high(man.at, target.at):
            piece, spot = wall.solid.piece, between(man.at, target.at, wall.share)
            raise Refusal(f"No brawl across {piece_name(state, piece)}.", piece, spot)
        return brawl_roll(best_weapon(man), best_weapon(target), self.is_rear(state))

    def check(self, state: Gold) -> None:
        self.roll(state)

    def resolve(self, play: GoldPlay) -> None:
        state = play.state
        man, roll = state.figures[self.figure], self.roll(state)
        faces, hit = roll.throw(play.dice)
        dice = Die(roll.dice[0], faces[0], "good" if hit else "plain"), Die(roll.dice[1], faces[1])
        spend(play, man.id, brawled=True)
        play.change(man.id, attacked=True, facing=bearing(man.at, state.figures[self.target].at))
        expected = float(roll.mean(int))
        weapon, rear, fallen = best_weapon(man), self.is_rear(state), felled(state, {self.target: int(hit)})
        attack = man.id, (self.target,), False, int(hit), expected
        play.tell(Brawled(*attack, weapon, rear, dice, fallen, FROM_THE_REAR))
        wound(play, self.target, int(hit))
