"""The places on the table at which a lesson might have the player point."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from game.presentation.orders import Pointer, Tool
from game.rules.state import Figure, State
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc, Point, centre_of, gap, spiral, towards
from game.table.regions import Region
from game.ui.play.guide.course import Lesson
from game.ui.play.guide.patterns import fits

CLOSING_DISTANCE = 8.0
"""Centimetres between the centres of a man who closes in and his enemy."""
RIM = 1.0
"""Centimetres by which a ring, as drawn, may stand out from a base."""
ASIDE = 6.0
"""Centimetres by which a spot may be moved, to be clear of the men who stand on it."""


def pointers(
    lesson: Lesson, men: Sequence[Figure], tool: Tool, view: State[Any], rules: RuleSet
) -> Iterator[Pointer]:
    enemies = view.enemies(men[0].side)
    if lesson.target is not None:
        yield from (Pointer(each.at, each.id) for each in enemies if fits(each, lesson.target, view))
    spots, here = list(lesson.at), centre_of([man.at for man in men])
    spots += (each.at for each in rules.props(view) if lesson.prop and fits(each, lesson.prop, view))
    goals = [each.at for each in enemies if lesson.towards is not None and fits(each, lesson.towards, view)]
    if goal := min(goals, key=lambda goal: math.dist(goal, here), default=None):
        if not lesson.stride:
            spots += _one_move_nearer(men[0], goal, tool, view, rules)
        elif (room := math.dist(here, goal) - CLOSING_DISTANCE) > 0:
            spots.append(towards(here, goal, min(room, lesson.stride)))
    for spot in spots:
        # A click on ground where a man stands would be a click on him.
        free = (
            at for at in spiral(spot, ASIDE) if all(gap(man.base, Disc(at, RIM)) > 0 for man in view.standing)
        )
        if at := next(free, None):
            yield Pointer(at)


def _one_move_nearer(man: Figure, goal: Point, tool: Tool, view: State[Any], rules: RuleSet) -> list[Point]:
    """A spot whose whole ring is one move from a man who has two. There may be none."""
    if len(moves := tool.shading()) < 2:
        return []
    things = (*view.standing, *rules.props(view))
    taken = Region.union(Region.round(Disc(each.at, each.radius + RIM)) for each in things)
    room = (moves[0].region - taken).grown(-man.radius - RIM)
    return [room.nearest(towards(goal, man.at, CLOSING_DISTANCE))] if room.area else []
