"""The Camisards war. The scenarios are the source's; the core and the army lists are ours."""

from game.rules.camisards import goals, odds, sheets
from game.rules.camisards.ground import FOLIAGE
from game.rules.camisards.kit import kit
from game.rules.camisards.orders import orders
from game.rules.camisards.scenario import CamisardsScenario
from game.rules.camisards.state import FOOT, PACE
from game.rules.camisards.victory import Concede, settle
from game.rules.core.ruleset import RuleSet, Unit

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
