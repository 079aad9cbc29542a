"""Lets the window spread a long plan over several frames, while the planner stays a plain function."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")


class BackgroundCall(greenlet):
    """Each `switch` runs its function as far as the next pause. The last leaves it `dead`, with the result.

    Unlike a thread it never runs beside its caller, so the two can share the table's geometry.
    """


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """An Errand pauses between one item and the next. Anybody else goes straight on."""
    for item in items:
        yield item
        # No name is given to the errand: one that holds itself is never freed.
        if caller := isinstance(getcurrent(), BackgroundCall) and getcurrent().parent:
            caller.switch()
