"""The charts of the rules sheet, read from the tables and rolls that play uses."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from game.presentation.house_rule_text import titled_row
from game.presentation.print_content import Cell, Chart
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.cards import rating_roll
from game.rulesets.jungle.rules.charts import LOWEST, JungleNumbers, JungleRulebook, Loss, Weapon
from game.rulesets.jungle.rules.fire_table import (
    COVER,
    FIRER,
    FLAGS,
    TARGET,
    modifier_name,
)
from game.rulesets.jungle.rules.morale import MoraleTest

SHORT_NEEDS = range(2, 14)
"""The scores that a short shot may need and still gain by the floor. The last stands for any more."""


def ratings(numbers: JungleNumbers) -> Chart:
    faces = range(1, 7)
    kinds = ("Cards", False), ("For veterans", True)
    rows: list[tuple[Cell, ...]] = [
        (name, *(rating_roll(numbers, veteran).read((face,)) for face in faces)) for name, veteran in kinds
    ]
    return Chart(("Rating, D6 ([reading] for a 3)", *faces), rows)


def paces(numbers: JungleNumbers) -> Chart:
    def said(loss: Loss) -> str:
        if loss.die is None:
            return "All dice"
        falls = f"; falls on {'1-' * (loss.falls_on > 1)}{loss.falls_on}" * bool(loss.falls_on)
        return f"Drop {'lowest' if loss.die == LOWEST else 'highest'}{falls}"

    rows = [
        (pace.name, f"{pace.dice}D6" + f" x {pace.times}" * (pace.times > 1), *map(said, pace.losses[1:]))
        for pace in numbers.paces.values()
    ]
    return Chart(("Pace", "Inches", "Brush, stream", "Jungle, swamp, bad leg"), rows)


def weapons(rulebook: JungleRulebook) -> Chart:
    rows: list[tuple[Cell, ...]] = []
    for weapon in rulebook.weapons:
        short, long, *_ = *(f"{count}D6" for count in weapon.dice), "none"
        rows.append((titled_row(rulebook, weapon), f"{weapon.short_range} in", short, long, weapon.kills_on))
    return Chart(("Weapon", "Short ends [reading]", "Short", "Long", "Margin to kill"), rows)


def modifiers(numbers: JungleNumbers) -> Chart:
    def lines(*tables: Mapping[str, str | None]) -> list[list[Cell]]:
        keys = (key for table in tables for key in table.values() if key)
        return [[modifier_name(key), *(f"{number:+}" for number in getattr(numbers, key))] for key in keys]

    firers, targets = lines(FIRER, FLAGS), lines(TARGET, COVER)
    pairs = zip(firers, targets, strict=True)
    return Chart(("Modifier", "Short", "Long") * 2, [firer + target for firer, target in pairs])


def floor_limit(weapon: Weapon, short_needs: int) -> int:
    """The most that the long roll may need, and still be strictly likelier to hit than the short one."""
    short, long = weapon.dice

    def chance(dice: int, needs: int) -> Fraction:
        return Roll((6,) * dice, sum).mean(lambda total: total >= needs)

    to_beat = chance(short, short_needs)
    return max(needs for needs in range(6 * long + 1) if chance(long, needs) > to_beat)


def range_floor(rulebook: JungleRulebook) -> Chart:
    """The chart of the range floor. A short shot that cannot miss is never bettered."""
    rows = []
    for weapon in rulebook.weapons:
        if len(weapon.dice) > 1:
            limits = (floor_limit(weapon, needs) if needs > weapon.dice[0] else "-" for needs in SHORT_NEEDS)
            rows.append((weapon.title, *limits))
    return Chart(("Short needs", *SHORT_NEEDS[:-1], f"{SHORT_NEEDS[-1]}+"), rows)


def morale(rulebook: JungleRulebook) -> Chart:
    def number(test: MoraleTest) -> str:
        return f"{-test.needs:+}" if test.needs else ""

    numbers, troops = rulebook.numbers, rulebook.ranks
    cases = {
        f"No leader within {numbers.leader_range} in "
        f"({numbers.leader_range_in_jungle} in jungle)": MoraleTest(rulebook, "", 0, no_leader=True),
        "Each man killed on this turn": MoraleTest(rulebook, "", 0, killed=1),
        "In jungle": MoraleTest(rulebook, "", 0, in_jungle=True),
        "Defending a wall or building": MoraleTest(rulebook, "", 0, defending=True),
        "Trying to charge": MoraleTest(rulebook, "", 0, charging=True),
    }
    rows = [
        (case, *(number(test._replace(troop=troop.id)) for troop in troops)) for case, test in cases.items()
    ]
    dice = "Dice ([reading] two alike)", *(f"2D{troop.morale_die}" for troop in troops)
    return Chart(("", *(titled_row(rulebook, troop) for troop in troops)), [dice, *rows])


def by_margin(results: tuple[str, ...], said: dict[str, str]) -> str:
    """A table that is indexed by a difference, in words. Its last result holds for any more."""
    runs = groupby(enumerate(results), key=lambda each: each[1])
    spans = [(result, [margin for margin, _ in run]) for result, run in runs]
    return "; ".join(
        f"by {' or '.join(map(str, span))}{' or more' * (result == results[-1])}, {said[result]}"
        for result, span in spans[1:]
    )
