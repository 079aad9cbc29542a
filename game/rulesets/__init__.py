"""The list of rule sets. To add a rule set, import it and list it here."""

import gc

from game.errors import BadInput, unknown
from game.presentation import correction_log, objective_log  # noqa: F401  They register their wording.
from game.rulesets.camisards import CAMISARDS
from game.rulesets.gold import GOLD
from game.rulesets.jungle import JUNGLE
from game.rulesets.ruleset import RuleSet

RULE_SETS = {rules.id: rules for rules in (GOLD, JUNGLE, CAMISARDS)}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise BadInput(unknown("rule set", name, RULE_SETS))
    return RULE_SETS[name]


# The libraries that are loaded by now make very many objects, which no later collection need walk again.
gc.freeze()
