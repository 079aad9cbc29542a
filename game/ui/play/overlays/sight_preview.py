"""Works out who would see a destination, a few enemies a frame, so that the mouse never drags."""

import time
from collections.abc import Iterator

from game.presentation.orders import Plan, Sightline

BUDGET = 0.004
"""The seconds of each frame that this work and the plan itself may take together."""


class SightPreview:
    """The sightlines of the plan under the mouse, as far as they have been worked out."""

    def __init__(self) -> None:
        self._plan: Plan | None = None
        self._pending: Iterator[Sightline | None] | None = None
        self._found: list[Sightline] = []
        self._latest: tuple[Sightline, ...] | None = None

    def watch(self, plan: Plan | None, began: float) -> tuple[Sightline, ...] | None:
        """The latest whole answer. While the mouse moves it is a few frames old; at first there is none."""
        if plan is None or plan.sightlines is None:
            self._plan = self._pending = self._latest = None
            return None
        if self._pending is None and plan is not self._plan:
            self._plan, self._pending, self._found = plan, plan.sightlines(), []
        if self._pending is not None:
            deadline = max(began + BUDGET, time.perf_counter() + BUDGET / 10)
            for line in self._pending:
                self._found += [line] if line else []
                if time.perf_counter() > deadline:
                    break
            else:
                self._pending, self._latest = None, tuple(self._found)
        return self._latest
