"""Plans for the set-up: the muster, scenery, edges and deployment."""

from collections import Counter
from functools import partial

from game.errors import Refusal
from game.rules.camisards import scenery
from game.rules.camisards.deployment import (
    Deploying,
    PutDown,
    Ready,
    check_spot,
    deploying,
    eligible,
    radius_of,
    stander,
    zone_for,
)
from game.rules.camisards.ground import nearest_edge
from game.rules.camisards.lists import HERO, LEADER, PROFILES, broken_limits, on_offer, ready_made
from game.rules.camisards.muster import Muster, Mustering, recruit
from game.rules.camisards.pieces import Scenery, spread_of
from game.rules.camisards.plans.arraying import array
from game.rules.camisards.set_up import ChoosingEdge, TakeEdge, TakeOrder
from game.rules.camisards.sheets import group_sheet, look_of, stats_of
from game.rules.camisards.state import FOOT, PACE, WAGON, Camisards, Man
from game.rules.camisards.zones import ground_of, in_words, strip
from game.rules.core.orders import (
    Acting,
    Buying,
    Dial,
    Group,
    March,
    Orders,
    Plan,
    Pointer,
    Recruit,
    Selection,
    Setting,
    Shading,
    Tool,
    offer,
)
from game.table.geometry import Disc, snap
from game.table.regions import Region

LIMITS = (
    "Exactly one leader.",
    "Heroes are at most a quarter of the figures.",
    "A rare type is at most a fifth.",
)
TURNS = Dial(
    tuple(
        Setting(str(turn), f"{turn}°", (), "Which way the piece lies", icon="turn")
        for turn in (0, 45, 90, 135)
    ),
    "0",
)


def orders(state: Camisards) -> Orders:
    match now := state.decision:
        case Mustering():
            return _buying(state, now.seat)
        case scenery.Laying():
            return _laying(state, now)
        case Deploying():
            return _deploying(state, now)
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


def _nobody(_: Selection) -> tuple[Tool, ...]:
    raise Refusal("He takes no orders now.")


def _general(prompt: str, tools: tuple[Tool, ...]) -> Acting:
    return Acting(prompt, (), _nobody, None, "", general=tools)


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


def _laying(state: Camisards, now: scenery.Laying) -> Acting:
    kinds = dict.fromkeys(kind for allowance in now.allowances for kind in allowance.pieces)
    tools = sorted((_piece_tool(state, now, kind) for kind in kinds), key=lambda tool: bool(tool.refusal))
    lift = offer("remove", "Take back", "Click a piece of yours to take it back.", partial(_lift, state))
    prompt = "Scenery, one piece each in turn." if now.in_turn else "Scenery."
    return Acting(
        prompt,
        (),
        _nobody,
        scenery.Pass(),
        "Pass" if now.in_turn else "Done",
        general=(*tools, lift),
        in_turns=now.in_turn,
    )


def _piece_tool(state: Camisards, now: scenery.Laying, kind: str) -> Tool:
    allowed = {index: now.allowances[index] for index in scenery.open_to(state, kind)}
    left = sum(allowance.most - scenery.used(state, index) for index, allowance in allowed.items())
    owed = sum(max(0, allowance.least - scenery.used(state, index)) for index, allowance in allowed.items())
    ground = Region.union(ground_of(state, now.seat, allowance.zone) for allowance in allowed.values())
    everywhere = ground.area > state.table.layout.width * state.table.layout.depth - 1

    def plan(pointer: Pointer) -> Plan:
        piece = Scenery(kind, snap(pointer.at), int(pointer.setting))
        placed = scenery.laid(state, piece).table.layout.pieces[-1]
        return Plan((scenery.Lay((piece,)),), "place it", area=spread_of(placed))

    label = "Path" if kind == "road" else kind.capitalize()
    where = " or ".join(dict.fromkeys(in_words(allowance.zone) for allowance in allowed.values()))
    count = f"up to {left}" if not owed else f"{owed} to {left}" if owed < left else left
    prompt = f"Click to place a {label.lower()} {where}: {count} more."
    shading = () if everywhere else (Shading(ground, ""),)
    return Tool(
        kind,
        label,
        prompt,
        plan,
        None if left else Refusal("No more of those can be placed."),
        shading=lambda: shading,
        dial=TURNS,
    )


def _lift(state: Camisards, pointer: Pointer) -> Plan:
    spreads = [spread_of(piece) for piece in state.table.layout.pieces]
    under = [index for index, spread in enumerate(spreads) if spread.distance(pointer.at) < 1.5]
    if not under:
        raise Refusal("Point at a piece.")
    scenery.Lift(under[-1]).check(state)
    return Plan((scenery.Lift(under[-1]),), "take it back", area=spreads[under[-1]])


def _deploying(state: Camisards, now: Deploying) -> Acting:
    where, left = in_words(now.zone, now.slack), now.most - len(now.placed)
    if now.of_props:
        radius, what = (
            (WAGON, "the convoy")
            if now.only == "convoy"
            else (FOOT, f"a civilian ({left} to go)" if left else "a civilian again")
        )

        def put_down(pointer: Pointer) -> Plan:
            PutDown(snap(pointer.at)).check(state)
            return Plan(
                (PutDown(snap(pointer.at)),), "place it", marches=(March((), Disc(pointer.at, radius)),)
            )

        shading = (Shading(zone_for(state, radius), ""),)
        tool = offer(
            "deploy",
            "Place",
            f"Click to place {what} {where}{'' if left else ', or click Ready'}.",
            put_down,
            shading=lambda: shading,
        )
        return Acting("", (), _nobody, Ready(), "Ready", general=(tool,))

    def tools(chosen: Selection) -> tuple[Tool, ...]:
        if not set(chosen) <= set(now.placed):
            return _nobody(chosen)
        men = [state.figures[figure] for figure in chosen]
        return (_placing(state, f"Click a new place {where}. Right click to put down.", {"": men}),)

    waiting = eligible(state, now.seat, now.only) if left else []
    parties = {"all": waiting[:left]} if len(waiting[:left]) > 1 and now.least == now.most else {}
    parties |= {man.profile or man.name: [man] for man in reversed(waiting)}
    what = {"sentinel": "a sentinel", "ward": "the figure who is to be the ward"}.get(now.role, "your men")
    count = f"{left} to go" if now.least == now.most else f"up to {left} more"
    general = (
        (_placing(state, f"Pick below, and click to place {what} {where} ({count}).", parties),)
        if waiting
        else ()
    )
    prompt = "" if waiting else "Click Ready; or first click a man or drag them all, to move them."
    groups = (Group("Those placed", now.placed),) if not waiting and now.placed else ()
    return Acting(prompt, (), tools, Ready(), "Ready", groups, partial(group_sheet, state), general)


def _placing(state: Camisards, prompt: str, parties: dict[str, list[Man]]) -> Tool:
    now = deploying(state)
    left = Counter(man.profile for man in eligible(state, now.seat, now.only))

    def plan(pointer: Pointer) -> Plan:
        men = parties[pointer.setting]
        if pointer.at not in zone_for(state, FOOT):
            check_spot(state, pointer.at, FOOT, stander(state, FOOT))
        deploy = array(state, men, snap(pointer.at))
        ghosts = (March((), Disc(at, radius_of(now, state.figures[figure]))) for figure, at in deploy.places)
        return Plan((deploy,), "place", marches=tuple(ghosts))

    def setting(key: str, men: list[Man]) -> Setting:
        if key == "all":
            return Setting(key, "All", (f"{len(men)} men",), "Places them together", icon="unit")
        man = men[0]
        name = PROFILES[man.profile].name if man.profile else man.name
        return Setting(
            key,
            name,
            (f"{left[man.profile]} left",),
            f"{name}: {stats_of(man)}",
            icon=man.arms[0] if man.arms else "human",
        )

    settings = sorted(
        (setting(*party) for party in parties.items() if party[0]), key=lambda each: each.id != "all"
    )
    shading = (Shading(zone_for(state, FOOT), ""),)
    dial = Dial(tuple(settings), settings[0].id) if settings else None
    return offer("deploy", "Place", prompt, plan, shading=lambda: shading, dial=dial)
