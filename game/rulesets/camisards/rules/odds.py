"""The test of the `odds` command, answered by the roll that play uses."""

from collections.abc import Mapping

from game.rules.odds_query import Odds, OddsQuery
from game.rulesets.camisards.rules.charts import CamisardsRulebook
from game.rulesets.camisards.rules.shooting import COVERS, Shot, shooting_roll
from game.table.geometry import tenths


def shot(rulebook: CamisardsRulebook, written: Mapping[str, str]) -> Odds:
    query = OddsQuery(written, "weapon", "range", "aim", "cover", "walked", "rank")
    guns = [weapon.id for weapon in rulebook.weapons if weapon.ranges]
    gun, apart = query.word("weapon", guns), tenths(query.distance("range"))
    profile = query.word("rank", rulebook.rank) if "rank" in written else ""
    aim = rulebook.rank[profile].aim if profile and "aim" not in written else query.count("aim", 0)
    cover = query.word("cover", COVERS, "none")
    roll = shooting_roll(Shot(rulebook, gun, apart, aim, cover, query.flag("walked"), profile))
    chances = {result: roll.chance(result) for result in ("wound", "close_call")}
    return Odds(roll.dice, roll.modifiers, chances)
