"""The chart of a weapon's odds, which the editor shows beside its tables."""

from typing import Any

from game.presentation.print_content import Cell, Chart, Topic
from game.rules.rolls import percent
from game.rulesets.jungle.rules.charts import JungleRulebook
from game.rulesets.jungle.rules.fire_table import Chances, Shot, chances
from game.rulesets.jungle.rules.morale import MoraleTest, morale_roll
from game.rulesets.jungle.suggestions.points import points

FIGURES = 10
"""The size of the unit whose morale is shown."""


def odds_chart(rulebook: JungleRulebook, weapon: str, troop: str) -> Topic:
    gun, men = rulebook.weapon[weapon], rulebook.rank[troop]
    ranges = sorted({max(1, round(gun.short_range * share)) for share in (0.25, 0.5, 1, 1.25, 1.5, 2)})

    def row(**case: Any) -> list[Chances]:
        return [chances(Shot(rulebook, weapon, far, rest=gun.rest and men.rests, **case)) for far in ranges]

    rows = [
        ("Hits in the open", *(percent(odds.hit) for odds in row())),
        ("Kills in the open", *(percent(odds.kill) for odds in row())),
        ("Hits in cover", *(percent(odds.hit) for odds in row(cover="cover"))),
        ("Hits, first shot", *(percent(odds.hit) for odds in row(first_shot=True))),
    ]
    steady = percent(float(morale_roll(MoraleTest(rulebook, troop, FIGURES)).chance("pass")))
    worth = points(rulebook, weapon, troop)
    about = (
        f"A unit of {FIGURES} passes a morale test {steady} of the time. Each man is worth {worth} points."
    )
    head: tuple[Cell, ...] = "At a walking man", *(f"{far} in" for far in ranges)
    return Topic(f"{men.title} with {gun.name}", [Chart(head, rows), about])
