"""The standing order that suits where a unit lies."""

import math
from collections.abc import Iterable

from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.state import Jungle, Watch
from game.table.geometry import Point
from game.table.lanes import lane


def until_the_loads_are_level(state: Jungle, spots: Iterable[Point]) -> Watch:
    """The order to spring on the first load that draws level with men at some spots."""
    route = lane(state.terms.route)
    aside = min(abs(route.place(at).aside) for at in spots)
    return Watch(min(math.ceil(aside / INCH) + 1, state.numbers.farthest_watch), loads_only=True)
