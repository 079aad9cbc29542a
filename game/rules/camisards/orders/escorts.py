"""Plans for moving the convoy, and for leading civilians away."""

import math

from game.errors import Refusal
from game.rules.camisards import escorting
from game.rules.camisards.going import Going
from game.rules.camisards.ground import nearest_edge, on_edge
from game.rules.camisards.state import Camisards, Man
from game.rules.core.engine import passes
from game.rules.core.orders import March, Plan, Pointer, Shading, Tool, offer
from game.rules.core.rolls import percent
from game.table.geometry import Disc, snap

FOLLOWS = percent(float(escorting.LEADING.mean(int)))


def hauling(state: Camisards) -> tuple[Tool, ...]:
    """The convoy's tool, while it has yet to move."""
    convoy, now = state.convoy, state.decision
    if not convoy or convoy.through or convoy.moved or not now or now.seat != convoy.side:
        return ()
    going = Going(state, convoy)

    def plan(pointer: Pointer) -> Plan:
        layout, goal = state.table.layout, snap(pointer.at)
        if not layout.holds(goal, convoy.radius):
            goal = on_edge(layout, goal, nearest_edge(layout, goal), convoy.radius)
        if not (path := going.as_far_as(going.way_to(goal), escorting.PLODS)):
            raise Refusal("The convoy finds no way there.")
        march = March(path, Disc(path[-1], convoy.radius))
        return Plan(
            (escorting.Haul(path),), "move the convoy", label=f"{going.cost(path)} ps", marches=(march,)
        )

    def shading() -> tuple[Shading, ...]:
        return (Shading(going.area(escorting.PLODS), ""),)

    edges = " or ".join(escorting.convoy_edges(state, convoy))
    prompt = f"Click where the convoy goes. It scores by leaving at the {edges} edge."
    return (offer("cart", "Convoy", prompt, plan, lambda: escorting.check_can_haul(state), shading=shading),)


def leaders(state: Camisards, men: list[Man]) -> list[Man]:
    """For each civilian who can be led now, the first man who could do it."""
    found = (
        next((man for man in men if passes(escorting.check_can_lead, state, man.id, index)), None)
        for index in range(len(state.civilians))
    )
    return list(dict.fromkeys(filter(None, found)))


def civilian_for(state: Camisards, man: Man) -> int:
    """Raises a Refusal that says why he cannot lead the nearest."""
    left = [index for index, each in enumerate(state.civilians) if not each.evacuated]
    if not left:
        raise Refusal("No civilian is left.")
    ready = [index for index in left if passes(escorting.check_can_lead, state, man.id, index)]
    index = min(ready or left, key=lambda index: math.dist(state.civilians[index].at, man.at))
    escorting.check_can_lead(state, man.id, index)
    return index


def lead(state: Camisards, man: Man, pointer: Pointer) -> Plan:
    index, layout = civilian_for(state, man), state.table.layout
    going, goal = Going(escorting.without(state, index), man), snap(pointer.at)
    if not layout.holds(goal, 2 * man.radius):
        goal = on_edge(layout, goal, nearest_edge(layout, goal), man.radius)
    if not (path := going.as_far_as(going.way_to(goal), escorting.PLODS)):
        raise Refusal("They find no way there.")
    order = escorting.Lead(man.id, index, path)
    _, civilian = order.beside(state)
    label = f"{FOLLOWS} that they go" + ", and the civilian is evacuated" * civilian.evacuated
    return Plan(
        (order,), "lead", path, Disc(path[-1], man.radius), label, marches=(March((), civilian.base),)
    )
