"""The charts of the rules sheet, read from the tables and rolls that play uses."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from game.presentation.print_content import Cell, Chart
from game.rules.rolls import Roll
from game.rulesets.jungle.rules import fire_table
from game.rulesets.jungle.rules.cards import rating_roll
from game.rulesets.jungle.rules.morale import DICE, Nerve
from game.rulesets.jungle.rules.paces import LOW, PACES, Loss

SHORT_NEEDS = range(2, 14)
"""What a short shot may need and still gain by the floor. The last stands for any more, too."""


def ratings() -> Chart:
    faces = range(1, 7)
    kinds = ("Cards", False), ("For veterans", True)
    rows: list[tuple[Cell, ...]] = [
        (name, *(rating_roll(veteran).read((face,)) for face in faces)) for name, veteran in kinds
    ]
    return Chart(("Rating, D6 ([reading] for a 3)", *faces), rows)


def paces() -> Chart:
    def said(loss: Loss) -> str:
        if loss.die is None:
            return "All dice"
        falls = f"; falls on {'1-' * (loss.falls_on > 1)}{loss.falls_on}" * bool(loss.falls_on)
        return f"Drop {'lowest' if loss.die == LOW else 'highest'}{falls}"

    rows = [
        (pace.name, f"{pace.dice}D6" + f" x {pace.times}" * (pace.times > 1), *map(said, pace.losses[1:]))
        for pace in PACES.values()
    ]
    return Chart(("Pace", "Inches", "Brush, stream", "Jungle, swamp, bad leg"), rows)


def weapons() -> Chart:
    rows: list[tuple[Cell, ...]] = [
        (
            name.capitalize(),
            f"{weapon.short_range} in",
            *[*(f"{n}D6" for n in weapon.dice), "none"][:2],
            weapon.kills_on,
        )
        for name, weapon in fire_table.WEAPONS.items()
    ]
    return Chart(("Weapon", "Short ends [reading]", "Short", "Long", "Margin to kill"), rows)


def modifiers() -> Chart:
    def lines(*tables: Mapping[str, tuple[str, int, int] | None]) -> list[list[Cell]]:
        return [[row[0], f"{row[1]:+}", f"{row[2]:+}"] for table in tables for row in table.values() if row]

    pairs = zip(
        lines(fire_table.FIRER, fire_table.FLAGS), lines(fire_table.TARGET, fire_table.COVER), strict=True
    )
    return Chart(("Modifier", "Short", "Long") * 2, [firer + target for firer, target in pairs])


def floor_limit(weapon: str, short_needs: int) -> int:
    """The most that the long roll may need, and still be strictly likelier to hit than the short one."""
    reach = fire_table.WEAPONS[weapon].short_range
    short, long = (
        fire_table.shooting_roll(fire_table.Shot(weapon, inches, range_floor=False))
        for inches in (1, reach + 1)
    )

    def chance(roll: Roll[str], needs: int) -> Fraction:
        return Roll(roll.dice, sum).mean(lambda total: total >= needs)

    return max(
        needs for needs in range(sum(long.dice) + 1) if chance(long, needs) > chance(short, short_needs)
    )


def range_floor() -> Chart:
    """A short shot that cannot miss is never bettered."""
    rows = [
        (
            name.capitalize(),
            *(floor_limit(name, needs) if needs > weapon.dice[0] else "-" for needs in SHORT_NEEDS),
        )
        for name, weapon in fire_table.WEAPONS.items()
        if len(weapon.dice) > 1
    ]
    return Chart(("Short needs", *SHORT_NEEDS[:-1], f"{SHORT_NEEDS[-1]}+"), rows)


def morale() -> Chart:
    def number(nerve: Nerve) -> str:
        return f"{-nerve.needs:+}" if nerve.needs else ""

    cases = {
        "No leader within 12 in (6 in jungle)": Nerve("", 0, no_leader=True),
        "Each man killed on this turn": Nerve("", 0, killed=1),
        "In jungle": Nerve("", 0, in_jungle=True),
        "Defending a wall or building": Nerve("", 0, defending=True),
        "Trying to charge": Nerve("", 0, charging=True),
    }
    rows = [(case, *(number(nerve._replace(troop=troop)) for troop in DICE)) for case, nerve in cases.items()]
    dice = "Dice ([reading] two alike)", *(f"2D{sides}" for sides in DICE.values())
    return Chart(("", *(troop.capitalize() for troop in DICE)), [dice, *rows])


def by_margin(results: tuple[str, ...], said: dict[str, str]) -> str:
    """A table that is indexed by a difference, in words. Its last result holds for any more."""
    spans = [
        (result, [n for n, _ in run]) for result, run in groupby(enumerate(results), key=lambda each: each[1])
    ]
    return "; ".join(
        f"by {' or '.join(map(str, span))}{' or more' * (result == results[-1])}, {said[result]}"
        for result, span in spans[1:]
    )
