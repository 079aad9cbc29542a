"""The jungle's places and missions, from which new scenarios are made."""

from game.generating.generator import Generator
from game.rulesets.jungle.generator.missions import MISSIONS
from game.rulesets.jungle.generator.places import PLACES
from game.rulesets.jungle.scenario.model import JungleScenario

SIZES = (160, 100), (170, 110), (180, 110)
GENERATOR = Generator("jungle", JungleScenario, SIZES, PLACES, MISSIONS)
