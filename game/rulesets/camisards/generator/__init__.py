"""The places and missions of the Camisards war, from which new scenarios are made."""

from game.generating.generator import Generator
from game.rulesets.camisards.generator.missions import MISSIONS
from game.rulesets.camisards.generator.places import PLACES
from game.rulesets.camisards.scenario.model import CamisardsScenario

GENERATOR = Generator("camisards", CamisardsScenario, [(120, 120)], PLACES, MISSIONS)
