"""Chooses whom a bot's man attacks, and how."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from game.rules.engine import Command, why_not
from game.rules.rolls import at_least
from game.rulesets.gold.bots.diplomacy import weights
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.weapon_value import shot_tables
from game.rulesets.gold.rules import dynamite
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.band import short_of_half
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.shooting import Shoot, Unjam, working_guns
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.suggestions import attacks
from game.rulesets.gold.suggestions.attacks import Attack
from game.rulesets.objective_tasks import quarries
from game.table.geometry import gap
from game.table.sight_matrix import at_a_glance

CONSIDERED = 8
"""How many of the nearest enemies a man thinks about."""
STRAYING = 3.0
"""The centimetres that a friend is kept from a blast, for each die by which dynamite strays."""

Priority = Callable[[Gold, Man], float]


def priority(state: Gold, target: Man) -> float:
    """The weight of a wound to a target. El Jefe's fall is wasted until half the band are down."""
    if not state.goal.is_a_plain_fight and target.id in quarries(state, state.deciding or ""):
        return 2.0
    if target.rank == JEFE:
        return 4.0 if short_of_half(state) <= 1 else 0.5
    if target.side == BAND:
        return 1.2 * (2 if state.rounds_held and touches_the_cart(state, target) else 1)
    return (1.2 if target.lives == 1 else 1.0) * weights(state).get(target.side, 1.0)


def best_attack(
    state: Gold, man: Man, enemies: Sequence[Man], priority: Priority = priority, *, aiming: bool = True
) -> Attack | None:
    near = nearest(enemies, man.at, CONSIDERED)
    near += [enemy for enemy in enemies if enemy.rank == JEFE]
    reach = state.numbers.brawl_range + state.numbers.horse_base
    found = [
        Attack(brawl.worth * priority(state, target), brawl.command)
        for target in takewhile(lambda target: math.dist(man.at, target.at) < reach, near)
        for brawl in attacks.brawls(state, man, target)
    ]
    active = activation(state, man.id)
    if not active.shot and (shot := _best_shot(state, man, near, priority, aiming and not active.moved)):
        found.append(shot)
    return attacks.best(found)


def _best_shot(
    state: Gold, man: Man, targets: Sequence[Man], priority: Priority, aiming: bool
) -> Attack | None:
    """A man's best shot. Exact sight is slow, so it is found only for targets who could beat the best."""
    estimates, tables = [], shot_tables(state.rulebook)
    for target in targets:
        at_range = tables.shots(man, target.lives, aiming)[tables.band_of(gap(man.base, target.base))]
        if at_range[0].worth:
            estimates.append((at_range[0].worth * priority(state, target), at_range, target))
    best, most = None, 0.0
    for estimate, at_range, target in sorted(estimates, key=lambda estimate: -estimate[0]):
        if estimate <= most:
            break
        unseen, covered = at_a_glance(state.table, man.stance, target.stance)
        if unseen or (covered and at_range[1].worth * priority(state, target) <= most):
            continue
        if (view := sight(state, man, target)).visible:
            worth, mode, gun = at_range[view.cover]
            if (worth := worth * priority(state, target)) > most:
                best, most = Shoot(man.id, gun, mode, (target.id,) * mode.shots), worth
    return Attack(most, best) if best else None


def best_throw(state: Gold, man: Man, foes: Sequence[Man]) -> Attack | None:
    """A man's best throw of dynamite, reckoned to catch those near the spot about half the time."""
    if not man.dynamite:
        return None
    fought, numbers = weights(state), state.numbers
    friends = [each for each in state.standing if each.side == man.side or each.side not in fought]
    clearance = numbers.blast + STRAYING * numbers.deviation_dice
    throws = []
    for foe in nearest(foes, man.at, 6):
        throw = dynamite.Throw(man.id, foe.at)
        in_range = math.dist(man.at, foe.at) <= numbers.throw_range + man.radius
        safe = in_range and all(math.dist(friend.at, foe.at) > clearance for friend in friends)
        if safe and not why_not(state, throw):
            needs, caught = dynamite.caught(state, foe.at)
            enemies = sum(victim.side == foe.side for victim in caught)
            throws.append(Attack(0.55 * float(at_least(needs).mean(int)) * enemies - 0.1, throw))
    return attacks.best(throws)


def clear_jams(state: Gold, man: Man, *, only_if_unarmed: bool) -> Iterator[Command]:
    if not (only_if_unarmed and working_guns(state, man)):
        yield from (Unjam(man.id, gun) for gun in man.jammed)
