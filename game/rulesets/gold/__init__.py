"""Gold of the Confederates, a Western: hired gangs outlast a band of bandoleros, and then each other."""

from game.rulesets.gold import bots
from game.rulesets.gold.generator import GENERATOR
from game.rulesets.gold.presentation import goals, sheets, watch
from game.rulesets.gold.presentation import log as log  # Imported only to register its wording.
from game.rulesets.gold.presentation.odds_chart import odds_chart
from game.rulesets.gold.presentation.orders import orders
from game.rulesets.gold.presentation.print_content import print_content
from game.rulesets.gold.presentation.roll_words import ROLL_WORDS
from game.rulesets.gold.presentation.rules_sheet import rules_sheet
from game.rulesets.gold.rules import odds
from game.rulesets.gold.rules.corrections import FIGURE_RULES
from game.rulesets.gold.rules.state import IN_CM
from game.rulesets.gold.rules.turn import turn_order
from game.rulesets.gold.rules.victory import Concede
from game.rulesets.gold.scenario.gangs import GoldGangs
from game.rulesets.gold.scenario.model import GoldScenario
from game.rulesets.gold.scenario.variations import GoldVariations
from game.rulesets.ruleset import RuleSet

GOLD = RuleSet(
    id="gold",
    source="Rules after the pmcd-mobilisatie blog.",
    scenario=GoldScenario,
    variations=GoldVariations,
    generator=GENERATOR,
    unit=IN_CM,
    odds={"shot": odds.shot, "brawl": odds.brawl},
    odds_chart=odds_chart,
    concede=Concede,
    bots=bots.BOTS,
    print_content=print_content,
    rules_sheet=rules_sheet,
    orders=orders,
    sheet=sheets.sheet,
    props=sheets.props,
    turn_order=turn_order,
    goal_line=goals.status,
    signs=goals.signs,
    marked_ground=watch.marked_ground,
    gangs=GoldGangs(),
    figure_rules=FIGURE_RULES,
    roll_words=ROLL_WORDS,
    legend=sheets.LEGEND,
)
