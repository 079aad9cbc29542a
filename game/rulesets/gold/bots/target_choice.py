"""Chooses whom a bot's man attacks, and how."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, permutations, takewhile
from operator import itemgetter

from game.errors import Refusal
from game.rules.engine import Command, why_not
from game.rules.rolls import at_least
from game.rulesets.gold.bots.diplomacy import weights
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.weapon_value import shot_tables
from game.rulesets.gold.rules import dynamite
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.band import jefe, short_of_half
from game.rulesets.gold.rules.seizing import touches_the_cart
from game.rulesets.gold.rules.shooting import Shoot, Unjam, working_guns
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.suggestions import attacks
from game.rulesets.gold.suggestions.attacks import Attack
from game.rulesets.objective_tasks import quarries
from game.table.geometry import Point
from game.table.sight_matrix import at_a_glance

CONSIDERED = 8
"""How many of the nearest enemies a man thinks about."""
SPLIT_AMONG = 3
KEPT_IN_HAND = 0.2
"""What a stick is worth unthrown, as a chance to wound one man."""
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
    state: Gold,
    man: Man,
    enemies: Sequence[Man],
    priority: Priority = priority,
    *,
    aiming: bool = True,
    least: float = 0.0,
) -> Attack | None:
    """A man's best brawl or shot. It spends no time on shots that are worth less than `least`."""
    near = nearest(enemies, man.at, CONSIDERED)
    if man.side != BAND and (leader := jefe(state)) and leader.status == "standing":
        near.append(leader)
    reach = state.numbers.brawl_range + state.numbers.horse_base
    found = [
        Attack(brawl.worth * priority(state, target), brawl.command)
        for target in takewhile(lambda target: math.dist(man.at, target.at) < reach, near)
        for brawl in attacks.brawls(state, man, target)
    ]
    active = activation(state, man.id)
    if not active.shot and (
        shot := _best_shot(state, man, near, priority, aiming and not active.moved, least)
    ):
        found.append(shot)
    return attacks.best(found)


def _best_shot(
    state: Gold, man: Man, targets: Sequence[Man], priority: Priority, aiming: bool, least: float
) -> Attack | None:
    """A man's best shot. Exact sight is slow, so it is found only for targets who could beat the best."""
    estimates, tables = [], shot_tables(state.rulebook)
    for target in targets:
        apart = math.dist(man.at, target.at) - man.radius - target.radius
        at_range = tables.shots(man, target.lives, aiming)[tables.band_of(apart)]
        if in_the_open := at_range[0].worth:
            weight = priority(state, target)
            estimates.append((in_the_open * weight, weight, at_range, target))
    best, most = None, least
    for at_best, weight, at_range, target in sorted(estimates, key=itemgetter(0), reverse=True):
        if at_best <= most:
            break
        unseen, covered = at_a_glance(state.table, man.stance, target.stance)
        if unseen or (covered and at_range[1].worth * weight <= most):
            continue
        if (view := sight(state, man, target)).visible:
            worth, mode, gun = at_range[view.cover]
            if (worth := worth * weight) > most:
                best, most = Shoot(man.id, gun, mode, (target.id,) * mode.shots), worth
    return Attack(most, best) if best else None


def best_split(state: Gold, man: Man, foes: Sequence[Man], priority: Priority = priority) -> Attack | None:
    """A man's best way to fire two shots at two men, which wastes no hit on one who has fallen."""
    ways = {
        (mode, man.weapons[gun]): gun for mode, gun in attacks.ways_to_fire(state, man) if mode.shots == 2
    }
    in_sight = (foe for foe in nearest(foes, man.at, CONSIDERED) if sight(state, man, foe).visible)
    found = []
    for pair in permutations(islice(in_sight, SPLIT_AMONG), 2) if ways else ():
        for (mode, _), gun in ways.items():
            with suppress(Refusal):
                shoot = Shoot(man.id, gun, mode, (pair[0].id, pair[1].id))
                found.append(Attack(_split_worth(state, shoot, pair, priority), shoot))
    return attacks.best(found)


def _split_worth(state: Gold, shoot: Shoot, pair: Sequence[Man], priority: Priority) -> float:
    shots = shoot.roll(state).shots
    hits = [shot.number * max(0, shot.sides + 1 - shot.needs) / shot.sides for shot in shots]
    worth = sum(min(hit, foe.lives) * priority(state, foe) for hit, foe in zip(hits, pair, strict=True))
    jams = sum(1 / shot.sides for shot in shots)
    return worth * (1 - attacks.JAM_COST * jams / max(sum(hits), 2 * attacks.JAM_COST))


def best_throw(state: Gold, man: Man, foes: Sequence[Man], priority: Priority = priority) -> Attack | None:
    if not man.dynamite:
        return None
    nearest_throw, farthest = blast_clearance(state), state.numbers.throw_range + man.radius
    spots = (foe.at for foe in nearest(foes, man.at, 6))
    throws = [
        Attack(blast_worth(state, man, spot, priority), dynamite.Throw(man.id, spot))
        for spot in spots
        if nearest_throw < math.dist(man.at, spot) <= farthest
    ]
    throws.sort(key=itemgetter(0), reverse=True)
    return next((throw for throw in throws if throw.worth > 0 and not why_not(state, throw.command)), None)


def blast_clearance(state: Gold) -> float:
    """How far a bot keeps its friends from the spot at which it throws."""
    return state.numbers.blast + STRAYING * state.numbers.deviation_dice


def blast_worth(state: Gold, man: Man, spot: Point, priority: Priority) -> float:
    """What a throw is worth, as it catches those at the spot about half the time. It is 0 near a friend."""
    fought = weights(state)
    near = (each for each in state.near(spot, blast_clearance(state)) if each is not man)
    if any(each.side == man.side or each.side not in fought for each in near):
        return 0.0
    needs, caught = dynamite.caught(state, spot)
    worth = sum(priority(state, victim) for victim in caught if victim is not man)
    return (float(at_least(needs).mean(int)) - KEPT_IN_HAND / max(1, len(caught))) * worth / 2


def clear_jams(state: Gold, man: Man, *, only_if_unarmed: bool) -> Iterator[Command]:
    if not (only_if_unarmed and working_guns(state, man)):
        yield from (Unjam(man.id, gun) for gun in man.jammed)
