"""Gold of the Confederates: hired gangs outlast a band of bandoleros, and then each other."""

from game.rules.ruleset import RuleSet, Unit
from game.rulesets.gold.presentation import goals, sheets
from game.rulesets.gold.presentation.orders import orders
from game.rulesets.gold.presentation.print_content import kit
from game.rulesets.gold.rules import odds
from game.rulesets.gold.rules.state import FOOT
from game.rulesets.gold.rules.terrain import FOLIAGE
from game.rulesets.gold.rules.turn import turn_order
from game.rulesets.gold.rules.victory import Concede, settle
from game.rulesets.gold.scenario.model import GoldScenario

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
