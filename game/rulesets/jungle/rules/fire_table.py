"""The small arms chart, its modifiers, and the range floor."""

import math
from functools import cache, lru_cache, partial
from itertools import count
from typing import NamedTuple

from game.errors import Refusal
from game.rules.rolls import Faces, Modifier, Roll, signed

MISS, WOUND, KILL = "miss", "wound", "kill"
SHORT, LONG = 0, 1


class Weapon(NamedTuple):
    """A row of the small arms chart."""

    dice: tuple[int, ...]
    """How many D6 it rolls at short range, and at long range if it has one."""
    kills_on: int
    short_range: int


WEAPONS = {
    "pistol": Weapon((1,), 2, 6),
    "blunderbuss": Weapon((1, 2), 2, 6),
    "musket": Weapon((2, 4), 2, 12),
    "bow": Weapon((2, 3), 3, 12),
}
# Each reason, with its modifier at short range and at long.
FIRER = {"stand": None, "walk": ("Firer walked", -1, -3), "fast": ("Firer walked fast", -2, -5)}
TARGET = {
    "walk": None,
    "stand": ("Target stationary", 2, 3),
    "fast": ("Target walked fast", -1, -2),
    "run": ("Target running", -2, -4),
}
COVER = {
    "none": None,
    "cover": ("Target in cover", -2, -2),
    "hard": ("Target in hard cover", -3, -4),
    "jungle": ("Target in jungle", -1, -2),
}
FLAGS = {
    "rest": ("Musket rest", 1, 1),
    "in_jungle": ("Firer in jungle", -2, -4),
    "first_shot": ("First shot", 2, 2),
    "wounded": ("Firer wounded", -2, -4),
}
LONGEST_SHOT = 30
"""The longest shot that can hit, in inches: four sixes, and every modifier that helps."""


class Shot(NamedTuple):
    """All that decides the roll for one shot."""

    weapon: str
    range: float
    firer: str = "stand"
    target: str = "walk"
    cover: str = "none"
    first_shot: bool = False
    rest: bool = False
    wounded: bool = False
    in_jungle: bool = False
    european: bool = False
    """Whether the target is a European, who wears padded armour."""
    range_floor: bool = True


class Chances(NamedTuple):
    """The chances that one shot wounds, and that it kills."""

    wound: float
    kill: float

    @property
    def hit(self) -> float:
        return self.wound + self.kill


def shooting_roll(shot: Shot) -> Roll[str]:
    """The roll for a shot. Raises a Refusal for one that cannot hit."""
    weapon = WEAPONS[shot.weapon]
    if shot.range > weapon.short_range and len(weapon.dice) == 1:
        raise Refusal(f"Out of range: {shot.range} in, and a {shot.weapon} reaches {weapon.short_range}.")
    roll = _best_column(_in_whole_inches(shot))
    if roll.outcomes().keys() == {MISS}:
        raise Refusal(f"No roll could hit at {shot.range} in, with these modifiers.")
    return roll


def least_to_hit(roll: Roll[str]) -> int:
    return next(total for total in count(len(roll.dice)) if roll.read((total,)) != MISS)


def chances(shot: Shot) -> Chances:
    """A shot's chances, which are 0 if the rules refuse it."""
    return _chances(_in_whole_inches(shot))


def _in_whole_inches(shot: Shot) -> Shot:
    return Shot._make((shot.weapon, math.ceil(shot.range), *shot[2:]))


@lru_cache(maxsize=32768)
def _chances(shot: Shot) -> Chances:
    try:
        roll = shooting_roll(shot)
    except Refusal:
        return Chances(0.0, 0.0)
    return Chances(float(roll.chance(WOUND)), float(roll.chance(KILL)))


def _best_column(shot: Shot) -> Roll[str]:
    weapon, inches = WEAPONS[shot.weapon], int(shot.range)
    if inches > weapon.short_range:
        return _roll(shot, LONG, inches, "Long range")
    short = _roll(shot, SHORT, inches, "Short range")
    if shot.range_floor and len(weapon.dice) > 1:
        floor = _roll(shot, LONG, weapon.short_range + 1, "Range floor, as if long")
        if floor.chance(MISS) < short.chance(MISS):
            return floor
    return short


def _roll(shot: Shot, column: int, inches: int, reason: str) -> Roll[str]:
    weapon = WEAPONS[shot.weapon]
    rows = FIRER[shot.firer], *(FLAGS[flag] for flag in FLAGS if getattr(shot, flag))
    rows += TARGET[shot.target], COVER[shot.cover]
    terms = [(f"Range of {inches} in", -inches), *((row[0], row[1:][column]) for row in rows if row)]
    if column == LONG and shot.weapon == "bow" and shot.european:
        terms.append(("Padded armour", -1))
    dice, total = weapon.dice[column], sum(number for _, number in terms)
    lines = (Modifier(reason, f"{dice}D6"), *signed(terms))
    needs = Modifier("Wounds on, kills on", f"{-total}, {weapon.kills_on - total}")
    return Roll((6,) * dice, _reader(total, weapon.kills_on), (*lines, needs))


@cache
def _reader(total: int, kills_on: int) -> "partial[str]":
    """The function that reads a roll. Like rolls share one, so that their faces are counted once."""
    return partial(_read, total, kills_on)


def _read(total: int, kills_on: int, faces: Faces) -> str:
    margin = sum(faces) + total
    return MISS if margin < 0 else KILL if margin >= kills_on else WOUND
