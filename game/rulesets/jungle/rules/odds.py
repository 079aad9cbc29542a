"""The tests of the `odds` command, answered by the rolls that play uses."""

from collections.abc import Mapping

from game.rules.odds_query import Odds, OddsQuery
from game.rules.rolls import Modifier
from game.rulesets.jungle.rules.charts import JungleRulebook
from game.rulesets.jungle.rules.fire_table import (
    COVER,
    FIRER,
    FLAGS,
    KILL,
    TARGET,
    WOUND,
    Shot,
    shooting_roll,
)
from game.rulesets.jungle.rules.melee import ARMS, Bout, Fighter, melee_roll
from game.rulesets.jungle.rules.morale import RESULTS, MoraleTest, morale_roll
from game.rulesets.jungle.rules.paces import pace_roll
from game.rulesets.jungle.rules.terrain import GROUNDS
from game.table.geometry import tenths


def shot(rulebook: JungleRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(
        written, "weapon", "range", "firer", "target", "cover", "range_floor", "european", *FLAGS
    )
    taken = Shot(
        rulebook,
        query.word("weapon", rulebook.weapon),
        tenths(query.distance("range")),
        query.word("firer", FIRER, "stand"),
        query.word("target", TARGET, "walk"),
        query.word("cover", COVER, "none"),
        range_floor=query.flag("range_floor", "yes"),
        armour=query.flag("european"),
        **{flag: query.flag(flag) for flag in FLAGS},
    )
    roll = shooting_roll(taken)
    return Odds(roll.dice, roll.modifiers, {result: roll.chance(result) for result in (WOUND, KILL)})


def move(rulebook: JungleRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "pace", "ground")
    roll, ground = (
        pace_roll(rulebook, query.word("pace", rulebook.numbers.paces)),
        GROUNDS.index(query.word("ground", GROUNDS, "track")),
    )
    average = Modifier("Average roll", f"{float(roll.mean(lambda read: read[ground].inches)):.1f} in")
    return Odds(roll.dice, (average, *roll.modifiers), {"fall": roll.mean(lambda read: read[ground].falls)})


def melee(rulebook: JungleRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "attacker", "defender", "attacker_wounded", "defender_wounded")
    roles = "attacker", "defender"
    fighters = (Fighter(query.word(who, ARMS, "none"), query.flag(f"{who}_wounded")) for who in roles)
    roll = melee_roll(rulebook, *fighters)
    fates = {fate: roll.chance(Bout(True, fate)) for fate in ("run", "wound", "kill")}
    return Odds(roll.dice, roll.modifiers, fates | {"tie": roll.chance(Bout(False, "tie"))})


def morale(rulebook: JungleRulebook, written: Mapping[str, str]) -> Odds:
    flags = "no_leader", "in_jungle", "defending", "charging"
    query = OddsQuery(written, "class", "figures", "killed", *flags)
    counts = query.count("figures", 1), query.count("killed", 0, "0")
    roll = morale_roll(
        MoraleTest(rulebook, query.word("class", rulebook.rank), *counts, *map(query.flag, flags))
    )
    return Odds(roll.dice, roll.modifiers, {result: roll.chance(result) for result in RESULTS})
