"""The table as the rules of gold read it: who walks where, and who sees whom."""

import math
from collections.abc import Sequence

from game.caching import cache_by_identity, cache_last_call
from game.rules.sight import sight_in
from game.rules.state import Civilian
from game.rulesets.gold.rules.charts import FOLIAGE
from game.rulesets.gold.rules.state import Cart, Gold, Horse, Man
from game.table.bases import Bases
from game.table.geometry import SLACK, Disc, nearest_on
from game.table.layout import Layout, Table, cached_per_layout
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


@cache_last_call
def walker(state: Gold, man: Man, how: Gait | None = None) -> Walker:
    """The Walker that moves a man among everyone else. With the `hauling` gait, it moves the cart."""
    how, roster = how or gait(state, man), state.roster
    cart = None if how is state.numbers.hauling else state.cart
    table, enemies = state.table, roster.enemy_bases(man.side)
    if cart:
        table = table_for(state, man, how)
        # Men squeeze past a cart in a gateway, however narrow.
        if not how.on_foot or gateway_of(table.layout, cart.base) is None:
            enemies = enemies.plus(_bases_of((), cart, ()))
    props = _bases_of(state.horses, cart, state.civilians)
    return Walker(table, how, enemies, roster.bases.without(man.id).plus(props))


def table_for(state: Gold, man: Man, how: Gait) -> Table:
    """The table as a man finds it. To a horse, a gate is as good as shut while the cart stands in it."""
    table = state.table
    if how.on_foot or not state.cart or (gateway := gateway_of(table.layout, state.cart.base)) is None:
        return table
    # A rider who was in the gateway before the cart came can still ride out of it.
    return table if gateway_of(table.layout, man.base) == gateway else table.with_gate(gateway, shut=True)


@cache_by_identity
def _bases_of(horses: tuple[Horse, ...], cart: Cart | None, civilians: tuple[Civilian, ...]) -> Bases:
    on_table = (each for each in civilians if not each.evacuated)
    return Bases.of([prop.base for prop in (*horses, cart, *on_table) if prop])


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
