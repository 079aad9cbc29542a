"""The tactician: it prices each way of spending a man's two actions, and takes the best."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.records import changed
from game.rules.engine import Command
from game.rulesets.gold.bots.band import plan as band_plan
from game.rulesets.gold.bots.clock import POOR_ATTACK, can_wait, is_late
from game.rulesets.gold.bots.diplomacy import foes_of
from game.rulesets.gold.bots.firing_positions import hiding_places, nearest, posts, within
from game.rulesets.gold.bots.movement import way_to
from game.rulesets.gold.bots.position_value import outlook, stake, turns_to_face
from game.rulesets.gold.bots.target_choice import best_attack, best_split, best_throw
from game.rulesets.gold.bots.team_plan import fitting_spots, part_of
from game.rulesets.gold.bots.weapon_value import shot_tables
from game.rulesets.gold.rules.activation import Face, activation
from game.rulesets.gold.rules.band import band_remains
from game.rulesets.gold.rules.brawl import is_behind
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.seizing import guards
from game.rulesets.gold.rules.shooting import Unjam
from game.rulesets.gold.rules.state import ACTIONS, BAND, JEFE, Gold, Man, Turn
from game.rulesets.gold.rules.terrain import allowance, walker
from game.rulesets.gold.suggestions.attacks import best
from game.table.geometry import Path, Point, circle, snap, towards
from game.table.paths.reach import Reach

FOES = 7
SHELTERS = 20
PATIENCE, LAST_ROUNDS = 2, 12
"""After so many rounds with no wound, or with so many to go, a man goes looking for a fight."""
IN_TOUCH = 130.0
"""A man who is farther than this from every enemy has nothing to weigh."""
WORTH_A_STEP = 0.01


class Candidate(NamedTuple):
    """One way to go on."""

    worth: float
    command: Command
    attack: float = 0.0
    """The worth of the attack that it is, or that it leaves him."""


def candidates(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man's candidate orders, best first. There are none where the script should decide."""
    part = band_plan.part_of(state, man) if man.side == BAND else part_of(state, man)
    if part in ("lead", "seize", "enter", "haul") or (part == "keep" and man not in guards(state)):
        return
    if not (foes := _foes(state, man)):
        return
    spots, besieged = _spots(state, man, foes, rng), band_remains(state) and man.side != BAND
    choices = _choices(
        state, man, _paths(state, man, fitting_spots(state, man, spots) if besieged else spots), foes
    )
    active = activation(state, man.id)
    if not (active.shot or active.brawled) and _must_press(state, man, part, foes[0]):
        least = POOR_ATTACK if part == "fight" and is_late(state) else 0
        choices = [choice for choice in choices if choice.attack > least]
    yield from (choice.command for choice in sorted(choices, key=lambda choice: -choice.worth))


def weighed(state: Gold, man: Man, rng: Random, gain: Callable[[Point], float]) -> Iterator[Command]:
    """A man's candidate orders, best first, where ending on a spot is worth its `gain` besides."""
    if foes := _foes(state, man):
        choices = _choices(state, man, _paths(state, man, _spots(state, man, foes, rng)), foes, gain)
        yield from (choice.command for choice in sorted(choices, key=lambda choice: -choice.worth))


def _foes(state: Gold, man: Man) -> list[Man]:
    """The enemies whom a man reckons with. There are none if all are far off."""
    every = state.men(BAND) if band_remains(state) and man.side != BAND else foes_of(state, man)
    foes = nearest(every, man.at, FOES)
    foes += [foe for foe in every if foe.rank == JEFE and foe not in foes]
    return foes if foes and math.dist(man.at, foes[0].at) <= IN_TOUCH else []


def _must_press(state: Gold, man: Man, part: str, foe: Man) -> bool:
    """Whether a man has nothing to gain by waiting, and so attacks or else goes on by the script."""
    # He would rather go in when he has two turns running than when his enemy has.
    patience = PATIENCE + 2 * (turns_to_face(state, man) > 1)
    if man.side != BAND and can_wait(state, man.side):
        return False
    if man.side == BAND or part == "hunt" or state.round - state.last_blood > patience:
        return True
    if part != "fight":
        return False
    way = way_to(state, man, foe.at)
    return state.last_round - state.round < min(LAST_ROUNDS, state.round) or not way or way.cost > IN_TOUCH


def _paths(state: Gold, man: Man, spots: Sequence[Point]) -> list[tuple[Path, int]]:
    """The path to each of some spots that a man can reach in this activation, and the moves that it takes."""
    mover, move = walker(state, man), allowance(state, man)
    actions = activation(state, man.id).actions
    reach = Reach(mover, man.at, actions * move)
    paths = filter(None, map(reach.path_to, spots))
    needed = ((path, next((n for n in (1, actions) if mover.within(path, n * move)), 0)) for path in paths)
    return [(path, moves) for path, moves in needed if moves]


def _choices(
    state: Gold,
    man: Man,
    paths: list[tuple[Path, int]],
    foes: Sequence[Man],
    gain: Callable[[Point], float] | None = None,
) -> list[Candidate]:
    active, fresh = activation(state, man.id), activation(state, man.id).actions == ACTIONS
    attack, standing = outlook(state, man, [man.at, *(path[-1] for path, _ in paths)], foes)
    if gain:
        standing += [gain(man.at), *(gain(path[-1]) for path, _ in paths)]
    here = safest = float(standing[0])
    choices = [Candidate(here + WORTH_A_STEP, Face(man.id, foes[0].at))]
    for (path, moves), blow, there in zip(paths, attack[1:].tolist(), standing[1:].tolist(), strict=True):
        blow *= fresh and moves == 1
        safest = max(safest, there) if moves == 1 else safest
        choices.append(Candidate(there + blow, Move(man.id, path), blow))
    others = () if active.shot else (best_throw(state, man, foes, stake), best_split(state, man, foes, stake))
    for aiming in (False, True) if fresh else (False,):
        if now := best(filter(None, (best_attack(state, man, foes, stake, aiming=aiming), *others))):
            # Having fired without aiming, he may still take the best place within a move.
            after = safest if fresh and not aiming else here
            choices.append(Candidate(now.worth + after + 2 * WORTH_A_STEP, now.command, now.worth))
    tables = shot_tables(state.rulebook)
    for gun in man.jammed:
        cleared = changed(man, jammed=tuple(other for other in man.jammed if other != gun))
        more = float(
            (tables.firepower(cleared, 2) - tables.firepower(man, 2))[: tables.band_of(40) + 1].mean()
        )
        shot = best_attack(state, cleared, foes, stake, aiming=False) if fresh else None
        blow = shot.worth if shot else 0
        choices.append(Candidate(here + 2 * more + 2 * WORTH_A_STEP + blow, Unjam(man.id, gun), blow))
    return choices


def _spots(state: Gold, man: Man, foes: Sequence[Man], rng: Random) -> list[Point]:
    """The spots to weigh: rings round a man, nearby cover, and places just within close range of enemies."""
    if activation(state, man.id).aimed:
        return []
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
        spots += (
            spot for gap in (4, 9.5, 19.5) for spot in circle(foe.at, touching + gap, round(5 + gap / 2))
        )
    in_reach = (spot for spot in spots if 1 < math.dist(spot, man.at) < move * moves + 0.05)
    return list(filter(walker(state, man).has_room, in_reach))


def turn_about(state: Gold) -> Command | None:
    """The free turn by which a man who has used his actions faces an enemy who is behind him."""
    if not isinstance(turn := state.decision, Turn) or not turn.active or turn.active.actions:
        return None
    man = state.figures[turn.active.figure]
    for foe in nearest(foes_of(state, man), man.at, 1) if man.status == "standing" else ():
        if is_behind(foe.at, man) and math.dist(foe.at, man.at) < ACTIONS * allowance(state, foe):
            return Face(man.id, foe.at)
    return None
