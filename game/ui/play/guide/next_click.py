"""Works out the next click that a lesson wants, and finds none if the rules would refuse it."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from game.errors import Refusal
from game.presentation.orders import Pointer, Selection, Tool
from game.rules.state import Figure, State
from game.table.geometry import Disc, gap, towards
from game.table.regions import Region
from game.ui.play.guide.course import ANYONE, Lesson, course
from game.ui.play.input.order_input import OrderInput

CLOSING_DISTANCE = 8.0
"""Centimetres between the centres of a man who closes in and his enemy."""
RIM = 1.0
"""Centimetres by which a ring, as drawn, may stand out from a base."""


class Click(NamedTuple):
    """The thing that the player should click next, and the words that point at it."""

    place: str | Disc
    """A button's id, or a place on the table."""
    words: str = "Click"


def next_click(lesson: Lesson, user_input: OrderInput, men: Selection) -> Click | None:
    if lesson.finish:
        return Click("finish") if user_input.orders.finish_label == lesson.finish and not men else None
    # The selected man comes first, which saves a click.
    for figure in sorted(men, key=lambda figure: figure != user_input.figure):
        man = user_input.view.figures[figure]
        if _answers_to(man, lesson.who) and (click := _click_for(man, lesson, user_input)):
            return click if figure == user_input.figure else Click(man.base, f"Pick {man.name}")
    return None


def _click_for(man: Figure, lesson: Lesson, user_input: OrderInput) -> Click | None:
    if lesson.button:
        return Click(lesson.button)
    tool = next((tool for tool in user_input.orders.tools((man.id,)) if lesson.tool in ("", tool.id)), None)
    if tool is None or tool.refusal:
        return None
    if tool.instant:
        return Click(tool.id)
    chances = {}
    for pointer in _pointers(man, lesson, tool, user_input.view):
        with suppress(Refusal):
            card = tool.plan(pointer).card
            chances[pointer] = card.chances[0][1] if card else 1.0
    best = max(chances, key=chances.__getitem__, default=None)
    if best is None or chances[best] < lesson.odds:
        return None
    if user_input.tool is None or user_input.tool.id != tool.id:
        return Click(tool.id)
    if best.figure is None:
        return Click(Disc(best.at, man.radius))
    return Click(user_input.view.figures[best.figure].base)


def _pointers(man: Figure, lesson: Lesson, tool: Tool, view: State[Any]) -> Iterator[Pointer]:
    """The places at which the lesson might have the player point the tool."""
    others = [other for other in view.standing if other.side != man.side]
    yield from (Pointer(other.at, other.id) for other in others if _answers_to(other, lesson.target))
    spots = [lesson.at] if lesson.at else []
    goals = [other.at for other in others if _answers_to(other, lesson.towards)]
    if goals and len(moves := tool.shading()) > 1:
        # A click anywhere in the ring must be a move, and only one.
        things = (*view.standing, *course().rules.props(view))
        taken = Region.union(Region.round(Disc(each.at, each.radius + RIM)) for each in things)
        goal = min(goals, key=lambda goal: math.dist(goal, man.at))
        if (room := (moves[0].region - taken).grown(-man.radius - RIM)).area:
            spots.append(room.nearest(towards(goal, man.at, CLOSING_DISTANCE)))
    # A click on ground where a man stands would be a click on him.
    yield from (
        Pointer(at) for at in spots if all(gap(each.base, Disc(at, 0.5)) > 0 for each in view.standing)
    )


def _answers_to(figure: Figure, name: str) -> bool:
    return name in (figure.name, figure.side, ANYONE)
