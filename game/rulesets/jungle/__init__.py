"""Arquebusiers in Paradise: a supply train, and those who lie in wait for it."""

from game.rulesets.jungle import bots
from game.rulesets.jungle.generator import GENERATOR
from game.rulesets.jungle.presentation import log as log  # Imported only to register its wording.
from game.rulesets.jungle.presentation import sheets
from game.rulesets.jungle.presentation.odds_chart import odds_chart
from game.rulesets.jungle.presentation.orders import orders, standing_order
from game.rulesets.jungle.presentation.print_content import print_content
from game.rulesets.jungle.presentation.roll_words import ROLL_WORDS
from game.rulesets.jungle.presentation.rules_sheet import rules_sheet
from game.rulesets.jungle.rules import odds
from game.rulesets.jungle.rules.corrections import FIGURE_RULES
from game.rulesets.jungle.rules.state import IN_INCHES
from game.rulesets.jungle.rules.victory import Concede
from game.rulesets.jungle.scenario.model import JungleScenario
from game.rulesets.jungle.scenario.variations import JungleVariations
from game.rulesets.ruleset import RuleSet

JUNGLE = RuleSet(
    id="jungle",
    source="Rules after Stephen Lawrence.",
    scenario=JungleScenario,
    variations=JungleVariations,
    generator=GENERATOR,
    unit=IN_INCHES,
    odds={"shot": odds.shot, "move": odds.move, "melee": odds.melee, "morale": odds.morale},
    odds_chart=odds_chart,
    concede=Concede,
    bots=bots.BOTS,
    print_content=print_content,
    rules_sheet=rules_sheet,
    orders=orders,
    sheet=sheets.sheet,
    props=sheets.props,
    turn_order=lambda _: (),
    goal_line=sheets.status,
    score_text=sheets.score_text,
    signs=sheets.signs,
    banners=sheets.banners,
    face_up_card=sheets.face_up_card,
    standing_order=standing_order,
    figure_rules=FIGURE_RULES,
    roll_words=ROLL_WORDS,
    legend=sheets.LEGEND,
)
