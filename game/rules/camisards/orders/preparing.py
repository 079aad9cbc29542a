"""Plans for the set-up: which step it is, the muster, and the choices of edge and order."""

from functools import partial

from game.rules.camisards import scenery
from game.rules.camisards.deployment import (
    Deploying,
)
from game.rules.camisards.ground import nearest_edge
from game.rules.camisards.lists import HERO, LEADER, PROFILES, broken_limits, on_offer, ready_made
from game.rules.camisards.muster import Muster, Mustering, recruit
from game.rules.camisards.orders import deploying, laying
from game.rules.camisards.set_up import ChoosingEdge, TakeEdge, TakeOrder
from game.rules.camisards.sheets import look_of, stats_of
from game.rules.camisards.state import PACE, Camisards
from game.rules.camisards.zones import strip
from game.rules.core.orders import (
    Acting,
    Buying,
    Orders,
    Plan,
    Pointer,
    Recruit,
    Tool,
    nobody,
    offer,
)

LIMITS = (
    "Exactly one leader.",
    "Heroes are at most a quarter of the figures.",
    "A rare type is at most a fifth.",
)


def orders(state: Camisards) -> Orders:
    match now := state.decision:
        case Mustering():
            return _buying(state, now.seat)
        case scenery.Laying():
            return laying.orders(state, now)
        case Deploying():
            return deploying.orders(state, now)
        case ChoosingEdge():
            return _general(
                "",
                (
                    offer(
                        "flag",
                        "Edge",
                        "Click near the edge of the table that you take.",
                        partial(_edge, state),
                    ),
                ),
            )
    first, second = (Plan((TakeOrder(choice),), "choose") for choice in (True, False))
    tools = (
        offer("deploy", "Deploy first", "The enemy then starts.", lambda _: first, instant=True),
        offer("hold", "Deploy second", "You then start.", lambda _: second, instant=True),
    )
    return _general("Choose below who deploys first. Whoever deploys second has the first go.", tools)


def _general(prompt: str, tools: tuple[Tool, ...]) -> Acting:
    return Acting(prompt, (), nobody, None, "", general=tools)


def _buying(state: Camisards, side: str) -> Buying:
    lists, points = state.group(side).lists, state.terms.points
    keys, usual = on_offer(lists), ready_made(lists[0], points)

    def line(key: str) -> Recruit:
        man, profile = recruit(key, side), PROFILES[key]
        name = man.name + f" ({key.split('/')[0]})" * (len(lists) > 1)
        rank = [man.rank.capitalize()] * (man.rank in (LEADER, HERO))
        remarks = ", ".join(
            (
                *rank,
                *profile.arms.replace("-piece", "\N{NO-BREAK SPACE}piece").split(" "),
                *profile.traits.split(),
            )
        )
        return Recruit(name, man.points, stats_of(man), remarks.replace(", ,", ","), look_of(man))

    return Buying(
        f"Muster {state.side(side).spoken}: take the ready-made force, or change it.",
        tuple(map(line, keys)),
        points,
        tuple(usual.get(key, 0) for key in keys),
        LIMITS,
        lambda counts: tuple(broken_limits(dict(zip(keys, counts, strict=True)), points)),
        lambda counts: Muster(tuple((key, count) for key, count in zip(keys, counts, strict=True) if count)),
    )


def _edge(state: Camisards, pointer: Pointer) -> Plan:
    edge = nearest_edge(state.table.layout, pointer.at)
    return Plan(
        (TakeEdge(edge),),
        "take it",
        label=f"Take the {edge} edge",
        area=strip(state.table.layout, edge, 0, 4 * PACE),
    )
