"""Gold of the Confederates: hired gangs outlast a band of bandoleros, and then each other."""

from game.rules.core.ruleset import RuleSet, Unit
from game.rules.gold import goals, odds, sheets
from game.rules.gold.ground import FOLIAGE
from game.rules.gold.kit import kit
from game.rules.gold.orders import orders
from game.rules.gold.scenario import GoldScenario
from game.rules.gold.state import FOOT
from game.rules.gold.turn import turn_order
from game.rules.gold.victory import Concede, settle

GOLD = RuleSet(
    id="gold",
    source="Rules after the pmcd-mobilisatie blog.",
    revision=2,
    scenario=GoldScenario,
    unit=Unit("cm", 1.0),
    foot_radius=FOOT,
    foliage=FOLIAGE,
    settle=settle,
    odds={"shot": odds.shot, "brawl": odds.brawl},
    concede=Concede,
    kit=kit,
    orders=orders,
    sheet=sheets.sheet,
    stance=lambda state, figure: state.figures[figure].stance,
    props=sheets.props,
    turn_order=turn_order,
    status=goals.status,
    signs=goals.signs,
    legend=sheets.LEGEND,
)
