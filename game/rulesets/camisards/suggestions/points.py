"""What a type of man is worth in points, by which a scenario's own ranks are priced.

It goes by the square root of the harm that he does times his staying power, as in gold.
`tools/bench_points.py` checks it against playtests.
"""

import math
from dataclasses import replace
from statistics import fmean

from game.rulesets.camisards.rules.charts import PRINTED, CamisardsRulebook, Profile
from game.rulesets.camisards.rules.combat import edge_roll
from game.rulesets.camisards.rules.rolls import stat_roll
from game.rulesets.camisards.rules.set_up.muster import recruit
from game.rulesets.camisards.rules.shooting import Shot, shooting_roll

RANGES = {3: 1, 7: 2, 11: 2, 16: 2, 22: 1}
"""How often shots are taken at each range, in paces."""
FIGHTING = 0.35
"""How often a man fights in close combat, for each time that he could shoot."""
COMMON_FIGHT = 1
"""The Fight of the enemy whom he is expected to meet."""


def worth(rulebook: CamisardsRulebook, profile: Profile) -> float:
    """A man's worth, on a scale of its own."""
    man, numbers = recruit(rulebook, profile.id, ""), rulebook.numbers
    gun = next((weapon for arm in man.arms if (weapon := rulebook.weapon[arm]).ranges), None)

    def harm(far: int) -> float:
        if not gun or far > gun.ranges[1]:
            return 0.0
        roll = shooting_roll(Shot(rulebook, gun.id, far, man.aim, "light"))
        return float(roll.chance("wound") + roll.chance("close_call") / 6)

    fight = edge_roll((("Fight", man.fight),), (("Fight", COMMON_FIGHT),))
    fire = fmean(map(harm, RANGES), list(RANGES.values())) * (0.6 if profile.drilled else 0.5)
    nerve = float(stat_roll((("Nerve", man.nerve),), numbers.passes_on).chance(True))
    staying = man.lives * (1 + nerve) / (1 + FIGHTING * float(fight.chance(-2)))
    move = numbers.horse_move if man.mounted else profile.move or numbers.foot_move
    speed = math.pow(move / numbers.foot_move, 0.3)
    return speed * math.sqrt((fire + FIGHTING * float(fight.chance(2))) * staying)


def price(rulebook: CamisardsRulebook, profile: Profile) -> int:
    """The listed price of the man whom a profile is like, in proportion to what has been changed in him."""
    listed = PRINTED.rank[profile.picture]
    as_printed = replace(PRINTED, numbers=rulebook.numbers)
    share = worth(rulebook, profile) / max(0.01, worth(as_printed, listed))
    return min(200, max(1, round(listed.points * share)))
