"""What a figure of gold is worth in points.

A force's strength is the harm that it does times the wounds that it can take, so a man's points go by the
square root of the same product. `tools/bench_points.py` checks them against playtests.
"""

import math
from functools import lru_cache
from statistics import fmean

from game.rulesets.gold.rules.brawl import UNARMED, brawl_roll
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.fire_table import Mode, ShotTarget
from game.rulesets.gold.rules.shooting import pairs_among
from game.rulesets.gold.rules.state import Man
from game.rulesets.gold.suggestions.attacks import shot_worth

RANGES = {5: 2, 15: 3, 25: 3, 35: 2, 45: 1.5, 55: 1, 70: 0.7, 90: 0.4, 130: 0.2}
"""How often shots are taken at each range, in centimetres."""
IN_COVER = 0.4
"""The share of targets that are in cover."""
BRAWLING = 0.15
"""How often a man can brawl, for each time that he can shoot."""
STICK = 0.05
"""What a stick of dynamite adds to the wounds that a man gives in a turn."""
TOUGHNESS, SPEED, SCALE = 0.5, 0.1, 30
"""The powers to which wounds and speed are raised, and the factor that makes the points round numbers."""


def points(rulebook: GoldRulebook, man: Man) -> int:
    harm = _harm(rulebook, man.weapons, man.rank) + STICK * min(man.dynamite, 4)
    numbers = rulebook.numbers
    move = numbers.horse_move if man.mounted else rulebook.rank[man.rank].move or numbers.foot_move
    pace = move / numbers.foot_move
    return max(1, round(SCALE * math.sqrt(harm) * math.pow(man.out_at, TOUGHNESS) * math.pow(pace, SPEED)))


@lru_cache(maxsize=256)
def _harm(rulebook: GoldRulebook, weapons: tuple[str, ...], rank: str) -> float:
    """The wounds that a man can expect to give in a turn."""
    guns = [gun for gun, weapon in enumerate(weapons) if rulebook.weapon[weapon].ranges]
    ways = [(mode, weapons[gun]) for mode in (Mode.SINGLE, Mode.DOUBLE, Mode.AIMED) for gun in guns]
    ways += [(Mode.TWO_GUNS, weapons[gun]) for gun in pairs_among(rulebook, weapons, guns)]

    def best(target: ShotTarget) -> float:
        return max((shot_worth(rulebook, gun, rank, mode, target, 3) or 0 for mode, gun in ways), default=0)

    shots = [
        (1 - IN_COVER) * best(ShotTarget(far)) + IN_COVER * best(ShotTarget(far, True)) for far in RANGES
    ]
    blows = (brawl_roll(rulebook, weapon, "revolver", False).chance(True) for weapon in weapons or [UNARMED])
    return fmean(shots, list(RANGES.values())) + BRAWLING * float(max(blows))
