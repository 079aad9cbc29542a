"""The chart of a weapon's odds, which the editor shows beside its tables."""

from collections.abc import Iterator

from game.errors import Refusal
from game.presentation.print_content import Cell, Chart, Topic
from game.rules.rolls import percent
from game.rulesets.gold.rules.brawl import brawl_roll
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.fire_table import Mode, ShotTarget, shooting_roll
from game.rulesets.gold.rules.odds import shot_chances
from game.rulesets.gold.scenario.forces import enlist
from game.rulesets.gold.suggestions.points import points
from game.table.geometry import tenths


def odds_chart(rulebook: GoldRulebook, weapon: str, rank: str) -> Topic:
    gun, man = rulebook.weapon[weapon], enlist(rulebook, 0, "", "", rank, False, (weapon,))

    def chances(key: str, mode: Mode = Mode.SINGLE, cover: bool = False) -> Iterator[str]:
        for reach in gun.ranges:
            targets = (ShotTarget(tenths(reach), cover),) * mode.shots
            try:
                yield percent(float(shot_chances(shooting_roll(rulebook, weapon, rank, mode, targets))[key]))
            except Refusal:
                yield "-"

    head: tuple[Cell, ...] = "One shot, up to", *(f"{tenths(reach):g} cm" for reach in gun.ranges)
    rows = [
        ("Wounds in the open", *chances("wound")),
        ("Wounds in cover", *chances("wound", cover=True)),
        ("Wounds, aimed", *chances("wound", Mode.AIMED)),
        ("Wounds, twice", *chances("wound", Mode.DOUBLE)),
        ("Jams", *chances("jam")),
    ]
    blow = percent(float(brawl_roll(rulebook, weapon, "knife", False).chance(True)))
    about = (
        f"In a brawl he wounds a man with a knife {blow} of the time. He is worth "
        f"{points(rulebook, man)} points."
    )
    return Topic(
        f"{rulebook.rank[rank].title} with {gun.name}", [*[Chart(head, rows)] * bool(gun.ranges), about]
    )
