"""The charts of the rules sheet, read from the tables and rolls that play uses."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from game.presentation.print_content import Cell, Chart
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.cards import rating_roll
from game.rulesets.jungle.rules.fire_table import COVER, FIRER, FLAGS, TARGET, WEAPONS, Shot, shooting_roll
from game.rulesets.jungle.rules.morale import DICE, MoraleTest
from game.rulesets.jungle.rules.paces import LOW, PACES, Loss

SHORT_NEEDS = range(2, 14)
"""The scores that a short shot may need and still gain by the floor. The last stands for any more."""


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
    rows: list[tuple[Cell, ...]] = []
    for name, weapon in WEAPONS.items():
        short, long, *_ = *(f"{count}D6" for count in weapon.dice), "none"
        rows.append((name.capitalize(), f"{weapon.short_range} in", short, long, weapon.kills_on))
    return Chart(("Weapon", "Short ends [reading]", "Short", "Long", "Margin to kill"), rows)


def modifiers() -> Chart:
    def lines(*tables: Mapping[str, tuple[str, int, int] | None]) -> list[list[Cell]]:
        return [[row[0], f"{row[1]:+}", f"{row[2]:+}"] for table in tables for row in table.values() if row]

    firers, targets = lines(FIRER, FLAGS), lines(TARGET, COVER)
    pairs = zip(firers, targets, strict=True)
    return Chart(("Modifier", "Short", "Long") * 2, [firer + target for firer, target in pairs])


def floor_limit(weapon: str, short_needs: int) -> int:
    """The most that the long roll may need, and still be strictly likelier to hit than the short one."""
    short = shooting_roll(Shot(weapon, 1, range_floor=False))
    long = shooting_roll(Shot(weapon, WEAPONS[weapon].short_range + 1, range_floor=False))

    def chance(roll: Roll[str], needs: int) -> Fraction:
        return Roll(roll.dice, sum).mean(lambda total: total >= needs)

    to_beat = chance(short, short_needs)
    return max(needs for needs in range(sum(long.dice) + 1) if chance(long, needs) > to_beat)


def range_floor() -> Chart:
    """The chart of the range floor. A short shot that cannot miss is never bettered."""
    rows = []
    for name, weapon in WEAPONS.items():
        if len(weapon.dice) > 1:
            limits = (floor_limit(name, needs) if needs > weapon.dice[0] else "-" for needs in SHORT_NEEDS)
            rows.append((name.capitalize(), *limits))
    return Chart(("Short needs", *SHORT_NEEDS[:-1], f"{SHORT_NEEDS[-1]}+"), rows)


def morale() -> Chart:
    def number(test: MoraleTest) -> str:
        return f"{-test.needs:+}" if test.needs else ""

    cases = {
        "No leader within 12 in (6 in jungle)": MoraleTest("", 0, no_leader=True),
        "Each man killed on this turn": MoraleTest("", 0, killed=1),
        "In jungle": MoraleTest("", 0, in_jungle=True),
        "Defending a wall or building": MoraleTest("", 0, defending=True),
        "Trying to charge": MoraleTest("", 0, charging=True),
    }
    rows = [(case, *(number(test._replace(troop=troop)) for troop in DICE)) for case, test in cases.items()]
    dice = "Dice ([reading] two alike)", *(f"2D{sides}" for sides in DICE.values())
    return Chart(("", *(troop.capitalize() for troop in DICE)), [dice, *rows])


def by_margin(results: tuple[str, ...], said: dict[str, str]) -> str:
    """A table that is indexed by a difference, in words. Its last result holds for any more."""
    runs = groupby(enumerate(results), key=lambda each: each[1])
    spans = [(result, [margin for margin, _ in run]) for result, run in runs]
    return "; ".join(
        f"by {' or '.join(map(str, span))}{' or more' * (result == results[-1])}, {said[result]}"
        for result, span in spans[1:]
    )
