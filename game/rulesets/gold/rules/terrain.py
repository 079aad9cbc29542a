"""The table as the rules of gold read it: who walks where, and who sees whom."""

import math
from collections.abc import Sequence

from game.caching import cache_by_identity
from game.rules.sight import sight_in
from game.rulesets.gold.rules.charts import FOLIAGE
from game.rulesets.gold.rules.state import Gold, Man
from game.table.geometry import SLACK, Disc, nearest_on
from game.table.layout import Layout, cached_per_layout
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker
from game.table.sight import Sight, Stance
from game.table.sight_matrix import SightMatrix, sight_matrix


def gait(state: Gold, man: Man) -> Gait:
    return state.rulebook.numbers.riding if man.mounted else state.rulebook.numbers.walking


def allowance(state: Gold, man: Man) -> float:
    """The centimetres that a man goes in one move."""
    numbers = state.rulebook.numbers
    move = numbers.horse_move if man.mounted else state.rulebook.rank[man.rank].move or numbers.foot_move
    return move * numbers.wounded_move / 100 if man.wounds else move


@cache_by_identity
def walker(state: Gold, man: Man, how: Gait | None = None) -> Walker:
    """The Walker that moves a man among everyone else. With the `hauling` gait, it moves the cart."""
    how = how or gait(state, man)
    table = state.table
    in_the_way = []
    carts = () if how is state.numbers.hauling else state.carts
    for cart in carts:
        gateway = gateway_of(state.table.layout, cart)
        # A rider who was in the gateway before the cart came can still ride out of it.
        if gateway is not None and not how.on_foot and gateway_of(state.table.layout, man.base) != gateway:
            table = table.with_gate(gateway, shut=True)
        # Men squeeze past a cart in a gateway, however narrow.
        if gateway is None or not how.on_foot:
            in_the_way.append(cart)
    horses = (horse.base for horse in state.horses)
    others = state.roster.bases.without(man.id).plus([*horses, *carts])
    return Walker(table, how, state.roster.enemy_bases(man.side).plus(in_the_way), others)


@cached_per_layout()
def gateway_of(layout: Layout, base: Disc) -> int | None:
    """The gate in whose gateway a base stands, if any."""
    return next((i for i in layout.gates if gate_gap(layout, i, base) < -SLACK), None)


def gate_gap(layout: Layout, index: int, base: Disc) -> float:
    gate = layout.gates[index]
    return math.dist(nearest_on(*gate.line, base.at), base.at) - base.radius - gate.thickness / 2


def sight(state: Gold, shooter: Man, target: Man) -> Sight:
    """The table's judgement of sight and cover, with gold's foliage and the cart."""
    return sight_in(state, shooter.stance, target.stance, FOLIAGE)


def estimate_sight(state: Gold, ours: Sequence[Stance], theirs: Sequence[Stance]) -> SightMatrix:
    """A bot's estimate of sight between many pairs."""
    return sight_matrix(state.table, ours, theirs, FOLIAGE.cover)
