"""The tactician: it prices each way of spending a man's two actions, and takes the best."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.records import changed
from game.rules.engine import Command
from game.rulesets.gold.bots.band import plan as band_plan
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import hiding_places, nearest, posts, within
from game.rulesets.gold.bots.position_value import outlook, stake
from game.rulesets.gold.bots.target_choice import best_attack, best_throw
from game.rulesets.gold.bots.team_plan import fitting_spots, part_of
from game.rulesets.gold.bots.weapon_value import shot_tables
from game.rulesets.gold.rules.activation import Face, activation
from game.rulesets.gold.rules.band import band_remains
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.seizing import guards
from game.rulesets.gold.rules.shooting import Unjam
from game.rulesets.gold.rules.state import ACTIONS, BAND, JEFE, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, walker
from game.rulesets.gold.suggestions.attacks import best
from game.table.geometry import Point, circle, snap, towards
from game.table.paths.reach import Reach

FOES = 5
SHELTERS = 12
DETOURS = 8
"""The most places to which a man looks for a way round."""
PATIENCE = 3
"""After this many rounds with no wound, a man goes looking for a fight as a scripted one does."""
IN_TOUCH = 130.0
"""A man who is farther than this from every enemy has nothing to weigh."""
WORTH_A_STEP = 0.01


class Candidate(NamedTuple):
    """One way to go on: a command, or a spot to reach in so many moves."""

    worth: float
    then: Command | Point
    moves: int = 0


def candidates(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man's candidate orders, best first. There are none where the script should decide."""
    part = band_plan.part_of(state, man) if man.side == BAND else part_of(state, man)
    if part in ("lead", "seize", "haul") or (part == "keep" and man not in guards(state)):
        return
    besieged = band_remains(state) and man.side != BAND
    every = state.men(BAND) if besieged else foes_of(state, man)
    foes = nearest(every, man.at, FOES)
    foes += [foe for foe in every if foe.rank == JEFE and foe not in foes]
    if not foes or math.dist(man.at, foes[0].at) > IN_TOUCH:
        return
    spots = _spots(state, man, foes, rng)
    if besieged:
        spots = fitting_spots(state, man, spots)
    choices, fights = _choices(state, man, spots, foes)
    must_press = man.side == BAND or part == "hunt" or state.round - state.last_blood > PATIENCE
    if must_press and not fights:
        return

    mover, reach, detours = walker(state, man), None, 0
    for _, then, moves in sorted(choices, key=lambda choice: -choice.worth):
        if isinstance(then, Command):
            yield then
        elif mover.within((man.at, then), moves * allowance(state, man)):
            yield Move(man.id, (man.at, then))
        elif (detours := detours + 1) <= DETOURS:
            reach = reach or Reach(mover, man.at, ACTIONS * allowance(state, man))
            if (path := reach.path_to(then)) and mover.within(path, moves * allowance(state, man)):
                yield Move(man.id, path)


def _choices(state: Gold, man: Man, spots: list[Point], foes: Sequence[Man]) -> tuple[list[Candidate], bool]:
    """The ways in which a man could go on, and whether he has attacked or could."""
    active, fresh = activation(state, man.id), activation(state, man.id).actions == ACTIONS
    attack, standing = outlook(state, man, [man.at, *spots], foes)
    here, choices = float(standing[0]), list[Candidate]()
    choices.append(Candidate(here + WORTH_A_STEP, Face(man.id, foes[0].at)))

    near = np.array([math.dist(man.at, spot) <= allowance(state, man) for spot in spots], bool)
    for spot, one_move, blow, there in zip(spots, near, attack[1:], standing[1:], strict=True):
        if one_move and not active.aimed:
            choices.append(Candidate(there + blow * fresh, spot, 1))
        elif fresh:
            choices.append(Candidate(there, spot, ACTIONS))

    for aiming in (False, True) if fresh else (False,):
        throw = None if active.shot else best_throw(state, man, foes)
        if now := best(filter(None, (best_attack(state, man, foes, stake, aiming=aiming), throw))):
            # Having fired without aiming, he may still take the best place within a move.
            after = standing[1:][near].max(initial=here) if fresh and not aiming else here
            choices.append(Candidate(now.worth + after + 2 * WORTH_A_STEP, now.command))

    tables = shot_tables(state.rulebook)
    for gun in man.jammed:
        cleared = changed(man, jammed=tuple(other for other in man.jammed if other != gun))
        gain = float(
            (tables.firepower(cleared, 2) - tables.firepower(man, 2))[: tables.band_of(40) + 1].mean()
        )
        shot = best_attack(state, cleared, foes, stake, aiming=False) if fresh else None
        worth = here + 2 * gain + 2 * WORTH_A_STEP + (shot.worth if shot else 0)
        choices.append(Candidate(worth, Unjam(man.id, gun)))
    return choices, bool(active.shot or active.brawled or attack[0] or (fresh and attack[1:][near].any()))


def _spots(state: Gold, man: Man, foes: Sequence[Man], rng: Random) -> list[Point]:
    """The spots to weigh: rings round a man, nearby cover, and places just within close range of enemies."""
    move, moves = allowance(state, man) - 0.1, activation(state, man.id).actions
    spots = [*circle(man.at, move / 2, 8), *circle(man.at, move, 16)]
    layout, walking = state.table.layout, state.numbers.walking
    for shelter in posts(layout, walking), hiding_places(layout, walking):
        handy = within(shelter, man.at, move * moves)
        spots += rng.sample(handy, min(len(handy), SHELTERS))
    spots += circle(man.at, move * moves, 12) if moves > 1 else ()
    for foe in foes[:3]:
        touching = foe.radius + man.radius
        spots += (snap(towards(foe.at, man.at, touching + gap)) for gap in (4, 9.5, 19.5))
        spots += circle(foe.at, touching + 4, 5)
    in_reach = (spot for spot in spots if 1 < math.dist(spot, man.at) < move * moves + 0.05)
    return list(filter(walker(state, man).has_room, in_reach))
