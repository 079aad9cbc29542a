"""The scripted band: riders make for the gates, climbers for the walls, and all hunt once inside."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.bots.gold.fighting import best_attack, clear_jams
from game.bots.gold.marching import along, free_ledges, march, over
from game.bots.gold.posts import nearest, posts, prospects
from game.rules.core.engine import Command
from game.rules.gold.activation import activation, targets
from game.rules.gold.fort import is_inside, way_in
from game.rules.gold.ground import WALKING, allowance, sight, walker
from game.rules.gold.movement import Move
from game.rules.gold.state import Gold, Man
from game.table.climbs import ledges
from game.table.floors import floor_at

GOOD_ATTACK = 0.2
"""Worth making at once, without closing first."""
CHASE = 35.0
"""He turns aside from the fort for a man outside it who is this near."""


def pick(state: Gold, ready: Sequence[Man]) -> Man:
    """The man nearest to a fight."""
    quarry = targets(state, ready[0])
    return min(ready, key=lambda man: min((math.dist(man.at, enemy.at) for enemy in quarry), default=0))


def wishes(state: Gold, man: Man) -> Iterator[Command]:
    active, quarry = activation(state, man.id), targets(state, man)
    attack = best_attack(state, man, quarry)
    if attack and (active.actions == 1 or attack.worth >= GOOD_ATTACK):
        # A man at a shut gate or under the wall gets on with it, rather than take pot shots.
        if attack.worth < GOOD_ATTACK / 2:
            yield from (wish for wish in _advance(state, man, quarry) if not isinstance(wish, Move))
        yield attack.command
    yield from clear_jams(man, only_if_unarmed=True)
    if not man.mounted:
        yield from _take_cover(state, man, quarry)
    yield from _advance(state, man, quarry)
    if attack:
        yield attack.command


def _advance(state: Gold, man: Man, quarry: Sequence[Man]) -> Iterator[Command]:
    inside = is_inside(state, man.at) or state.terms.fort is None
    for target in nearest(quarry, man.at, 1):
        at_hand = math.dist(man.at, target.at) < CHASE and not is_inside(state, target.at)
        if inside or (at_hand and sight(state, man, target).visible):
            yield from march(state, man, target.at, short=man.radius + target.radius + 1)
            if is_inside(state, man.at):
                return
    way = way_in(state, man)
    if (
        state.terms.fort
        and not man.mounted
        and (man.id % 2 or not way or state.table.shut == tuple(state.table.layout.gates))
    ):
        yield from _scale_the_wall(state, man)
    if way:
        yield from along(state, man, way.path)


def _scale_the_wall(state: Gold, man: Man) -> Iterator[Command]:
    layout = state.table.layout
    ways_in = (
        e
        for e in ledges(layout, WALKING)
        if e.rise >= 0 and is_inside(state, e.landing) and not is_inside(state, e.foot)
    )
    for ledge in free_ledges(state, man, sorted(ways_in, key=lambda e: math.dist(e.foot, man.at)), 1):
        yield from over(state, man, ledge)


def _take_cover(state: Gold, man: Man, quarry: Sequence[Man]) -> Iterator[Command]:
    """A post on his way, if it has a shot and is safer than open ground there would be."""
    near = nearest(quarry, man.at, 2)
    if not near or (apart := math.dist(man.at, near[0].at)) < allowance(man):
        return
    layout, mover = state.table.layout, walker(state, man)
    ahead = (
        post
        for post in posts(layout)
        if math.dist(post, man.at) <= allowance(man)
        and math.dist(post, near[0].at) <= apart - allowance(man) / 2
        and floor_at(layout, post) == floor_at(layout, man.at)
    )
    for post in sorted(ahead, key=lambda post: math.dist(post, near[0].at))[:4]:
        if mover.has_room(post) and mover.within((man.at, post), allowance(man)):
            shot, _ = prospects(state, man, post, near[:1])
            if shot and sight(state, near[0], replace(man, at=post)).cover:
                yield Move(man.id, (man.at, post))
