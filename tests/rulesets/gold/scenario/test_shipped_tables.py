"""The shipped tables keep to the house numbers."""

import pytest

from game.rules.match import Match
from game.rulesets.gold.rules.state import BAND
from game.storage import catalogue
from game.table.regions import Region


@pytest.mark.parametrize("name", ["gold-fort", "gold-solo", "gold-village"])
def test_the_band_starts_40_to_60_cm_from_the_fort(name):
    for seed in range(12):
        state = Match(catalogue.load(name), {}, seed).state
        fort = Region.inside(state.terms.fort.outline) if state.terms.fort else Region.round(state.cart.base)
        distances = [fort.distance(man.at) - man.radius for man in state.men(BAND) if man.rank != "peasant"]
        assert min(distances) >= 40
        assert max(distances) <= 60
