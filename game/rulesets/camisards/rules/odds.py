"""The test of the `odds` command, answered by the roll that play uses."""

from collections.abc import Mapping

from game.rules.odds_query import Odds, OddsQuery
from game.rulesets.camisards.rules.shooting import COVER, RANGES, Shot, shooting_roll
from game.table.geometry import tenths


def shot(written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "weapon", "range", "aim", "cover", "walked")
    gun, apart = query.word("weapon", RANGES), tenths(query.distance("range"))
    aim, cover = query.count("aim", 0), query.word("cover", COVER, "none")
    roll = shooting_roll(Shot(gun, apart, aim, cover, query.flag("walked")))
    chances = {result: roll.chance(result) for result in ("wound", "close_call")}
    return Odds(roll.dice, roll.modifiers, chances)
