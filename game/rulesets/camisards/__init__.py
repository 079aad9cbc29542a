"""The Camisards war. The scenarios are the source's; the core and the army lists are ours."""

from game.rulesets.camisards import bots
from game.rulesets.camisards.generator import GENERATOR
from game.rulesets.camisards.presentation import casualty_text as casualty_text  # Registers wording only.
from game.rulesets.camisards.presentation import goals, sheets
from game.rulesets.camisards.presentation import log as log  # Imported only to register its wording.
from game.rulesets.camisards.presentation.odds_chart import odds_chart
from game.rulesets.camisards.presentation.orders import orders
from game.rulesets.camisards.presentation.print_content import print_content, rules_in_play
from game.rulesets.camisards.presentation.roll_words import ROLL_WORDS
from game.rulesets.camisards.rules import odds
from game.rulesets.camisards.rules.corrections import FIGURE_RULES
from game.rulesets.camisards.rules.state import IN_PACES
from game.rulesets.camisards.rules.victory import Concede
from game.rulesets.camisards.scenario.model import CamisardsScenario
from game.rulesets.camisards.scenario.variations import CamisardsVariations
from game.rulesets.ruleset import RuleSet

CAMISARDS = RuleSet(
    id="camisards",
    source="After “Missionnaires bottés et Camisards”; the core rules are ours.",
    scenario=CamisardsScenario,
    variations=CamisardsVariations,
    generator=GENERATOR,
    unit=IN_PACES,
    odds={"shot": odds.shot},
    odds_chart=odds_chart,
    concede=Concede,
    bots=bots.BOTS,
    print_content=print_content,
    rules_sheet=rules_in_play,
    orders=orders,
    sheet=sheets.sheet,
    props=sheets.props,
    turn_order=lambda state: state.order,
    goal_line=goals.status,
    score_text=goals.score_text,
    signs=goals.signs,
    side_status=sheets.standing_of,
    figure_rules=FIGURE_RULES,
    roll_words=ROLL_WORDS,
    legend=sheets.LEGEND,
)
