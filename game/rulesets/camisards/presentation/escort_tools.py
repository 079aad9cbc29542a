"""The tools for moving the convoy, and for leading civilians away."""

import math
from dataclasses import replace

from game.errors import Refusal
from game.presentation.orders import (
    Dial,
    DialSetting,
    LaterOrder,
    MovePreview,
    Plan,
    Pointer,
    Shading,
    Tool,
    offer,
)
from game.rules.engine import passes
from game.rules.objectives.civilians import civilian_name
from game.rules.objectives.kinds import Evacuation
from game.rules.rolls import at_least, percent
from game.rules.state import NOWHERE
from game.rulesets.camisards.presentation import exit_tools
from game.rulesets.camisards.rules import escorting
from game.rulesets.camisards.rules.charts import PACE, WARD
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.rules.terrain import TOUCH, guards
from game.rulesets.camisards.rules.victory import last_turn
from game.table.edges import EDGES, from_edge, is_at_edge, nearest_edge, on_edge
from game.table.geometry import Disc, Path, Point, bearing, gap, snap
from game.table.regions import Region
from game.words import counted


def chance_to_follow(state: Camisards) -> str:
    return percent(float(at_least(state.numbers.lead_on).mean(int)))


CONVOY = "Convoy"
CLICK_MARGIN = 0.5
"""A click this near to a civilian is on him."""
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def hauling(state: Camisards) -> tuple[Tool, ...]:
    """The convoy's tool, while it has yet to move."""
    if not (convoy := _own_convoy(state)) or convoy.moved:
        return ()
    finder, edges = Pathfinder(state, convoy), escorting.convoy_edges(state, convoy)

    def plan(pointer: Pointer) -> Plan:
        if math.dist(pointer.at, convoy.at) <= convoy.radius:
            raise Refusal("The convoy is picked. Click where it goes.")
        if not (path := _escorted_path(finder, pointer.at, edges)):
            raise Refusal("The convoy finds no way there.")
        end = Disc(path[-1], convoy.radius)
        leaves = is_at_edge(state.table.layout, end, edges)
        label = "The convoy leaves the table" if leaves else f"The convoy goes {finder.cost(path)} paces"
        return Plan(
            (escorting.Haul(path),), "move the convoy", label=label, marches=(MovePreview(path, end),)
        )

    def shading() -> tuple[Shading, ...]:
        return (Shading(finder.area(state.numbers.slow_move), ""),)

    prompt = f"Click where the convoy goes, before its escort moves. It leaves by {exit_tools.named(edges)}."
    return (offer("cart", CONVOY, prompt, plan, lambda: escorting.check_can_haul(state), shading=shading),)


def _escorted_path(finder: Pathfinder, to: Point, edges: tuple[str, ...]) -> Path | None:
    """The path of the convoy or a led civilian. A click on an edge leaves by it, if need be straight out."""
    layout, mover = finder.layout, finder.mover

    def towards(goal: Point) -> Path | None:
        return finder.as_far_as(finder.way_to(goal), finder.state.numbers.slow_move)

    if edge := exit_tools.edge_at(finder.state, to, edges, max(exit_tools.RIM, 2 * mover.radius)):
        paths = [towards(on_edge(layout, spot, edge, mover.radius)) for spot in (to, mover.at)]
        off = (path for path in paths if path and is_at_edge(layout, Disc(path[-1], mover.radius), edges))
        return next(off, paths[0])
    inside = layout.holds(to, mover.radius)
    return towards(snap(to) if inside else on_edge(layout, to, nearest_edge(layout, to), mover.radius))


def escort(state: Camisards) -> list[Man]:
    """The friends beside the convoy, while it can move."""
    if state.convoy and passes(escorting.check_can_haul, state):
        return guards(state, state.convoy.base, state.convoy.side)
    return []


def are_the_escort(state: Camisards, men: list[Man]) -> bool:
    """Whether these men include the whole escort, so that moving them first could strand the convoy."""
    return bool(friends := escort(state)) and all(friend in men for friend in friends)


def _own_convoy(state: Camisards) -> Convoy | None:
    convoy, now = state.convoy, state.decision
    return convoy if convoy and not convoy.through and now and now.seat == convoy.side else None


def with_convoy_click(state: Camisards, tool: Tool) -> Tool:
    """A tool that is changed so that a click on the player's own convoy picks the convoy."""
    if not (convoy := _own_convoy(state)) or tool.label == CONVOY:
        return tool

    def plan(pointer: Pointer) -> Plan:
        if pointer.figure is not None or math.dist(pointer.at, convoy.at) > convoy.radius:
            return tool.plan(pointer)
        escorting.check_can_haul(state)
        return Plan((), "move it", label=CONVOY)

    return tool if tool.instant else replace(tool, plan=plan)


def with_convoy_warning(before: Camisards, after: Camisards, plan: Plan) -> Plan:
    convoy = _own_convoy(before)
    if not convoy or guards(after, convoy.base, convoy.side) or not guards(before, convoy.base, convoy.side):
        return plan
    warning = "The convoy has yet to move, and cannot without a friend beside it." * bool(escort(before))
    return replace(plan, label=f"{plan.label}\nLeaves the convoy behind".strip(), warning=warning)


def journey(state: Camisards, convoy: Convoy) -> str:
    """Says how long the convoy would take to leave, over open ground."""
    edges = escorting.convoy_edges(state, convoy)
    far = (
        min(from_edge(state.table.layout, convoy.at, edge) for edge in edges)
        - state.numbers.convoy_radius
        - TOUCH
    ) / PACE
    rounds, last = max(1, math.ceil(far / state.numbers.slow_move)), last_turn(state)
    time = f"at least {counted(rounds, 'round')}"
    if last and rounds > last:
        time = f"too far for {counted(last, 'round')}"
    return f"{counted(max(1, math.ceil(far)), 'pace')} to go, at {state.numbers.slow_move} a round: {time}"


def leaders(state: Camisards, men: list[Man]) -> list[Man]:
    """For each civilian who can be led now, the first man who could do it."""
    found = (
        next((man for man in men if passes(escorting.check_can_lead, state, man.id, index)), None)
        for index in range(len(state.civilians))
    )
    return list(dict.fromkeys(filter(None, found)))


def civilians_for(state: Camisards, man: Man) -> list[int]:
    """The civilians whom a man can lead, nearest first. Raises a Refusal if there is none."""
    left = [index for index, each in enumerate(state.civilians) if not each.evacuated]
    if not left:
        raise Refusal("No civilian is left.")
    left.sort(key=lambda index: math.dist(state.civilians[index].at, man.at))
    ready = [index for index in left if passes(escorting.check_can_lead, state, man.id, index)]
    if not ready:
        escorting.check_can_lead(state, man.id, left[0])
    return ready


def civilians_dial(state: Camisards, man: Man) -> Dial | None:
    """The choice of whom to lead, for a man who can lead more than one civilian."""
    ready = civilians_for(state, man) if passes(civilians_for, state, man) else []
    settings = []
    for index in ready:
        way = COMPASS[round(bearing(man.at, state.civilians[index].at) / 45) % len(COMPASS)]
        name = civilian_name(state, index)
        settings.append(DialSetting(name, name, (way,), f"He leads the civilian to his {way}", icon="lead"))
    return Dial(tuple(settings), settings[0].id) if settings[1:] else None


def civilian_at(state: Camisards, man: Man, at: Point) -> int | None:
    """The civilian at a spot, if a man's side is to lead civilians off."""
    if not state.goal.find(Evacuation, man.side) or man.rank == WARD:
        return None
    left = (index for index, each in enumerate(state.civilians) if not each.evacuated)
    gaps = {index: gap(state.civilians[index].base, Disc(at, 0)) for index in left}
    return min((index for index in gaps if gaps[index] <= CLICK_MARGIN), key=gaps.__getitem__, default=None)


def lead(state: Camisards, man: Man, pointer: Pointer) -> Plan:
    """The plan for leading a civilian towards a spot. A click on the civilian means the nearest edge."""
    ready = civilians_for(state, man)
    index, to = (
        next((each for each in ready if civilian_name(state, each) == pointer.setting), ready[0]),
        pointer.at,
    )
    if (clicked := civilian_at(state, man, to)) is not None and clicked in ready:
        layout = state.table.layout
        index, to = clicked, on_edge(layout, man.at, nearest_edge(layout, man.at), man.radius)
    if not (path := _escorted_path(Pathfinder(escorting.without(state, index), man), to, EDGES)):
        raise Refusal("They find no way there.")
    order = escorting.Lead(man.id, index, path)
    _, civilian = order.beside(state)
    label = f"{chance_to_follow(state)} that they go" + ", and the civilian is evacuated" * civilian.evacuated
    ring = Region.round(state.civilians[index].base).grown(0.4)
    ghost, marches = Disc(path[-1], man.radius), (MovePreview((), civilian.base),)
    return Plan((order,), "lead", path, ghost, label, marches=marches, area=ring, actor=man.id)


def leader_of(state: Camisards, men: list[Man], index: int) -> Man | None:
    """A man who can lead a civilian now: one of some men if possible, or else a friend of theirs."""
    friends = *men, *state.men(men[0].side)
    return next((man for man in friends if passes(escorting.check_can_lead, state, man.id, index)), None)


def leading_all(state: Camisards, side: str) -> tuple[Tool, ...]:
    """The tool that sends every civilian who can be led towards the nearest edge, if there are several."""
    orders: dict[int, LaterOrder] = {}
    for index, civilian in enumerate(state.civilians):
        free = (man for man in state.men(side) if man.id not in orders)
        if man := next((man for man in free if passes(escorting.check_can_lead, state, man.id, index)), None):
            orders[man.id] = LaterOrder(man.id, "lead", Pointer(civilian.at))
    if len(orders) < 2:
        return ()

    def plan(_: Pointer) -> Plan:
        # Each later way depends on who has followed by then, so it is found when its turn comes.
        first, *rest = orders.values()
        return replace(lead(state, state.figures[first.figure], first.pointer), later=tuple(rest))

    def needs() -> None:
        plan(Pointer(NOWHERE))

    prompt = f"{len(orders)} men each lead a civilian towards the nearest edge."
    return (offer("lead-all", "Lead all", prompt, plan, needs, instant=True, icon="unit"),)
