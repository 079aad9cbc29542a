"""The scripted team: it holds the fort while the band remains, and then turns on its rivals."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.records import changed
from game.rules.engine import Command
from game.rulesets.gold.bots.clock import POOR_ATTACK, can_wait, is_late
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import hiding_places, nearest, posts, posts_in, within
from game.rulesets.gold.bots.movement import march, straight_or_round, way_to
from game.rulesets.gold.bots.position_value import turns_to_face
from game.rulesets.gold.bots.target_choice import best_attack, best_throw, clear_jams, priority
from game.rulesets.gold.bots.team_plan import fitting_spots, for_the_gold, part_of, quarry
from game.rulesets.gold.bots.weapon_value import prospects
from game.rulesets.gold.rules.activation import Face, activation
from game.rulesets.gold.rules.fort import band_goal, is_inside, way_in
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.rulesets.gold.suggestions.attacks import Attack, best
from game.table.geometry import Point, bearing, snap, step, towards

GOOD_ATTACK = 0.45
CAUTION, WARY = 0.2, 1.1
"""What a wound taken weighs against a wound given: usually, and before a last rival has two turns."""
LULL = 3
"""After this many rounds with no wound, a man stops minding the risk."""
WORTH_MOVING = 0.04
THREATS = 3
CLOSE_RANGE = 10.0
POSTS_TRIED = 8


def candidates(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A team figure's candidate orders, best first."""
    active, part = activation(state, man.id), part_of(state, man)
    besieged = part != "fight"
    foes = state.men(BAND) if besieged else foes_of(state, man)
    if state.rounds_held or part == "haul":
        yield from for_the_gold(state, man)
    if not foes:
        yield from clear_jams(state, man, only_if_unarmed=False)
        return
    is_wary = _caution(state, man) == WARY
    throw = None if active.shot else best_throw(state, man, foes)
    attack = best(filter(None, (best_attack(state, man, foes), throw)))
    if attack and (active.actions == 1 or attack.worth >= GOOD_ATTACK):
        yield attack.command
    yield from clear_jams(state, man, only_if_unarmed=bool(attack))
    yield from for_the_gold(state, man)
    if part == "hunt" and (leader := quarry(state, man)) and not (attack and active.actions == 1):
        yield from march(state, man, leader.at, short=CLOSE_RANGE)
    if part == "defend" and state.terms.fort:
        yield from _hold_the_fort(state, man)
    if attack and attack.worth < POOR_ATTACK and part == "fight" and is_late(state):
        yield from _seek(state, man, foes, besieged)
    if is_wary and active.shot:
        yield from _fall_back(state, man, foes, rng)
    elif not active.aimed:
        yield from _better_post(state, man, foes, attack, rng)
    if attack:
        yield attack.command
    elif not (is_wary or active.shot or active.brawled or part == "keep" or can_wait(state, man.side)):
        yield from _seek(state, man, foes, besieged)
    yield Face(man.id, nearest(foes, man.at, 1)[0].at)


def _caution(state: Gold, man: Man) -> float:
    if state.round - state.last_blood >= LULL or is_late(state):
        return 0.0
    return WARY if len(state.surviving) == 2 and turns_to_face(state, man) > 1 else CAUTION


def _hold_the_fort(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to get inside, and to shut the gate once the man's friends are in too."""
    if not is_inside(state, man.at):
        if way := way_in(state, man):
            yield from march(state, man, way.path[-1])
    elif all(is_inside(state, friend.at) for friend in state.men(man.side)):
        table = state.table
        yield from (WorkGate(man.id, gate) for gate in table.layout.gates if gate not in table.shut)


def _seek(state: Gold, man: Man, foes: Sequence[Man], besieged: bool) -> Iterator[Command]:
    """Orders for a man with no target: he goes to the wall that faces the band, or else after an enemy."""
    foe = nearest(foes, man.at, 1)[0]
    fort = band_goal(state) if besieged and state.terms.fort else None
    if fort and foe.at not in fort.ground and _caution(state, man):
        mover, walls = (
            walker(state, man),
            fitting_spots(state, man, posts_in(state.table.layout, state.numbers.walking, fort.inside)),
        )
        ranked = sorted(walls, key=lambda post: math.dist(post, foe.at) + math.dist(post, man.at) / 4)
        post = mover.first_room(ranked)
        if post and math.dist(post, man.at) > 4:
            yield from march(state, man, post)
    else:
        yield from march(state, man, foe.at, short=man.radius + foe.radius + 2)


def _better_post(
    state: Gold, man: Man, foes: Sequence[Man], attack: Attack | None, rng: Random
) -> Iterator[Command]:
    """One move to where a man would shoot better or be safer, if there is such a place."""
    has_fired = activation(state, man.id).shot
    near = nearest(foes, man.at, THREATS)
    near += [foe for foe in foes if foe.rank == JEFE and foe not in near and priority(state, foe) > 2]
    # A man who has fired still wants a shot next turn.
    eagerness, caution = 0.5 if has_fired else 1.0, _caution(state, man)
    spots = fitting_spots(state, man, _spots(state, man, near[0], rng))
    shots, risks = prospects(state, man, [man.at, *spots], near)
    here, *scores = [
        eagerness * shot - caution * risk if shot > 0 or has_fired else -math.inf
        for shot, risk in zip(shots.tolist(), risks.tolist(), strict=True)
    ]
    staying = here + WORTH_MOVING
    if attack and not has_fired:
        staying = max(staying, attack.worth - caution * risks[0])
    better = sorted((pair for pair in zip(scores, spots, strict=True) if pair[0] > staying), reverse=True)
    if not better:
        return
    mover = walker(state, man)
    for spot in islice((spot for _, spot in better if mover.has_room(spot)), 3):
        if mover.within((man.at, spot), allowance(state, man)):
            yield Move(man.id, (man.at, spot))
        # The ways to a post are worked out once for all games. No other spot is worth a detour.
        way = way_to(state, man, spot) if spot in posts(state.table.layout, state.numbers.walking) else None
        if way and way.cost <= allowance(state, man) and mover.within(way.path, allowance(state, man)):
            yield Move(man.id, way.path)


def _fall_back(state: Gold, man: Man, foes: Sequence[Man], rng: Random) -> Iterator[Command]:
    """One move to where a man is safest from enemies who have two turns in which to come on."""
    move, near = allowance(state, man) - 0.1, nearest(foes, man.at, THREATS)
    steps = (min(allowance(state, foe), math.dist(foe.at, man.at) / 2) for foe in near)
    coming = [changed(foe, at=towards(foe.at, man.at, far)) for foe, far in zip(near, steps, strict=True)]
    shelters = (find(state.table.layout, state.numbers.walking) for find in (posts, hiding_places))
    handy = [spot for each in shelters for spot in within(each, man.at, move)]
    back = (snap(step(man.at, bearing(near[0].at, man.at) + turn, move)) for turn in (0, 50, -50))
    spots = list(
        filter(walker(state, man).has_room, (*rng.sample(handy, min(len(handy), POSTS_TRIED)), *back))
    )
    here, *risks = prospects(state, man, [man.at, *spots], [*near, *coming])[1].tolist()
    safer = sorted(pair for pair in zip(risks, spots, strict=True) if pair[0] < here - WORTH_MOVING)
    yield from straight_or_round(state, man, (spot for _, spot in safer[:3]), 1)


def _spots(state: Gold, man: Man, foe: Man, rng: Random) -> list[Point]:
    move, apart = allowance(state, man) - 0.1, math.dist(man.at, foe.at)
    handy = within(posts(state.table.layout, state.numbers.walking), man.at, move)
    closer = [towards(man.at, foe.at, min(move, apart - gap)) for gap in (12, 22) if apart > gap + 1]
    about = [step(man.at, rng.uniform(0, 360), rng.uniform(move / 3, move)) for _ in range(2)]
    return [*rng.sample(handy, min(len(handy), POSTS_TRIED)), *map(snap, closer + about)]
