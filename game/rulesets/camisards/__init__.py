"""The Camisards war. The scenarios are the source's; the core and the army lists are ours."""

from game.rules.ruleset import RuleSet, Unit
from game.rulesets.camisards.presentation import goals, sheets
from game.rulesets.camisards.presentation.orders import orders
from game.rulesets.camisards.presentation.print_content import kit
from game.rulesets.camisards.rules import odds
from game.rulesets.camisards.rules.state import FOOT, PACE
from game.rulesets.camisards.rules.terrain import FOLIAGE
from game.rulesets.camisards.rules.victory import Concede, settle
from game.rulesets.camisards.scenario.model import CamisardsScenario

CAMISARDS = RuleSet(
    id="camisards",
    source="After “Missionnaires bottés et Camisards”; the core rules are ours.",
    revision=2,
    scenario=CamisardsScenario,
    unit=Unit("ps", PACE),
    foot_radius=FOOT,
    foliage=FOLIAGE,
    settle=settle,
    odds={"shot": odds.shot},
    concede=Concede,
    kit=kit,
    orders=orders,
    sheet=sheets.sheet,
    stance=lambda state, figure: state.figures[figure].stance,
    props=sheets.props,
    turn_order=lambda state: state.order,
    status=goals.status,
    reckoning=goals.reckoning,
    signs=goals.signs,
    standing=sheets.standing_of,
    legend=sheets.LEGEND,
)
