"""What a man of the jungle rules is worth in points.

They go by the square root of the harm that he does times his staying power, as in gold.
`tools/bench_points.py` checks them against playtests.
"""

import math
from functools import lru_cache
from statistics import fmean

from game.rulesets.jungle.rules.charts import JungleRulebook
from game.rulesets.jungle.rules.fire_table import Shot, chances

RANGES = {4: 1, 7: 2, 10: 3, 13: 3, 16: 2, 20: 1}
"""How often shots are taken at each range, in inches."""
HAND_TO_HAND = 0.03
"""The harm that any man does hand to hand."""
STEADIEST, STEADINESS, SCALE = 6, 0.8, 30
"""The morale die that counts in full, the power by which a larger counts less, and a scale."""


@lru_cache(maxsize=256)
def points(rulebook: JungleRulebook, weapon: str, troop: str) -> int:
    gun, men = rulebook.weapon[weapon], rulebook.rank[troop]

    def harm(inches: int) -> float:
        odds = chances(Shot(rulebook, weapon, inches, "stand", "stand", "cover", rest=gun.rest and men.rests))
        return odds.kill + odds.wound / 2

    # A man fires on every other card, or on each if he loads quickly.
    fire = fmean(map(harm, RANGES), list(RANGES.values())) / (1 if gun.quick else 2)
    staying = math.pow(STEADIEST / men.morale_die, STEADINESS) * math.pow(men.wounds / 2, 0.3)
    return max(1, round(SCALE * math.sqrt((fire + HAND_TO_HAND * (1 + gun.sword)) * staying)))
