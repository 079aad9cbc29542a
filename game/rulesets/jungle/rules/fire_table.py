"""The small arms chart, its modifiers, and the range floor."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import count
from typing import NamedTuple

from game.errors import Refusal
from game.rules.rolls import Faces, Modifier, Roll, signed
from game.rulesets.jungle.rules.charts import JungleRulebook
from game.words import capital

MISS, WOUND, KILL = "miss", "wound", "kill"
SHORT, LONG = 0, 1
WEAPON_KEYS = ("short_range", "dice", "kills_on", "rest", "arrows")


# The key, among the rulebook's numbers, of the modifier for each case.
FIRER = {"stand": None, "walk": "firer_walked", "fast": "firer_walked_fast"}
TARGET = {"walk": None, "stand": "target_stationary", "fast": "target_walked_fast", "run": "target_running"}
COVER = {
    "none": None,
    "cover": "target_in_cover",
    "hard": "target_in_hard_cover",
    "jungle": "target_in_jungle",
}
FLAGS = {
    "rest": "musket_rest",
    "in_jungle": "firer_in_jungle",
    "first_shot": "first_shot",
    "wounded": "firer_wounded",
}


@cache
def modifier_name(key: str) -> str:
    return capital(key.replace("_", " "))


@cache
def longest_shot(rulebook: JungleRulebook) -> int:
    """The most inches at which a shot could hit: on sixes, with every modifier that helps."""

    def best(keys: Iterable[str | None]) -> int:
        return max(0, *(max(getattr(rulebook.numbers, key)) for key in keys if key))

    helps = sum(best(table.values()) for table in (FIRER, TARGET, COVER)) + sum(
        best([key]) for key in FLAGS.values()
    )
    return (
        max(6 * max(weapon.dice) for weapon in rulebook.weapons)
        + helps
        + max(0, rulebook.numbers.padded_armour)
    )


class Shot(NamedTuple):
    """All that decides the roll for one shot."""

    rulebook: JungleRulebook
    weapon: str
    range: float
    firer: str = "stand"
    target: str = "walk"
    cover: str = "none"
    first_shot: bool = False
    rest: bool = False
    wounded: bool = False
    in_jungle: bool = False
    armour: bool = False
    """Whether the target wears padded armour."""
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
    weapon = shot.rulebook.weapon[shot.weapon]
    if shot.range > weapon.short_range and len(weapon.dice) == 1:
        raise Refusal(f"Out of range: {shot.range} in, and a {weapon.name} reaches {weapon.short_range}.")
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
    return Shot._make((*shot[:2], math.ceil(shot.range), *shot[3:]))


@lru_cache(maxsize=32768)
def _chances(shot: Shot) -> Chances:
    try:
        roll = shooting_roll(shot)
    except Refusal:
        return Chances(0.0, 0.0)
    return Chances(float(roll.chance(WOUND)), float(roll.chance(KILL)))


def _best_column(shot: Shot) -> Roll[str]:
    weapon, inches = shot.rulebook.weapon[shot.weapon], int(shot.range)
    if inches > weapon.short_range:
        return _roll(shot, LONG, inches, "Long range")
    short = _roll(shot, SHORT, inches, "Short range")
    if shot.range_floor and len(weapon.dice) > 1:
        floor = _roll(shot, LONG, weapon.short_range + 1, "Range floor, as if long")
        if floor.chance(MISS) < short.chance(MISS):
            return floor
    return short


def _roll(shot: Shot, column: int, inches: int, reason: str) -> Roll[str]:
    weapon = shot.rulebook.weapon[shot.weapon]
    cases = FIRER[shot.firer], *(FLAGS[flag] for flag in FLAGS if getattr(shot, flag))
    keys, numbers = (
        [key for key in (*cases, TARGET[shot.target], COVER[shot.cover]) if key],
        shot.rulebook.numbers,
    )
    terms = [(f"Range of {inches} in", -inches)]
    terms += ((modifier_name(key), getattr(numbers, key)[column]) for key in keys)
    if column == LONG and weapon.arrows and shot.armour:
        terms.append(("Padded armour", numbers.padded_armour))
        keys.append("padded_armour")
    dice, total = weapon.dice[column], sum(number for _, number in terms)
    lines = (
        Modifier(reason, f"{dice}D6"),
        *signed(terms),
        *shot.rulebook.notes([*keys, *WEAPON_KEYS], weapon),
    )
    needs = Modifier("Wounds on, kills on", f"{-total}, {weapon.kills_on - total}")
    return Roll((6,) * dice, _reader(total, weapon.kills_on), (*lines, needs))


@cache
def _reader(total: int, kills_on: int) -> "partial[str]":
    """The function that reads a roll. Like rolls share one, so that their faces are counted once."""
    return partial(_read, total, kills_on)


def _read(total: int, kills_on: int, faces: Faces) -> str:
    margin = sum(faces) + total
    return MISS if margin < 0 else KILL if margin >= kills_on else WOUND
