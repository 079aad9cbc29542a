"""Lets the window spread a long calculation over several frames, while it stays a plain function."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")


class BackgroundCall(greenlet):
    """A call that runs in slices: each `switch` runs it as far as its next pause.

    The last `switch` leaves it `dead`, and returns the result. Unlike a thread it never runs beside its
    caller, so the two can share the table's geometry.
    """


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """Yields the items. Inside a BackgroundCall, it pauses after each one."""
    for item in items:
        yield item
        # The call is kept in no variable: one that refers to itself is never freed.
        if caller := isinstance(getcurrent(), BackgroundCall) and getcurrent().parent:
            caller.switch()
