"""El Jefe, who has one wound like any bandolero, and so keeps to cover behind an escort."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.engine import Command
from game.rulesets.gold.bots.clock import can_wait
from game.rulesets.gold.bots.firing_positions import hiding_places, nearest, posts, within
from game.rulesets.gold.bots.movement import straight_or_round
from game.rulesets.gold.bots.weapon_value import prospects
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, gait, walker
from game.table.geometry import Point, centre_of, circle, towards

ESCORT, BEHIND = 3, 14.0
"""How many men he keeps in front of him, and by how many centimetres."""
SAFE = 40.0
"""He would rather be no nearer to an enemy than this."""
STRAYING = 500.0
"""The centimetres from his place behind the escort that he would go to avoid a certain wound."""
WORTH_MOVING = 0.02


def to_safety(state: Gold, man: Man, foes: Sequence[Man]) -> Iterator[Command]:
    """His one move in an activation, to a safer place if there is any."""
    if (foes := nearest(foes, man.at, 4)) and not activation(state, man.id).moved:
        yield from straight_or_round(state, man, _better_places(state, man, foes), 1)


def _better_places(state: Gold, man: Man, foes: Sequence[Man]) -> list[Point]:
    escort = centre_of([each.at for each in nearest(state.men(BAND), man.at, ESCORT + 1)[1:]] or [man.at])
    place, move = towards(escort, foes[0].at, -BEHIND), allowance(state, man) - 0.1
    shelters = (find(state.table.layout, gait(state, man)) for find in (hiding_places, posts))
    handy = sorted(
        (at for each in shelters for at in within(each, man.at, move)), key=partial(math.dist, place)
    )
    ahead = towards(man.at, place, min(move, math.dist(man.at, place)))
    others = (ahead, *handy[:24:2], *circle(man.at, move / 2, 6))
    spots = [man.at, *filter(walker(state, man).has_room, others)]

    # With time on his side, he has no reason to follow his men into the fight.
    follows = not can_wait(state, BAND)

    def worth(spot: Point, risk: float) -> float:
        nearness = max(0.0, 1 - min(math.dist(spot, foe.at) for foe in foes) / SAFE)
        return -risk - nearness / 2 - math.dist(spot, place) / STRAYING * follows

    here, *worths = map(worth, spots, prospects(state, man, spots, foes)[1].tolist())
    better = sorted(zip(worths, spots[1:], strict=True), reverse=True)
    return [spot for worth, spot in better[:6] if worth > here + WORTH_MOVING]
