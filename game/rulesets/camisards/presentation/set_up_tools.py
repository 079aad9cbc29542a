"""Plans for the set-up: which step it is, the muster, and the choices of edge and order."""

from dataclasses import replace
from functools import partial
from itertools import starmap

from game.presentation.orders import Acting, Buying, Orders, Plan, Pointer, Recruit, Tool, nobody, offer
from game.rulesets.camisards.presentation import deployment_tools, scenery_tools
from game.rulesets.camisards.presentation.log import free_men_text
from game.rulesets.camisards.presentation.sheets import look_of, stats_of
from game.rulesets.camisards.rules.army_lists import (
    DRILLED,
    HENCHMAN,
    HILLFOLK,
    MOUNTED,
    PREACHER,
    PROFILES,
    RARE,
    broken_limits,
    on_offer,
    ready_made,
)
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.set_up.muster import Muster, Mustering, recruit
from game.rulesets.camisards.rules.set_up.step_kinds import ChoosingEdge, DeployCivilians, TakeEdge, TakeOrder
from game.rulesets.camisards.rules.set_up.zones import strip
from game.rulesets.camisards.rules.shooting import RANGES
from game.rulesets.camisards.rules.state import PACE, Camisards
from game.rulesets.camisards.rules.terrain import nearest_edge
from game.words import capital

LIMITS = (
    "Exactly one leader.",
    "Heroes are at most a quarter of the figures.",
    "A rare type is at most a fifth.",
)
TRAITS = {
    HILLFOLK: "not slowed by woods or scree",
    DRILLED: "loads as he walks",
    PREACHER: "+2 Nerve to men near him",
    MOUNTED: "faster, and +2 in a charge",
    RARE: "a fifth at most",
}


def orders(state: Camisards) -> Orders:
    match now := state.decision:
        case Mustering():
            return _buying(state, now.seat)
        case scenery.Laying():
            return scenery_tools.orders(state, now)
        case Deploying():
            return deployment_tools.orders(state, now)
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
    return _general("Choose below who deploys first. Whoever deploys second goes first.", tools)


def _general(prompt: str, tools: tuple[Tool, ...]) -> Acting:
    return Acting(prompt, (), nobody, None, "", general=tools)


def _buying(state: Camisards, side: str) -> Buying:
    lists, points = state.group(side).lists, state.terms.points
    keys, usual = on_offer(lists), ready_made(lists[0], points)

    def line(place: int, key: str) -> Recruit:
        man = recruit(key, side)
        name = man.name + f" ({key.split('/')[0]})" * (len(lists) > 1)
        return Recruit(name, man.points, stats_of(man), _remarks(key), replace(look_of(man), variant=place))

    steps = (step for step in state.steps if isinstance(step, DeployCivilians) and step.free)
    free = (
        f"You will get 4 to 6 more men. {free_men_text(step.free)}."
        for step in steps
        if step.free and step.side == state.other(side)
    )
    return Buying(
        "Choose your force with the arrows, or leave it as it is. Then click Muster.",
        tuple(starmap(line, enumerate(keys))),
        points,
        tuple(usual.get(key, 0) for key in keys),
        (*LIMITS, *free),
        lambda counts: tuple(broken_limits(dict(zip(keys, counts, strict=True)), points)),
        lambda counts: Muster(tuple((key, count) for key, count in zip(keys, counts, strict=True) if count)),
    )


def _remarks(key: str) -> str:
    """His rank, arms and traits, each with what it does."""
    profile = PROFILES[key]
    rank = f"{profile.rank}: two lives" * (profile.rank != HENCHMAN)
    arms = (
        arm.replace("-piece", " piece") + (f" ({RANGES[arm][1]} paces)" if arm in RANGES else "")
        for arm in profile.arms.split()
    )
    traits = (f"{trait}: {TRAITS[trait]}" for trait in profile.traits.split())
    return " ".join(f"{capital(words)}." for words in (rank, ", ".join(arms), *traits) if words)


def _edge(state: Camisards, pointer: Pointer) -> Plan:
    edge = nearest_edge(state.table.layout, pointer.at)
    return Plan(
        (TakeEdge(edge),),
        "take it",
        label=f"Take the {edge} edge",
        area=strip(state.table.layout, edge, 0, 4 * PACE),
    )
