"""Sight in a game: through the table's terrain, and past the carts that stand on it."""

import math
from typing import Any

from game.rules.state import State
from game.table.sight import Foliage, Sight, Stance, sight


def sight_in(state: State[Any], viewer: Stance, target: Stance, foliage: Foliage) -> Sight:
    """What one figure sees of another."""
    if not state.carts:
        return sight(state.table, viewer, target, foliage, ())
    # Leaving out the carts that are far from the line lets its answer be used again when they have moved.
    detour = math.dist(viewer.at, target.at) + 2 * viewer.radius
    carts = (
        cart
        for cart in state.carts
        if math.dist(viewer.at, cart.at) + math.dist(cart.at, target.at) < detour + 2 * cart.radius
    )
    return sight(state.table, viewer, target, foliage, tuple(carts))


def piece_name(state: State[Any], piece: int | None, cart: str = "the cart") -> str:
    """The name of what blocks a sight or gives cover. A cart has no index among the pieces."""
    return cart if piece is None else state.table.layout.pieces[piece].name
