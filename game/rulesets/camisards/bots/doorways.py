"""Where a bot's men stand at the door of a house, and what the door is called."""

import math
from itertools import pairwise

from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.state import Camisards
from game.table.edges import EDGES
from game.table.geometry import Point, bearing, nearest_along, snap, step
from game.table.layout import Layout, cached_per_layout
from game.table.pieces import Opening

AT_THE_WALL = 1.9
"""The centimetres out from a door or a window at which a man just clears the wall."""
IN_THE_DOORWAY = -1.5
"""The same for one who bars a door from inside."""


def outside(layout: Layout, door: Opening, apart: float = AT_THE_WALL, aside: float = 0.0) -> Point:
    """The spot so many centimetres out from a door or a window, and so many along its wall."""
    heading = _facing(layout, door)
    return snap(step(step(door.at, heading, apart), heading + 90, aside))


def door_posts(state: Camisards, side: str, door: Opening) -> list[Point]:
    """Four places at which a side's men shut a door from outside: two in front, and two behind them."""
    is_barred = any(math.dist(foe.at, door.at) < PACE for foe in state.enemies(side))
    # They must keep a pace from a man who is in the doorway.
    front = AT_THE_WALL + 3.3 * is_barred
    ranks = (front, 1.4), (front + 4, 3.5)
    return [
        outside(state.table.layout, door, apart, aside * way) for apart, aside in ranks for way in (1, -1)
    ]


def door_name(layout: Layout, door: Opening) -> str:
    """What a door is called, such as "the north door"."""
    return f"the {EDGES[(round(_facing(layout, door) / 90) + 1) % 4]} door"


@cached_per_layout()
def _facing(layout: Layout, door: Opening) -> int:
    """The bearing straight out of a door or a window."""
    index, house = next(
        (index, house) for index, house in houses(layout).items() if door in (*house.doors, *house.windows)
    )
    walls = pairwise((*house.outline, house.outline[0]))
    along = bearing(*min(walls, key=lambda wall: math.dist(nearest_along(wall, door.at), door.at)))
    return along + (270 if step(door.at, along + 90, 1) in layout.map.footprints[index] else 90)
