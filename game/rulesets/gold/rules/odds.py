"""The tests of the `odds` command, answered by the rolls that play uses."""

from collections.abc import Mapping
from fractions import Fraction

from game.rules.odds_query import Odds, OddsQuery
from game.rules.rolls import Roll
from game.rulesets.gold.rules.brawl import brawl_roll
from game.rulesets.gold.rules.fire_table import (
    Mode,
    ShotTarget,
    Volley,
    hits_horse,
    jams,
    shooting_roll,
    wounds,
)
from game.rulesets.gold.rules.state import RANKS
from game.rulesets.gold.rules.weapons import FIRE_TABLE, WEAPONS
from game.table.geometry import tenths


def shot_chances(roll: Roll[Volley], only: int | None = None) -> dict[str, Fraction]:
    """The chance of each result of a shooting action, or of `only` one of its shots. Any jam counts."""

    def counted_dice(volley: Volley) -> Volley:
        return tuple(bullet for bullet in volley if only in (None, bullet.shot))

    return {
        "wound": roll.mean(lambda volley: wounds(counted_dice(volley)) >= 1),
        "two_wounds": roll.mean(lambda volley: wounds(counted_dice(volley)) >= 2),
        "jam": roll.mean(jams),
        "horse": roll.mean(lambda volley: hits_horse(counted_dice(volley))),
    }


def shot(written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "weapon", "range", "rank", "mode", "cover", "mounted")
    mode = Mode(query.word("mode", [mode.value for mode in Mode], "single"))
    target = ShotTarget(tenths(query.distance("range")), query.flag("cover"), query.flag("mounted"))
    weapon, rank = query.word("weapon", FIRE_TABLE), query.word("rank", RANKS)
    roll = shooting_roll(weapon, rank, mode, (target,) * mode.shots)
    return Odds(roll.dice, roll.modifiers, shot_chances(roll))


def brawl(written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "attacker", "defender", "rear")
    words = (query.word(key, (*WEAPONS, "rifle", "none")) for key in ("attacker", "defender"))
    attacker, defender = ("winchester" if word == "rifle" else word for word in words)
    roll = brawl_roll(attacker, defender, query.flag("rear"))
    return Odds(roll.dice, roll.modifiers, {"wound": roll.mean(int)})
