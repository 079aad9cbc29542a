"""Gives each of the band his part, and chooses who acts next."""

import math
from collections.abc import Sequence
from itertools import repeat
from typing import Literal, NamedTuple

from game.caching import cache_last_call
from game.rules.objectives.kinds import Seize
from game.rulesets.gold.bots.clock import can_wait
from game.rulesets.gold.bots.diplomacy import foes_of, weights
from game.rulesets.gold.bots.firing_positions import nearest
from game.rulesets.gold.bots.objectives import task_of
from game.rulesets.gold.rules.band import jefe
from game.rulesets.gold.rules.fort import is_inside, way_in
from game.rulesets.gold.rules.state import BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import gait, gate_gap, sight, table_for
from game.table.geometry import Disc, between

Part = Literal["lead", "seize", "hunt", "snipe", "enter", "force", "climb", "guard"]


class Temperament(NamedTuple):
    """One way in which the band goes about it."""

    climbers: int
    """How many in every four go over the walls, even if a gate is open."""
    patience: int
    """The rounds for which men with rifles keep to cover and shoot."""
    thieves: int
    """How many go for the cart."""


TEMPERAMENTS = {
    "bold": Temperament(climbers=1, patience=0, thieves=1),
    "cunning": Temperament(climbers=4, patience=0, thieves=1),
    "wary": Temperament(climbers=2, patience=3, thieves=1),
    "greedy": Temperament(climbers=2, patience=0, thieves=4),
}
CHASE = 35.0
"""A bandolero turns aside from the fort for an enemy outside it who is this near."""
AT_A_GATE, FORCERS = 9.0, 3
"""The centimetres from a gate's middle within which a man crowds it, and how many may try to force it."""
HEAD_START = 30.0
"""The centimetres by which a man who is needed counts as nearer to the enemy, when activations are short."""


@cache_last_call
def part_of(state: Gold, man: Man) -> Part:
    temperament = TEMPERAMENTS[state.terms.temperament]
    if man.rank == JEFE and (state.terms.rising or len(state.men(BAND)) > 1 or can_wait(state, BAND)):
        return "lead"
    if keeps_his_post(state, man):
        return "guard"
    if man.id in thieves(state):
        return "seize"
    if state.terms.fort is None or is_inside(state, man.at) or _has_a_quarry_outside(state, man):
        return "hunt"
    has_a_rifle = any(weapon.rifle for weapon in state.weapons_of(man))
    if state.round <= temperament.patience and state.round and has_a_rifle and not man.mounted:
        return "snipe"
    if (not man.mounted and man.id % 4 < temperament.climbers) or not way_in(state, man):
        return "climb"
    gate = gate_ahead(state, man)
    if gate is None or gate not in table_for(state, man, gait(state, man)).shut:
        return "enter"
    return "force" if gate in state.table.shut and _has_room_at(state, man, gate) else "climb"


@cache_last_call
def keeps_his_post(state: Gold, man: Man) -> bool:
    """Whether a footman who was here first does best to wait, as the teams must come to him in time.

    He does not once an enemy is near, is nearer to the goal than he is, or has him under fire from afar.
    """
    if man.mounted or state.terms.fort or not (can_wait(state, BAND) and (foes := foes_of(state, man))):
        return False
    if any(man.id in event.men for event in state.terms.events):
        return False
    near = nearest(foes, man.at, 1)[0]
    reach = max((weapon.ranges[-1] for weapon in state.weapons_of(man) if weapon.ranges), default=0.0)
    apart = math.dist(man.at, near.at)
    if apart < CHASE or _is_outflanked(state, man):
        return False
    return apart <= reach or not any(sight(state, foe, man).visible for foe in foes)


def _is_outflanked(state: Gold, man: Man) -> bool:
    """Whether a team figure has little farther to go than the man would, to be where his task wants him."""
    for foe in state.enemies(BAND):
        if (task := task_of(state, foe)) and task.verb != "haul":
            theirs, his = (min(map(math.dist, repeat(each.at), task.spots)) for each in (foe, man))
            if theirs < his + CHASE / 2:
                return True
    return False


def gate_ahead(state: Gold, man: Man) -> int | None:
    """The gate of the entrance that is nearest to a man, if it has one."""
    layout, way = state.table.layout, way_in(state, man)
    near = (
        gate for gate in layout.gates if way and gate_gap(layout, gate, Disc(way.path[-1], 0)) < AT_A_GATE
    )
    return next(near, None)


@cache_last_call
def thieves(state: Gold) -> list[int]:
    """The men who go for the cart. A team that is still in the game sends none, as it would lose by them."""
    if not state.cart or state.deciding in state.surviving or not state.goal.find(Seize):
        return []
    is_in_the_fort = state.terms.fort is not None and is_inside(state, state.cart.at)
    men = [m for m in state.men(BAND) if m.rank != JEFE and (not is_in_the_fort or is_inside(state, m.at))]
    return [man.id for man in nearest(men, state.cart.at, TEMPERAMENTS[state.terms.temperament].thieves)]


def pick(state: Gold, ready: Sequence[Man]) -> Man:
    """The bandolero to activate next: one who is needed, or else the nearest to an enemy who matters."""
    if not (enemies := foes_of(state, ready[0])):
        return ready[0]
    # With time on his side, El Jefe must not be left to drift out of his shelter.
    if can_wait(state, BAND) and (leader := jefe(state)) and leader in ready:
        return leader
    fought = weights(state)
    heaviest = max([fought[enemy.side] for enemy in enemies])
    spots = [enemy.at for enemy in enemies if fought[enemy.side] == heaviest]
    needed = thieves(state)

    def remoteness(man: Man) -> float:
        # Left to drift, riders would crowd the gate, and El Jefe would ride up to it.
        haste = man.mounted + 2 * (man.rank == JEFE) + (man.id in needed)
        return min(map(math.dist, repeat(man.at), spots)) - HEAD_START * haste

    return min(ready, key=remoteness)


def _has_a_quarry_outside(state: Gold, man: Man) -> bool:
    near = [foe for foe in state.others_near(BAND, man.at, CHASE) if foe.side in weights(state)]
    return any(
        not is_inside(state, foe.at) and sight(state, man, foe).visible for foe in nearest(near, man.at, 1)
    )


def _has_room_at(state: Gold, man: Man, gate: int) -> bool:
    middle = between(*state.table.layout.gates[gate].line, 0.5)
    there = [each for each in state.near(middle, AT_A_GATE) if each.side == BAND]
    return len(there) < FORCERS or man in nearest(there, middle, FORCERS)
