"""The fire table: from weapon, range and cover to a roll."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache, partial, reduce
from itertools import islice, product
from typing import NamedTuple

from game.errors import Refusal
from game.rules.rolls import Faces, Modifier, Roll
from game.rulesets.gold.rules.charts import GoldNumbers, GoldRulebook, Weapon
from game.table.geometry import tenths
from game.words import counted


class Mode(StrEnum):
    """The four kinds of shooting action."""

    SINGLE = "single"
    AIMED = "aimed"
    DOUBLE = "double"
    TWO_GUNS = "two-guns"

    @property
    def shots(self) -> int:
        return 2 if self in (Mode.DOUBLE, Mode.TWO_GUNS) else 1


class ShotTarget(NamedTuple):
    """What the fire table needs to know of a target."""

    range: float
    cover: bool = False
    mounted: bool = False


class ShotResult(NamedTuple):
    """What one shot did, or one die of it."""

    wounds: int = 0
    jam: bool = False
    horse: bool = False

    @property
    def tone(self) -> str:
        return "good" if self.wounds else "bad" if self.jam else "plain"

    def plus(self, other: "ShotResult") -> "ShotResult":
        return ShotResult(self.wounds + other.wounds, self.jam or other.jam, self.horse or other.horse)


class ShotDice(NamedTuple):
    """The dice of one shot, which are judged apart."""

    number: int
    sides: int
    needs: int
    """The lowest face that hits, allowing for aim."""
    may_jam: bool
    at_a_rider: bool

    def judge(self, face: int) -> ShotResult:
        horse = self.at_a_rider and face == self.needs - 1
        return ShotResult(int(face >= self.needs), self.may_jam and face == 1, horse)


Volley = tuple[ShotResult, ...]
"""The shots that counted, in order: a jam can cancel the second."""


def wounds(volley: Volley) -> int:
    return sum(shot.wounds for shot in volley)


def jams(volley: Volley) -> bool:
    return any(shot.jam for shot in volley)


def hits_horse(volley: Volley) -> bool:
    return any(shot.horse for shot in volley)


@dataclass(frozen=True, kw_only=True)
class ShootingRoll(Roll[Volley]):
    """The roll for one shooting action."""

    shots: tuple[ShotDice, ...]
    is_one_gun: bool
    """Whether a jam in the first shot cancels the second."""

    def outcomes(self) -> Counter[Volley]:
        return _count(self.shots, self.is_one_gun)

    @property
    def expected_wounds(self) -> float:
        return _expected_wounds(self.shots, self.is_one_gun)


def _counting(volley: Volley, is_one_gun: bool) -> Volley:
    return volley[:1] if is_one_gun and volley[0].jam else volley


def _read(shots: tuple[ShotDice, ...], is_one_gun: bool, faces: Faces) -> Volley:
    left = iter(faces)
    volley = (reduce(ShotResult.plus, map(shot.judge, islice(left, shot.number))) for shot in shots)
    return _counting(tuple(volley), is_one_gun)


@cache
def _count(shots: tuple[ShotDice, ...], is_one_gun: bool) -> Counter[Volley]:
    """Counts the outcomes one die at a time, as many dice have too many faces to list."""
    each_shot = []
    for shot in shots:
        ways = Counter([ShotResult()])
        for _ in range(shot.number):
            before, ways = ways, Counter()
            for (result, count), face in product(before.items(), range(1, shot.sides + 1)):
                ways[result.plus(shot.judge(face))] += count
        each_shot.append(ways.items())
    volleys = Counter[Volley]()
    for together in product(*each_shot):
        results, counts = zip(*together, strict=True)
        volleys[_counting(results, is_one_gun)] += math.prod(counts)
    return volleys


@cache
def _expected_wounds(shots: tuple[ShotDice, ...], is_one_gun: bool) -> float:
    volleys = _count(shots, is_one_gun)
    return sum(wounds(volley) * ways for volley, ways in volleys.items()) / volleys.total()


def face_needed(rulebook: GoldRulebook, rank: str, sides: int, aimed: bool = False) -> int:
    """The lowest face that hits."""
    return max(1, sides - rulebook.rank[rank].top_faces + 1 - rulebook.numbers.aim_bonus * aimed)


@lru_cache(maxsize=8192)
def shooting_roll(
    rulebook: GoldRulebook, weapon: str, rank: str, mode: Mode, targets: tuple[ShotTarget, ...]
) -> ShootingRoll:
    """The roll for one shooting action, given each shot's target. Raises a Refusal if it is forbidden."""
    gun, aimed = rulebook.weapon[weapon], mode is Mode.AIMED
    shots: list[ShotDice] = []
    modifiers: list[Modifier] = []
    keys = ["ranges", "dice", "jams", "rifle", "both_barrels", "top_faces", "columns"]
    for shot, target in enumerate(targets):
        shifts = list(_shifts(rulebook.numbers, gun, mode, shot, target))
        number, sides, steps = _dice(rulebook.numbers, gun, mode, target, shifts)
        shots.append(
            ShotDice(number, sides, face_needed(rulebook, rank, sides, aimed), gun.jams, target.mounted)
        )
        keys += (key for _, key in shifts)
        if not shot or target != targets[0]:
            modifiers += steps
        elif mode is Mode.TWO_GUNS:
            modifiers += (step for step in steps if step not in modifiers)
    if aimed:
        modifiers.append(Modifier("Aimed", f"+{rulebook.numbers.aim_bonus}"))
        keys += "aim_bonus", "aim_from"
    keys += ["point_blank"] * gun.rifle
    modifiers += rulebook.notes(keys, gun, rulebook.rank[rank])
    dice, is_one_gun = tuple(shot.sides for shot in shots for _ in range(shot.number)), mode is Mode.DOUBLE
    read = partial(_read, tuple(shots), is_one_gun)
    return ShootingRoll(dice, read, tuple(modifiers), shots=tuple(shots), is_one_gun=is_one_gun)


class _Shift(NamedTuple):
    """A reason to shift a shot's column, and the key of the number of columns."""

    reason: str
    key: str


def _shifts(numbers: GoldNumbers, gun: Weapon, mode: Mode, shot: int, target: ShotTarget) -> Iterator[_Shift]:
    if target.cover:
        yield _Shift("Cover", "cover_shift")
    if gun.rifle and target.range < numbers.point_blank:
        yield _Shift(f"Rifle under {numbers.point_blank:g} cm", "point_blank_shift")
    if mode is Mode.DOUBLE:
        yield _Shift("Two shots", "twice_shift")
    if mode is Mode.TWO_GUNS and shot == 1:
        yield _Shift("Second gun", "second_gun_shift")


def _column(numbers: GoldNumbers, gun: Weapon, mode: Mode, apart: float) -> int:
    """The column of a shot at a range, before any shift. Raises a Refusal if the gun cannot fire so."""
    column = next((column for column, reach in enumerate(gun.ranges) if apart <= tenths(reach)), None)
    if column is None:
        raise Refusal(f"Out of range: {apart:.1f} cm, and a {gun.name} reaches {tenths(gun.ranges[-1]):g}.")
    if mode is Mode.AIMED and numbers.columns[column] < numbers.aim_from:
        unaimed = sum(sides < numbers.aim_from for sides in numbers.columns)
        if len(gun.ranges) <= unaimed:
            raise Refusal(f"A {gun.name} cannot be aimed: that takes a D{numbers.aim_from} or more.")
        raise Refusal(f"Too close to aim: a {gun.name} is aimed only beyond {gun.ranges[unaimed - 1]:g} cm.")
    if mode is Mode.DOUBLE and gun.fires_both_barrels(apart):
        raise Refusal(f"Within {gun.both_barrels:g} cm a {gun.name} fires both barrels as one shot.")
    if mode is Mode.TWO_GUNS and not gun.paired:
        raise Refusal(f"A {gun.name} is not fired two at once.")
    return column


def _dice(
    numbers: GoldNumbers, gun: Weapon, mode: Mode, target: ShotTarget, shifts: list[_Shift]
) -> tuple[int, int, list[Modifier]]:
    """Picks a shot's column by its range, then shifts it for cover and the other penalties.

    It returns how many dice the shot rolls, their sides, and each step as a modifier.
    """
    column, dice = _column(numbers, gun, mode, target.range), numbers.columns
    number = gun.dice * (1 + gun.fires_both_barrels(target.range))
    prefix = f"{number}D" if number > 1 else "D"
    steps = [Modifier(f"{gun.title}, {target.range:.1f} cm", f"{prefix}{dice[column]}")]
    for reason, key in shifts:
        if columns := getattr(numbers, key):
            column += columns
            if column >= len(dice):
                shot_at = {"Cover": "a man in cover", "Second gun": "two guns"}.get(reason, reason.lower())
                shot_at += " at a man in cover" * (target.cover and reason != "Cover")
                raise Refusal(f"Too far for {shot_at}, at {target.range:.1f} cm: move closer.")
            steps.append(Modifier(f"{reason}: die {counted(columns, 'size')} up", f"{prefix}{dice[column]}"))
    return number, dice[column], steps
