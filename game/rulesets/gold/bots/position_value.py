"""What each place is worth to a tactician's man: the attack that it gives now, and the next exchange."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.rulesets.gold.bots.clock import is_late
from game.rulesets.gold.bots.diplomacy import weights
from game.rulesets.gold.bots.target_choice import blast_clearance, blast_worth, priority
from game.rulesets.gold.bots.weapon_value import shot_tables, stances
from game.rulesets.gold.rules.activation import activation
from game.rulesets.gold.rules.band import band_remains
from game.rulesets.gold.rules.brawl import brawl_between
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, estimate_sight, gait
from game.table.arrays import Floats
from game.table.geometry import Point, bearing, snap, step
from game.table.paths.walking import Walker

CAUTION = 0.42
"""The weight of a wound that a man may take in one enemy turn, against a wound that he gives now."""
BANDOLERO = 0.9
"""What one of the band is worth, against a sidekick's first wound."""
SPARE = 0.3
"""The enemy turns added to those that a man is sure to face, as he must still get away afterwards."""
LATER, SOON = 0.25, 0.55
"""The weight of a man's next attack if the enemy acts first, and if he does."""
UNSEEN = 0.6
"""The chance that a move will find a shot at a man who is out of sight now."""
FLANKS = (0, 55, -55)
"""The degrees off the straight line by which an enemy is expected to come on."""


class Outlook(NamedTuple):
    """The worth, in wounds, of each of some places."""

    attack: Floats
    standing: Floats
    """The worth of ending the activation there: the man's next attack, less the enemy's."""


def stake(state: Gold, man: Man) -> float:
    """What a wound to a man is worth. A tough man does more harm, and a last wound stops it."""
    if man.side == BAND:
        return priority(state, man) * BANDOLERO
    return weights(state).get(man.side, 1.0) * (1.7 if man.out_at > 2 else 1.0) * math.pow(2 / man.lives, 0.6)


def turns_to_face(state: Gold, man: Man) -> float:
    """How often each enemy acts before a man does again. The first player becomes the last."""
    if band_remains(state):
        return 0.3 if man.side == BAND else 1.0
    order = state.order
    place = order.index(man.side)
    between = (*order[place + 1 :], *order[1 : place or None])
    return sum(team in state.surviving for team in between) / max(1, len(state.surviving) - 1)


def outlook(state: Gold, man: Man, spots: Sequence[Point], foes: Sequence[Man]) -> Outlook:
    active, mine = activation(state, man.id), stances(man, spots)
    attack, later, risk = np.zeros((3, len(spots)))
    tables, arms_length = shot_tables(state.rulebook), state.numbers.brawl_range
    firepower, bands_of = tables.firepower, tables.bands_of
    for foe in foes:
        seen = estimate_sight(state, mine, stances(foe, [foe.at, *_approaches(state, foe, man.at)]))
        bands, gap, visible = bands_of(seen.gaps), seen.gaps[:, 0], seen.visible[:, 0]
        his, theirs = firepower(man, foe.lives + (len(foes) > 2)), firepower(foe, man.lives)
        covered = seen.theirs_in_cover[:, 0].astype(int)

        shot = his[bands[:, 0], covered] * (not active.shot)
        blow = _blow(state, man, foe) * (gap < arms_length) * (not active.brawled)
        attack = np.maximum(attack, np.maximum(shot, blow) * visible * stake(state, foe))

        closing = his[bands_of(gap - allowance(state, man))].mean(axis=1) * np.where(visible, 1.0, UNSEEN)
        later = np.maximum(later, np.maximum(closing, (shot + blow) * visible) * stake(state, foe))

        fire = (theirs[bands, seen.ours_in_cover.astype(int)] * seen.visible).max(axis=1)
        found = np.where(seen.visible.any(axis=1), 1.0, UNSEEN)
        after = gap - allowance(state, foe)
        rush = np.maximum(theirs[bands_of(after), 0], _blow(state, foe, man) * (after < arms_length))
        # One who is at arm's length already can both shoot and brawl.
        at_hand = _blow(state, foe, man) * (gap < arms_length) * visible
        risk += np.maximum(fire + at_hand, rush * UNSEEN * found)

    if man.dynamite and not active.shot:
        attack = np.maximum(attack, _throws(state, man, spots, foes))
    turns = turns_to_face(state, man)
    feared = 0 if is_late(state) else risk * stake(state, man) * CAUTION * (turns + SPARE)
    return Outlook(attack, later * (LATER if turns else SOON) - feared)


def _throws(state: Gold, man: Man, spots: Sequence[Point], foes: Sequence[Man]) -> list[float]:
    """The worth of a man's best throw from each spot."""
    blasts = [(foe.at, worth) for foe in foes if (worth := blast_worth(state, man, foe.at, stake)) > 0]
    least, most = blast_clearance(state), state.numbers.throw_range + man.radius
    return [max((w for at, w in blasts if least < math.dist(at, spot) <= most), default=0) for spot in spots]


def _blow(state: Gold, attacker: Man, defender: Man) -> float:
    return float(brawl_between(state, attacker, defender).chance(True))


def _approaches(state: Gold, foe: Man, at: Point) -> list[Point]:
    far = min(allowance(state, foe), math.dist(foe.at, at))
    ends = [snap(step(foe.at, bearing(foe.at, at) + turn, far)) for turn in FLANKS]
    costs = Walker(state.table, gait(state, foe)).costs_from(foe.at, ends)
    return [end for end, cost in zip(ends, costs, strict=True) if cost < math.inf]
