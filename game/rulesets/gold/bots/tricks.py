"""Three cheap tricks, which show whether a scenario can be won without playing it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.rules.engine import Command
from game.rulesets.gold.bots import objectives
from game.rulesets.gold.bots.firing_positions import hiding_places, nearest, posts, within
from game.rulesets.gold.bots.movement import march, straight_or_round
from game.rulesets.gold.bots.target_choice import best_attack, best_split, best_throw, clear_jams
from game.rulesets.gold.bots.weapon_value import prospects, stances
from game.rulesets.gold.rules.activation import Face, activation, targets
from game.rulesets.gold.rules.fort import distance_from_fort
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, estimate_sight, walker
from game.rulesets.gold.suggestions.attacks import best
from game.table.geometry import Point, circle

WATCHED = 12
"""How many of the nearest enemies a man reckons with."""
SEEN, OUT_OF_REACH = 25.0, 70.0
"""The centimetres that a hider would give to be out of one enemy's sight, and beyond which he feels safe."""


def camp(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man takes the best post within a move of his start, and then only attacks."""
    foes = nearest(targets(state, man), man.at, WATCHED)
    if state.round == 1 and not activation(state, man.id).moved:
        spots = [
            man.at,
            *within(posts(state.table.layout, state.numbers.walking), man.at, allowance(state, man)),
        ]
        shots, risks = prospects(state, man, spots, foes)
        yield from _to_the_best(state, man, spots, (shots - risks / 3).tolist(), moves=1)
    yield from _fight(state, man, foes)


def hide(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man keeps out of sight and out of reach, and away from the fort that the band is tied to."""
    if not (foes := nearest(targets(state, man), man.at, WATCHED)):
        return
    moves = activation(state, man.id).actions
    far = moves * allowance(state, man) - 0.1
    shelters = within(hiding_places(state.table.layout, state.numbers.walking), man.at, far)
    spots = [man.at, *filter(walker(state, man).has_room, (*shelters, *circle(man.at, far, 16)))]
    seen = estimate_sight(state, stances(man, spots), [foe.stance for foe in foes])
    safety = seen.gaps.min(axis=1).clip(0, OUT_OF_REACH) - SEEN * seen.visible.sum(axis=1)
    if state.men(BAND):
        safety += [min(OUT_OF_REACH, 2 * distance_from_fort(state, man, spot)) for spot in spots]
    yield from _to_the_best(state, man, spots, safety.tolist(), moves)


def rush(state: Gold, man: Man, rng: Random) -> Iterator[Command]:
    """A man makes straight for his objective, or else for the cart or the enemy, and fights only there."""
    foes = nearest(targets(state, man), man.at, WATCHED)
    if task := objectives.task_of(state, man):
        yield from objectives.rush(state, man, task, foes)
    elif goal := state.cart or next(iter(foes), None):
        yield from march(state, man, goal.at, short=man.radius + goal.radius + 1)
    yield from _fight(state, man, foes)


def _fight(state: Gold, man: Man, foes: Sequence[Man]) -> Iterator[Command]:
    has_fired = activation(state, man.id).shot
    others = () if has_fired else (best_throw(state, man, foes), best_split(state, man, foes))
    attack = best(filter(None, (best_attack(state, man, foes), *others)))
    yield from clear_jams(state, man, only_if_unarmed=False)
    if attack:
        yield attack.command
    yield from (Face(man.id, foe.at) for foe in foes[:1])


def _to_the_best(
    state: Gold, man: Man, spots: list[Point], scores: list[float], moves: int
) -> Iterator[Command]:
    """Moves to the spots that score more than the first, which is where the man stands."""
    better = sorted((pair for pair in zip(scores, spots, strict=True) if pair[0] > scores[0]), reverse=True)
    yield from islice(straight_or_round(state, man, (spot for _, spot in better[:12]), moves), 3)
