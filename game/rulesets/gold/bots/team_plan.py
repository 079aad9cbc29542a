"""Gives each man of a team his part while the band remains, such as keeping the gold."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from game.caching import cache_last_call
from game.rules.engine import Command
from game.rules.objectives.kinds import Seize
from game.rulesets.gold.bots.movement import haul, march, to_the_cart
from game.rulesets.gold.rules.band import band_remains, jefe, short_of_half
from game.rulesets.gold.rules.fort import is_inside
from game.rulesets.gold.rules.seizing import guards, holders, touches_the_cart
from game.rulesets.gold.rules.state import BAND, Gold, Man
from game.rulesets.gold.rules.terrain import allowance, gateway_of
from game.table.geometry import Point, between

Part = Literal["keep", "haul", "hunt", "defend", "fight"]
PRESSED = 22.0
"""A man with one of the band this near has no leisure to go after El Jefe."""
THREAT = 45.0
"""How near the cart one of the band must be to need a guard on it."""
SUPPORT = 32.0
"""How near the cart the rest of a team stays, while one of it is on guard."""
STAND_OFF = 4
"""The quiet rounds after which a band that is near the cart is no longer a threat to it."""


@cache_last_call
def part_of(state: Gold, man: Man) -> Part:
    if not band_remains(state):
        return "fight"
    if state.cart and state.goal.find(Seize):
        if keeper(state, man.side) is man:
            return "keep"
        if math.dist(man.at, state.cart.at) < allowance(state, man) and gateway_to_block(state):
            return "haul"
    return "hunt" if quarry(state, man) else "defend"


@cache_last_call
def keeper(state: Gold, team: str) -> Man | None:
    """The man of a team who is to guard the cart, if it is threatened and no other team guards it."""
    if not ((cart := state.cart) and state.goal.find(Seize) and _is_threatened(state)):
        return None
    if on_guard := guards(state):
        toughest = max(on_guard, key=lambda man: man.lives)
        return toughest if toughest.side == team else None
    return min(
        state.men(team), key=lambda man: math.dist(man.at, cart.at) / allowance(state, man) - man.lives / 4
    )


def _is_threatened(state: Gold) -> bool:
    """Whether the band holds the cart, or is near it and is run by someone who would gain by that."""
    is_sought = state.terms.band_has_turn or len(state.surviving) == 1
    # A band that only stands off wins in the end, so the cart's guard must go after it.
    if state.cart and is_sought and state.quiet_rounds < STAND_OFF:
        return any(man.side == BAND for man in state.near(state.cart.at, THREAT))
    return bool(state.rounds_held or holders(state))


def fitting_spots(state: Gold, man: Man, spots: Sequence[Point]) -> list[Point]:
    """Those of some spots from which a man can still play his part."""
    part, cart = part_of(state, man), state.cart
    if cart and part != "hunt" and keeper(state, man.side):
        far = _guard_range(state, man) if part == "keep" else max(SUPPORT, math.dist(man.at, cart.at) - 5)
        return [spot for spot in spots if math.dist(spot, cart.at) <= far]
    is_kept_in = part == "defend" and is_inside(state, man.at)
    return [spot for spot in spots if not is_kept_in or is_inside(state, spot)]


def _guard_range(state: Gold, man: Man) -> float:
    return man.radius + state.numbers.hauling.radius + state.numbers.seize_range


def quarry(state: Gold, man: Man) -> Man | None:
    """El Jefe, if his fall would break the band and a man is free to go after him."""
    if short_of_half(state) > 1 or (leader := jefe(state)) is None or leader.status != "standing":
        return None
    is_pressed = any(each.side == BAND and each is not leader for each in state.near(man.at, PRESSED))
    return None if is_pressed else leader


def gateway_to_block(state: Gold) -> Point | None:
    """The middle of the fort's nearest open gateway, while the cart is outside."""
    cart, table = state.cart, state.table
    if not (cart and state.terms.fort) or is_inside(state, cart.at):
        return None
    gates = table.layout.gates if gateway_of(table.layout, cart.base) is None else {}
    middles = (between(*gate.line, 0.5) for index, gate in gates.items() if index not in table.shut)
    return min(middles, key=lambda middle: math.dist(middle, cart.at), default=None)


def for_the_gold(state: Gold, man: Man) -> Iterator[Command]:
    """Orders to get near enough to guard the cart, or to drag it into the gateway, where it stops horses."""
    part = part_of(state, man)
    if part == "keep" and state.cart and man not in guards(state):
        yield from march(state, man, state.cart.at, short=_guard_range(state, man) - 3)
    elif part == "haul" and (gateway := gateway_to_block(state)):
        yield from haul(state, man, (gateway,)) if touches_the_cart(state, man) else to_the_cart(state, man)
