"""The fire table: from weapon, range and cover to a roll."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.errors import Refusal
from game.rules.rolls import Faces, Modifier, Roll
from game.rulesets.gold.rules.state import RANKS
from game.rulesets.gold.rules.weapons import BOTH_BARRELS, COLUMNS, FIRE_TABLE, RIFLES, spoken, titled
from game.words import counted

POINT_BLANK = 10
"""A rifle is clumsy under this range."""
AIM_FROM = 8
"""The smallest die at which aiming helps."""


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


class Bullet(NamedTuple):
    """The result of one die of a shot."""

    shot: int
    """0 for the first shot, 1 for the second."""
    wound: bool
    jam: bool
    horse: bool

    @property
    def tone(self) -> str:
        return "good" if self.wound else "bad" if self.jam else "plain"


Volley = tuple[Bullet, ...]
"""The dice that counted, in order: a jam can cancel the last."""


def wounds(volley: Volley) -> int:
    return sum(bullet.wound for bullet in volley)


def jams(volley: Volley) -> bool:
    return any(bullet.jam for bullet in volley)


def hits_horse(volley: Volley) -> bool:
    return any(bullet.horse for bullet in volley)


def face_needed(rank: str, mode: Mode, sides: int) -> int:
    """The lowest face that hits, allowing for aim."""
    return sides - RANKS[rank].top_faces + 1 - (mode is Mode.AIMED)


def shooting_roll(weapon: str, rank: str, mode: Mode, targets: tuple[ShotTarget, ...]) -> Roll[Volley]:
    """The roll for one shooting action, given each shot's target. Raises a Refusal if it is forbidden."""
    dice: list[int] = []
    shots: list[int] = []
    modifiers: list[Modifier] = []
    for shot, target in enumerate(targets):
        count, sides, steps = _dice(weapon, mode, shot, target)
        dice += [sides] * count
        shots += [shot] * count
        if not shot or target != targets[0]:
            modifiers += steps
        elif mode is Mode.TWO_GUNS:
            modifiers.append(steps[-1])
    if mode is Mode.AIMED:
        modifiers.append(Modifier("Aimed", "+1"))
    riders = tuple(target.mounted for target in targets)
    return Roll(tuple(dice), _reader(rank, mode, tuple(dice), tuple(shots), riders), tuple(modifiers))


@cache
def _reader(
    rank: str, mode: Mode, dice: tuple[int, ...], shots: tuple[int, ...], riders: tuple[bool, ...]
) -> Callable[[Faces], Volley]:
    """The function that reads a roll. Rolls that differ only in labels share one, and are counted once."""

    def judge(sides: int, face: int, shot: int) -> Bullet:
        needed = face_needed(rank, mode, sides)
        return Bullet(shot, wound=face >= needed, jam=face == 1, horse=riders[shot] and face == needed - 1)

    def read(faces: Faces) -> Volley:
        volley = tuple(map(judge, dice, faces, shots))
        return volley[:1] if mode is Mode.DOUBLE and volley[0].jam else volley

    return read


def _dice(weapon: str, mode: Mode, shot: int, target: ShotTarget) -> tuple[int, int, list[Modifier]]:
    """Picks a shot's column by its range, then shifts it for cover and the other penalties.

    It returns how many dice the shot rolls, their sides, and each step as a modifier.
    """
    reaches = FIRE_TABLE[weapon]
    column = next((column for column, reach in enumerate(reaches) if target.range <= reach), None)
    if column is None:
        raise Refusal(f"Out of range: {target.range:.1f} cm, and a {spoken(weapon)} reaches {reaches[-1]}.")
    count = 2 if weapon == "shotgun" and target.range <= BOTH_BARRELS else 1
    if mode is Mode.AIMED and COLUMNS[column] < AIM_FROM:
        beyond = reaches[COLUMNS.index(AIM_FROM) - 1]
        raise Refusal(f"Too close to aim: a {spoken(weapon)} is aimed only beyond {beyond} cm.")
    if mode is Mode.DOUBLE and count == 2:
        raise Refusal(f"Within {BOTH_BARRELS} cm a shotgun fires both barrels as one shot.")
    if mode is Mode.TWO_GUNS and weapon != "revolver":
        raise Refusal("Only revolvers are fired two at once.")

    shifts = (
        ("Cover", 2, target.cover),
        (f"Rifle under {POINT_BLANK} cm", 1, weapon in RIFLES and target.range < POINT_BLANK),
        ("Two shots", 1, mode is Mode.DOUBLE),
        ("Second gun", 1, mode is Mode.TWO_GUNS and shot == 1),
    )
    prefix = "2D" if count == 2 else "D"
    steps = [Modifier(f"{titled(weapon)}, {target.range:.1f} cm", f"{prefix}{COLUMNS[column]}")]
    for reason, columns, applies in shifts:
        if applies:
            column += columns
            if column >= len(COLUMNS):
                shot_at = {"Cover": "a man in cover", "Second gun": "two guns"}.get(reason, reason.lower())
                shot_at += " at a man in cover" * (target.cover and reason != "Cover")
                raise Refusal(f"Too far for {shot_at}, at {target.range:.1f} cm: move closer.")
            shift = f"{reason}: die {counted(columns, 'size')} up"
            steps.append(Modifier(shift, f"{prefix}{COLUMNS[column]}"))
    return count, COLUMNS[column], steps
