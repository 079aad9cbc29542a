"""The orders by which a bandolero plays his part."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from game.rules.engine import Command
from game.rulesets.gold.bots.band import entry, jefe
from game.rulesets.gold.bots.band.plan import Part, part_of
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import nearest, posts, within
from game.rulesets.gold.bots.movement import along, march, to_the_cart
from game.rulesets.gold.bots.target_choice import best_attack, clear_jams
from game.rulesets.gold.bots.weapon_value import shot_tables, stances
from game.rulesets.gold.rules.activation import EndActivation, Face, activation
from game.rulesets.gold.rules.fort import is_inside, way_in
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.state import ACTIONS, BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, estimate_sight, walker

GOOD_ATTACK, POT_SHOT = 0.2, 0.1
"""The worth at which an attack is made without closing first, and below which it is hardly worth making."""


def on_guard(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """The orders of a bandolero who keeps his post. There are none for any other man."""
    if man.side == BAND and part_of(state, man) == "guard":
        foes = foes_of(state, man)
        if attack := best_attack(state, man, foes):
            yield attack.command
        yield from clear_jams(state, man, only_if_unarmed=False)
        yield Face(man.id, nearest(foes, man.at, 1)[0].at)


def candidates(state: Gold, man: Man) -> Iterator[Command]:
    """A bandolero's candidate orders, best first."""
    part, foes = part_of(state, man), foes_of(state, man)
    if part == "seize" and not touches_the_cart(state, man):
        yield from to_the_cart(state, man)
    elif part in ("lead", "seize", "snipe"):
        if attack := best_attack(state, man, foes, aiming=part == "snipe"):
            yield attack.command
        if part == "lead":
            yield from jefe.to_safety(state, man, foes)
        if part != "snipe" or activation(state, man.id).shot:
            yield from clear_jams(state, man, only_if_unarmed=False)
            yield EndActivation(man.id)
    # A man who has yet to get in presses on, rather than take pot shots.
    least = GOOD_ATTACK if activation(state, man.id).actions == ACTIONS else POT_SHOT * (part != "hunt")
    if (attack := best_attack(state, man, foes, aiming=False, least=least)) and attack.worth >= least:
        yield attack.command
    yield from clear_jams(state, man, only_if_unarmed=True)
    if part in ("hunt", "snipe") and not man.mounted:
        yield from _take_cover(state, man, foes)
    yield from _advance(state, man, part, foes)
    if least and (attack := best_attack(state, man, foes)):
        yield attack.command


def _advance(state: Gold, man: Man, part: Part, foes: Sequence[Man]) -> Iterator[Command]:
    if part == "climb":
        yield from entry.over_the_wall(state, man)
    elif part == "enter":
        yield from entry.through_the_gate(state, man)
    elif part in ("hunt", "seize"):
        for target in nearest(foes, man.at, 1):
            yield from march(state, man, target.at, short=man.radius + target.radius + 1)
    if not is_inside(state, man.at) and (way := way_in(state, man)):
        yield from along(state, man, way.path)
    if part == "force" and not man.mounted:
        # The way to a gate may begin with a step back, which the rules forbid.
        yield from entry.over_the_wall(state, man)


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
