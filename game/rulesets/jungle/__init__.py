"""Arquebusiers in Paradise: a supply train, and those who lie in wait for it."""

from game.rules.ruleset import RuleSet, Unit
from game.rulesets.jungle.presentation import sheets
from game.rulesets.jungle.presentation.orders import orders
from game.rulesets.jungle.presentation.print_content import kit
from game.rulesets.jungle.rules import odds
from game.rulesets.jungle.rules.state import FOOT, INCH
from game.rulesets.jungle.rules.terrain import FOLIAGE
from game.rulesets.jungle.rules.victory import Concede, settle
from game.rulesets.jungle.scenario.model import JungleScenario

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
