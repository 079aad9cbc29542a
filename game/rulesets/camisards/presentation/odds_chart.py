"""The chart of a weapon's odds, which the editor shows beside its tables."""

from collections.abc import Iterator
from typing import Any

from game.presentation.print_content import Cell, Chart, Topic
from game.rules.rolls import percent
from game.rulesets.camisards.rules.charts import CamisardsRulebook
from game.rulesets.camisards.rules.combat import edge_roll
from game.rulesets.camisards.rules.rolls import stat_roll
from game.rulesets.camisards.rules.shooting import Shot, shooting_roll


def odds_chart(rulebook: CamisardsRulebook, weapon: str, rank: str) -> Topic:
    gun, profile = rulebook.weapon[weapon], rulebook.rank[rank]

    def chances(**case: Any) -> Iterator[str]:
        shots = (Shot(rulebook, weapon, reach, profile.aim, **case) for reach in gun.ranges)
        return (percent(float(shooting_roll(shot).chance("wound"))) for shot in shots)

    rows = [
        ("Wounds in the open", *chances()),
        ("In light cover", *chances(cover="light")),
        ("In dense cover", *chances(cover="dense")),
        ("After a walk", *chances(walked=True)),
    ]
    blow = percent(float(edge_roll((("Fight", profile.fight + gun.fight),), ()).chance(2)))
    nerve = percent(float(stat_roll((("Nerve", profile.nerve),), rulebook.numbers.passes_on).chance(True)))
    about = (
        f"He wounds a man of Fight 0 in {blow} of fights, and passes {nerve} of tests of Nerve. "
        f"He costs {profile.points} points."
    )
    head: tuple[Cell, ...] = "One shot, up to", *(f"{reach} ps" for reach in gun.ranges)
    return Topic(f"{profile.title} with {gun.name}", [*[Chart(head, rows)] * bool(gun.ranges), about])
