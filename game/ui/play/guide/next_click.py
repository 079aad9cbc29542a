"""Works out the next click that a lesson wants, and finds none if the rules would refuse it."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Selection, Tool
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc
from game.ui.play.guide.course import Lesson
from game.ui.play.guide.patterns import fits
from game.ui.play.guide.pointers import pointers
from game.ui.play.input.order_input import OrderInput


class Click(NamedTuple):
    """The thing that the player should click next, and the words that point at it."""

    place: str | Disc
    """A button's id, or a place on the table."""
    words: str = "Click"


def next_click(lesson: Lesson, user_input: OrderInput, men: Selection, rules: RuleSet) -> Click | None:
    """The next click of a lesson that one of some men, or his group, is to do."""
    view, orders = user_input.view, user_input.orders
    if not fits(view.decision, lesson.during, view):
        return None
    if lesson.finish:
        return Click("finish") if orders.finish_label == lesson.finish and not men else None
    if lesson.button and not lesson.who:
        return Click(lesson.button)
    for selection in _selections(lesson, user_input, men):
        if click := _click_for(selection, lesson, user_input, rules):
            return click if selection == user_input.selection else _picking(selection, user_input)
    return None


def _selections(lesson: Lesson, user_input: OrderInput, men: Selection) -> list[Selection]:
    """The men and groups who might do a lesson. Those who are selected come first, which saves a click."""
    view = user_input.view
    groups = {figure: group.figures for group in user_input.orders.groups for figure in group.figures}
    found = (groups.get(figure, (figure,)) for figure in men if fits(view.figures[figure], lesson.who, view))
    return sorted(dict.fromkeys(found), key=lambda selection: user_input.figure not in selection)


def _picking(selection: Selection, user_input: OrderInput) -> Click:
    # A click on a man who is selected alone selects his group.
    picked = user_input.figure if user_input.figure in selection else selection[0]
    man = user_input.view.figures[picked]
    return Click(man.base, "Pick these men" if selection[1:] else f"Pick {man.name}")


def _click_for(selection: Selection, lesson: Lesson, user_input: OrderInput, rules: RuleSet) -> Click | None:
    if lesson.button:
        return None if lesson.button == "auto" and user_input.bot_is_done else Click(lesson.button)
    try:
        tool = next(
            (tool for tool in user_input.orders.tools(selection) if lesson.tool in ("", tool.id)), None
        )
    except Refusal:
        return None
    if tool is None or tool.refusal:
        return None
    if tool.instant:
        return Click(tool.id)
    men = [user_input.view.figures[figure] for figure in selection]
    places = list(pointers(lesson, men, tool, user_input.view, rules))
    found = (_best_plan(lesson, tool, places, pace) for pace in _paces(lesson, tool, user_input))
    if not (best := next(filter(None, found), None)):
        return None
    pointer, plan = best
    place = Disc(pointer.at, men[0].radius)
    ring = Click(place if pointer.figure is None else user_input.view.figures[pointer.figure].base)
    if selection != user_input.selection:
        return ring
    as_it_is = user_input.preview(pointer.at, pointer.figure)
    if isinstance(as_it_is, Plan) and as_it_is.commands == plan.commands:
        return ring
    return _preparing(tool, pointer.setting, user_input) or ring


def _paces(lesson: Lesson, tool: Tool, user_input: OrderInput) -> list[str]:
    """The settings of the tool's dial that the lesson and the rules allow, the most convenient first."""
    if tool.dial is None:
        return [""]
    allowed = [each.id for each in tool.dial.settings if not each.why_not]
    wanted = [lesson.pace] if lesson.pace else dict.fromkeys((user_input.setting, tool.dial.usual))
    return [pace for pace in wanted if pace in allowed]


def _best_plan(lesson: Lesson, tool: Tool, places: list[Pointer], pace: str) -> tuple[Pointer, Plan] | None:
    """The pointer with the best odds at which the tool does what the lesson says, and does no harm."""
    plans = {}
    for pointer in (place._replace(setting=pace) for place in places):
        with suppress(Refusal):
            plan = tool.plan(pointer)
            if plan.commands and not plan.warning and _odds(plan) >= lesson.odds and _shows(plan, lesson):
                plans[pointer] = plan
    return max(plans.items(), key=lambda each: _odds(each[1]), default=None)


def _shows(plan: Plan, lesson: Lesson) -> bool:
    lines = (f"{line.reason} {line.effect}" for line in (plan.card.lines if plan.card else ()))
    preview = "\n".join((plan.verb, plan.label, *lines))
    return all(re.search(words, preview, re.MULTILINE) for words in lesson.shows)


def _odds(plan: Plan) -> float:
    return plan.card.chances[0][1] if plan.card else 1.0


def _preparing(tool: Tool, pace: str, user_input: OrderInput) -> Click | None:
    """The button to click first, so that a click on the table uses a tool at a pace, and the best weapon."""
    if user_input.tool is None or user_input.tool.id != tool.id:
        return Click(tool.id)
    if tool.dial and user_input.setting != pace:
        return Click(f"setting-{[each.id for each in tool.dial.settings].index(pace) + 1}")
    return None if user_input.weapon is None else Click(f"item-{user_input.weapon}")
