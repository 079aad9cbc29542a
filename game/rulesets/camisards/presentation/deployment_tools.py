"""The tools for deploying men, the convoy and civilians."""

from collections import Counter
from functools import partial

from game.presentation.orders import (
    Acting,
    Dial,
    DialSetting,
    MovePreview,
    Plan,
    Pointer,
    Selection,
    SelectionGroup,
    Shading,
    Tool,
    no_tools,
    offer,
)
from game.rules.objectives.kinds import ward_of
from game.rulesets.camisards.presentation.escort_tools import journey
from game.rulesets.camisards.presentation.sheets import group_sheet, stats_of
from game.rulesets.camisards.rules.set_up.deployment import (
    Deploying,
    PutDown,
    Ready,
    check_spots,
    deploying,
    eligible,
    gait_of,
    gait_once_placed,
    zone_for,
)
from game.rulesets.camisards.rules.set_up.zones import in_words
from game.rulesets.camisards.rules.state import Camisards, Convoy, Man
from game.rulesets.camisards.suggestions.group_deployment import draw_up
from game.table.geometry import Disc, snap


def _placing_props(state: Camisards, now: Deploying, where: str, left: int) -> Tool:
    radius = gait_of(state, now.only).radius

    def plan(pointer: Pointer) -> Plan:
        order = PutDown(snap(pointer.at))
        order.check(state)
        label = journey(state, Convoy(now.seat, pointer.at, radius)) if now.only == "convoy" else ""
        return Plan((order,), "place it", label=label, marches=(MovePreview((), Disc(pointer.at, radius)),))

    civilian = f"a civilian ({left} to go)" if left else "a civilian again"
    what = "the convoy" if now.only == "convoy" else civilian
    prompt = f"Click to place {what} {where}{'' if left else ', or click Ready'}."
    shading = (Shading(zone_for(state, radius), ""),)
    return offer("deploy", "Place", prompt, plan, shading=lambda: shading)


def orders(state: Camisards, now: Deploying) -> Acting:
    where, left = in_words(now.zone, now.slack), now.most - len(now.placed)
    if now.of_props:
        return Acting("", (), no_tools, Ready(), "Ready", general=(_placing_props(state, now, where, left),))

    def tools(chosen: Selection) -> tuple[Tool, ...]:
        if not set(chosen) <= set(now.placed):
            return no_tools(chosen)
        men = [state.figures[figure] for figure in chosen]
        return (_placing(state, f"Click a new place {where}. Right click to put down.", {"": men}),)

    waiting = eligible(state, now.seat, now.only) if left else []
    # Types that have run out keep their places, so that the buttons stay put.
    everyone = sorted((*waiting, *(state.figures[figure] for figure in now.placed)), key=lambda man: -man.id)
    parties = {"all": waiting[:left]} if now.least == now.most > 1 else {}
    parties |= {man.profile or man.name: [man] for man in everyone}
    parties |= {man.profile or man.name: [man] for man in reversed(waiting)}
    if now.role == "ward":
        # He gives up his arms and his skill, so the cheapest man is offered first.
        parties = dict(sorted(parties.items(), key=lambda party: party[1][0].points))
    roles = {"sentinel": "a sentinel", "ward": f"him, unarmed, as {ward_of(state, now.seat)}"}
    what = roles.get(now.role, "your men")
    count = f"{left} to go" if now.least == now.most else f"up to {left} more"
    if now.least == now.most and not now.role and len(waiting) > left:
        count = f"{left} now, and {len(waiting) - left} later"
    how = f"Pick {'a man ' * (now.role == 'ward')}below, and click to place {what} {where} ({count})."
    general = (_placing(state, how, parties),) if waiting else ()
    adjust = "click a man or drag them all, to move them" if now.placed[1:] else "click him, to move him"
    prompt = "" if waiting else f"Click Ready; or first {adjust}."
    groups = (SelectionGroup("Those placed", now.placed),) if not waiting and now.placed else ()
    return Acting(prompt, (), tools, Ready(), "Ready", groups, partial(group_sheet, state), general)


def _placing(state: Camisards, prompt: str, parties: dict[str, list[Man]]) -> Tool:
    now = deploying(state)
    left = Counter(man.profile for man in eligible(state, now.seat, now.only))

    def plan(pointer: Pointer) -> Plan:
        men = parties[pointer.setting]
        if pointer.at not in zone_for(state, state.numbers.radius()):
            check_spots(state, [(gait_of(state, "man"), pointer.at)], ())
        deploy = draw_up(state, men, snap(pointer.at))
        ghosts = (
            MovePreview((), Disc(at, gait_once_placed(state, state.figures[figure]).radius))
            for figure, at in deploy.places
        )
        return Plan((deploy,), "place", marches=tuple(ghosts))

    def setting(key: str, men: list[Man]) -> DialSetting:
        if key == "all":
            label = "All" if len(men) == left.total() else "Any"
            return DialSetting(key, f"{label} {len(men)}", ("together",), "Places them together", icon="unit")
        man = men[0]
        name = state.rulebook.rank[man.profile].title if man.profile else man.name
        why_not = "All of those are placed." if man.id in now.placed else None
        icon = state.rulebook.weapon[man.arms[0]].picture if man.arms else "human"
        return DialSetting(
            key, name, (f"{left[man.profile]} left",), f"{name}: {stats_of(man)}", why_not, icon
        )

    settings = tuple(setting(*party) for party in parties.items() if party[0])
    shading = (Shading(zone_for(state, state.numbers.radius()), ""),)
    dial = Dial(settings, next(each.id for each in settings if not each.why_not)) if settings else None
    return offer("deploy", "Place", prompt, plan, shading=lambda: shading, dial=dial)
