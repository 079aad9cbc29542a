"""What the bots say that they are up to. They are given an onlooker's view, which holds no hidden man."""

from collections.abc import Callable

from game.rulesets.bot import Memory
from game.rulesets.jungle.bots import objectives, train
from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.convoy import along, deciding, is_captured
from game.rulesets.jungle.bots.tactics import advance
from game.rulesets.jungle.rules.state import TRAIN, Card, Jungle
from game.table.lanes import lane

TASKS = {
    "hold": "are to hold the objective",
    "leave": "make for the table's edge",
    "burn": "are to burn the houses",
    "escort": "are to bring the civilians out",
    "hunt": "are after one man",
}


def scripted(view: Jungle, memory: Memory) -> str:
    if not isinstance(view.decision, Card):
        return "Hidden men watch the track" if view.round else "The ambushers hide"
    unit = ActiveUnit(view)
    if tasks := objectives.own_tasks(unit):
        return f"{unit.record.name} {TASKS[next(iter(tasks.values())).verb]}"
    return _of_the_train(unit) if unit.card.seat == TRAIN else _of_the_ambush(unit)


def tactician(view: Jungle, memory: Memory) -> str:
    if isinstance(view.decision, Card) and not objectives.own_tasks(unit := ActiveUnit(view)):
        if advance.is_on_the_march(unit) and advance.searchers(view):
            return "The train searches both sides of the track"
        if unit.danger < advance.ALARM and not is_captured(view):
            return f"{unit.record.name} try to outshoot the enemy"
    return scripted(view, memory)


def always(of_the_train: str, of_the_ambush: str) -> Callable[[Jungle, Memory], str]:
    """The intent of a bot that has one idea for each side."""
    return lambda view, _: of_the_train if view.decision and view.decision.seat == TRAIN else of_the_ambush


def _of_the_train(unit: ActiveUnit) -> str:
    view, name = unit.state, unit.record.name
    if objectives.train_must_hunt(view):
        return f"{name} seek out the enemy"
    if any(load.side != TRAIN for load in deciding(view)):
        return "The train fights to win back its loads"
    if not (loads := train.guarded_loads(view, unit.record.id)):
        return f"{name} keep the enemy off the loads" if train.threats(unit) else f"{name} go ahead"
    route, first = lane(view.terms.route), max(along(view, load.at) for load in loads)
    ahead = (view.table.map.kind_at(route.point(each)) for each in range(int(first), int(route.length), 3))
    goal = "the ford" if "ford" in ahead else "the far end"
    return f"The train {'fights its way to' if unit.is_threatened else 'makes for'} {goal}"


def _of_the_ambush(unit: ActiveUnit) -> str:
    if is_captured(unit.state):
        return "The ambushers guard what they have taken"
    return f"{unit.record.name} {'fall on the train' if unit.is_threatened else 'go after the loads'}"
