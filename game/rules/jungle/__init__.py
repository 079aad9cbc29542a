"""Arquebusiers in Paradise: a supply train, and those who lie in wait for it."""

from game.rules.core.ruleset import RuleSet, Unit
from game.rules.jungle import odds, sheets
from game.rules.jungle.ground import FOLIAGE
from game.rules.jungle.kit import kit
from game.rules.jungle.orders import orders
from game.rules.jungle.scenario import JungleScenario
from game.rules.jungle.state import FOOT, INCH
from game.rules.jungle.victory import Concede, settle

JUNGLE = RuleSet(
    id="jungle",
    source="Rules after Stephen Lawrence.",
    revision=2,
    scenario=JungleScenario,
    unit=Unit("in", INCH),
    foot_radius=FOOT,
    foliage=FOLIAGE,
    settle=settle,
    odds={"shot": odds.shot, "move": odds.move, "melee": odds.melee, "morale": odds.morale},
    concede=Concede,
    kit=kit,
    orders=orders,
    sheet=sheets.sheet,
    stance=lambda state, figure: state.figures[figure].stance,
    props=sheets.props,
    turn_order=lambda _: (),
    status=sheets.status,
    reckoning=sheets.reckoning,
    signs=sheets.signs,
    banners=sheets.banners,
    deal=sheets.deal,
    legend=sheets.LEGEND,
)
