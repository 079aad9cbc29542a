"""The tests of the `odds` command, answered by the rolls that play uses."""

from collections.abc import Mapping
from fractions import Fraction

from game.rules.odds_query import Odds, OddsQuery
from game.rules.rolls import Roll
from game.rulesets.gold.rules.brawl import UNARMED, brawl_roll
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.fire_table import (
    Mode,
    ShotTarget,
    Volley,
    hits_horse,
    jams,
    shooting_roll,
    wounds,
)
from game.table.geometry import tenths


def shot_chances(roll: Roll[Volley], only: int | None = None) -> dict[str, Fraction]:
    """The chance of each result of a shooting action, or of `only` one of its shots. Any jam counts."""

    def shots(volley: Volley) -> Volley:
        return volley if only is None else volley[only : only + 1]

    return {
        "wound": roll.mean(lambda volley: wounds(shots(volley)) >= 1),
        "two_wounds": roll.mean(lambda volley: wounds(shots(volley)) >= 2),
        "jam": roll.mean(jams),
        "horse": roll.mean(lambda volley: hits_horse(shots(volley))),
    }


def shot(rulebook: GoldRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "weapon", "range", "rank", "mode", "cover", "mounted")
    mode = Mode(query.word("mode", [mode.value for mode in Mode], "single"))
    target = ShotTarget(tenths(query.distance("range")), query.flag("cover"), query.flag("mounted"))
    guns = [weapon.id for weapon in rulebook.weapons if weapon.ranges]
    weapon, rank = query.word("weapon", guns), query.word("rank", rulebook.rank)
    roll = shooting_roll(rulebook, weapon, rank, mode, (target,) * mode.shots)
    return Odds(roll.dice, roll.modifiers, shot_chances(roll))


def brawl(rulebook: GoldRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "attacker", "defender", "rear")
    weapons = {"rifle": "winchester", UNARMED: UNARMED} | {weapon: weapon for weapon in rulebook.weapon}
    attacker, defender = (weapons[query.word(key, weapons)] for key in ("attacker", "defender"))
    roll = brawl_roll(rulebook, attacker, defender, query.flag("rear"))
    return Odds(roll.dice, roll.modifiers, {"wound": roll.mean(int)})
