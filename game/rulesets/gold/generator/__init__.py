"""Gold's places and missions, from which new scenarios are made."""

from game.generating.generator import Generator
from game.rulesets.gold.generator import duels, solo
from game.rulesets.gold.generator.places import PLACES
from game.rulesets.gold.scenario.model import GoldScenario

SIZES = (150, 100), (150, 110), (160, 110)
GENERATOR = Generator("gold", GoldScenario, SIZES, PLACES, (*duels.MISSIONS, *solo.MISSIONS))
