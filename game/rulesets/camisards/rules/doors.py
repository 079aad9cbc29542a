"""Doorways, and the doors that are shut to a man: by a steady enemy, or by fire."""

import math
from collections.abc import Iterable

from game.rules.objectives.arson import houses
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import steady
from game.table.geometry import Disc, Point
from game.table.layout import Layout, Table
from game.table.pieces import Opening

DOORWAY = 2.5
"""A man whose centre is this near to a door's centre is in the doorway."""


def is_in_a_doorway(layout: Layout, at: Point) -> bool:
    return any(math.dist(at, door.at) <= DOORWAY for house in houses(layout).values() for door in house.doors)


def on_fire(table: Table, mover: Disc) -> list[Disc]:
    """The obstacles that shut the doors of burning houses to a mover."""
    if not table.burning:
        return []
    return _plugs((door for house in table.burning for door in houses(table.layout)[house].doors), mover)


def barred(state: Camisards, mover: Man | Convoy, reach: float) -> list[Disc]:
    """The obstacles that shut a door to a mover, for each door within `reach` that a steady enemy is in."""

    def is_barred(door: Opening) -> bool:
        foes = state.others_near(mover.side, door.at, DOORWAY)
        return bool(foes) and any(math.dist(foe.at, door.at) <= DOORWAY for foe in steady(foes))

    doors = (door for house in houses(state.table.layout).values() for door in house.doors)
    return _plugs(
        (door for door in doors if math.dist(door.at, mover.at) < reach and is_barred(door)), mover.base
    )


def _plugs(doors: Iterable[Opening], mover: Disc) -> list[Disc]:
    """Discs just too big to squeeze past. A man who already stands in a door can still step out of it."""
    plugs = (Disc(door.at, max(0.1, door.width / 2 - 2 * mover.radius + 0.2)) for door in doors)
    return [plug for plug in plugs if math.dist(plug.at, mover.at) >= plug.radius + mover.radius - 0.05]
