"""Plans the order under the mouse, a few men a frame, so that a large group never makes it drag."""

import time
from collections.abc import Callable

from game.errors import Refusal
from game.rules.core.errands import Errand
from game.rules.core.orders import Plan

BUDGET = 0.004
"""Seconds a frame."""

Preview = Plan | Refusal | None


class Planner:
    def __init__(self, ask: Callable[[], Preview]):
        """It begins with a whole answer, so it never has one to show that was about something else."""
        self.latest = ask()
        """While the mouse moves it can be a few frames old."""
        self._errand: Errand | None = None

    def follow(self, ask: Callable[[], Preview], began: float) -> None:
        """Goes on with the plan in hand, or else starts on this one."""
        self._errand = self._errand or Errand(ask)
        answer = self._errand.switch()
        while not self._errand.dead and time.perf_counter() < began + BUDGET:
            answer = self._errand.switch()
        if self._errand.dead:
            self.latest = answer
