"""The orders for each step of the set-up, and the tools for the muster and for choosing edge and order."""

from dataclasses import replace
from functools import partial
from itertools import starmap

from game.presentation.orders import Acting, Buying, Orders, Plan, Pointer, Recruit, Tool, no_tools, offer
from game.rulesets.camisards.presentation import deployment_tools, scenery_tools
from game.rulesets.camisards.presentation.log import free_men_text
from game.rulesets.camisards.presentation.sheets import look_of, stats_of
from game.rulesets.camisards.rules.army_lists import broken_limits, on_offer, ready_made
from game.rulesets.camisards.rules.charts import DRILLED, HENCHMAN, HILLFOLK, MOUNTED, PACE, PREACHER, RARE
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.set_up.muster import Muster, Mustering, recruit
from game.rulesets.camisards.rules.set_up.step_kinds import ChoosingEdge, DeployCivilians, TakeEdge, TakeOrder
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.tool_parts import instant_tool
from game.table.edges import nearest_edge, strip
from game.words import capital, counted

LIMITS = (
    "Exactly one leader.",
    "Heroes are at most a quarter of the figures.",
    "A rare type is at most a fifth.",
)
TRAITS = {
    HILLFOLK: "not slowed by woods or scree",
    DRILLED: "reloads as he walks",
    PREACHER: "{0.preacher_near:+} Nerve to men near him",
    MOUNTED: "faster, and {0.charging_mounted:+} in a charge",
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
            prompt = "Click near the edge of the table that you take."
            return _general("", (offer("flag", "Edge", prompt, partial(_edge, state)),))
    tools = (
        instant_tool("deploy", "Deploy first", "The enemy then starts.", TakeOrder(True), "choose"),
        instant_tool("hold", "Deploy second", "You then start.", TakeOrder(False), "choose"),
    )
    return _general("Choose below who deploys first. Whoever deploys second goes first.", tools)


def _general(prompt: str, tools: tuple[Tool, ...]) -> Acting:
    return Acting(prompt, (), no_tools, None, "", general=tools)


def _buying(state: Camisards, side: str) -> Buying:
    lists, points = state.group(side).lists, state.points_for(side)
    keys, usual = on_offer(state.rulebook, lists), ready_made(state.rulebook, lists[0], points)

    def line(place: int, key: str) -> Recruit:
        man = recruit(state.rulebook, key, side)
        name = man.name + f" ({state.rulebook.rank[key].army})" * (len(lists) > 1)
        return Recruit(
            name, man.points, stats_of(man), _remarks(state, key), replace(look_of(state, man), variant=place)
        )

    steps = (s for s in state.steps if isinstance(s, DeployCivilians) and s.side == state.other(side))
    free = (
        f"You will get 4 to 6 more men. {free_men_text(state, step.free)}." for step in steps if step.free
    )
    return Buying(
        "Choose your force with the arrows, or leave it as it is. Then click Muster.",
        tuple(starmap(line, enumerate(keys))),
        points,
        tuple(usual.get(key, 0) for key in keys),
        (*LIMITS, *free),
        lambda counts: tuple(broken_limits(state.rulebook, dict(zip(keys, counts, strict=True)), points)),
        lambda counts: Muster(tuple((key, count) for key, count in zip(keys, counts, strict=True) if count)),
    )


def _remarks(state: Camisards, key: str) -> str:
    """The rank, arms and traits of a type of man, each with what it does."""
    profile = state.rulebook.rank[key]
    lives = "two lives" if profile.wounds == 2 else counted(profile.wounds, "life", "lives")
    rank = f"{profile.role}: {lives}" * (profile.role != HENCHMAN or profile.wounds > 1)
    weapons = (state.rulebook.weapon[arm] for arm in profile.arms)
    arms = (each.name + (f" ({each.ranges[1]} paces)" if each.ranges else "") for each in weapons)
    traits = (f"{trait}: {TRAITS[trait].format(state.numbers)}" for trait in profile.traits)
    return " ".join(f"{capital(words)}." for words in (rank, ", ".join(arms), *traits) if words)


def _edge(state: Camisards, pointer: Pointer) -> Plan:
    edge = nearest_edge(state.table.layout, pointer.at)
    area = strip(state.table.layout, edge, 0, 4 * PACE)
    return Plan((TakeEdge(edge),), "take it", label=f"Take the {edge} edge", area=area)
