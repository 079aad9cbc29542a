"""How far a guided game has come. It is worked out from the record, so undo and resuming need no more."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.seat import KnownEntry
from game.ui.play.guide.course import Course, Lesson
from game.ui.play.guide.patterns import fits, holds


class Progress(NamedTuple):
    """The lessons and remarks that are behind the player, and the remarks that he has yet to read."""

    learnt: frozenset[Lesson] = frozenset()
    due: tuple[Lesson, ...] = ()


def progress(course: Course, history: Sequence[KnownEntry]) -> Progress:
    """A lesson is learnt by doing it. A remark counts as read once the player has given an order after it."""
    learnt: set[Lesson] = set()
    due: list[Lesson] = []
    for place, entry in enumerate(history):
        # The history leaves out the enemy's secret orders, so it may hold only part of the prologue.
        is_prologue = place <= len(course.opening) and entry.command in course.opening
        if entry.seat == course.seat and not is_prologue:
            learnt.update(each for each in course.lessons if each.done and holds(entry, each.done))
            if not fits(entry.command, course.finish, entry.view):
                learnt.update(due)
                due.clear()
        unsaid = (each for each in course.remarks if each not in learnt and each not in due)
        due += [each for each in unsaid if each.done and holds(entry, each.done)]
    return Progress(frozenset(learnt), tuple(due))
