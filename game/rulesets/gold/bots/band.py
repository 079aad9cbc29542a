"""The scripted band: riders make for the gates, climbers for the walls, and all hunt once inside."""

import math
from collections.abc import Iterator, Sequence
from itertools import repeat

from game.rules.engine import Command
from game.rulesets.gold.bots.firing_positions import nearest, posts, within
from game.rulesets.gold.bots.movement import along, free_ledges, march, over
from game.rulesets.gold.bots.target_choice import best_attack, clear_jams
from game.rulesets.gold.bots.weapon_value import shot_tables, stances
from game.rulesets.gold.rules.activation import activation, targets
from game.rulesets.gold.rules.fort import band_goal, is_inside, way_in
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import Gold, Man
from game.rulesets.gold.rules.terrain import allowance, estimate_sight, sight, walker
from game.table.layout import Layout, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.climbs import Ledge, ledges
from game.table.regions import Region

GOOD_ATTACK = 0.2
"""The worth at which an attack is made at once, without closing first."""
CHASE = 35.0
"""A bandolero turns aside from the fort for an enemy outside it who is this near."""


def pick(state: Gold, ready: Sequence[Man]) -> Man:
    """The bandolero to activate next, who is the one nearest to an enemy."""
    if not (enemies := targets(state, ready[0])):
        return ready[0]
    spots = [enemy.at for enemy in enemies]
    return min(ready, key=lambda man: min(map(math.dist, repeat(man.at), spots)))


def candidates(state: Gold, man: Man) -> Iterator[Command]:
    """A bandolero's candidate orders, best first."""
    active, enemies = activation(state, man.id), targets(state, man)
    attack = best_attack(state, man, enemies)
    if attack and (active.actions == 1 or attack.worth >= GOOD_ATTACK):
        # A man at a shut gate or under the wall gets on with it, rather than take pot shots.
        if attack.worth < GOOD_ATTACK / 2:
            yield from (order for order in _advance(state, man, enemies) if not isinstance(order, Move))
        yield attack.command
    yield from clear_jams(state, man, only_if_unarmed=True)
    if not man.mounted:
        yield from _take_cover(state, man, enemies)
    yield from _advance(state, man, enemies)
    if attack:
        yield attack.command


def _advance(state: Gold, man: Man, enemies: Sequence[Man]) -> Iterator[Command]:
    inside = is_inside(state, man.at) or state.terms.fort is None
    for target in nearest(enemies, man.at, 1):
        at_hand = math.dist(man.at, target.at) < CHASE and not is_inside(state, target.at)
        if inside or (at_hand and sight(state, man, target).visible):
            yield from march(state, man, target.at, short=man.radius + target.radius + 1)
            if is_inside(state, man.at):
                return
    way = way_in(state, man)
    all_shut = state.table.shut == tuple(state.table.layout.gates)
    if state.terms.fort and not man.mounted and (man.id % 2 or not way or all_shut):
        yield from _scale_the_wall(state, man)
    if way:
        yield from along(state, man, way.path)


def _scale_the_wall(state: Gold, man: Man) -> Iterator[Command]:
    if (fort := band_goal(state)) is None:
        return
    ways_in = _ways_over(state.table.layout, state.numbers.walking, fort.inside)
    for ledge in free_ledges(state, man, sorted(ways_in, key=lambda e: math.dist(e.foot, man.at)), 1):
        yield from over(state, man, ledge)


@cached_per_layout()
def _ways_over(layout: Layout, walking: Gait, fort: Region) -> list[Ledge]:
    return [e for e in ledges(layout, walking) if e.rise >= 0 and e.landing in fort and e.foot not in fort]


def _take_cover(state: Gold, man: Man, enemies: Sequence[Man]) -> Iterator[Command]:
    """A move to a firing position on a man's way, if it gives him a shot and cover."""
    near = nearest(enemies, man.at, 2)
    if not near or (apart := math.dist(man.at, near[0].at)) < allowance(state, man):
        return
    layout, foe, tables = state.table.layout, near[0], shot_tables(state.rulebook)
    shots = tables.shots(man, foe.lives)
    ahead = [
        post
        for post in within(posts(layout, state.numbers.walking), man.at, allowance(state, man))
        if math.dist(post, foe.at) <= apart - allowance(state, man) / 2
        and shots[tables.band_of(math.dist(post, foe.at) - man.radius - foe.radius)][0].worth
        and layout.map.floor_at(post) == layout.map.floor_at(man.at)
    ]
    if ahead := sorted(ahead, key=lambda post: math.dist(post, foe.at))[:4]:
        seen = estimate_sight(state, stances(man, ahead), [foe.stance])
        for post, sheltered in zip(ahead, (seen.visible & seen.ours_in_cover)[:, 0], strict=True):
            if sheltered and walker(state, man).within((man.at, post), allowance(state, man)):
                yield Move(man.id, (man.at, post))
